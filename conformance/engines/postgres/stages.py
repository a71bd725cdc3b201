"""The steps inside `to_tsvector` and the tsquery functions, as `ts_debug` shows them."""

from collections.abc import Callable, Sequence

from conformance.engines.postgres.sql_lexer import Row, tokens, with_parameters
from conformance.model.errors import ConformanceError
from conformance.model.explanation import Stage

_ANALYSING = {"to_tsvector", "plainto_tsquery", "phraseto_tsquery", "websearch_to_tsquery"}
_DEBUG = """
SELECT conformance_text, token, dictionary::text, lexemes
FROM (
    SELECT {text}::text FROM (SELECT $1::text, $2::text) conformance_input (conformance_1, conformance_2)
) given (conformance_text)
LEFT JOIN LATERAL ts_debug({config}::regconfig, conformance_text) WITH ORDINALITY debug ON alias <> 'blank'
ORDER BY ordinality
"""


def debug_stages(expression: str, text: str, lang: str, rows: Callable[[str, Sequence[str]], list[Row]]) -> list[Stage]:
    """Nothing, unless the expression makes one analysing call whose arguments can be worked out on their own."""
    if not (arguments := _arguments(expression)):
        return []
    config, analysed = arguments if len(arguments) == 2 else ("get_current_ts_config()", arguments[0])
    try:
        columns = ["conformance_1", "conformance_2"]
        # `with_parameters` wants the text to be used, which a configuration's name does not.
        config = with_parameters(f"CASE WHEN $1 IS NOT NULL THEN ({config})::regconfig END", ["$1::text", "$2::text"])
        found = rows(_DEBUG.format(text=with_parameters(analysed, columns), config=config), [text, lang])
    except (ValueError, ConformanceError):
        return []
    words = [row for row in found if row[1] is not None]
    dictionaries = ", ".join(dict.fromkeys(row[2] for row in words if row[2]))
    return [
        *([] if analysed == "$1" else [Stage(" ".join(analysed.split()), found[0][0] or "")]),
        Stage("parser", [row[1] for row in words]),
        Stage(f"dictionary {dictionaries or '(none)'}", [lexeme for row in words for lexeme in row[3] or ()]),
    ]


def _arguments(expression: str) -> list[str]:
    parts = list(tokens(expression))
    calls = [at for at, token in enumerate(parts) if token.kind == "word" and token.text.lower() in _ANALYSING]
    arguments, depth = [""], 0
    for token in parts[calls[0] + 1 :] if len(calls) == 1 else ():
        depth -= token.text in {")", "]"}
        if depth == 0 and token.text == ")":
            return [argument.strip() for argument in arguments] if len(arguments) < 3 else []
        if depth == 1 and token.text == ",":
            arguments.append("")
        elif depth:
            arguments[-1] += " " if token.kind == "space" else token.text
        depth += token.text in {"(", "["}
    return []
