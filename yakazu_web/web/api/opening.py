"""Reads what a player pastes or drops. It deals nothing, starts no clock and creates no row."""

import re
from base64 import b64decode
from typing import Annotated

from pydantic import BaseModel, Field, StrictBool
from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.charts import Chart
from yakazu_web.atlas.references import Reference
from yakazu_web.engine.board import MAX_SIDE, Size
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.games import GAMES, game_named
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.blocks import Block, Kind, titles_in
from yakazu_web.formats.choosing import UnclearError
from yakazu_web.formats.dialect import Cell
from yakazu_web.formats.dialects import DIALECTS
from yakazu_web.formats.marks import MarkedPuzzle
from yakazu_web.formats.reading import NoPuzzleError, only_one, puzzles_in
from yakazu_web.records.puzzles.labels import Label, label_of
from yakazu_web.web.api.mending import editor_path
from yakazu_web.web.api.schemas import Fault, api_router
from yakazu_web.web.context import ResolverDep
from yakazu_web.web.costs import heavy, stores_nothing
from yakazu_web.web.limits import MAX_BODY_BYTES, MAX_NAME
from yakazu_web.web.solving.reading import read_in_time
from yakazu_web.web.solving.resolver import Resolver

router = api_router("opening")

_LONGEST_READ_IN_THREAD = 4096
_LONGEST_WORDS = 80
_OWN_PAGE = re.compile(
    r"(?<!reddit\.com)/(?:r/[A-Za-z0-9]{6}|sets/(?:[0-9a-f]{16}|[A-Z0-9]{7})|table(?=\?)"
    rf"|(?:{'|'.join(GAMES)})/(?:print|editor|rated|run|sprint|learn(?:/[\w-]+)?))"
    r"(?![\w-]|/\w)(?:[?#][!#-;=?-~]*\w)?"
)


class Opening(BaseModel):
    text: str | None = Field(
        None,
        max_length=MAX_BODY_BYTES,
        description="A link, ID, seed or grid.",
        examples=["9x6#12345"],
    )
    file: str | None = Field(
        None, max_length=MAX_BODY_BYTES, description="Instead of text: up to 1 MB, in base64."
    )
    game: str | None = Field(
        None,
        max_length=MAX_NAME,
        description="The answer to a `which_game` error.",
        examples=list(GAMES),
    )


class Previewing(Opening):
    mend: StrictBool = Field(
        False,
        description="Gives `fault` and `editor` in place of a refusal, where it can.",
    )


class Opened(BaseModel):
    reference: str = Field(description="A chart, a seed, a day or a board: whichever was given.")
    path: str = Field(description="Its page, from the site's root, with any marks after `#at=`.")


class Found(Label):
    shape: Annotated[
        str, Field(description="Each cell: `#` a wall, `o` a number, else `.`. Empty until dealt.")
    ]
    heading: Annotated[str | None, Field(description="Its title in the text.")]
    marked: bool
    challenge: bool


class Part(BaseModel):
    line: int = Field(description="Where it begins, from 1.")
    kind: Kind = Field(description="`words` and `broken` were not understood.")
    puzzle: int | None = Field(
        description="The index in `puzzles` of what it is, answers or heads."
    )
    text: str = Field(description="A title, the words, or why it is broken.")
    editor: str | None = Field(description="The path that opens a broken board in the editor.")


class Understood(BaseModel):
    puzzles: list[Found] = Field(default=[], description="Each once, or those to choose between.")
    doubt: Fault | None = Field(default=None, description="Why one of `puzzles` must be chosen.")
    page: str | None = Field(default=None, description="The path of a room, set or other page.")
    parts: list[Part] = Field(default=[], description="What became of each block of the text.")
    fault: Fault | None = Field(default=None, description="With `mend`, why there is no puzzle.")
    editor: str | None = Field(default=None, description="With `fault`, as a part's.")


@router.post("/open", max_body_size=MAX_BODY_BYTES)
@heavy
@stores_nothing
async def open_puzzle(body: Opening, resolver: ResolverDep) -> Opened:
    """The puzzle in some text or a file. The error `which_game` asks for `game`."""
    found = only_one(puzzles_in(await _read(body, resolver)))
    return Opened(reference=found.named.reference, path=found.path)


@router.post("/open/preview", max_body_size=MAX_BODY_BYTES)
@heavy
@stores_nothing
async def preview(body: Previewing, resolver: ResolverDep) -> Understood:
    """Every puzzle in some text or a file, with its shape and without its numbers."""
    games = [game_named(body.game)] if body.game else list(GAMES.values())
    try:
        blocks = await _read(body, resolver)
    except UnclearError as error:
        doubt = Fault(code=error.code, message=error.message)
        return Understood(puzzles=list(map(_found, error.readings)), doubt=doubt)
    except PuzzleError as error:
        if page := _OWN_PAGE.search(body.text or ""):
            return Understood(page=page[0])
        block = error.block if body.mend and isinstance(error, NoPuzzleError) else None
        if block and (editor := editor_path(block, games)):
            return Understood(fault=Fault(code=error.code, message=error.message), editor=editor)
        raise
    return await run_in_threadpool(_understood, blocks)


def _understood(blocks: list[Block]) -> Understood:
    puzzles = {block: block.readings[0] for block in blocks if block.kind == "puzzle"}
    mentions: dict[Reference, list[MarkedPuzzle]] = {}
    for each in puzzles.values():
        mentions.setdefault(each.named, []).append(each)
    places = {named: at for at, named in enumerate(mentions)}
    titles, games = titles_in(blocks), [*dict.fromkeys(each.game for each in mentions)]
    headings = {puzzles[it].named: titles[it] for it in reversed(titles) if it in puzzles}

    def part(block: Block) -> Part:
        subject = block.of or block
        text = block.text[:_LONGEST_WORDS] if block.kind in ("title", "words") else ""
        return Part(
            line=block.line,
            kind="broken" if block.error else block.kind,
            puzzle=places[puzzles[subject].named] if subject in puzzles else None,
            text=block.error.message if block.error else text,
            editor=editor_path(block, games, titles.get(block, "")) if block.error else None,
        )

    found = [_found(only_one(each), headings.get(named)) for named, each in mentions.items()]
    return Understood(puzzles=found, parts=list(map(part, blocks)))


async def _read(body: Opening, resolver: Resolver) -> list[Block]:
    source, game = _source(body), game_named(body.game) if body.game else None
    if len(source) <= _LONGEST_READ_IN_THREAD:
        return await run_in_threadpool(read_in_time, source, game)
    return await resolver.job(Size(MAX_SIDE, MAX_SIDE), read_in_time, source, game)


def _found(each: MarkedPuzzle, heading: str | None = None) -> Found:
    symbols = DIALECTS[each.game.name].symbols
    givens = each.puzzle().board.givens if isinstance(each.named, Chart | Puzzle) else ()
    drawn = {None: "."} | {n: "#" for n in set(givens) if Cell(n) == symbols["#"]}
    return {
        **label_of(each.named),
        "path": each.path,
        "shape": "".join(drawn.get(given, "o") for given in givens),
        "heading": heading,
        "marked": each.marked,
        "challenge": bool(each.challenge),
    }


def _source(body: Opening) -> str | bytes:
    if body.text is not None and body.file is None:
        return body.text
    if body.text is not None or body.file is None:
        raise PuzzleError("bad_request", Message("format-text-or-file"))
    try:
        return b64decode(body.file, validate=True)
    except ValueError:
        raise PuzzleError("bad_request", Message("format-not-base64")) from None
