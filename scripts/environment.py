"""Set up the project's own virtual environment, using nothing but Python itself."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_ENVIRONMENT = ROOT / ".venv"
PYTHON = _ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def python(*arguments: str) -> int:
    """Run the environment's Python in the project's root."""
    try:
        return subprocess.call([str(PYTHON), *arguments], cwd=ROOT)
    except KeyboardInterrupt:
        return 130


def prepare(extra: str = "") -> None:
    """Install the project into .venv, unless it is there with today's requirements."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("SVM Lab needs Python 3.11 or newer.")
    wanted = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    receipt = _ENVIRONMENT / f"installed-{extra or 'app'}"
    if receipt.exists() and receipt.read_bytes() == wanted:
        return
    print("Installing into .venv. This takes a minute or two, the first time only.", flush=True)
    if not any(_ENVIRONMENT.glob("installed-*")):
        venv.create(_ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    if python("-m", "pip", "install", "--quiet", "--editable", f".[{extra}]" if extra else "."):
        sys.exit("The installation failed. Check the network and the messages above, then retry.")
    receipt.write_bytes(wanted)
