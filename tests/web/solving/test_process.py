"""A solver process's priority, signals, imports and end."""

import asyncio
import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.records.playing import SEED
from tests.server import has_ended, running, wait_for
from tests.web.site import Browser
from tests.web.solving import toy_jobs
from yakazu_web.engine.board import Size
from yakazu_web.web.lanes import Sender

SERVER = """
import asyncio, functools, pathlib, sys
from tests.web.solving.toy_jobs import report_and_hang
from yakazu_web.web.solving.process import run_in_process
asyncio.run(run_in_process(functools.partial(report_and_hang, pathlib.Path(sys.argv[1]))))
"""

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX processes")


@posix_only
def test_a_solver_ends_in_mid_job_when_its_server_is_killed(tmp_path):
    report = tmp_path / "pid"
    with subprocess.Popen([sys.executable, "-c", SERVER, report]) as server:
        try:
            wait_for(lambda: report.exists() and report.read_text())
            solver = psutil.Process(int(report.read_text()))
        finally:
            server.kill()
    wait_for(lambda: has_ended(solver))


@posix_only
def test_a_solver_has_low_priority_and_outlasts_the_signals_that_drain_the_server(pool):
    def solver(distinct):
        return psutil.Process(
            asyncio.run(pool.run(Sender("library", "ada"), Size(2, 2), toy_jobs.pid, distinct))
        )

    before = solver("before the signals")
    assert before.nice() == min(os.nice(0) + 5, 19)
    before.send_signal(signal.SIGINT)
    before.send_signal(signal.SIGTERM)
    assert solver("after the signals") == before


@pytest.mark.slow
def test_a_solver_imports_nothing_from_the_working_folder(tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    serve = [sys.executable, "-P", "-m", "yakazu_web", "serve", "--port=0", "--database=records"]
    with running(serve) as server, Browser(server.url) as ada:
        assert ada.start(SEED)["solutions"] == 1
