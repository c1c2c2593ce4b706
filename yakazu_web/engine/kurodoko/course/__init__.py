"""The atlas's 160 puzzles: how they are composed, and the audit that rechecks them."""

from collections.abc import Iterator

from yakazu_web.engine.board import Board
from yakazu_web.engine.kurodoko.course import compose, plan, proof_check, recount
from yakazu_web.engine.kurodoko.course.titles import TITLES


class KurodokoCourse:
    length = len(plan.PLACES)

    recount = staticmethod(recount.recount)
    check_proof = staticmethod(proof_check.check_proof)
    faults = staticmethod(plan.faults)

    def compose(self) -> Iterator[tuple[str, Board]]:
        return zip(TITLES, compose.boards(), strict=True)
