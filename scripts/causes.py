"""Write the list of causes in docs/causes.md from the catalogue: python -m scripts.causes"""

from pathlib import Path
from textwrap import fill

from conformance.checks.causes import catalogue, spelling

PAGE = Path(__file__).parent.parent / "docs/causes.md"
MARKER = "<!-- Generated from here on: python -m scripts.causes -->"
SECTIONS = {
    "Spelling and encoding": spelling.SPELLING,
    "Word forms": catalogue.WORD_FORMS,
    "Tokens": catalogue.TOKENS,
    "The query and the engine": catalogue.QUERY,
}


def generated_page() -> str:
    """What stands above the marker is written by hand, and kept."""
    blocks = [PAGE.read_text(encoding="utf-8").partition(MARKER)[0] + MARKER]
    for title, causes in SECTIONS.items():
        blocks.append(f"## {title}")
        for name, cause in causes.items():
            entry = " ".join(filter(None, (cause.explanation, cause.example, f"**Remedy:** {cause.remedy}")))
            blocks += [f"### `{name}`", fill(entry, 120, break_on_hyphens=False)]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    PAGE.write_text(generated_page(), encoding="utf-8")
