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
    digits = 4
    while digits < 17 and float(f"{value:.{digits}g}") == float(f"{landmark:.{digits}g}"):
        digits += 1
    return shown(value, digits)


def signed(value: float, zero_below: float = 0.0) -> str:
    """A term that follows another: "+ 2" or "− 2"."""
    return f"{'−' if value < -zero_below else '+'} {shown(abs(value), zero_below=zero_below)}"


def exact(value: float) -> str:
    """Every digit, in a form that can be typed back."""
    return repr(float(value)).removesuffix(".0")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def subscript(index: int) -> str:
    return str(index).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
