import random
from itertools import permutations
from statistics import mean

import pytest

from conformance.corpus.metrics import recall, reciprocal_rank


@pytest.mark.parametrize("seed", range(20))
def test_a_tie_counts_as_the_mean_over_all_its_orders(seed):
    chance = random.Random(seed)
    scores = {document: chance.randint(1, 3) for document in range(5)}
    relevant, depth = set(chance.sample(range(6), chance.randint(1, 3))), chance.randint(1, 5)
    tops = [sorted(order, key=scores.get, reverse=True)[:depth] for order in permutations(scores)]
    ranks = [next((1 / rank for rank, one in enumerate(top, 1) if one in relevant), 0) for top in tops]
    assert reciprocal_rank(scores, relevant, depth) == pytest.approx(mean(ranks))
    assert recall(scores, relevant, depth) == pytest.approx(mean(len(relevant & {*t}) / len(relevant) for t in tops))
