"""Gives 404 for any other path under /api, or 405 with every method that the path allows."""

from collections.abc import Sequence
from http import HTTPMethod

from fastapi import APIRouter, HTTPException
from fastapi.routing import APIRoute

from yakazu_web.web.costs import stores_nothing


def router_for_unmatched(routers: Sequence[APIRouter]) -> APIRouter:
    routes = [route for each in routers for route in each.routes if isinstance(route, APIRoute)]
    router = APIRouter(include_in_schema=False)

    @router.api_route("/api{rest:path}", methods=list(HTTPMethod))
    @stores_nothing
    async def unmatched(rest: str) -> None:
        here = [route for route in routes if route.path_regex.match(f"/api{rest}")]
        if allowed := sorted({method for route in here for method in route.methods or ()}):
            raise HTTPException(405, headers={"Allow": ", ".join(allowed)})
        raise HTTPException(404)

    return router
