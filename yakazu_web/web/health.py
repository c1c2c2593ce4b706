"""Whether this server can do its job, for a proxy or a monitor."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel

from yakazu_web.records.storage.upgrade import check_can_save
from yakazu_web.web.api.schemas import Error
from yakazu_web.web.context import StoreDep

router = APIRouter(tags=["health"])


class Health(BaseModel):
    status: Literal["ok"] = "ok"


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", responses={503: {"model": Error}})
def healthz(store: StoreDep) -> Health:
    """200 while the database takes a write, and has room for more."""
    check_can_save(store)
    return Health()
