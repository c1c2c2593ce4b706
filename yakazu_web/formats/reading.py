"""Whatever someone pastes or saves, to the puzzle in it. Nothing is fetched and nothing is dealt.

`game` is the answer to "which game?", and counts only where the text itself does not say.
"""

import re
from bisect import bisect
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from yakazu_web.atlas.charts import Chart
from yakazu_web.atlas.references import Daily, Signed, read_reference
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.answers import answered, is_answer, is_bare
from yakazu_web.formats.blocks import Block, with_words
from yakazu_web.formats.bundles import arrays, saved_files, tasks
from yakazu_web.formats.choosing import (
    UnclearError,
    choose,
    games_named_in,
    has_one_solution,
    suits,
)
from yakazu_web.formats.dialects import DIALECTS
from yakazu_web.formats.grid import cells_of, read_grid
from yakazu_web.formats.layouts import LINK
from yakazu_web.formats.links import read_link
from yakazu_web.formats.marks import MarkedPuzzle, Readings
from yakazu_web.formats.prose import read_prose
from yakazu_web.formats.sheets import typed_grids
from yakazu_web.formats.tidying import decoded, narrow, tidy_text

_VOTERS = 9


class NoPuzzleError(PuzzleError):
    """Holds the block that came nearest to being one."""

    def __init__(self, code: str, sentence: Message, block: Block | None = None) -> None:
        super().__init__(code, sentence)
        self.block = block


def read_blocks(
    source: str | bytes, game: Game | None = None, check_time: Callable[[], None] = lambda: None
) -> list[Block]:
    """All of the text, in order, with at least one puzzle. `check_time` may raise to stop it."""
    text, is_unicode = decoded(source)
    text, games = tidy_text(text), [game] if game else list(GAMES.values())
    line_at = partial(bisect, [0, *(end.end() for end in re.finditer("\n", text))])
    blocks = _found(text, games, line_at, check_time)
    for block in blocks:
        check_time()
        if not block.readings and not block.error:
            _read(block, games, is_alone=not (blocks[1:] or (block.above + block.below).strip()))
    if blocks[1:]:
        _settle_doubts(blocks, check_time)
        _set_answers_aside(blocks)
    puzzles = [block for block in blocks if block.kind in ("puzzle", "broken")]
    _choose_games(puzzles, games_named_in(narrow(text)), check_time)
    for block in (blocks := with_words(text, blocks)):
        block.line = line_at(block.start)
    if any(block.kind == "puzzle" for block in blocks):
        return blocks
    broken = [block for block in blocks if block.error]
    block = max(broken, key=lambda each: (each.kind == "broken", not each.rows and len(each.text)))
    error = error_in(block, numbered=sum(each.kind == "broken" for each in broken) > 1)
    if isinstance(error, UnclearError):
        raise error
    advice = Message("format-not-utf8", reason=error.sentence)
    raise NoPuzzleError(error.code, error.sentence if is_unicode else advice, block)


def error_in(block: Block, numbered: bool = True) -> PuzzleError:
    error = block.error or PuzzleError("unreadable", Message("format-empty"))
    sentence = Message("format-on-line", line=block.line, reason=error.sentence)
    return PuzzleError(error.code, sentence) if numbered else error


def _found(
    text: str, games: Sequence[Game], line_at: Callable[[int], int], check_time: Callable[[], None]
) -> list[Block]:
    def is_puzzle(lines: list[str]) -> bool:
        check_time()
        block = _read(Block(0, 0, "\n".join(lines), [0] * len(lines)), games, is_alone=True)
        return any(min(each.named.size) > 2 for each in _proper(block))

    plain = narrow(text)
    blocks = saved_files(plain) or tasks(plain) or arrays(plain, line_at)
    if blocks := blocks or list(typed_grids(plain, is_puzzle)):
        return sorted(blocks + _links_between(text, blocks, games), key=lambda each: each.start)
    lone_rows = typed_grids(plain, is_puzzle, lone_row=True) if "\n" in plain.strip() else ()
    return read_prose(text, games) or list(lone_rows) or [Block(0, len(text), plain)]


def _settle_doubts(blocks: list[Block], check_time: Callable[[], None]) -> None:
    """In a list there is nobody to ask. A doubt goes to the one reading that is a puzzle, that has
    an answer here, or that is of the size of the others."""
    doubts = {each: _proper(each) for each in blocks if each.rows and each.error}
    known = [each.readings[:1] or doubts.get(each, []) for each in blocks]
    sizes = {each[0].named.size for each in known if _is_one_grid(each)}
    grids = [each.cells for each in blocks]
    for block, proper in doubts.items():
        check_time()
        left = proper or _offered(block)
        fitting = (r for r in left if any(map(partial(is_answer, puzzle=cells_of(r)), grids)))
        # Only the smallest, since padding also makes a board as large as its neighbours.
        usual = (r for r in left if r.named.size == left[0].named.size and r.named.size in sizes)
        if settled := next(filter(_is_one_grid, map(list, (proper, fitting, usual))), None):
            block.readings, block.error, block.kind = settled, None, "puzzle"
            block.cells = cells_of(settled[0])


def _is_one_grid(readings: Readings) -> bool:
    return len(readings) == 1 or len({str(cells_of(each)) for each in readings}) == 1


def _set_answers_aside(blocks: list[Block]) -> None:
    grids = [block for block in blocks if block.cells]
    for block in blocks if grids else ():
        if not block.rows and [type(each.named) for each in block.readings] == [Puzzle]:
            block.cells = cells_of(block.readings[0])
    for block, puzzle in answered([block for block in blocks if block.cells]):
        block.kind, block.of, block.error = "answer", puzzle, None
    for block in (each for each in grids if not each.of):
        done = any(r.marked and r.puzzle().check(r.entries).solved for r in block.readings)
        done = done or not any("." in row for row in block.cells)
        if done or (_offered(block) and is_bare(block.cells) and not _proper(block)):
            stray = PuzzleError("bad_grid", Message("format-grid-stray-answer"))
            block.readings, block.error, block.kind, block.cells = [], stray, "broken", []


def _links_between(text: str, blocks: list[Block], games: Sequence[Game]) -> list[Block]:
    """A chart or a day among other words is only a mention, such as a grid's source."""
    rest = list(text)
    for block in blocks:
        rest[block.start : block.end] = "\n" * (block.end - block.start)
    lines = {line.strip(" ,;\t") for line in text.split("\n")}
    links = read_prose(between, games) if LINK.search(between := "".join(rest)) else []
    mentions = (Chart, Daily, Signed)
    return [
        link
        for link in links
        if LINK.search(link.text)
        if link.text in lines or not any(isinstance(r.named, mentions) for r in link.readings)
    ]


def _read(block: Block, games: Sequence[Game], is_alone: bool) -> Block:
    try:
        found = read_grid(block, games, is_alone) if block.rows else _other(block.text, games)
        block.readings = found
    except PuzzleError as error:
        block.readings, block.error, block.kind = [], error, "broken"
    return block


def _other(text: str, games: Sequence[Game]) -> Readings:
    """A saved file or a lone word. Each reader gives nothing for text of another form."""
    files = (read(text) for dialect in DIALECTS.values() for read in dialect.files)
    if found := next(filter(None, files), None):
        return [found]
    chart = rf"(?i)^({'|'.join(GAMES)}) (?:#|no\. ?)?([0-9]+)$"
    word = re.sub(chart, lambda name: f"{name[1].lower()}/{name[2]}", text.strip())
    if readings := "\n" not in word and read_link(word, games):
        return readings
    if re.fullmatch(r"[a-z]+/\S*", word):
        return [MarkedPuzzle(read_reference(word))]
    if re.search(r"https?://|www\.", word, re.IGNORECASE):
        raise PuzzleError("unreadable", Message("format-unknown-link"))
    unknown = Message("format-unknown-text", text=quoted(" ".join(word.split())))
    raise PuzzleError("unreadable", unknown if word else Message("format-empty"))


def _offered(block: Block) -> Sequence[MarkedPuzzle]:
    """Not the top half of a grid, which would leave the answer below it unaccounted for."""
    if isinstance(block.error, UnclearError) and block.error.sentence.key != "format-grid-two":
        return block.error.readings
    return block.readings


def _proper(block: Block) -> Readings:
    return list(filter(has_one_solution, _offered(block)))


def _choose_games(blocks: list[Block], named: list[Game], check_time: Callable[[], None]) -> None:
    """A list is of the game that most of its latest puzzles are, unless a board says otherwise."""
    votes: deque[Game] = deque(maxlen=_VOTERS)
    for block in blocks[:_VOTERS] if blocks[1:] else ():
        with suppress(UnclearError):
            votes += [choose(block.readings, named).game] if block.readings else []
    for block in blocks:
        check_time()
        usual = max(reversed(GAMES.values()), key=votes.count) if votes else None
        if usual and len(block.readings) == 1:
            lone = block.readings[0]
            if lone.game not in (usual, *named) and suits(usual, lone) and not _proper(block):
                _read(block, [usual], is_alone=True)
        try:
            if block.readings:
                block.readings = [found := choose(block.readings, named, usual)]
                votes.append(found.game)
        except UnclearError as error:
            block.error, block.kind = error, "broken"


def read_each(source: str | bytes, game: Game | None = None) -> Iterator[MarkedPuzzle]:
    return puzzles_in(read_blocks(source, game))


def puzzles_in(blocks: list[Block]) -> Iterator[MarkedPuzzle]:
    """A broken one refuses them all."""
    for block in blocks:
        if block.kind == "broken":
            raise error_in(block)
        yield from block.readings if block.kind == "puzzle" else ()


def read_one(source: str | bytes, game: Game | None = None) -> MarkedPuzzle:
    return only_one(read_each(source, game))


def only_one(puzzles: Iterable[MarkedPuzzle]) -> MarkedPuzzle:
    """A Markdown link names its puzzle twice, and only its address may hold the marks."""
    first = next(others := iter(puzzles))
    for other in others:
        if other.named != first.named:
            raise PuzzleError("several_puzzles", Message("format-several-puzzles"))
        first = first if first.marked or first.challenge else other
    return first
