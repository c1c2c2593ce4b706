"""`yakazu generate`: deals boards, and prints the canonical reference of each."""

from typing import Annotated

import typer

from yakazu_web.atlas.references import fresh_seed, playable, read_deal
from yakazu_web.cli.terminal import working
from yakazu_web.engine.games import GAMES, game_named
from yakazu_web.engine.messages import Message
from yakazu_web.engine.steps import Level
from yakazu_web.formats.tidying import tidy_name


def generate(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{' or '.join(GAMES)}.")],
    size: Annotated[
        str,
        typer.Argument(
            metavar="SIZE[-LEVEL]",
            help=f"Width by height, as in 9x6 or 7x7-hard. The levels are {', '.join(Level)}.",
        ),
    ],
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="The same seed always deals the same boards.")
    ] = None,
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many boards to deal.")] = 1,
) -> None:
    """Deal new puzzles, each with one solution.

    With --seed S the first board is that of GAME/SIZE#S, and the next are those of S-2, S-3 and
    so on. For example: yakazu generate kurodoko 9x6 --seed 12345
    """
    kind = (game_named(game.lower()), tidy_name(size))
    for done in range(count):
        with working(Message("command-dealing"), done, count):
            if seed is None:
                puzzle = playable(read_deal(*kind, fresh_seed())).puzzle()
            else:
                puzzle = read_deal(*kind, f"{seed}-{done + 1}" if done else seed).puzzle()
        print(puzzle.reference, flush=True)
