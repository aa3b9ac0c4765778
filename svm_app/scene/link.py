"""A scene as text for a URL: the format version, a dot, and JSON through zlib and base64url."""

import base64
import zlib
from functools import lru_cache

import orjson

from svm_app.scene.record import (
    FAULTS,
    MOST_BYTES,
    VERSION,
    damaged,
    from_the_future,
    record_of,
    scene_from,
)
from svm_app.scene.scene import Scene

# An address holds the user's scene and, on the lessons page, a step and the work done in it.
PARAMETER, STEP, WORK = "scene", "step", "work"
PAGES = ("playground", "kkt", "solver", "kernels", "tuning", "multiclass", "lessons")
# Web servers commonly refuse a request line of over 8 kB.
LONGEST_LINK = 7800
# What the address bar holds in place of a longer link, which the browser's tab then keeps.
KEPT = "in-this-tab"


@lru_cache(maxsize=32)
def encode(scene: Scene) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(orjson.dumps(record_of(scene))))
    return f"{VERSION}.{packed.decode().rstrip('=')}"


def fingerprint(scene: Scene) -> int:
    """Tells scenes apart. `hash` would not: it is the same for −1 and −2."""
    return zlib.crc32(orjson.dumps(record_of(scene)))


def address_of(scene: Scene, page_address: str) -> str | None:
    """None if the scene is too large for a link."""
    link = encode(scene)
    return f"{page_address}?{PARAMETER}={link}" if len(link) <= LONGEST_LINK else None


def decode(link: str) -> Scene:
    version, dot, packed = link.partition(".")
    if dot and version.isdecimal() and len(version) < 4 and int(version) > VERSION:
        raise from_the_future("link", int(version))
    try:
        stream = zlib.decompressobj()
        text = stream.decompress(base64.urlsafe_b64decode(packed + "=="), MOST_BYTES)
        if version != str(VERSION) or not stream.eof:
            raise ValueError
        return scene_from(orjson.loads(text))
    except (*FAULTS, zlib.error) as error:
        raise damaged("link", error, "Copy the whole link again, or ask for a new one.") from None
