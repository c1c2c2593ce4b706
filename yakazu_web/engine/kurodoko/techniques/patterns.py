"""Patterns: the what-ifs whose shape comes up so often that players know them on sight.

In each picture x is the cell that is decided, and o is a white cell.

    2 .          corner: shading x would keep both cells beside the 2 white
    . x

    3 x . .      push: shading x would send the 3 down two cells, and the 4 would then see 5
    . . . .
    . 4 o o
    . o . .

    . # 3 .      a block from the side: shading x would finish the 3 with the two cells beside
    . 6 . x      it, and the 3 would need the shading that the 6 cannot spare

A pattern has a fixed shape, in which at most two clues act, each once. It has the level of a
what-if, so naming one changes no grade.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from yakazu_web.engine.kurodoko.board import DOT, SHADED
from yakazu_web.engine.kurodoko.grid import Mask, Spot
from yakazu_web.engine.kurodoko.techniques.clue_reader import ClueReader
from yakazu_web.engine.kurodoko.techniques.definitions import (
    BLOCK,
    CORNER,
    CUT,
    DOUBLE_PUSH,
    ENDS_TOUCH,
    FENCE_GAP,
    NEIGHBOURS,
    NO_STOP,
    OVERSHOOT,
    PUSH,
    REACH,
    SATISFIED,
    SIDE_BLOCK,
    WALLED_IN,
)
from yakazu_web.engine.kurodoko.techniques.sight import Finding, Sight
from yakazu_web.engine.messages import Message
from yakazu_web.engine.steps import Technique


class Pattern(NamedTuple):
    technique: Technique
    clue: Spot
    """The clue to look at first."""
    why: Message


class Clash(NamedTuple):
    """The rule that a trial breaks."""

    rule: Literal["touching", "cut", "count"]
    cells: Mask
    rests_on: Mask
    sentence: Message
    sight: Sight | None = None
    """The clue that sees too many or too few, if that is the broken rule."""


def pattern_of(
    reader: ClueReader, place: Message, supposed: int, links: Sequence[Finding], clash: Clash
) -> Pattern | None:
    """Names a short what-if that supposes a value at `place`, and by these links breaks a rule."""
    used = {link.technique for link in links}
    clues = sorted({link.subject for link in links if link.subject in reader.numbers})
    if clash.sight and len(clues) <= 1:
        first = clues[0] if clues else clash.sight.spot
        if pattern := _of_one_clue(reader, place, supposed, used, first, clash.sight):
            return pattern
    counted = used - {NEIGHBOURS} if supposed == SHADED else used
    if counted == {REACH} and len(clues) == 2 and clash.sight and clash.sight.lacking < 0:
        why = Message(
            "kurodoko-double-push-why",
            place=place,
            number=reader.numbers[clues[0]],
            partner=reader.numbers[clues[1]],
            other=clash.sight.number,
            at=reader.grid.place(clash.sight.spot),
            beside=NEIGHBOURS in used,
        )
        return Pattern(DOUBLE_PUSH, clues[0], why)
    if counted and counted <= {SATISFIED, OVERSHOOT}:
        return _of_ends(reader, place, supposed == SHADED, clues, clash)
    return None


def _of_ends(
    reader: ClueReader, place: Message, shaded: bool, clues: list[Spot], clash: Clash
) -> Pattern | None:
    """These clues would have to end their views, and the shading that ends them has no room."""
    first, number = clues[0], reader.numbers[clues[0]]
    if clash.rule == "cut" and len(clues) == 1:
        why = Message("kurodoko-walled-in-why", place=place, shaded=shaded, number=number)
        return Pattern(WALLED_IN, first, why)
    if clash.rule == "touching" and len(clues) == 2:
        partner = reader.numbers[clues[1]]
        why = Message(
            "kurodoko-ends-touch-why", place=place, shaded=shaded, number=number, partner=partner
        )
        return Pattern(ENDS_TOUCH, first, why)
    broken = clash.sight
    if shaded and len(clues) == 1 and broken and broken.spare < 0 and broken.spot != first:
        at = reader.grid.place(broken.spot)
        why = Message(
            "kurodoko-side-block-why", place=place, number=number, other=broken.number, at=at
        )
        return Pattern(SIDE_BLOCK, first, why)
    return None


def _of_one_clue(
    reader: ClueReader,
    place: Message,
    supposed: int,
    used: set[Technique],
    first: Spot,
    broken: Sight,
) -> Pattern | None:
    """The patterns in which a clue's count goes wrong after a single move."""
    number, other, at = reader.numbers[first], broken.number, reader.grid.place(broken.spot)
    if supposed == DOT:
        if used != {SATISFIED} or broken.spare >= 0:
            return None
        seen = other + broken.spare
        why = Message(
            "kurodoko-block-why", place=place, number=number, other=other, at=at, seen=seen
        )
        return Pattern(BLOCK, first, why)
    if broken.lacking >= 0:
        return None
    seen = other - broken.lacking
    if used == {NEIGHBOURS}:
        why = Message("kurodoko-corner-why", place=place, number=number, seen=seen)
        return Pattern(CORNER, first, why)
    if used - {NEIGHBOURS} == {CUT}:
        why = Message("kurodoko-fence-gap-why", place=place, number=number, seen=seen)
        return Pattern(FENCE_GAP, first, why)
    if used - {NEIGHBOURS} != {REACH}:
        return None
    if first == broken.spot:
        why = Message("kurodoko-no-stop-why", place=place, number=number, seen=seen)
        return Pattern(NO_STOP, first, why)
    beside = NEIGHBOURS in used
    why = Message(
        "kurodoko-push-why", place=place, number=number, other=other, at=at, beside=beside
    )
    return Pattern(PUSH, first, why)
