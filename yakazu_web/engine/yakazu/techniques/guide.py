"""The techniques as the guide presents them, in the order that the solver tries them."""

from yakazu_web.engine.steps import Level, Technique

TECHNIQUES = (
    Technique(
        "last_gap",
        "The last gap",
        Level.EASY,
        "A run of four cells holds 1 to 4, a run of five 1 to 5, and so on. When a run has one gap "
        "left, count its cells and see which number is missing.",
        "4x3:013a4c0a2a",
    ),
    Technique(
        "run_length",
        "Too short to hold it",
        Level.EASY,
        "A large number needs a long run both ways. When all but one of a run's gaps are crossed "
        "by runs too short for a number, it goes in the gap that remains.",
        "4x3:01c3a102b",
    ),
    Technique(
        "crossing",
        "The crossing",
        Level.EASY,
        "When a run lacks two numbers, look along the runs that cross its gaps. If one of them "
        "already has one of the two, that gap takes the other.",
        "4x3:01b4a2a0c",
    ),
    Technique(
        "naked_single",
        "The only number",
        Level.EASY,
        "List what a gap's run across still needs, and what its run down still needs. If just one "
        "number is on both lists, it goes there. This is also called a naked single.",
        "5x5:2a1b1423032c0i",
    ),
    Technique(
        "hidden_single",
        "The only place",
        Level.MEDIUM,
        "Pick a number that a run needs, and try it in each gap. If the crossing runs shut it out "
        "of all but one, it goes there. This is also called a hidden single.",
        "5x4:0b13a0321c02d0",
    ),
    Technique(
        "naked_pair",
        "A pair",
        Level.HARD,
        "When two gaps of a run can hold only the same two numbers, they use up both, whichever "
        "way round. Rule those numbers out of the run's other gaps.",
        "5x4:10b3a2b0a1b0a03b",
    ),
    Technique(
        "hidden_pair",
        "A hidden pair",
        Level.HARD,
        "When two numbers fit only in the same two gaps of a run, they fill both. Rule every other "
        "number out of those gaps.",
        "5x5:3h0e03142b25a",
    ),
    Technique(
        "naked_triple",
        "A triple",
        Level.HARD,
        "When three gaps of a run have only three numbers between them, they use up all three, "
        "even if no gap can take every one. Rule those numbers out of the run's other gaps.",
        "7x6:a231b0512340b042a1c10e0b4c7d",
    ),
    Technique(
        "hidden_triple",
        "A hidden triple",
        Level.HARD,
        "When three numbers fit only in the same three gaps of a long run, they fill all three. "
        "Rule every other number out of those gaps.",
        "8x8:b732460n5a62b13f0021a0a0314220b123d02314",
    ),
    Technique(
        "x_wing",
        "The X-wing",
        Level.EXPERT,
        "Two parallel runs each have two places for a number, and those places lie in the same two "
        "crossing runs. The number takes opposite corners, so rule it out of the crossing runs' "
        "other gaps.",
        "5x4:40d1b0a2b0a0132",
    ),
    Technique(
        "chain",
        "A short chain",
        Level.EXPERT,
        "Suppose a number, and follow up to three entries that it forces, one after another. If "
        "they leave a gap with no number, or a number with no place, rule it out.",
        "5x5:c0c5c2b55b12a0b1",
    ),
)
