"""The games that the library holds. A new game is registered here."""

from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.game import Game
from yakazu_web.engine.kurodoko import KURODOKO
from yakazu_web.engine.yakazu import YAKAZU

_ALL: tuple[Game, ...] = (YAKAZU, KURODOKO)

GAMES = {game.name: game for game in _ALL}


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise PuzzleError(
            "unknown_game", f"There is no game called {quoted(name)}. Try {' or '.join(GAMES)}."
        )
    return GAMES[name]
