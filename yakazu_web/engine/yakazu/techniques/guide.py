"""The techniques as the guide presents them, in the order that the solver tries them."""

from yakazu_web.engine.steps import Level, Technique

TECHNIQUES = (
    Technique(
        "last_gap",
        "The last gap",
        Level.EASY,
        "A run of four cells holds 1 to 4, a run of five 1 to 5, and so on. When a run has one gap "
        "left, count its cells and see which number is missing.",
        "@last_gap",
    ),
    Technique(
        "run_length",
        "Too short to hold it",
        Level.EASY,
        "A large number needs a long run both ways. When all but one of a run's gaps are crossed "
        "by runs too short for a number, it goes in the gap that remains.",
        "@run_length",
    ),
    Technique(
        "crossing",
        "The crossing",
        Level.EASY,
        "When a run lacks two numbers, look along the runs that cross its gaps. If one of them "
        "already has one of the two, that gap takes the other.",
        "@crossing",
    ),
    Technique(
        "naked_single",
        "The only number",
        Level.EASY,
        "List what a gap's run across still needs, and what its run down still needs. If just one "
        "number is on both lists, it goes there. This is also called a naked single.",
        "@naked_single",
    ),
    Technique(
        "hidden_single",
        "The only place",
        Level.MEDIUM,
        "Pick a number that a run needs, and try it in each gap. If the crossing runs shut it out "
        "of all but one, it goes there. This is also called a hidden single.",
        "@hidden_single",
    ),
    Technique(
        "naked_pair",
        "A pair",
        Level.HARD,
        "When two gaps of a run can hold only the same two numbers, they use up both, whichever "
        "way round. Rule those numbers out of the run's other gaps.",
        "@naked_pair",
    ),
    Technique(
        "hidden_pair",
        "A hidden pair",
        Level.HARD,
        "When two numbers fit only in the same two gaps of a run, they fill both. Rule every other "
        "number out of those gaps.",
        "@hidden_pair",
    ),
    Technique(
        "naked_triple",
        "A triple",
        Level.HARD,
        "When three gaps of a run have only three numbers between them, they use up all three, "
        "even if no gap can take every one. Rule those numbers out of the run's other gaps.",
        "@naked_triple",
    ),
    Technique(
        "hidden_triple",
        "A hidden triple",
        Level.HARD,
        "When three numbers fit only in the same three gaps of a long run, they fill all three. "
        "Rule every other number out of those gaps.",
        "@hidden_triple",
    ),
    Technique(
        "x_wing",
        "The X-wing",
        Level.EXPERT,
        "Two parallel runs each have two places for a number, and those places lie in the same two "
        "crossing runs. The number takes opposite corners, so rule it out of the crossing runs' "
        "other gaps.",
        "@x_wing",
    ),
    Technique(
        "y_wing",
        "The Y-wing",
        Level.EXPERT,
        "A gap has two candidates, and each would force the same third number into a different "
        "gap. One of those two gaps holds that number, so rule it out where their runs cross.",
        "@y_wing",
    ),
    Technique(
        "chain",
        "A short chain",
        Level.EXPERT,
        "Suppose a number, and follow up to three entries that it forces, one after another. If "
        "they leave a gap with no number, or a number with no place, rule it out.",
        "@chain",
    ),
)
