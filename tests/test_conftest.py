import subprocess
import sys
from pathlib import Path

from tests.server import environment


def test_in_ci_a_skipped_test_or_module_fails(tmp_path):
    (tmp_path / "test_one.py").write_text("import pytest\ndef test(): pytest.skip('no nginx')")
    (tmp_path / "test_all.py").write_text("import pytest\npytest.importorskip('absent')")
    options = ["-q", "-p", "tests.conftest", "--continue-on-collection-errors"]
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", *options, "--disable-plugin-autoload", tmp_path],
        env=environment({"CI": "1", "PYTHONPATH": str(Path(__file__).parents[1])}),
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert "1 failed, 1 error" in ran.stdout
    assert "Nothing may be skipped in CI. Skipped: no nginx" in ran.stdout
