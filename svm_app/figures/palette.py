"""The one palette. Blue and orange stay apart under every common colour blindness."""

from dataclasses import asdict, dataclass

SYMBOLS = {1: "circle", -1: "square"}
CLASS_NAMES = {1: "+1", -1: "−1"}


@dataclass(frozen=True)
class Palette:
    plus: str
    minus: str
    ink: str
    muted: str
    paper: str
    alarm: str

    def of(self, label: int) -> str:
        return self.plus if label > 0 else self.minus


LIGHT = Palette(
    plus="#0b6bcb",
    minus="#d96a00",
    ink="#172033",
    muted="#5f6b80",
    paper="#ffffff",
    alarm="#b0218f",
)
DARK = Palette(
    plus="#58aeff",
    minus="#ffa245",
    ink="#eef2f9",
    muted="#9aa7bd",
    paper="#141a26",
    alarm="#ff8ae0",
)

# The browser picks between the two, so a change of theme needs no new frame.
THEMED = Palette(**{name: f"var(--{name})" for name in asdict(LIGHT)})
THEME_CSS = "".join(
    f"--{name}:light-dark({light},{getattr(DARK, name)});" for name, light in asdict(LIGHT).items()
)
GRID_LINE = "rgba(128,140,165,0.13)"
AXIS_LINE = "rgba(128,140,165,0.3)"
AXIS_TEXT = "#7a869c"
