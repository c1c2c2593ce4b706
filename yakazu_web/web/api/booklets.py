"""Booklets to print. None is stored: each request describes one wholly."""

from urllib.parse import quote

from fastapi import Request, Response
from pydantic import BaseModel, Field, StrictBool
from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.references import Reference, Signed, read_reference
from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.printing.booklet import (
    MAX_PUZZLES,
    Booklet,
    Content,
    Heading,
    Paper,
    PerPage,
    as_chart,
    blaming,
    check_cells,
    check_count,
)
from yakazu_web.printing.layout import lay_out
from yakazu_web.printing.pdf import pdf_of, warnings_about
from yakazu_web.printing.sketch import sketch_svg
from yakazu_web.records.attempts.previews import ranks_at_stake
from yakazu_web.records.groups import ALPHABET, SET_CODE_LENGTH, SET_ID
from yakazu_web.records.puzzles import labels
from yakazu_web.records.sets.rules import read_titles
from yakazu_web.web.addresses import lan_origin
from yakazu_web.web.api.schemas import ReferenceText, TypedTitle, api_router, download, giving
from yakazu_web.web.context import PlayerDep, ResolverDep, RevealerDep, StoreDep, state_of
from yakazu_web.web.costs import heavy, stores_nothing
from yakazu_web.web.errors import Refusal
from yakazu_web.web.limits import PUZZLE_LIST_BYTES

router = api_router("booklets")


class Selection(BaseModel):
    # The bound is wider, so that a few too many get `check_count`'s sentence for a player.
    puzzles: list[ReferenceText] = Field(
        max_length=5 * MAX_PUZZLES, fail_fast=True, description=f"1 to {MAX_PUZZLES}."
    )
    solutions: StrictBool = False


class BookletRequest(Selection):
    titles: list[TypedTitle | None] = Field(
        [], max_length=5 * MAX_PUZZLES, fail_fast=True, description="In the order of `puzzles`."
    )
    per_page: PerPage = PerPage.FOUR
    paper: Paper = Paper.A4
    set: str | None = Field(
        None,
        max_length=16,
        pattern=f"^({SET_ID}|[{ALPHABET}]{{{SET_CODE_LENGTH}}})$",
        description="A set's id or code. The links then open each puzzle within that set.",
    )


class Plan(BaseModel):
    pages: int
    warning: str | None = Field(description="If cells are too small, or the fonts lack letters.")
    sketch: str = Field(description="The first page as SVG, with empty grids.")


class Cost(BaseModel):
    ranks: int = Field(description="How many puzzles could rank now, and then could not.")


@router.post("/booklets/plan", max_body_size=PUZZLE_LIST_BYTES)
@heavy
@stores_nothing
def plan(body: BookletRequest, store: StoreDep) -> Plan:
    """How a booklet would look. It deals nothing and costs nothing."""
    pages = lay_out(_booklet(body, labels.as_printed(store, _read(body))), "")
    return Plan(
        pages=len(pages),
        warning=" ".join(map(text_of, warnings_about(pages, int(body.per_page)))) or None,
        sketch=sketch_svg(pages[0]),
    )


@router.post("/booklets/cost", max_body_size=PUZZLE_LIST_BYTES)
@heavy
@stores_nothing
async def cost(body: Selection, resolver: ResolverDep, key: PlayerDep, request: Request) -> Cost:
    """What printing or exporting these puzzles would cost this player. Asking costs nothing."""
    known = []
    for number, reference in enumerate(await run_in_threadpool(_read, body), 1):
        await _stop_if_left(request)
        with blaming(number):
            known.append(await resolver.counted(reference))
    ranks = await run_in_threadpool(ranks_at_stake, resolver.store, key, known, body.solutions)
    return Cost(ranks=ranks)


@router.post("/booklets", max_body_size=PUZZLE_LIST_BYTES, **giving("application/pdf"))
@heavy
async def make(body: BookletRequest, revealer: RevealerDep, request: Request) -> Response:
    """The booklet as a PDF. Each unbegun puzzle gets a clock that cannot rank, and solutions count
    as help. A caller who hangs up before the file is ready loses nothing."""
    resolver, caller = revealer.resolver, revealer.resolver.caller
    references = await run_in_threadpool(lambda: labels.as_printed(resolver.store, _read(body)))
    booklet = _booklet(body, references)
    site = await run_in_threadpool(_site_of, request)
    async with revealer.printing(body.solutions) as open_puzzle:
        contents = []
        for number, reference in enumerate(references, 1):
            await _stop_if_left(request)
            with blaming(number):
                contents.append(Content(*await open_puzzle(reference)))
        counts = [len(each.solutions) for each in contents]
        pages = await run_in_threadpool(lay_out, booklet, site, counts)
        async with caller.aside():
            drawing = resolver.pool.draw(caller.sender, pdf_of, pages, contents)
            pdf = await caller.cancel_on_disconnect(drawing)
        caller.rows_stored = len(references)
        await _stop_if_left(request)
    reply = download(pdf, "booklet.pdf", "application/pdf")
    reply.headers["Content-Disposition"] += f"; filename*=UTF-8''{quote(_file_name(booklet))}"
    return reply


def _booklet(body: BookletRequest, references: list[Reference]) -> Booklet:
    # A request must not put words of its own over a setter's name.
    headings = [
        Heading(named.title, named.setter) if isinstance(named, Signed) else Heading(title)
        for named, title in zip(references, read_titles(body.titles, len(references)), strict=True)
    ]
    return Booklet(references, body.per_page, body.paper, body.solutions, body.set, headings)


def _file_name(booklet: Booklet) -> str:
    games = "-".join(dict.fromkeys(each.game.name for each in booklet.references))
    return f"{text_of(Message('print-file-name', game=games, solutions=booklet.solutions))}.pdf"


def _site_of(request: Request) -> str:
    asked = f"{request.url.scheme}://{request.url.netloc}"
    settings = state_of(request).settings
    return (lan_origin(request, settings) or asked) + settings.root_path


def _read(body: Selection) -> list[Reference]:
    check_count(len(body.puzzles))
    references: list[Reference] = []
    for number, text in enumerate(body.puzzles, 1):
        with blaming(number):
            references.append(as_chart(read_reference(text)))
    check_cells(references)
    return references


async def _stop_if_left(request: Request) -> None:
    if await request.is_disconnected():
        raise Refusal(400, "stopped", Message("booklet-stopped"))
