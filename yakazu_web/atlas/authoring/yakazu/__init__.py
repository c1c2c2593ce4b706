"""The Yakazu charts: how they are composed, and the audit that rechecks them."""

from yakazu_web.atlas.authoring.course import Course
from yakazu_web.atlas.authoring.yakazu.audit.proof import check_proof
from yakazu_web.atlas.authoring.yakazu.audit.recount import recount
from yakazu_web.atlas.authoring.yakazu.compose import boards
from yakazu_web.atlas.authoring.yakazu.plan import LESSON_OF, faults

COURSE = Course(len(LESSON_OF), boards, faults, recount, check_proof)
