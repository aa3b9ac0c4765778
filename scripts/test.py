"""Install what is missing, a browser included, and run every test. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys

from environment import prepare, python

_HAS_BROWSER = "from tests.harness import chromium_on_path; exit(not chromium_on_path())"


def install_browser() -> bool:
    """Debian's Chromium brings its system libraries along, but only root may install it."""
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.call(["apt-get", "update", "-qq"])
        # Ubuntu's package of this name only points to a snap.
        if not shutil.which("snap") and not subprocess.call(
            ["apt-get", "install", "-yqq", "chromium"]
        ):
            return True
        return not python("-m", "playwright", "install", "--with-deps", "chromium")
    return not python("-m", "playwright", "install", "chromium")


prepare("test")
if python("-c", _HAS_BROWSER) and not install_browser():
    sys.exit("Chromium could not be installed. Put Chromium or Chrome on PATH, then retry.")
sys.exit(python("-m", "pytest", *sys.argv[1:]))
