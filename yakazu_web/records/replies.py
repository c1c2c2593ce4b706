"""What the API's replies share. Each reply is defined beside the query that builds it.

A reply is a TypedDict, because mypy checks every field of one even where it extends another. It is
`typing_extensions`' kind, since Pydantic cannot read typing's own before Python 3.12.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, NamedTuple

from pydantic import Field
from pydantic_core import to_json

Board = Annotated[str, Field(description="The canonical reference.")]
Moment = Annotated[int, Field(description="Milliseconds since 1970.")]

_PIECE_BYTES = 2**18


class Document(NamedTuple):
    """A reply that is sent to everyone who follows a room or a set."""

    json_for: Callable[[str], bytes]
    """One line of JSON for the browser with this key, in its language. Keep it cheap.

    MissingError ends that browser's stream.
    """
    fresh_for_s: float
    """It is read again after this long, even if no change is announced."""
    change_for: Callable[[str], bytes | None] | None = None
    """What has changed for that browser since the reading before, unless it needs the whole."""


def with_field(fields: Mapping[str, object], name: str, json: bytes) -> bytes:
    """The fields as a JSON object, with one more whose value is JSON already."""
    return to_json({**fields, name: None}).removesuffix(b"null}") + json + b"}"


def merged(shared: bytes, own: Mapping[str, object]) -> bytes:
    """A JSON object that was written once for many readers, with one reader's own fields."""
    return shared[:-1] + b"," + to_json(own)[1:]


def json_pieces(fields: Mapping[str, object], **lists: Iterable[bytes]) -> Iterator[bytes]:
    """An object of the fields and of long lists, with only one of their items in memory at once."""
    piece = bytearray(to_json(fields).removesuffix(b"}"))
    for name, items in lists.items():
        piece += b',"%b":[' % name.encode()
        for number, item in enumerate(items):
            piece += b"," + item if number else item
            if len(piece) >= _PIECE_BYTES:
                yield bytes(piece)
                piece.clear()
        piece += b"]"
    yield bytes(piece + b"}")
