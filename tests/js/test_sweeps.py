"""Runs again, with many more cases, each Node test that plays against the engine."""

import subprocess

import pytest

from tests.js.messages import messages
from tests.js.test_node import FILES, NODE
from tests.server import environment

SWEEPS = [file for file in FILES if "IS_SWEEP" in file.read_text("utf-8")]


@pytest.mark.slow
@pytest.mark.parametrize("file", SWEEPS, ids=lambda file: file.name)
def test_sweep(file):
    ran = subprocess.run(
        [NODE, "--test", "--test-isolation=none", file],
        env=environment({"YAKAZU_TEST_MESSAGES": messages(), "YAKAZU_TEST_SWEEP": "1"}),
        capture_output=True,
        text=True,
    )
    if ran.returncode:
        pytest.fail(ran.stdout + ran.stderr, pytrace=False)
