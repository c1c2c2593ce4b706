from contextlib import suppress
from datetime import date, timedelta

import pytest

from yakazu_web.atlas.references import FIRST_DAY, Daily, read_reference
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.steps import Level
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.days import DAY_MS, day_of, streak
from yakazu_web.records.puzzles.labels import caption

NEW_YEAR = 1_704_067_200_000


def test_a_date_names_a_day_with_its_size_and_level():
    daily = read_reference("yakazu/2026-12-25")
    assert (daily.game.name, daily.date, str(daily.size), daily.level) == (
        "yakazu",
        date(2026, 12, 25),
        "8x8",
        Level.HARD,
    )
    assert (daily.reference, text_of(caption(daily))) == (
        "yakazu/2026-12-25",
        "Yakazu daily · 25 December 2026",
    )


@pytest.mark.parametrize(
    "reference", ["yakazu/17", "yakazu/7x7-hard#2026-12-25", "yakazu/2026-12-25\n", "2026-12-25"]
)
def test_no_other_text_names_a_day(reference):
    with suppress(PuzzleError):
        assert not isinstance(read_reference(reference), Daily)


@pytest.mark.parametrize(
    ("reference", "code"),
    [
        ("yakazu/2025-02-29", "bad_date"),
        ("yakazu/0000-01-01", "bad_date"),
        ("yakazu/2023-12-31", "no_such_day"),
        ("chess/2025-01-01", "unknown_game"),
    ],
)
def test_a_day_that_cannot_be_is_refused(reference, code):
    with pytest.raises(PuzzleError) as refusal:
        read_reference(reference)
    assert refusal.value.code == code


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_week_climbs_from_easy_to_expert_through_deals_that_can_be_made(game):
    effort = [(level.rank, size.area) for size, level in game.week]
    assert effort == sorted(set(effort))
    assert [game.week[day][1] for day in (0, 5, 6)] == [Level.EASY, Level.EXPERT, Level.EXPERT]
    for size, level in game.week:
        game.check_deal(size, level)


def test_a_day_turns_at_midnight_utc():
    assert day_of(NEW_YEAR) == day_of(NEW_YEAR + DAY_MS - 1) == date(2024, 1, 1)
    assert day_of(NEW_YEAR - 1) == date(2023, 12, 31)


@pytest.mark.parametrize(
    ("kept", "now", "expected"),
    [
        ([], 0, (0, 0)),
        ([0, 1, 2], 2, (3, 3)),
        ([0, 1, 2], 3, (3, 3)),
        ([0, 1, 2], 4, (0, 3)),
        ([0, 1, 2, 4], 4, (1, 3)),
        ([58, 59, 60], 60, (3, 3)),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(kept, now, expected):
    days = {FIRST_DAY + timedelta(days=day) for day in kept}
    found = streak(days, NEW_YEAR + now * DAY_MS)
    assert (found["current"], found["longest"]) == expected
