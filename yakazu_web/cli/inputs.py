"""INPUT on the command line is a file, `-` for standard input, or the puzzle itself as text."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from yakazu_web.cli.terminal import complain
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.games import GAMES, game_named
from yakazu_web.engine.messages import AnyOf, Message
from yakazu_web.formats.blocks import Block, titles_in
from yakazu_web.formats.choosing import UnclearError
from yakazu_web.formats.marks import MarkedPuzzle
from yakazu_web.formats.reading import error_in, only_one, read_blocks
from yakazu_web.formats.tidying import MAX_BYTES
from yakazu_web.language.catalogue import text_of

INPUT_HELP = "A reference, link, ID, seed or grid; a file that holds one; or - for standard input."

InputArgument = Annotated[str, typer.Argument(metavar="INPUT", help=INPUT_HELP)]
GameOption = Annotated[
    str | None,
    typer.Option(metavar="GAME", help=f"{' or '.join(GAMES)}, where the input does not say."),
]

_FILE_NAME = re.compile(r"[^:#?\n]*\.[A-Za-z][A-Za-z0-9]{1,5}")


def positions_in(
    argument: str, game_name: str | None, broken: list[PuzzleError] | None = None
) -> list[MarkedPuzzle]:
    return [position for position, _ in titled_in(argument, game_name, broken)]


def titled_in(
    argument: str, game_name: str | None, broken: list[PuzzleError] | None = None
) -> list[tuple[MarkedPuzzle, str | None]]:
    """Says what else the input holds. A broken puzzle refuses it all, unless `broken` takes it."""
    game = game_named(game_name.lower()) if game_name else None
    source = _source(argument)
    is_file = source != argument and argument != "-"

    def about(message: Message) -> Message:
        subject = quoted(argument, 200)
        return Message("command-about", subject=subject, sentence=message) if is_file else message

    try:
        blocks = read_blocks(source, game)
    except PuzzleError as error:
        message = about(_with_remedy(error))
        if not is_file and _FILE_NAME.fullmatch(argument):
            message = Message("command-no-such-file", file=quoted(argument, 200))
        raise PuzzleError(error.code, message) from None
    for block in blocks:
        if block.kind == "broken":
            fault = PuzzleError((cause := error_in(block)).code, about(_with_remedy(cause)))
            if broken is None:
                raise fault
            broken.append(fault)
    # The words of one sentence around a link are not worth a remark.
    if blocks[0].line < blocks[-1].line or any(block.error for block in blocks):
        for message in filter(None, map(_remark, blocks)):
            complain(text_of(about(message)))
    titles = titles_in(blocks)
    return [(each.readings[0], titles.get(each)) for each in blocks if each.kind == "puzzle"]


def _remark(block: Block) -> Message | None:
    if block.kind in ("puzzle", "broken"):
        return None
    if block.error:
        return error_in(block).sentence
    of = block.of.line if block.of else 0
    return Message(
        "command-block", line=block.line, kind=block.kind, of=of, text=quoted(block.text)
    )


def _with_remedy(error: PuzzleError) -> Message:
    if error.code == "which_game":
        options = AnyOf(f"--game {name}" for name in GAMES)
        return Message("command-add-game", sentence=error.sentence, options=options)
    if isinstance(error, UnclearError):
        references = AnyOf(each.named.reference for each in error.readings)
        return Message("format-offer", sentence=error.sentence, references=references)
    return error.sentence


def position_in(argument: str, game_name: str | None) -> MarkedPuzzle:
    return only_one(positions_in(argument, game_name))


def _source(argument: str) -> str | bytes:
    """One byte past the limit is enough to refuse a file, however large it is."""
    if argument == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    # Unlike Path.exists, this says no to text that is too long to be a file's name.
    if not os.path.exists(argument):  # noqa: PTH110
        return argument
    try:
        with Path(argument).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        message = Message("command-cannot-read", file=quoted(argument, 200), cause=error.strerror)
        raise PuzzleError("unreadable", message) from None
