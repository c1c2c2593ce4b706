"""The host's page, and the link that signs a host in. It is the one page that writes."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from yakazu_web.records.hosts import access
from yakazu_web.web.callers import is_head
from yakazu_web.web.context import StoreDep
from yakazu_web.web.host_sessions import is_host, set_cookie
from yakazu_web.web.pages.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/host")
def host(request: Request, store: StoreDep) -> Response:
    response = _answer(request, store, request.query_params.get("token"))
    response.headers["Cache-Control"] = "no-store"
    return response


def _answer(request: Request, store: StoreDep, link: str | None) -> Response:
    without_token = RedirectResponse(f"{request.scope.get('root_path', '')}/host", 303)
    # A chat or a mail filter may try a link with HEAD before its owner opens it.
    if link and is_head(request.scope):
        return without_token
    if link and (session := access.sign_in(store, link)):
        set_cookie(request, without_token, session)
        return without_token
    if not is_host(request, store):
        return render(request, "host-closed.html", 403, had_link=bool(link))
    return without_token if link else render(request, "host.html")
