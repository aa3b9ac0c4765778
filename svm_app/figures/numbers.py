"""Numbers as they are shown."""

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def shown(value: float, digits: int = 4, zero_below: float = 0.0) -> str:
    """`digits` significant digits, with a true minus sign and a written power of ten."""
    if abs(value) <= zero_below:
        return "0"
    text = f"{value:.0f}" if 10**digits <= abs(value) + 0.5 < 1e6 else f"{value:.{digits}g}"
    mantissa, _, exponent = text.replace("e-", "e~").replace("-", "−").partition("e")
    if not exponent:
        return mantissa
    return f"{mantissa}×10{str(int(exponent.replace('~', '-'))).translate(_SUPERSCRIPTS)}"


def shown_beside(value: float, landmark: float, tolerance: float) -> str:
    """Like `shown`, with enough digits that a value off `landmark` never reads as on it."""
    if abs(value - landmark) <= tolerance:
        return shown(landmark)
    return shown(value, digits_between(value, landmark))


def digits_between(first: float, second: float) -> int:
    """How many digits it takes to tell two numbers apart; at least the usual 4."""
    return next((n for n in range(4, 17) if f"{first:.{n}g}" != f"{second:.{n}g}"), 17)


def signed(value: float, digits: int = 4, zero_below: float = 0.0) -> str:
    """A term that follows another: "+ 2" or "− 2"."""
    return f"{'−' if value < -zero_below else '+'} {shown(abs(value), digits, zero_below)}"


def exact(value: float) -> str:
    """Every digit, in a form that can be typed back."""
    return repr(float(value)).removesuffix(".0")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def subscript(index: int) -> str:
    return str(index).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))


def percent(share: float) -> str:
    return f"{shown(100 * share, 3)}%"


def power_of_ten(power: int) -> str:
    return shown(10.0**power) if -2 <= power <= 3 else f"10{str(power).translate(_SUPERSCRIPTS)}"
