"""A scene as text for a URL: the format version, a dot, and JSON through zlib and base64url.

Numbers are written in full, so a link reproduces a fit exactly. docs/links.md has the format.
"""

import base64
import zlib
from dataclasses import asdict, astuple
from typing import Any

import orjson

from svm_app.scene.classes import checked_split
from svm_app.scene.scene import Layer, Mode, Recipe, Scene, checked_point
from svm_app.scene.view import View
from svm_engine import KERNELS, InvalidInput

VERSION = 1
_MOST_BYTES = 500_000


def encode(scene: Scene) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(_json_of(scene)))
    return f"{VERSION}.{packed.decode().rstrip('=')}"


def fingerprint(scene: Scene) -> int:
    """Tells scenes apart. `hash` would not: it is the same for −1 and −2."""
    return zlib.crc32(_json_of(scene))


def _json_of(scene: Scene) -> bytes:
    record = {
        "x1": [point[0] for point in scene.points],
        "x2": [point[1] for point in scene.points],
        "y": [point[2] for point in scene.points],
        "mode": scene.mode,
        "kernel": scene.kernel.name,
        "parameters": asdict(scene.kernel),
        "kernel_is_hard": scene.kernel_is_hard,
        "held": scene.held,
        "penalty": scene.penalty,
        "view": astuple(scene.view),
        "recipe": asdict(scene.recipe),
        "hidden": sorted(scene.hidden),
        "plus_b": scene.plus_b,
        "snap": scene.snap,
        "split": scene.chosen_split and list(scene.chosen_split),
    }
    return orjson.dumps(record)


def decode(link: str) -> Scene:
    version, dot, packed = link.partition(".")
    if dot and version.isdecimal() and len(version) < 4 and int(version) > VERSION:
        raise InvalidInput(
            f"This link was made by a newer SVM Lab (link format {int(version)}).",
            "Update SVM Lab to open it.",
        )
    try:
        stream = zlib.decompressobj()
        text = stream.decompress(base64.urlsafe_b64decode(packed + "=="), _MOST_BYTES)
        if version != str(VERSION) or not stream.eof:
            raise ValueError
        return _scene_from(orjson.loads(text))
    except (ValueError, TypeError, LookupError, zlib.error) as error:
        reason = error.cause if isinstance(error, InvalidInput) else "It was cut short or altered."
        raise InvalidInput(
            f"This link is damaged. {reason}", "Copy the whole link again, or ask for a new one."
        ) from None


def _scene_from(record: Any) -> Scene:
    rows = zip(record["x1"], record["x2"], record["y"], strict=True)
    left, right, bottom, top = map(float, record["view"])
    return Scene(
        points=tuple(checked_point(*row) for row in rows),
        mode=Mode(record["mode"]),
        kernel=KERNELS[record["kernel"]](**record["parameters"]),
        kernel_is_hard=bool(record["kernel_is_hard"]),
        held=record["held"],
        penalty=record["penalty"],
        view=View(left, right, bottom, top),
        recipe=Recipe(**record["recipe"]),
        hidden=frozenset(map(Layer, record["hidden"])),
        plus_b=bool(record["plus_b"]),
        snap=bool(record["snap"]),
        chosen_split=None if record.get("split") is None else checked_split(*record["split"]),
    )
