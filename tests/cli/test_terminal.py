"""The command as a process: on a terminal, in a pipe, and stopped by Ctrl-C."""

import os
import pty
import signal
import subprocess
import sys
from importlib.metadata import version

from tests.cli.running import yakazu

ENDLESS = [sys.executable, "-m", "yakazu_web", "generate", "kurodoko", "7x7", "--count", "999999"]


def test_version_and_help():
    assert yakazu("--version").text == f"yakazu {version('yakazu-web')}\n"
    for command in ("solve", "explain", "generate", "convert"):
        assert command in yakazu("--help").text
        assert "For example" in yakazu(command, "--help").text


def test_a_closed_pipe_ends_it_quietly():
    with subprocess.Popen(ENDLESS, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 1


def test_a_terminal_shows_progress_and_ctrl_c_stops_it_cleanly():
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        ENDLESS,
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
        # A test run that was started in the background passes on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline().startswith(b"kurodoko/7x7:")
        process.send_signal(signal.SIGINT)
        process.communicate()
    shown = os.read(screen, 1 << 16)
    os.close(screen)
    os.close(terminal)
    assert process.returncode == 130
    assert b"Dealing" in shown
    assert b"Traceback" not in shown
