"""The engine is the standard library alone, with no I/O, no clock and no unseeded chance."""

import ast
import sys
from pathlib import Path

import yakazu_web.engine

IMPURE = {"datetime", "io", "os", "pathlib", "random", "secrets", "socket", "subprocess", "time"}


def test_the_engine_imports_only_itself_and_the_pure_standard_library():
    imported = set()
    for source in Path(yakazu_web.engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    outside = {name.split(".")[0] for name in imported if not name.startswith("yakazu_web.engine")}
    assert "hashlib" in outside
    assert outside <= sys.stdlib_module_names - IMPURE
