import random

import pytest

from yakazu_web.records.ladders.rating import PARS_ALLOWED, Rating, after

PAR_MS = 60_000


def rated(times):
    rating = Rating()
    for time_ms in times:
        rating = after(rating, time_ms, PAR_MS)
    return rating


@pytest.mark.parametrize(("time_ms", "value"), [(60_000, 1500), (30_000, 1900), (120_000, 1100)])
def test_a_steady_player_settles_at_the_rating_of_their_time(time_ms, value):
    assert rated([time_ms] * 100).value == pytest.approx(value, abs=1)


def test_a_rating_is_provisional_until_the_fourth_solve_and_goes_on_following_its_player():
    assert [rated([PAR_MS] * count).is_provisional for count in (1, 3, 4)] == [True, True, False]
    assert rated([PAR_MS] * 1000 + [PAR_MS // 2] * 40).value > 1850


def test_giving_up_never_raises_a_rating_or_beats_finishing_whatever_comes_after():
    draw = random.Random(1)

    def any_time():
        return draw.choice((None, draw.randrange(1, 2 * PARS_ALLOWED * PAR_MS)))

    for _ in range(300):
        before, later = ([any_time() for _ in range(draw.randrange(12))] for _ in range(2))
        assert rated([*before, None]).value <= rated(before).value
        finished = [*before, any_time(), *later]
        assert rated([*before, None, *later]).value <= rated(finished).value + 1e-9
