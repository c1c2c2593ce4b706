"""Puzzles on their way out: files, which show the numbers, and pictures for links, which do not."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.charts import chart_of
from yakazu_web.atlas.references import Signed, read_reference
from yakazu_web.engine.games import GAMES, game_named
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.dialect import Export
from yakazu_web.formats.exports import export_named, exported, exports_of
from yakazu_web.formats.png import board_png, preview_png, site_preview_png
from yakazu_web.formats.svg import qr_svg
from yakazu_web.language.catalogue import text_of
from yakazu_web.language.current import cache_by_language
from yakazu_web.records.puzzles import signatures
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.web.addresses import is_from_this_machine, is_loopback, lan_origin
from yakazu_web.web.api.schemas import PuzzleRequest, ReferenceText, api_router, download, giving
from yakazu_web.web.context import RevealerDep, StoreDep, state_of
from yakazu_web.web.costs import heavy, stores_nothing
from yakazu_web.web.limits import MAX_NAME, MAX_REFERENCE
from yakazu_web.web.solving.pool import LARGEST_SMALL_AREA

router = api_router("exports")
pictures = APIRouter(tags=["exports"])

GameQuery = Annotated[str | None, Query(max_length=MAX_NAME, examples=list(GAMES))]

_SHAREABLE = {"Cache-Control": "public, max-age=86400"}
_preview_png = cache_by_language(128)(preview_png)
_site_preview_png = cache_by_language()(site_preview_png)


class Format(BaseModel):
    name: str
    title: str
    extension: str
    media_type: str


class Formats(BaseModel):
    formats: dict[str, list[Format]] = Field(description="By the name of the game.")


class ExportRequest(PuzzleRequest):
    format: str = Field(max_length=40, description="A name from /api/formats.", examples=["text"])


class QrRequest(BaseModel):
    texts: list[Annotated[str, Field(min_length=1, max_length=200)]] = Field(
        max_length=25, fail_fast=True
    )


class QrCodes(BaseModel):
    svgs: list[str] = Field(description="In the order of `texts`.")


class Address(BaseModel):
    origin: str | None = Field(examples=["http://192.168.1.20:8000"])
    is_loopback: bool = Field(description="Whether no other machine can reach the server.")


@router.get("/address")
def address(request: Request) -> Address:
    """What a link needs in place of localhost. Only the server's own machine is told."""
    settings = state_of(request).settings
    return Address(
        origin=lan_origin(request, settings),
        is_loopback=is_from_this_machine(request, settings) and is_loopback(settings.host),
    )


@router.get("/formats")
def formats(game: GameQuery = None) -> Formats:
    """What one game, or each, can go out as."""
    games = [game_named(game)] if game else GAMES.values()
    return Formats(formats={each.name: list(map(_format, exports_of(each))) for each in games})


@router.post("/export", **giving("text/plain", "image/svg+xml", "image/png"))
@heavy
async def export(body: ExportRequest, revealer: RevealerDep) -> Response:
    """The puzzle as a file. If the player has not begun it, a clock starts that cannot rank."""
    async with revealer.exporting(read_reference(body.puzzle)) as puzzle:
        wanted = export_named(puzzle.game, body.format)
        if wanted.name == "png" and puzzle.size.area > LARGEST_SMALL_AREA:
            # It can take most of a second, and in a thread that would slow every timed reply.
            data = await revealer.resolver.job(puzzle.size, board_png, puzzle)
        else:
            data = await run_in_threadpool(exported, wanted, puzzle)
    return download(data, _file_name(puzzle, wanted), wanted.media_type)


@pictures.get("/preview.png", **giving("image/png"))
@heavy
def preview(
    store: StoreDep, puzzle: ReferenceText | None = None, game: GameQuery = None
) -> Response:
    """The picture that a link to a puzzle, a game or the site unfurls with: walls or an empty
    grid. It deals nothing."""
    if puzzle is None:
        picture = _site_preview_png(game_named(game) if game else None)
    elif isinstance(named := read_reference(puzzle), Signed):
        # Not for a shared cache, which would keep a title after it was withdrawn.
        return Response(_signed_png(signatures.find(store, named)), media_type="image/png")
    else:
        picture = _preview_png(named)
    return Response(picture, headers=_SHAREABLE, media_type="image/png")


@pictures.get("/qr.svg", **giving("image/svg+xml"))
@heavy
def qr_code(text: Annotated[str, Query(max_length=MAX_REFERENCE)]) -> Response:
    """A QR code of up to 2,953 bytes of text."""
    return Response(qr_svg(text), headers=_SHAREABLE, media_type="image/svg+xml")


@router.post("/qr")
@heavy
@stores_nothing
def qr_codes(body: QrRequest) -> QrCodes:
    """Several QR codes, of texts such as a club's keys, which must not be part of an address."""
    return QrCodes(svgs=[qr_svg(text) for text in body.texts])


def _signed_png(found: signatures.Signature) -> bytes:
    by = text_of(Message("signed-by", name=found.named.setter))
    return _preview_png(puzzle_from(found.board), found.named.title, by)


def _format(it: Export) -> Format:
    title = text_of(it.title)
    return Format(name=it.name, title=title, extension=it.extension, media_type=it.media_type)


def _file_name(puzzle: Puzzle, export: Export) -> str:
    """Several formats are plain text, so all but the usual one are named too."""
    chart = chart_of(puzzle)
    kind = "" if export.name in ("text", export.extension) else f"-{export.name}"
    return f"{puzzle.game.name}-{chart.number if chart else puzzle.size}{kind}.{export.extension}"
