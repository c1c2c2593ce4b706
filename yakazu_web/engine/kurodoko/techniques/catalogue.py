"""The techniques, easiest first, as the guide describes them."""

from yakazu_web.engine.steps import Level, Technique

SATISFIED = Technique(
    "satisfied",
    "A satisfied clue",
    Level.EASY,
    "Once a clue sees as many white cells as its number, counting itself, it may see no more. "
    "Shade the first empty cell in every direction that is still open.",
    "4x4:f2_5g7",
)
OVERSHOOT = Technique(
    "overshoot",
    "One cell too far",
    Level.EASY,
    "A single empty cell can stand between a clue and more white cells. If seeing them all would "
    "take the clue past its number, shade that cell.",
    "4x4:4a3c4i",
)
REACH = Technique(
    "reach",
    "Forced reach",
    Level.EASY,
    "Count the most that a clue could see in three directions. Whatever it still lacks must lie "
    "in the fourth, so those cells stay white.",
    "4x4:d3a6d4d",
)
NEIGHBOURS = Technique(
    "neighbours",
    "Beside a shaded cell",
    Level.EASY,
    "Shaded cells never share an edge, so the cells above, below and to either side of one stay "
    "white. Dot them: they often settle a clue nearby.",
    "4x4:5_2e3g4",
)
CUT = Technique(
    "cut",
    "Keep the board whole",
    Level.EASY,
    "Shaded cells that meet at their corners make a fence. A cell that would close the fence, "
    "into a ring or from edge to edge, stays white.",
    "4x4:a4b6d4f",
)
SHORT_SIGHT = Technique(
    "short_sight",
    "Stopping short",
    Level.MEDIUM,
    "A clue may have to stop short of some white cells, because reaching them would show it too "
    "many. That leaves less room than there seems, and the rest must lie another way.",
    "4x4:2k3b4",
)
SUMS = Technique(
    "sums",
    "Making up the number",
    Level.MEDIUM,
    "A view cannot end just before a white cell, so some lengths are impossible. List the lengths "
    "left in each direction, and see which of them can add up to the clue.",
    "4x4:3g4_4a4d",
)
IN_LINE = Technique(
    "in_line",
    "Two clues in line",
    Level.MEDIUM,
    "Two clues that see each other see the same cells along that line. The smaller one limits the "
    "line, so the larger must find the rest across it.",
    "4x4:f4f3_4a",
)
KEPT_APART = Technique(
    "kept_apart",
    "Two clues kept apart",
    Level.MEDIUM,
    "If two clues saw each other, the smaller would limit their line. When that would leave the "
    "larger one short, shade the one empty cell between them.",
    "7x3:c6a3h5a5d",
)
WHAT_IF = Technique(
    "what_if",
    "What if?",
    Level.HARD,
    "Suppose that a cell were shaded, or white, and look a move or two ahead. If a rule breaks, "
    "the cell must be the other way.",
    "4x4:a3j2c",
)
LONG_WHAT_IF = Technique(
    "long_what_if",
    "A longer what-if",
    Level.EXPERT,
    "Some suppositions take three moves or more to go wrong. Follow each forced cell to the next "
    "until a rule breaks; then the cell you began with must be the other way.",
    "4x4:e4b5f2",
)

TECHNIQUES = (
    SATISFIED,
    OVERSHOOT,
    REACH,
    NEIGHBOURS,
    CUT,
    SHORT_SIGHT,
    SUMS,
    IN_LINE,
    KEPT_APART,
    WHAT_IF,
    LONG_WHAT_IF,
)
