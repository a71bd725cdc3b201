"""For `init --request`: a captured search as the target's `params`."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import parse_qsl

from conformance.config.environment import is_secret_name
from conformance.engines.solr.edismax import Edismax
from conformance.model.errors import ConformanceError
from conformance.plugin.capture import Capture
from conformance.plugin.draft import Draft, DraftTarget, Keys

_LOGGED = re.compile(r"\bpath=\S+ params=\{(\S*)\}")
# These are about the reply's form or the servers, whose addresses may hold a password.
_NOT_THE_SEARCH = re.compile(r"wt|indent|version|_|json\.\w+|echoParams|omitHeader|shards(\..*)?|distrib|NOW|rid")
_JSON_NAMES = {"query": "q", "filter": "fq", "offset": "start", "limit": "rows", "sort": "sort"}
_INSTEAD = "give the code that does it as `prepare_query`, or use the `http` backend"


def adopt_request(capture: Capture, targets: Sequence[DraftTarget], draft: Draft) -> bool:
    sent = _parameters(capture)
    if "q" not in sent or "/indexes/" in capture.path:
        return False
    named = [target for target in targets if target.name in capture.path.split("/")] or targets
    if len(named) > 1:
        raise ConformanceError("several schemas could take the request; give its own alone", capture.location)
    target = named[0]
    # A request lacks what its handler adds. The draft has that, if solrconfig.xml could be read.
    handlers = target.keys.values.get("params", {})
    params = handlers | {
        key: own for key, own in sent.items() if not (_NOT_THE_SEARCH.fullmatch(key) or is_secret_name(key))
    }
    try:
        if not handlers and "defType" not in params and "qf" not in params:
            raise ValueError("it names no `defType`; add `defType=edismax` and the `qf` that its handler has")
        edismax = Edismax(params, ())
    except ValueError as error:
        raise ConformanceError(f"the request cannot be tested: {error}", capture.location) from None
    if capture.is_typed_in(str(params["q"])) and params["q"] not in (capture.typed, capture.typed.lower()):
        draft.warnings.append(
            f"{target.name}: the request was not taken. Its `q` is more than the typed text, or another form of it, "
            f"which no fixed `params` can be. To test that, {_INSTEAD}."
        )
        return True
    if capture.adopt(params, "params", target, draft, instead=_INSTEAD):
        served = [tag for tag, keys in target.languages.items() if _main_field(keys) in edismax.boosts]
        served = served or list(target.languages)
        target.languages |= {tag: Keys() for tag in served}
        capture.keep_to_languages(served, "params", target, draft)
        draft.warnings.append(
            f"{target.name}: the typed text is read as query syntax. If the application escapes it first, give that "
            "code as `prepare_query`."
        )
        if "fq" in edismax.narrowing:
            target.keys.values["waive"] = {"fq": "the captured search's filter says nothing about the text"}
            draft.warnings.append(f"{target.name}: `fq` cannot be tested, so it is waived, which the reports say.")
    return True


def _main_field(keys: Keys) -> str | None:
    guessed: str | list[str] | None = keys.values.get("field")
    return guessed[0] if isinstance(guessed, list) else guessed


def _parameters(capture: Capture) -> dict[str, Any]:
    pairs: list[tuple[str, Any]]
    if logged := [parse_qsl(found) for found in _LOGGED.findall(capture.text)]:
        pairs = next((own for own in logged if capture.is_typed_in(dict(own).get("q", ""))), logged[0])
    else:
        pairs = list(capture.parameters)
        if capture.has_json and isinstance(body := capture.json(), dict):
            if isinstance(body.get("query"), str) or isinstance(body.get("params"), dict):
                pairs += [(name, body[key]) for key, name in _JSON_NAMES.items() if key in body]
                pairs += (body.get("params") or {}).items()
            elif "qf" in body or "defType" in body:
                pairs += body.items()
    values: dict[str, list[Any]] = {}
    for key, value in pairs:
        values.setdefault(key, []).extend(value if isinstance(value, list) else [value])
    return {key: own[0] if len(own) == 1 else own for key, own in values.items()}
