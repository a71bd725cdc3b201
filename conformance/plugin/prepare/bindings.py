"""What a target's `prepare_document` and `prepare_query` name: the new steps in its language, then the user's code."""

import json
import re

from conformance.config.user_code import code_parts
from conformance.plugin.fixer import free_name
from conformance.plugin.prepare.source import Functions
from conformance.plugin.prepare.steps import Side


class Bindings:
    """The new steps come first, since the user's code may lowercase a text, or drop what they would have mended."""

    def __init__(self, functions: Functions) -> None:
        self._functions = functions
        self._own: dict[str, str] = {}
        self._names: dict[tuple[Side, str | None, str | None], str] = {}

    def name_for(self, side: Side, tag: str, own_code: str | None) -> str:
        """Names the function of one text for a language, whose side has `own_code` today."""
        named = self._functions.languages_named(side)
        lang = tag if tag in named else "und" if named else None
        if not (lang or own_code):
            return f"prepare_{side}"
        own = self._own.setdefault(own_code, free_name("own_code", self._own.values())) if own_code else None
        wanted = re.sub(r"\W", "_", f"{side}_{lang}" if lang else side)
        return self._names.setdefault((side, lang, own), free_name(wanted, self._names.values()))

    def javascript_name_for(self, side: Side, tag: str) -> str:
        """Names the export of one text for a language. The user's own code follows it in the key, as a list."""
        name = self.name_for(side, tag, None)
        return f"prepare{side.title()}" if name == f"prepare_{side}" else name

    def javascript_source(self) -> str:
        """Gives the whole JavaScript module."""
        lines = [
            f"export const {name} = (text) => prepare{side.title()}(text, {json.dumps(lang)});"
            for (side, lang, _), name in self._names.items()
        ]
        source = self._functions.javascript()
        return "\n".join([source, "// Only conformance.yaml needs these.", *lines]) + "\n" if lines else source

    def source(self) -> str:
        """Gives the whole Python module."""
        imports, lines = [], []
        if self._own:
            imports = ["import sys", "from importlib import import_module", "from pathlib import Path"]
        for written, name in self._own.items():
            folder, module, attribute = code_parts(written)
            lines.append(f"sys.path.append(str(Path(__file__).parent / {folder or '.'!r}))")
            lines.append(f"{name} = import_module({module!r}).{attribute}")
        for (side, lang, own), name in self._names.items():
            call = f"prepare_{side}(text, {json.dumps(lang)})" if lang else f"prepare_{side}(text)"
            lines.append(f"{name} = lambda text: {f'{own}({call})' if own else call}")
        source = self._functions.python(imports)
        if not lines:
            return source
        return "\n".join([source, "", "# Only conformance.yaml needs these.", *dict.fromkeys(lines)]) + "\n"
