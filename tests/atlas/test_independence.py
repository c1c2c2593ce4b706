"""The audits and the deals share no logic with the solver, and players load no authoring code."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import yakazu_web


@pytest.mark.parametrize(
    ("package", "allowed"),
    [
        ("engine.yakazu.deal", {"board", "deal"}),
        ("engine.kurodoko.deal", {"chains", "deal", "grid"}),
        ("atlas.authoring.yakazu.audit", {"audit"}),
        ("atlas.authoring.kurodoko.audit", {"audit", "board", "rules"}),
    ],
)
def test_the_deal_and_the_audit_keep_apart_from_the_solver(package, allowed):
    *_, game, _ = folders = package.split(".")
    imported = {
        name.partition(f".{game}.")[2].split(".")[0]
        for path in Path(yakazu_web.__file__).parent.joinpath(*folders).glob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom)
        for name in (f"{node.module}.{alias.name}" for alias in node.names)
        if f".{game}." in name
    }
    assert imported == allowed


@pytest.mark.slow
def test_the_library_the_command_and_the_server_load_no_authoring_code():
    program = (
        "import sys, yakazu_web, yakazu_web.cli, yakazu_web.web.app, yakazu_web.web.solving.jobs;"
        "yakazu_web.explain(yakazu_web.read('kurodoko/1'));"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "yakazu_web.atlas.charts" in loaded
    assert "yakazu_web.atlas.authoring" not in loaded
