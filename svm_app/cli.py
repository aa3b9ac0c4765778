"""The `svm-lab` command."""

import sys
from pathlib import Path

_USAGE = """\
usage: svm-lab [streamlit flags]     serve SVM Lab, on this computer only unless told otherwise
       svm-lab fit FILE [options]    fit a file of data, and print the model
       svm-lab link FILE [options]   print the link that opens it in the app

  --server.port 8600          use another port
  --server.address 0.0.0.0    let other computers connect
  --server.headless true      do not open a browser

For more: svm-lab fit --help, svm-lab link --help, streamlit run --help"""


def _entry_script() -> Path:
    """app.py lives inside the package when installed, and beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "site" / "app.py"
    return installed if installed.exists() else package.parent / "app.py"


def main() -> None:
    words = sys.argv[1:]
    if words[:1] in (["fit"], ["link"]):
        from svm_app.commands.running import run

        sys.exit(run(words))
    if {"-h", "--help"} & set(words):
        print(_USAGE)
        return
    if words and not words[0].startswith("--"):
        sys.exit(f"svm-lab: {words[0]!r} is not a command or a flag. See svm-lab --help.")
    from streamlit.web.cli import main as streamlit

    streamlit(["run", str(_entry_script()), *words], prog_name="streamlit")
