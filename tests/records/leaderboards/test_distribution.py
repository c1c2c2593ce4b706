from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.records.playing import BOARD
from yakazu_web.records.attempts.rules import LONGEST_RANKED_MS
from yakazu_web.records.leaderboards.distribution import MAX_BARS, Distribution, share_beaten
from yakazu_web.records.ranking.tallies import band_of


def distribution_of(times):
    return Distribution(Counter(map(band_of, times)), listed=0)


@settings(derandomize=True, deadline=None, database=None, max_examples=40)
@given(st.lists(st.integers(0, LONGEST_RANKED_MS), min_size=1, max_size=30))
def test_the_bars_adjoin_and_each_counts_the_times_within_it(times):
    bars = distribution_of(times).histogram()
    assert len(bars) <= MAX_BARS
    assert all(one["to_ms"] == after["from_ms"] for one, after in pairwise(bars))
    for bar in bars:
        assert bar["count"] == sum(bar["from_ms"] <= ms < bar["to_ms"] for ms in times)
    assert sum(bar["count"] for bar in bars) == len(times)


def test_a_crowded_band_is_estimated_without_a_query():
    times = range(30_000, 40_000)
    share = share_beaten(None, BOARD, distribution_of(times), 33_000)
    assert share == pytest.approx(6999 / 9999, abs=0.001)
