"""Boards that someone might have made by hand, and signing them."""

from yakazu_web.atlas.references import puzzle_of, read_reference

SETTERS = "yakazu/3x3:0d2b0"


def hand_made(count, seed="setter"):
    """Each has one solution, and no seed that this server has seen."""
    seeds = (f"kurodoko/7x6#{seed}{number}" for number in range(count))
    return [puzzle_of(read_reference(seed)).reference for seed in seeds]


def sign(browser, board=SETTERS, title="Lighthouse", **more):
    return browser.call("puzzles", puzzle=board, title=title, **more)["reference"]
