"""A number as a student writes it: 3/4, 0.67, 2√2 or 2/sqrt(5)."""

import math
import re
from decimal import Decimal
from typing import NamedTuple

from svm_app.scene.entry import typed_number
from svm_engine import InvalidInput

# Enough to forgive two thirds written as 0.6666.
ROUNDING = 1e-3
_ROOT = re.compile(r"(?P<before>.*?)[*·×]?(?:√|sqrt)(?:\((?P<long>[^()]+)\)|(?P<short>[\d.]+))(.*)")
_GLYPHS = str.maketrans(
    {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4", "⅛": "1/8", "−": "-", "–": "-"}
)


class Written(NamedTuple):
    """`leeway` is how far the number may have been rounded."""

    value: float
    leeway: float = 0.0

    def stands_for(self, exact: float) -> bool:
        return abs(self.value - exact) <= max(self.leeway, ROUNDING * abs(exact)) + 1e-9


def _with_root(found: re.Match[str], name: str) -> float:
    before, after = found["before"], found[4]
    under = typed_number(found["long"] or found["short"], name)
    divides = before.endswith("/")
    if under < 0 or (divides and not under) or after[:1] not in ("", "/") or (divides and after):
        raise InvalidInput(f"“{found[0][:30]}” was not understood.", "Write it like 2√5/5 or 2/√5.")
    factor = typed_number(before.removesuffix("/") + "1" * (before in ("", "+", "-")), name)
    return factor * math.sqrt(under) ** (-1 if divides else 1) * typed_number(f"1{after}", name)


def read_written(text: str, name: str) -> Written:
    """A decimal with two significant digits or more may be a rounded one."""
    if not text.strip():
        raise InvalidInput(f"{name} is still empty.", "Type a number or a fraction, such as 1/4.")
    if re.search(r"\d\s*[½⅓⅔¼¾⅛]|\d\s+\d", text):
        raise InvalidInput(f"“{text[:30]}” can be read in two ways.", "Write it like 3/2 or 1.5.")
    plain = "".join(text[:101].lower().translate(_GLYPHS).split())
    found = _ROOT.fullmatch(plain)
    value = _with_root(found, name) if found else typed_number(plain, name)
    if not abs(value) < 1e30:
        raise InvalidInput(f"{name} is far too large.", "Type a number such as 1/4.")
    if re.fullmatch(r"[-+]?\d*[.,]\d+", plain):
        _, digits, exponent = Decimal(plain.replace(",", ".")).as_tuple()
        return Written(value, 0.5 * 10.0 ** int(exponent) * (len(digits) > 1))
    return Written(value)
