"""Finds a request's route. FastAPI's router makes five calls to rule out each that comes first."""

from collections import defaultdict

from starlette.routing import Match, Route, Router
from starlette.types import Receive, Scope, Send

from yakazu_web.web.callers import path_of


def route_by_pattern(router: Router) -> None:
    """Call it once the routes are final. The router still answers whatever matches none of them."""
    by_method = defaultdict[str | None, list[Route]](list)
    for route in router.routes:
        assert isinstance(route, Route)
        for method in route.methods or ():
            by_method[method].append(route)

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        routes = by_method.get(scope.get("method"), ())
        path = path_of(scope) if routes else ""
        for route in routes:
            if route.path_regex.match(path) and (found := route.matches(scope))[0] is Match.FULL:
                scope.update(found[1], route=route)
                return await route.app(scope, receive, send)
        return await router.app(scope, receive, send)

    router.middleware_stack = dispatch
