"""The one palette. Blue and orange stay apart under every common colour blindness.

Eight colours cannot, so each class has its own shape too.
"""

from dataclasses import asdict, dataclass

from svm_app.scene.classes import LABELS

_SHAPES = (
    "circle",
    "square",
    "triangle-up",
    "diamond",
    "triangle-down",
    "cross",
    "star",
    "pentagon",
)
SYMBOLS = dict(zip(LABELS, _SHAPES, strict=True))
CLASS_NAMES = {1: "+1", -1: "−1"}


@dataclass(frozen=True)
class Palette:
    plus: str
    minus: str
    ink: str
    muted: str
    paper: str
    alarm: str
    class3: str
    class4: str
    class5: str
    class6: str
    class7: str
    class8: str

    def of(self, label: int) -> str:
        return {1: self.plus, -1: self.minus}.get(label) or getattr(self, f"class{label}")


LIGHT = Palette(
    plus="#0b6bcb",
    minus="#d96a00",
    ink="#172033",
    muted="#5f6b80",
    paper="#ffffff",
    alarm="#b0218f",
    class3="#12915a",
    class4="#8a4fd3",
    class5="#d1264f",
    class6="#0a9bb0",
    class7="#a38a00",
    class8="#7a5238",
)
DARK = Palette(
    plus="#58aeff",
    minus="#ffa245",
    ink="#eef2f9",
    muted="#9aa7bd",
    paper="#141a26",
    alarm="#ff8ae0",
    class3="#45d394",
    class4="#be95ff",
    class5="#ff6b8b",
    class6="#4fdcef",
    class7="#ecd84a",
    class8="#c9a58a",
)

# The browser picks between the two, so a change of theme needs no new frame.
THEMED = Palette(**{name: f"var(--{name})" for name in asdict(LIGHT)})
THEME_CSS = "".join(
    f"--{name}:light-dark({light},{getattr(DARK, name)});" for name, light in asdict(LIGHT).items()
)
GRID_LINE = "rgba(128,140,165,0.13)"
AXIS_LINE = "rgba(128,140,165,0.3)"
AXIS_TEXT = "#7a869c"
