"""The `svm-lab` command."""

import sys
from pathlib import Path

_USAGE = """\
usage: svm-lab [streamlit flags]

Serve SVM Lab. It listens on this computer only, unless an address is given.

  --server.port 8600          use another port
  --server.address 0.0.0.0    let other computers connect
  --server.headless true      do not open a browser

`streamlit run --help` lists every flag."""


def _entry_script() -> Path:
    """app.py lives inside the package when installed, and beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "site" / "app.py"
    return installed if installed.exists() else package.parent / "app.py"


def main() -> None:
    flags = sys.argv[1:]
    if {"-h", "--help"} & set(flags):
        print(_USAGE)
        return
    if flags and not flags[0].startswith("--"):
        sys.exit(f"svm-lab: {flags[0]!r} is not a flag. See svm-lab --help.")
    from streamlit.web.cli import main as streamlit

    streamlit(["run", str(_entry_script()), *flags], prog_name="streamlit")
