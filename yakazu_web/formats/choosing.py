"""Tells which game is meant when an ID, a seed or a grid can be read as more than one."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from yakazu_web.atlas.references import Deal
from yakazu_web.engine.budget import Budget, TooHardError
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Game
from yakazu_web.engine.messages import AnyOf, Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.dialects import DIALECTS
from yakazu_web.formats.marks import MarkedPuzzle, Readings

_BRIEF_SEARCH = 60_000


class UnclearError(PuzzleError):
    """The text can be read in these ways, and only its owner knows which is meant."""

    def __init__(self, code: str, sentence: Message, readings: Sequence[MarkedPuzzle] = ()) -> None:
        super().__init__(code, sentence)
        self.readings = readings


def read_as_each(
    games: Sequence[Game], read: Callable[[Game], MarkedPuzzle], text: str, by_chance: bool = False
) -> Readings:
    """What each game makes of a text. If all refuse it, the error is the likely game's.

    If damaged text could fit the wrong game by chance, a lone reading must have a solution.
    """
    readings, errors = [], {}
    for game in games:
        try:
            readings.append(read(game))
        except PuzzleError as error:
            errors[game.name] = error
    doubts = [error for error in errors.values() if isinstance(error, UnclearError)]
    doubts = [doubt for doubt in doubts if any(map(has_one_solution, doubt.readings))]
    if doubts and not any(has_one_solution(each) for each in readings if not each.marked):
        offered = [reading for doubt in doubts for reading in doubt.readings]
        raise UnclearError(doubts[0].code, doubts[0].sentence, offered)
    if readings and not (by_chance and errors and _count_solutions(readings[0]) == 0):
        return readings
    meant = likely([game for game in games if game.name in errors], text)
    if isinstance(cause := errors[meant.name], UnclearError):
        raise cause
    sentence = Message("format-as-game", game=meant.title, reason=cause.sentence)
    if readings:
        raise UnclearError("which_game", sentence, readings)
    agreed = all(error.sentence == cause.sentence for error in errors.values())
    raise cause if agreed else PuzzleError(cause.code, sentence)


def likely(games: Sequence[Game], text: str) -> Game:
    """The one with most signs in the text. A tie goes to the later, whose boards need no walls."""
    return max(reversed(games), key=lambda game: len(re.findall(DIALECTS[game.name].signs, text)))


def games_named_in(text: str) -> list[Game]:
    """Not in a link, nor in `Yakazu Web` or the command `yakazu solve`."""
    words = set(re.findall(r"(?<![\w./-])[a-z]+(?![\w/]|\.\w| web\b| solve\b)", text.lower()))
    return [dialect.game for dialect in DIALECTS.values() if words.intersection(dialect.names)]


def suits(game: Game, reading: MarkedPuzzle) -> bool:
    """Whether the board shows no sign of being another game's, as walls do among Kurodoko."""
    return game is likely([each.game for each in DIALECTS.values()], reading.named.reference)


def choose(readings: Readings, named: Sequence[Game], usual: Game | None = None) -> MarkedPuzzle:
    """The first test that just one reading passes settles it. `usual` is the game of its list."""
    if len(readings) == 1:
        return readings[0]
    tests: list[Callable[[MarkedPuzzle], bool]] = [
        lambda each: each.game in named,
        (lambda each: each.game is usual and suits(each.game, each)) if usual else _is_plausible,
        has_one_solution,
        lambda each: each.game is usual,
    ]
    for test in tests:
        if len(passed := list(filter(test, readings))) == 1:
            return passed[0]
    titles = AnyOf(reading.game.title for reading in readings)
    raise UnclearError("which_game", Message("format-which-game", games=titles), readings)


def has_one_solution(reading: MarkedPuzzle) -> bool:
    return _count_solutions(reading) == 1


def _count_solutions(reading: MarkedPuzzle) -> int | None:
    """None if a brief search does not tell."""
    with suppress(TooHardError):
        if isinstance(reading.named, Puzzle):
            return len(reading.named.solve(Budget(_BRIEF_SEARCH)))
    return None


def _is_plausible(reading: MarkedPuzzle) -> bool:
    """A board that breaks no rule, or a seed with no level in the game that such seeds are for."""
    if isinstance(named := reading.named, Puzzle):
        return not named.check(named.board.blank).violations
    return isinstance(named, Deal) and not named.level and DIALECTS[named.game.name].owns_bare_seeds
