"""The analysis plugins that a cluster has, and the analyzers that they allow."""

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.workspace import Workspace
from conformance.plugin.http import HttpError

# Each language's analyzer from analysis-kuromoji, -nori, -smartcn and -stempel.
LANGUAGE_PLUGINS = {"ja": "kuromoji", "ko": "nori", "pl": "polish", "zh": "smartcn"}
ICU_EDITS = ("icu-normal-form", "icu-words")
_TRANSFORMS = {"CJK": "Traditional-Simplified", "KATAKANA": "Katakana-Hiragana"}


def has_part(workspace: Workspace, kind: str, name: str) -> bool:
    """Asked of the scratch index, since listing the plugins needs a right over the whole cluster."""
    try:
        workspace.index.request("POST", "_analyze", {kind: name, "text": "a"})
    except HttpError as error:
        if error.status in {400, 403}:
            return False
        raise
    return True


def icu_filters(scripts: set[str] | frozenset[str]) -> dict[str, Json | None]:
    wanted = [transform for script, transform in _TRANSFORMS.items() if script in scripts]
    named = {name.lower().replace("-", "_"): {"type": "icu_transform", "id": name} for name in wanted}
    return {**named, "icu_folding": None}
