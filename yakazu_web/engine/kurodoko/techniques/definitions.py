"""Each technique's name, level and example, easiest first."""

from yakazu_web.engine.messages import Message
from yakazu_web.engine.steps import Level, Technique

SATISFIED = Technique(
    "satisfied",
    Message("kurodoko-satisfied-title"),
    Level.EASY,
    Message("kurodoko-satisfied-summary"),
    "4x4:f2_5g7",
)
OVERSHOOT = Technique(
    "overshoot",
    Message("kurodoko-overshoot-title"),
    Level.EASY,
    Message("kurodoko-overshoot-summary"),
    "4x4:4a3c4i",
)
REACH = Technique(
    "reach",
    Message("kurodoko-reach-title"),
    Level.EASY,
    Message("kurodoko-reach-summary"),
    "4x4:d3a6d4d",
)
NEIGHBOURS = Technique(
    "neighbours",
    Message("kurodoko-neighbours-title"),
    Level.EASY,
    Message("kurodoko-neighbours-summary"),
    "4x4:5_2e3g4",
)
CUT = Technique(
    "cut", Message("kurodoko-cut-title"), Level.EASY, Message("kurodoko-cut-summary"), "4x4:a4b6d4f"
)
SHORT_SIGHT = Technique(
    "short_sight",
    Message("kurodoko-short-sight-title"),
    Level.MEDIUM,
    Message("kurodoko-short-sight-summary"),
    "4x4:2k3b4",
)
SUMS = Technique(
    "sums",
    Message("kurodoko-sums-title"),
    Level.MEDIUM,
    Message("kurodoko-sums-summary"),
    "4x4:3g4_4a4d",
)
IN_LINE = Technique(
    "in_line",
    Message("kurodoko-in-line-title"),
    Level.MEDIUM,
    Message("kurodoko-in-line-summary"),
    "4x4:f4f3_4a",
)
KEPT_APART = Technique(
    "kept_apart",
    Message("kurodoko-kept-apart-title"),
    Level.MEDIUM,
    Message("kurodoko-kept-apart-summary"),
    "7x3:c6a3h5a5d",
)
CORNER = Technique(
    "corner",
    Message("kurodoko-corner-title"),
    Level.HARD,
    Message("kurodoko-corner-summary"),
    "4x4:3a3j3a3",
)
PUSH = Technique(
    "push",
    Message("kurodoko-push-title"),
    Level.HARD,
    Message("kurodoko-push-summary"),
    "4x4:a7b5f3b3a",
)
BLOCK = Technique(
    "block",
    Message("kurodoko-block-title"),
    Level.HARD,
    Message("kurodoko-block-summary"),
    "4x4:a3c3d3c4a",
)
NO_STOP = Technique(
    "no_stop",
    Message("kurodoko-no-stop-title"),
    Level.HARD,
    Message("kurodoko-no-stop-summary"),
    "4x4:a4b4f4b6a",
)
FENCE_GAP = Technique(
    "fence_gap",
    Message("kurodoko-fence-gap-title"),
    Level.HARD,
    Message("kurodoko-fence-gap-summary"),
    "4x4:a4c5d6c4a",
)
WALLED_IN = Technique(
    "walled_in",
    Message("kurodoko-walled-in-title"),
    Level.HARD,
    Message("kurodoko-walled-in-summary"),
    "4x4:a4d4b5d5a",
)
ENDS_TOUCH = Technique(
    "ends_touch",
    Message("kurodoko-ends-touch-title"),
    Level.HARD,
    Message("kurodoko-ends-touch-summary"),
    "4x4:a2b3f3b4a",
)
SIDE_BLOCK = Technique(
    "side_block",
    Message("kurodoko-side-block-title"),
    Level.HARD,
    Message("kurodoko-side-block-summary"),
    "4x4:b4a3f2a3b",
)
DOUBLE_PUSH = Technique(
    "double_push",
    Message("kurodoko-double-push-title"),
    Level.HARD,
    Message("kurodoko-double-push-summary"),
    "4x4:3a5j3a4",
)
WHAT_IF = Technique(
    "what_if",
    Message("kurodoko-what-if-title"),
    Level.HARD,
    Message("kurodoko-what-if-summary"),
    "4x4:b4d5_3d4b",
)
SEEN_OR_NOT = Technique(
    "seen_or_not",
    Message("kurodoko-seen-or-not-title"),
    Level.EXPERT,
    Message("kurodoko-seen-or-not-summary"),
    "8x5:d4b4_3b5b6j7h7b5b",
)
LONG_WHAT_IF = Technique(
    "long_what_if",
    Message("kurodoko-long-what-if-title"),
    Level.EXPERT,
    Message("kurodoko-long-what-if-summary"),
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
    CORNER,
    PUSH,
    BLOCK,
    NO_STOP,
    FENCE_GAP,
    WALLED_IN,
    ENDS_TOUCH,
    SIDE_BLOCK,
    DOUBLE_PUSH,
    WHAT_IF,
    SEEN_OR_NOT,
    LONG_WHAT_IF,
)
