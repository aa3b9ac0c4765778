"""Read a file by its content, whatever its name says."""

from charset_normalizer import from_bytes

from svm_app.scene.scene import Scene
from svm_app.scene.scene_file import read_scene_file
from svm_app.tables.delimited import read_delimited
from svm_app.tables.formats import is_arff, is_libsvm, read_arff, read_libsvm
from svm_app.tables.table import MOST_BYTES, Table, too_large
from svm_app.tables.workbook import read_workbook
from svm_engine import InvalidInput

_ENCODINGS = [
    *("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"),
    *("cp932", "gb18030", "cp949", "cp950"),
]


def read_file(
    content: bytes, sheet: str | None = None, has_header: bool | None = None
) -> Table | Scene:
    """A table, or the scene in a scene file."""
    if len(content) > MOST_BYTES:
        raise too_large()
    if content.startswith(b"PK\x03\x04"):
        return read_workbook(content, sheet, has_header)
    decoded = from_bytes(content, cp_isolation=_ENCODINGS, threshold=0.6).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise InvalidInput(
            "This is not text or an xlsx workbook. (Old .xls files and archives are not read.)",
            "Save the data as xlsx or CSV.",
        )
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
    if text.lstrip().startswith(("{", "[{", "[\n", "[[")):
        return read_scene_file(text)
    if is_arff(text):
        return read_arff(text)
    return read_libsvm(text) if is_libsvm(text) else read_delimited(text, has_header)
