"""Read a file by its content, whatever its name says."""

import chardet

from svm_app.scene.deck import Deck, is_deck_file, read_deck_file
from svm_app.scene.scene import Scene
from svm_app.scene.scene_file import read_scene_file
from svm_app.tables.delimited import read_delimited
from svm_app.tables.formats import is_arff, is_libsvm, read_arff, read_libsvm
from svm_app.tables.table import MOST_BYTES, Table, too_large
from svm_app.tables.workbook import read_workbook
from svm_engine import InvalidInput


def read_file(
    content: bytes, sheet: str | None = None, has_header: bool | None = None
) -> Table | Scene | Deck:
    """A table, or what a scene file or a deck file holds."""
    if len(content) > MOST_BYTES:
        raise too_large()
    if content.startswith(b"PK\x03\x04"):
        return read_workbook(content, sheet, has_header)
    guess = chardet.detect(
        content,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=MOST_BYTES,
        prefer_superset=True,
    )
    if guess["encoding"] is None:
        raise InvalidInput(
            "This is not text or an xlsx workbook. (Old .xls files and archives are not read.)",
            "Save the data as xlsx or CSV.",
        )
    text = content.decode(guess["encoding"], "replace").replace("\0", "")
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
    if text.lstrip().startswith(("{", "[{", "[\n", "[[")):
        return read_deck_file(text) if is_deck_file(text) else read_scene_file(text)
    if is_arff(text):
        return read_arff(text)
    return read_libsvm(text) if is_libsvm(text) else read_delimited(text, has_header)
