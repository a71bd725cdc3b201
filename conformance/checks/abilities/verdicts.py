"""Today's abilities against the recorded ones. One that is new is no fault, and one that is lost is."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import permutations

from msgspec import UNSET

from conformance.model.abilities import MEANINGS, SEARCHED, TRAP, AbilityKey, Value, holds, in_words, shown_value
from conformance.model.result import Check
from conformance.model.verdict_causes import ABILITY_LOST

Abilities = Mapping[AbilityKey, Value]
# How the finding of a loss begins.
NO_LONGER_TRUE, BEFORE = "no longer true: ", "before, "
# A little under a half, so that halving a boost is no borderline case.
_LEAST_OF_A_LEAD = 0.45
# Weights are recorded to three digits.
_LEAST_WEIGHT_LEAD = 0.015
# A boost may be tuned by this factor either way, as long as the inputs keep their order.
_WIDEST_GAP = 3.05


def ability_checks(target: str, today: Abilities, recorded: Abilities) -> Iterator[Check]:
    """Gives a passing check for each ability that holds, and a failing one for each that was lost."""
    lost = lost_abilities(target, today, recorded)
    for key in {**today, **recorded}:
        if key in lost:
            yield lost[key]
        elif holds(today.get(key)):
            yield ability_check(target, key)


def searched_inputs(abilities: Abilities) -> dict[str, list[str | None]]:
    """Gives each language's searched inputs, in their order."""
    inputs: dict[str, list[str | None]] = {}
    for key, value in abilities.items():
        if key.name == SEARCHED and value:
            inputs.setdefault(key.lang, []).append(key.input)
    return inputs


def to_record(today: Abilities, recorded: Abilities) -> dict[AbilityKey, Value]:
    """Gives the abilities that hold. What has shrunk without being lost keeps its size, or small steps would add up."""
    kept = {key: value for key, value in today.items() if holds(value)}
    weights: dict[tuple[str, str], list[AbilityKey]] = defaultdict(list)
    for key, value in kept.items():
        if MEANINGS[key.name].better == "weight":
            weights[key.lang, key.name].append(key)
        elif MEANINGS[key.name].better == "lead" and key in recorded and not _loss(key, today, recorded):
            kept[key] = max(value or 0, recorded[key] or 0, key=abs)
    for keys in weights.values():
        if all(key in recorded and not _loss(key, today, recorded) for key in keys):
            pairs = [(_ratio(today, *pair), _ratio(recorded, *pair)) for pair in permutations(keys, 2)]
            has_new_lead = any(now - 1 > _LEAST_WEIGHT_LEAD >= before - 1 for now, before in pairs)
            kept |= {} if has_new_lead else {key: recorded[key] for key in keys}
    return kept


def _ratio(weights: Abilities, key: AbilityKey, rival: AbilityKey) -> float:
    return (weights[key] or 0) / (weights[rival] or 1)


def lost_abilities(target: str, today: Abilities, recorded: Abilities) -> dict[AbilityKey, Check]:
    """Gives a failing check for each recorded ability that is gone or worse."""
    losses = {key: _loss(key, today, recorded) for key in {**today, **recorded} if key in recorded}
    return {key: ability_check(target, key, loss) for key, loss in losses.items() if loss}


def _loss(key: AbilityKey, today: Abilities, recorded: Abilities) -> str | None:
    """Says how a recorded ability has got worse, if it has."""
    if key.name == SEARCHED:
        if key not in today:
            return "it is no longer among the inputs that the query reaches, or that `inputs` lists"
        return None if today[key] else "its texts are no longer found"
    if _goes_with_its_input(key, today, recorded):
        return None
    before, now = recorded[key], today.get(key, False)
    if now is None or before is None:
        return None
    if now is False:
        return f"{NO_LONGER_TRUE}{in_words(key, before)}"
    better = MEANINGS[key.name].better
    if better == "weight":
        return _lost_weight(key, today, recorded)
    is_kept = {
        "same": now == before,
        "higher": now >= before,
        "lower": now <= before,
        "lead": now * before >= _LEAST_OF_A_LEAD * before * before,
    }[better]
    return None if is_kept else f"{BEFORE}{in_words(key, before)}; now it is {shown_value(key.name, now)}"


def _goes_with_its_input(key: AbilityKey, today: Abilities, recorded: Abilities) -> bool:
    """An input that is gone is one finding, and not one for each of its abilities."""
    searched = [AbilityKey(key.lang, SEARCHED, name) for name in {key.input, key.other or key.input}]
    return any(found in recorded and not today.get(found) for found in searched)


def _lost_weight(key: AbilityKey, today: Abilities, recorded: Abilities) -> str | None:
    for rival in recorded:
        if (rival.lang, rival.name) != (key.lang, key.name) or not today.get(rival):
            continue
        before, now = _ratio(recorded, key, rival), _ratio(today, key, rival)
        if before - 1 <= _LEAST_WEIGHT_LEAD:  # Equal inputs that get an order are a gain.
            continue
        what = "a phrase" if key.name == "phrase-weight" else "a word"
        was = f"{what} in `{key.input}` scored {before:.3g} times as high as in `{rival.input}`"
        if now - 1 <= _LEAST_WEIGHT_LEAD * _LEAST_OF_A_LEAD:
            return f"{was}, and no longer comes first"
        if not 1 / _WIDEST_GAP <= now / before <= _WIDEST_GAP:
            return f"{was}, and now it is {now:.3g} times"
    return None


def ability_check(target: str, key: AbilityKey, loss: str | None = None) -> Check:
    return Check(
        target=target,
        case=key.case_id,
        trap=TRAP,
        lang=key.lang,
        level="should",
        check="ability",
        status="fail" if loss else "pass",
        document="",
        input=key.input or UNSET,
        is_secondary=False if key.input else UNSET,
        field=key.other,
        cause=ABILITY_LOST if loss else None,
        detail=loss,
        gated=bool(loss),
    )
