"""Each game's techniques and lessons."""

from functools import cache

from fastapi import APIRouter, HTTPException, Request, Response

from yakazu_web.atlas.lessons import charts_needing, puzzle_needing
from yakazu_web.engine.exercises import worked_example
from yakazu_web.engine.game import Game
from yakazu_web.engine.steps import Technique
from yakazu_web.language.catalogue import text_of
from yakazu_web.web.costs import heavy
from yakazu_web.web.pages.rendering import GameDep, render

router = APIRouter(include_in_schema=False)

_example = cache(worked_example)


def _section(game: Game, technique: Technique) -> dict[str, object]:
    entries, _, step = _example(game, technique).use
    return {
        "name": technique.name,
        "level": technique.level,
        "title": text_of(technique.title),
        "summary": text_of(technique.summary),
        "why": text_of(step.why),
        "picture": {"id": technique.example, "entries": entries, "step": step.facts()},
    }


@router.get("/{game_name:game}/techniques")
@heavy
def techniques(request: Request, game: GameDep) -> Response:
    sections = [_section(game, technique) for technique in game.techniques]
    return render(request, "techniques.html", game=game, techniques=sections)


@router.get("/{game_name:game}/learn/{name}")
def lesson(request: Request, game: GameDep, name: str) -> Response:
    """The first lesson is the rules, and the others are the techniques."""
    path = [None, *game.techniques]
    names = [each.name if each else "rules" for each in path]
    if name not in names:
        raise HTTPException(404)
    at = names.index(name)
    following = names[at + 1] if at + 1 < len(names) else ""
    technique = path[at]
    context = {"name": name, "technique": technique, "following": following, "number": at + 1}
    return render(
        request,
        "lesson.html",
        200,
        game=game,
        charts=charts_needing(game, technique) if technique else [1],
        other_puzzle=puzzle_needing(game, technique) if technique else "",
        **context,
    )
