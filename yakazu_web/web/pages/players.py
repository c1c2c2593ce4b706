"""A player's public page. Its title and summary are in the HTML, so that a link to it unfurls."""

from fastapi import APIRouter, Request, Response

from yakazu_web.records.leaderboards import profiles
from yakazu_web.web.api.players import PlayerName
from yakazu_web.web.context import StoreDep
from yakazu_web.web.pages.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/players/{name:path}")
def player(request: Request, name: PlayerName, store: StoreDep) -> Response:
    return render(request, "player.html", player=profiles.public(store, name))
