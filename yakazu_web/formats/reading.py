"""Whatever someone pastes or saves, to the puzzle in it. Nothing is fetched and nothing is dealt.

`game` is the answer to "which game?", and counts only where the text itself does not say.
"""

import re
from bisect import bisect
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy

from yakazu_web.atlas.charts import Chart
from yakazu_web.atlas.references import Daily, read_reference
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.answers import Cells, answered, is_bare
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
from yakazu_web.formats.rows import find_grid
from yakazu_web.formats.sheets import typed_grids
from yakazu_web.formats.tidying import narrow, tidy_text

_VOTERS = 9


def read_blocks(
    source: str | bytes, game: Game | None = None, check_time: Callable[[], None] = lambda: None
) -> list[Block]:
    """All of the text, in order, with at least one puzzle. `check_time` may raise to stop it."""
    text, games = tidy_text(source), [game] if game else list(GAMES.values())
    blocks = with_words(text, _found(text, games, check_time))
    line_ends = [end.end() for end in re.finditer("\n", text)]
    for block in blocks:
        block.line = bisect(line_ends, block.start) + 1
        if block.error and not isinstance(block.error, UnclearError):
            lines = [bisect(line_ends, at) + 1 for at in block.rows]
            block.error = PuzzleError(block.error.code, _placed(block.error.sentence, lines))
    if any(block.kind == "puzzle" for block in blocks):
        return blocks
    broken = [block for block in blocks if block.error]
    block = max(broken, key=lambda each: (each.kind == "broken", not each.rows and len(each.text)))
    error = error_in(block, numbered=sum(each.kind == "broken" for each in broken) > 1)
    as_utf8 = source.decode(errors="replace") if isinstance(source, bytes) else ""
    if "\ufffd" not in as_utf8 or "\0" in as_utf8 or isinstance(error, UnclearError):
        raise error
    # Any bytes pass for Windows-1252, so the error may quote characters that nobody wrote.
    garbled = re.search(r"[^ -~×]|\\x", repr(error.sentence))
    advice = Message("format-maybe-not-utf8", reason=error.sentence)
    raise PuzzleError(error.code, Message("format-not-utf8") if garbled else advice)


def error_in(block: Block, numbered: bool = True) -> PuzzleError:
    error = block.error or PuzzleError("unreadable", Message("format-empty"))
    sentence = Message("format-on-line", line=block.line, reason=error.sentence)
    return PuzzleError(error.code, sentence) if numbered else error


def _placed(sentence: Message, lines: list[int]) -> Message:
    """With the lines of the whole text in place of the block's own."""
    placed = deepcopy(sentence)
    inner = placed.values.get("reason")
    values = inner.values if isinstance(inner, Message) else placed.values
    if isinstance(line := values.get("line"), int) and line <= len(lines):
        values["line"] = lines[line - 1]
    return placed


def _found(text: str, games: Sequence[Game], check_time: Callable[[], None]) -> list[Block]:
    def is_puzzle(lines: list[str]) -> bool:
        check_time()
        readings = _proper(_read(Block(0, 0, "\n".join(lines)), games))
        return any(min(each.named.size) > 2 for each in readings)

    plain = narrow(text)
    blocks = saved_files(plain) or tasks(plain) or arrays(plain)
    if not blocks and not re.search(r"(?im)^\W*(?:pzprv3|SAVEFILE:|<puzzle )", plain):
        blocks = list(typed_grids(plain, is_puzzle)) or read_prose(text, games)
    if blocks and not (blocks[0].readings or blocks[0].error):
        blocks = sorted(blocks + _links_between(text, blocks, games), key=lambda each: each.start)
    blocks = blocks or [Block(0, len(text), plain)]
    grids: dict[Block, Cells] = {}
    for block in blocks:
        check_time()
        if not block.readings and not block.error:
            _read(block, games, in_list=len(blocks) > 1)
        # In a list there is nobody to ask, so a doubt goes to the one reading that is a puzzle.
        if blocks[1:] and block.rows and block.error and len(proper := _proper(block)) == 1:
            block.readings, block.error, block.kind = proper, None, "puzzle"
            grids[block] = cells_of(proper[0])
        elif blocks[1:] and block.rows:
            with suppress(PuzzleError):
                grids[block] = find_grid(block.text).rows
    _set_answers_aside(blocks, grids)
    puzzles = [block for block in blocks if block.kind in ("puzzle", "broken")]
    _choose_games(puzzles, games_named_in(plain), check_time)
    return blocks


def _set_answers_aside(blocks: list[Block], grids: dict[Block, Cells]) -> None:
    links = (each for each in blocks if grids and not each.rows and len(each.readings) == 1)
    boards = (each for each in links if isinstance(each.readings[0].named, Puzzle))
    cells = grids | {each: cells_of(each.readings[0]) for each in boards}
    for block, puzzle in answered(cells):
        block.kind, block.of, block.error = "answer", puzzle, None
    for block, rows in grids.items():
        done = any(r.marked and r.puzzle().check(r.entries).solved for r in block.readings)
        done = done or not any("." in row for row in rows)
        if not block.of and (done or (block.readings and is_bare(rows) and not _proper(block))):
            stray = PuzzleError("bad_grid", Message("format-grid-stray-answer"))
            block.readings, block.error, block.kind = [], stray, "broken"


def _links_between(text: str, blocks: list[Block], games: Sequence[Game]) -> list[Block]:
    """A chart or a day among other words is only a mention, such as a grid's source."""
    rest = list(text)
    for block in blocks:
        rest[block.start : block.end] = "\n" * (block.end - block.start)
    lines = {line.strip(" ,;\t") for line in text.split("\n")}
    links = read_prose(between, games) if LINK.search(between := "".join(rest)) else []
    mentions = (Chart, Daily)
    return [
        link
        for link in links
        if LINK.search(link.text)
        if link.text in lines or not any(isinstance(r.named, mentions) for r in link.readings)
    ]


def _read(block: Block, games: Sequence[Game], in_list: bool = False) -> Block:
    try:
        block.readings = _readings(block.text, games, in_list)
    except PuzzleError as error:
        block.readings, block.error, block.kind = [], error, "broken"
    return block


def _readings(text: str, games: Sequence[Game], in_list: bool) -> Readings:
    """The forms that name themselves come first. Each gives nothing for text of another form."""
    files = (read(text) for dialect in DIALECTS.values() for read in dialect.files)
    if found := next(filter(None, files), None):
        return [found]
    chart = rf"(?i)^({'|'.join(GAMES)}) (?:#|no\. ?)?([0-9]+)$"
    word = re.sub(chart, lambda name: f"{name[1].lower()}/{name[2]}", text.strip())
    if readings := read_grid(text, games, in_list) if "\n" in word else read_link(word, games):
        return readings
    if re.fullmatch(r"[a-z]+/\S*", word):
        return [MarkedPuzzle(read_reference(word))]
    if re.search(r"https?://|www\.", word, re.IGNORECASE):
        raise PuzzleError("unreadable", Message("format-unknown-link"))
    unknown = Message("format-unknown-text", text=quoted(" ".join(word.split())))
    raise PuzzleError("unreadable", unknown if word else Message("format-empty"))


def _proper(block: Block) -> Readings:
    """Its readings that have one solution, among them those that a doubt offers."""
    offered = block.error.readings if isinstance(block.error, UnclearError) else block.readings
    return list(filter(has_one_solution, offered))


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
                _read(block, [usual])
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
