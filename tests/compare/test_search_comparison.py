from random import Random

import pytest

from conformance.compare import harm
from conformance.compare import searches as comparison
from conformance.compare.searches import Pair
from conformance.compare.statistics import paired_metric
from conformance.corpus.index import Cost
from conformance.corpus.log.reading import LoggedSearch
from conformance.corpus.logged_searches import Outcome


def pair(before, after, query="Eis", count=1, clicked=()):
    """Each side's hits, best first."""
    search = LoggedSearch(query, count, "de", dict.fromkeys(map(str, clicked), count))
    return Pair(
        *(
            Outcome(search, "de", ("de",), len(hits), False, {str(hit): -n for n, hit in enumerate(hits[:10])}, None)
            for hits in (before, after)
        )
    )


def test_the_interval_is_student_s_paired_one():
    """Student's own data on sleep, in tens of hours: the textbook interval is 0.70 to 2.46."""
    first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0]
    second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4]
    metric = paired_metric([(a / 10, b / 10, 1) for a, b in zip(first, second, strict=True)])
    assert (metric.low, metric.high) == pytest.approx((0.07001, 0.24599), abs=1e-4)


def test_chance_is_seldom_called_a_clear_difference():
    random = Random(1)
    runs = [[(random.random(), random.random(), 100 // rank) for rank in range(1, 101)] for _ in range(300)]
    assert sum(paired_metric(rows).is_clear for rows in runs) <= 24


@pytest.mark.parametrize(("searches", "is_clear"), [(1, False), (5, False), (6, True)])
def test_a_few_searches_prove_nothing_however_often_they_were_made(searches, is_clear):
    assert paired_metric([(0, 1, 1_000)] * searches).is_clear == is_clear


def test_a_gain_does_not_offset_a_search_that_finds_nothing():
    pairs = [pair([1], [], count=1, clicked=[1]), pair([], [2], count=3, clicked=[2])]
    assert harm.search_losses(pairs) == {"searches": 0.25, "clicks": 0}


def test_a_language_that_is_no_longer_served_finds_nothing():
    served = pair([1], [1]).before
    assert [(old.hits, new.hits) for old, new in comparison.paired([served, None], [None, None])] == [(1, 0)]


@pytest.mark.parametrize(
    ("changed", "text", "is_flood"),
    [
        (pair([], range(29)), "Preis", True),
        (pair([1, 2], range(29)), "Eis", True),
        (pair([], range(3)), "Preis", False),
        (pair(range(20), range(29)), "Preis", False),
        (pair([], range(29), query="isik"), "IŞIK ve ses", False),
        (pair([], range(29), clicked=[0]), "Speiseeis", False),
    ],
)
def test_a_flood_is_a_jump_that_nothing_vouches_for(changed, text, is_flood):
    assert harm.is_flood(changed, lambda _: text) == is_flood


def test_other_documents_or_another_order_are_a_change():
    changes = [pair([1, 2], [1, 2]), pair([1, 2], [2, 1]), pair([1], [3]), pair(range(20), [*range(8), *range(30, 42)])]
    assert list(map(comparison.is_reordered, changes)) == [False, True, True, True]


def test_a_cost_that_one_side_cannot_tell_is_none():
    cost = comparison.cost_ratios(Cost(100, 2.0, None), Cost(150, 1.0, 3.0))
    assert (cost.index_size, cost.index_time, cost.query_time) == (1.5, 0.5, None)


@pytest.mark.parametrize(
    ("changed", "lost"),
    [
        (pair(range(500), [1]), 1),
        (pair(range(500), range(101)), 0),
        (pair(range(9), [1]), 0),
        (pair(range(500), [1], clicked=[1]), 0),
        (pair(range(500), [1], clicked=[400]), 1),
    ],
)
def test_a_collapse_is_lost_unless_clicks_vouch_for_it(changed, lost):
    assert harm.search_losses([changed])["searches"] == lost
