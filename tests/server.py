"""Runs the real `yakazu serve` for a test."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx

YAKAZU = (sys.executable, "-c", "from yakazu_web.cli import main; main()")


def environment(extra=None):
    """This process's variables, without any settings of the developer's own."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("YAKAZU_")}
    return kept | (extra or {})


class Server:
    def __init__(self, process, log_file):
        self.process = process
        self._log_file = log_file
        self.url = self.port = None

    @property
    def log(self):
        """All that it has written to stderr."""
        return self._log_file.read_text(encoding="utf-8")

    def wait_until_ready(self):
        found = re.search(r"(http://\S+:(\d+)\S*)/$", self.process.stdout.readline())
        assert found, f"The server did not start:\n{self.log}"
        self.url, self.port = found[1], int(found[2])
        httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False, verify=False)

    def stop(self):
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        try:
            return self.process.wait(timeout=60)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def running_server(database, *args, env=None, port=0):
    """Yields a ready server. Its `url` has no slash at the end."""
    command = [*YAKAZU, "serve", "--database", str(database), "--port", str(port), *args]
    with tempfile.TemporaryDirectory() as folder:
        log_file = Path(folder, "stderr")
        with (
            log_file.open("w") as log,
            subprocess.Popen(
                command, env=environment(env), stdout=subprocess.PIPE, stderr=log, text=True
            ) as process,
        ):
            server = Server(process, log_file)
            try:
                server.wait_until_ready()
                yield server
            finally:
                server.stop()
