"""Fills a wall pattern with numbers at random, or gives up quickly."""

from yakazu_web.engine.stream import Stream
from yakazu_web.engine.yakazu.deal.cover import Cover, Option

_PATIENCE = 150
"""How many guesses a pattern is worth. Another pattern is cheaper than a long search."""


def filling(cover: Cover, stream: Stream) -> list[Option] | None:
    """One option for each white cell."""
    untried: list[tuple[int, int, list[Option]]] = [(cover.all_bits, cover.guards, [])]
    for _ in range(_PATIENCE):
        if not untried:
            break
        live, unmet, entered = untried.pop()
        if state := cover.singles(live, unmet, entered):
            live, unmet = state
            if not unmet:
                return entered
            options = list(cover.each_option(live, _tightest(cover, live, unmet)))
            stream.shuffle(options)
            untried += [(live & ~o.rivals, unmet & ~o.meets, [*entered, o]) for o in options]
    return None


def _tightest(cover: Cover, live: int, unmet: int) -> int:
    """The guards of the unmet demands with the fewest options."""
    while not (fewest := unmet & cover.empty(live)):
        live = cover.thinned(live)
    return fewest
