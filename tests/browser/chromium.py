"""Finds a Chromium for the browser tests. Run as a module, it installs one if there is none.

The headless shell is preferred: a whole browser builds a window for each new player, which makes
a visit cost three times as much.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "YAKAZU_TEST_CHROMIUM"
SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")

# The list replaces Playwright's own, so its first row repeats what the tests need of that.
# The second keeps a tab's process and frame from one page to the next, and starts no spare.
_FEATURES_OFF = (
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "HttpsUpgrades", "PaintHolding"),
    *("ProactivelySwapBrowsingInstance", "RenderDocument", "SpareRendererForSitePerProcess"),
)
CHEAP = (
    # With no memory for tiles, pages are laid out and hit-tested but no pixel is drawn.
    "--force-gpu-mem-available-mb=0",
    *("--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu"),
    # No page lives long enough to repay the optimising compilers.
    "--js-flags=--no-opt --no-maglev",
    "--enable-features=NetworkServiceInProcess2",
    f"--disable-features={','.join(_FEATURES_OFF)}",
)
"""Flags that take a third off the cost of a visit. Leave them out to take a screenshot."""


def find(playwright, *, whole=False):
    """Options for `launch`, or None if there is no such Chromium."""
    if path := os.environ.get(SETTING) or (not whole and _on_path(SHELLS)):
        return {"executable_path": path}
    if Path(playwright.chromium.executable_path).exists():
        # Playwright installs both, and takes its shell unless a channel is named.
        return {"channel": "chromium" if whole else None}
    return {"executable_path": path} if (path := _on_path(BROWSERS)) else None


def launch(playwright, *args, whole=False):
    return playwright.chromium.launch(**find(playwright, whole=whole), args=[*QUIET, *args])


def _on_path(names):
    return next(filter(None, map(shutil.which, names)), None)


def main():
    if os.environ.get(SETTING) or _on_path(SHELLS):
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        install = "apt-get update -qq && apt-get install -y -qq chromium-headless-shell"
        subprocess.run(["sh", "-c", install], check=False)
    with sync_playwright() as playwright:
        if not find(playwright):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        if not find(playwright):
            sys.exit(f"Chromium could not be installed. Put one on PATH, or name it in {SETTING}.")


if __name__ == "__main__":
    main()
