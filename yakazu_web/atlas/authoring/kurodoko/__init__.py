"""The Kurodoko charts: how they are composed, and the audit that rechecks them."""

from yakazu_web.atlas.authoring.course import Course
from yakazu_web.atlas.authoring.kurodoko.audit.proof import check_proof
from yakazu_web.atlas.authoring.kurodoko.audit.recount import recount
from yakazu_web.atlas.authoring.kurodoko.compose import boards
from yakazu_web.atlas.authoring.kurodoko.plan import SLOTS, faults

COURSE = Course(len(SLOTS), boards, faults, recount, check_proof)
