"""Pages to read: each game's rules and techniques, Fair play and About."""

from dataclasses import asdict
from functools import cache

from fastapi import APIRouter, Request, Response

from yakazu_web.engine.game import Game
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Technique
from yakazu_web.web.pages.rendering import GameDep, page_route, render

router = APIRouter()


@cache
def _lesson(game: Game, technique: Technique) -> dict[str, object]:
    """The technique's first use on its example board, and the entries made before it."""
    puzzle = Puzzle(game, game.read_board(technique.example))
    proof = puzzle.explain()
    at = [step.technique for step in proof].index(technique.name)
    return {"id": technique.example, "entries": puzzle.after(proof[:at]), "step": asdict(proof[at])}


@page_route(router, "/about")
def about(request: Request) -> Response:
    return render(request, "about.html")


@page_route(router, "/fair-play")
def fair_play(request: Request) -> Response:
    return render(request, "fair-play.html")


@page_route(router, "/offline")
def offline(request: Request) -> Response:
    """What the service worker shows in place of a page that it does not keep."""
    return render(request, "offline.html")


@page_route(router, "/{game_name}/rules")
def rules(request: Request, game: GameDep) -> Response:
    return render(request, "rules.html", game=game)


@page_route(router, "/{game_name}/techniques")
def techniques(request: Request, game: GameDep) -> Response:
    lessons = [(technique, _lesson(game, technique)) for technique in game.techniques]
    return render(request, "techniques.html", game=game, lessons=lessons)
