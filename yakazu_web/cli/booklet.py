"""`yakazu print`: writes the booklet that the site's print page downloads."""

import os
import re
from pathlib import Path
from typing import Annotated, Literal

import typer

from yakazu_web.atlas.references import Reference, puzzle_of, read_reference
from yakazu_web.cli.convert import save
from yakazu_web.cli.inputs import INPUT_HELP, GameOption, titled_in
from yakazu_web.cli.terminal import complain, say, working
from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.printing.booklet import (
    Booklet,
    Content,
    Heading,
    Paper,
    PerPage,
    as_chart,
    blaming,
    paper_for,
)
from yakazu_web.printing.layout import lay_out


def print_booklet(
    sources: Annotated[
        list[str],
        typer.Argument(metavar="INPUT...", help=f"{INPUT_HELP} Or charts, as in yakazu/1-12."),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="Where to write the PDF.")
    ] = Path("booklet.pdf"),
    per_page: Annotated[Literal["1", "2", "4", "6"], typer.Option(help="Puzzles a page.")] = "4",
    paper: Annotated[
        Paper | None, typer.Option(case_sensitive=False, help="By default, your locale's.")
    ] = None,
    solutions: Annotated[bool, typer.Option("--solutions", help="Add them at the end.")] = False,
    site: Annotated[
        str, typer.Option(metavar="URL", help="The site that the QR codes open.")
    ] = "http://127.0.0.1:8000",
    game: GameOption = None,
) -> None:
    """Make a PDF booklet, with a QR code under each puzzle.

    For example: yakazu print yakazu/1-12 --solutions --site https://puzzles.example.org
    """
    # Loading ReportLab takes longer than most other commands do.
    from yakazu_web.printing.pdf import pdf_of, warnings_about

    listed = [each for source in sources for each in _listed(source, game)]
    references = [as_chart(reference) for reference, _ in listed]
    headings = [Heading(title) for _, title in listed]
    paper = paper or paper_for(_paper_locale())
    booklet = Booklet(references, PerPage(int(per_page)), paper, solutions, headings=headings)
    contents = []
    for done, reference in enumerate(references):
        with working(Message("command-printing"), done, len(references)), blaming(done + 1):
            puzzle = puzzle_of(reference)
            contents.append(Content(puzzle, puzzle.solve() if solutions else ()))
    pages = lay_out(booklet, site, [len(each.solutions) for each in contents])
    save(pdf_of(pages, contents), output)
    for warning in warnings_about(pages, int(per_page)):
        complain(text_of(warning))
    say(Message("command-printed", file=str(output), count=len(pages)))


def _listed(source: str, game: str | None) -> list[tuple[Reference, str | None]]:
    if charts := re.fullmatch(r"([a-z]+)/([0-9]{1,4})-([0-9]{1,4})", source):
        first, last = sorted(map(int, charts.groups()[1:]))
        return [(read_reference(f"{charts[1]}/{n}"), None) for n in range(first, last + 1)]
    return [(position.named, title) for position, title in titled_in(source, game)]


def _paper_locale() -> str:
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    return next(filter(None, named), "")
