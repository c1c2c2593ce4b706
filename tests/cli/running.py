"""Runs the command's real `main` in this process, which is much quicker than starting Python."""

import io
import sys
from typing import NamedTuple
from unittest.mock import patch

import pytest

from yakazu_web.cli import main


class Outcome(NamedTuple):
    status: int
    output: bytes
    errors: str

    @property
    def text(self):
        return self.output.decode()


def yakazu(*arguments, stdin=b""):
    output, errors = io.TextIOWrapper(io.BytesIO(), "utf-8"), io.StringIO()
    streams = {"stdin": io.TextIOWrapper(io.BytesIO(stdin)), "stdout": output, "stderr": errors}
    with (
        patch.multiple(sys, argv=["yakazu", *map(str, arguments)], **streams),
        pytest.raises(SystemExit) as stop,
    ):
        main()
    return Outcome(stop.value.code, output.buffer.getvalue(), errors.getvalue())
