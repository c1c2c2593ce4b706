"""Finds a Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "YAKAZU_TEST_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")


def find(playwright):
    if chosen := os.environ.get(SETTING):
        return chosen
    candidates = [*map(shutil.which, NAMES), playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright, *args):
    return playwright.chromium.launch(executable_path=find(playwright), args=[*QUIET, *args])


def _installers():
    if shutil.which("apt-get") and os.geteuid() == 0:
        yield ["sh", "-c", "apt-get update -qq && apt-get install -y -qq chromium"]
    yield [sys.executable, "-m", "playwright", "install", "chromium"]


def main():
    with sync_playwright() as playwright:
        for installer in _installers():
            if not find(playwright):
                subprocess.run(installer, check=False)
        if not find(playwright):
            sys.exit(f"Chromium could not be installed. Put one on PATH, or name it in {SETTING}.")


if __name__ == "__main__":
    main()
