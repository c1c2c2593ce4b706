"""A player as anyone may see them."""

from typing import Annotated

from fastapi import Path

from yakazu_web.records.leaderboards import profiles
from yakazu_web.web.api.schemas import api_router
from yakazu_web.web.context import StoreDep

router = api_router("players")

PlayerName = Annotated[str, Path(max_length=200, description="Percent-encoded, in either case.")]


@router.get("/players/{name:path}")
def public_player(name: PlayerName, store: StoreDep) -> profiles.PublicPlayer:
    """What this player has listed, and their rating in each game with a listed rated solve."""
    return profiles.public(store, name)
