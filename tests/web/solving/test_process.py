import subprocess
import sys

from tests.web.solving import toy_jobs
from yakazu_web.web.solving import process


def test_a_solver_ends_in_mid_job_when_its_server_is_gone(tmp_path):
    question = process.ask(toy_jobs.wait_for, tmp_path / "never")
    solver = subprocess.run(
        [sys.executable, "-m", process.__name__],
        input=len(question).to_bytes(4) + question,
        capture_output=True,
        timeout=60,
    )
    assert (solver.returncode, solver.stdout, solver.stderr) == (0, b"", b"")
