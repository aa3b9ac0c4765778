"""A scene as a JSON file."""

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
from svm_engine import InvalidInput

_FORMAT = "SVM Lab scene"


def scene_file(scene: Scene) -> str:
    """One line for each key, so that the settings can be read at the top."""
    record = {"format": _FORMAT, "version": VERSION, **record_of(scene)}
    lines = (f'  "{key}": {orjson.dumps(value).decode()}' for key, value in record.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read_scene_file(text: str) -> Scene:
    if _FORMAT not in text:
        raise InvalidInput(
            "This is JSON, but not an SVM Lab scene file.",
            "Save your data as CSV, and import that.",
        )
    try:
        record = orjson.loads(text if len(text) <= MOST_BYTES else "")
        version = record["version"]
        if record["format"] != _FORMAT or type(version) is not int or version < 1:
            raise ValueError
        if version <= VERSION:
            return scene_from(record)
    except FAULTS as error:
        raise damaged("scene file", error, "Save it again, or ask for a new copy.") from None
    raise from_the_future("scene file", version)
