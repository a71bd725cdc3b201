"""What each declaration of parity asks of the two sides' terms."""

from typing import Literal

Parity = Literal["identical", "index-expands", "query-expands", "off"]


def sides_agree(index_terms: list[str], query_terms: list[str], parity: Parity) -> bool:
    """Equal strings are equal UTF-8 bytes. An empty term finds nothing, so it counts as none."""
    indexed, asked = set(index_terms) - {""}, set(query_terms) - {""}
    if parity == "identical" or not indexed or not asked:
        return indexed == asked
    return asked <= indexed if parity == "index-expands" else indexed <= asked
