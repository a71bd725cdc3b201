"""Values that a filter's conditions keep out. Documents with them show whether each condition is still there."""

from collections.abc import Iterator
from typing import Any

from conformance import PLAIN_WORD
from conformance.engines.mongodb.settings import Json

_LATE, _EARLY = "9000-01-01T00:00:00Z", "1970-01-02T00:00:00Z"


def conditions_by_field(condition: Any) -> Iterator[tuple[str, Any]]:
    for name, value in condition.items() if isinstance(condition, dict) else ():
        if name in {"$and", "$or", "$nor"} and isinstance(value, list):
            for part in value:
                yield from conditions_by_field(part)
        elif not name.startswith("$"):
            yield name, value


def kept_out(condition: Any) -> Any:
    """Gives a value that fails the condition, where one that merely differs from the document's may pass."""
    operators: Json = condition if isinstance(condition, dict) else {"$eq": condition}
    for operator, operand in operators.items():
        if operator == "$nin" and isinstance(operand, list):
            return next((value for value in operand if value is not None), None)
        if operator == "$ne":
            return operand
        if (operator, operand) in [("$eq", None), ("$exists", False)]:
            return PLAIN_WORD
        if operator in {"$lt", "$lte", "$gt", "$gte"}:
            return _beyond(operand, is_above=operator.startswith("$lt"))
    return None


def _beyond(limit: Any, *, is_above: bool) -> Any:
    if isinstance(limit, dict) and "$date" in limit:
        return {"$date": _LATE if is_above else _EARLY}
    return limit + (1 if is_above else -1) if isinstance(limit, int | float) else None
