"""Runs the real `yakazu serve`, for a test or a benchmark."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import httpx
import psutil

from tests.forking import Fork

YAKAZU = (sys.executable, "-c", "from yakazu_web.cli import main; main()")

FORKING = "PYTEST_VERSION" in os.environ
"""A benchmark measures a server's start and its memory, so its servers begin from nothing."""


def environment(extra: Mapping[str, str] | None = None) -> dict[str, str]:
    """This process's variables, without any settings of the developer's own.

    A daily copy would be taken at each start, in the middle of whatever is being measured.
    """
    kept = {name: value for name, value in os.environ.items() if not name.startswith("YAKAZU_")}
    return {**kept, "YAKAZU_BACKUPS": "off", **(extra or {})}


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Server:
    def __init__(self, process: subprocess.Popen[str], log_file: Path) -> None:
        self.process = process
        self._log_file = log_file
        self.url, self.port = "", 0

    @property
    def log(self) -> str:
        """All that it has written to stderr."""
        return self._log_file.read_text(encoding="utf-8")

    def family(self) -> list[psutil.Process]:
        """The process and all that it has started."""
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def wait_until_ready(self) -> None:
        assert self.process.stdout
        found = re.search(r"(http://\S+:(\d+)\S*)/$", self.process.stdout.readline())
        assert found, f"The server did not start:\n{self.log}"
        self.url, self.port = found[1], int(found[2])
        health = httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False, verify=False)
        assert health.status_code == 200, self.log

    def stop(self) -> int:
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        try:
            return self.process.wait(timeout=60)
        finally:
            self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


@contextmanager
def running_server(
    database: str | Path, *args: str, env: Mapping[str, str] | None = None, port: int = 0
) -> Iterator[Server]:
    """Yields a ready server. Its `url` has no slash at the end."""
    arguments = ["serve", "--database", str(database), "--port", str(port), *args]
    # Any other variable, such as PYTHONPATH, may act only as Python starts.
    if FORKING and all(name.startswith("YAKAZU_") for name in env or ()):
        started = running(arguments, env, Fork)
    else:
        started = running([*YAKAZU, *arguments], env)
    with started as server:
        yield server


_spawn = partial(subprocess.Popen, stdout=subprocess.PIPE, text=True)


@contextmanager
def running(
    command: list[str], env: Mapping[str, str] | None = None, start: Callable = _spawn
) -> Iterator[Server]:
    """Any server that prints its address and answers at /healthz."""
    with tempfile.TemporaryDirectory() as folder:
        log_file = Path(folder, "stderr")
        with (
            log_file.open("w") as log,
            start(command, env=environment(env), stderr=log) as process,
        ):
            server = Server(process, log_file)
            try:
                server.wait_until_ready()
                yield server
            finally:
                server.stop()


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True
