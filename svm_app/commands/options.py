"""The options of `svm-lab fit` and `svm-lab link`."""

from argparse import ArgumentParser, BooleanOptionalAction, RawDescriptionHelpFormatter
from typing import NoReturn

from svm_app.scene.link import PAGES
from svm_engine import KERNELS, InvalidInput, Rule

_PARAMETERS = "\n".join(
    f"  {name:<12}{', '.join(kind.parameters()) or '(none)'}" for name, kind in KERNELS.items()
)
_EPILOGUE = f"""\
kernels and their parameters:
{_PARAMETERS}

The data is never rescaled unless you pass --standardise. A parameter or lambda that you
leave out gets the app's default for data of that size.

example:
  svm-lab %(command)s penguins.csv --x bill_length_mm --y bill_depth_mm --label species \\
      --kernel gaussian --param gamma=0.1 --C 10"""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InvalidInput(f"{message}.", f"See {self.prog} --help.")


def parser_for(command: str) -> ArgumentParser:
    purposes = {
        "fit": "Fit a support vector machine to a file, and print it.",
        "link": "Print the link that opens a file's points in the app, with this model.",
    }
    parser = _Parser(
        f"svm-lab {command}",
        usage="%(prog)s FILE [options]",
        description=purposes[command],
        epilog=_EPILOGUE % {"command": command},
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    formats = "CSV, TSV, a whitespace table, xlsx, LIBSVM, ARFF, KEEL or a scene file; - for stdin"
    parser.add_argument("file", metavar="FILE", help=formats)
    data = parser.add_argument_group(
        "data",
        "COL is a column's name, or else its position from 1. LIBSVM columns are\n"
        "named label, 1, 2 and so on. Columns that you leave out are guessed.",
    ).add_argument
    data("--x", metavar="COL", help="the first feature")
    data("--y", metavar="COL", help="the second feature")
    data("--label", metavar="COL", help="the class; of two, the later in sorted order is +1")
    data("--sheet", metavar="NAME", help="a workbook's sheet (default: the first with data)")
    data("--header", action=BooleanOptionalAction, help="whether the first row holds names")
    data("--decimal", choices=["point", "comma"], help="settles numbers such as 1,234")
    data("--standardise", action="store_true", help="scale each feature to mean 0 and deviation 1")
    data("--sample", type=int, metavar="SEED", help="past 10,000 points, use a stratified sample")
    model = parser.add_argument_group("model")
    model.add_argument(
        "--kernel",
        metavar="NAME",
        type=str.lower,
        choices=KERNELS,
        help="see below (default: linear)",
    )
    model.add_argument(
        "--param",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help="such as gamma=1; may be repeated",
    )
    rules = [str(rule) for rule in Rule]
    model.add_argument("--rule", choices=rules, help="for over two classes (default: rest)")
    margin = model.add_mutually_exclusive_group().add_argument
    margin("--lam", metavar="L", help="a soft margin with this lambda (the default)")
    margin("--C", metavar="C", help="a soft margin with this C = 1/(2 n lambda)")
    margin("--hard", action="store_true", help="a hard margin")
    output = parser.add_argument_group("output").add_argument
    if command == "fit":
        output("--json", action="store_true", help="print JSON")
    else:
        output(
            "--base",
            metavar="URL",
            default="http://127.0.0.1:8501",
            help="where the app is served (default: %(default)s)",
        )
        output(
            "--page", choices=PAGES, help="default: playground, or multiclass for over two classes"
        )
        output("--save", metavar="PATH", help="write a scene file instead, which has no size limit")
    return parser
