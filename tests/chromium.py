"""Finding a Chromium, for the browser tests and the README's screenshots."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# It opens a page in half the time, having no windows to draw, but cannot install a site.
_SHELL = "chromium-headless-shell"
_ON_A_MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_ONLY_THIS_MACHINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
ADVICE = "Install Chromium, or set CHROMIUM to its path."


def launch(playwright, *, whole=False):
    """The system's, else Playwright's own, downloaded if need be. None if there is neither."""
    shell = [] if whole else [_SHELL]
    candidates = (os.environ.get("CHROMIUM", ""), *shell, *_NAMES, _ON_A_MAC)
    path = next(filter(None, map(shutil.which, candidates)), playwright.chromium.executable_path)
    if not Path(path).exists():
        download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(download, capture_output=True, check=False)
    if not Path(path).exists():
        return None
    return playwright.chromium.launch(executable_path=path, args=[*_QUIET, _ONLY_THIS_MACHINE])
