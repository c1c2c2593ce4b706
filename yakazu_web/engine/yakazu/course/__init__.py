"""The 160 charts: what each place in the course asks for, and the search that meets it."""

from yakazu_web.engine.yakazu.audit.proof import check_proof
from yakazu_web.engine.yakazu.audit.recount import recount
from yakazu_web.engine.yakazu.course.composer import compose
from yakazu_web.engine.yakazu.course.syllabus import LESSON_OF, faults


class YakazuCourse:
    length = len(LESSON_OF)

    compose = staticmethod(compose)
    recount = staticmethod(recount)
    check_proof = staticmethod(check_proof)
    faults = staticmethod(faults)
