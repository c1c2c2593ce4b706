"""Starts `yakazu` as a fork of a process that has already imported the server.

The imports are nine tenths of a server's start. The fork is a process like any other, with its
own variables, output and signals.
"""

import multiprocessing
import os
import subprocess
import sys

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.preloaded"])


class Fork:
    """As much of `subprocess.Popen` as a `Server` needs. `assets_in` holds another `static`."""

    def __init__(self, arguments, env, stderr, assets_in=None):
        ours, theirs = _FORKS.Pipe(duplex=False)
        self._process = _FORKS.Process(
            target=_run, args=(arguments, env, theirs, stderr.name, assets_in)
        )
        with ours, theirs:
            self._process.start()
            self.stdout = os.fdopen(os.dup(ours.fileno()), encoding="utf-8")
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self._process.exitcode is None:
            raise subprocess.TimeoutExpired("yakazu", timeout)
        return self._process.exitcode

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stdout.close()
        self._process.close()


def _run(arguments, env, stdout, log_file, assets_in):
    from yakazu_web.cli import main
    from yakazu_web.web import assets

    if assets_in:
        assets.folder = assets_in.joinpath
        assets.release.cache_clear()
    os.environ.clear()
    os.environ.update(env)
    os.dup2(stdout.fileno(), 1)
    os.dup2(os.open(log_file, os.O_WRONLY), 2)
    # The inherited streams still take their descriptors for the files that they were.
    sys.stdout, sys.stderr = (os.fdopen(it, "w", 1, "utf-8", closefd=False) for it in (1, 2))
    sys.argv = ["yakazu", *arguments]
    main()
