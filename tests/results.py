"""Results built directly, for shapes that no quick run gives."""

from conformance.model.result import Check, Result, TargetResult


def a_check(**keys):
    usual = {"target": "t", "trap": "turkish-i", "lang": "tr", "level": "must", "check": "recall", "status": "fail"}
    usual |= {"document": "ISPARTA", "query": "ısparta"}
    usual |= {"index_terms": {"text": ["isparta"]}, "query_terms": {"text": ["ısparta"]}}
    keys = usual | keys
    return Check(**{"case": f"{keys['trap']}/{keys['lang']}/one"} | keys)


def a_target(name="t", **keys):
    return TargetResult(
        **{"name": name, "backend": "sqlite", "engine_version": "3.40", "replay": ["conformance", "check"]} | keys
    )


def a_result(*checks, targets=None, **keys):
    targets = targets or [a_target(name) for name in dict.fromkeys(check.target for check in checks)]
    result = Result(targets=targets, checks=list(checks), **keys)
    result.count_losses()
    return result
