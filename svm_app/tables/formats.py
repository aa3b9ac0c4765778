"""The formats of machine learning: LIBSVM's sparse text, and ARFF with its dialect KEEL."""

import io
import re
from dataclasses import replace

import numpy as np

from svm_app.tables.delimited import rows_of
from svm_app.tables.layout import WHAT_IS_NEEDED, columns_of
from svm_app.tables.table import Table, check_size
from svm_engine import InvalidInput

_LIBSVM_ROW = re.compile(r"(?m)^[ \t]*[^\s:,;#]+(?:[ \t]+(?:\d+|qid):[^\s:]+)+[ \t]*(?:#.*)?$")
_ATTRIBUTE = re.compile(r"""(?im)^\s*@attribute\s+(?:'((?:[^'\\]|\\.)*)'|"([^"]*)"|([^\s{]+))""")


def is_libsvm(text: str) -> bool:
    head = re.findall(r"(?m)^[ \t]*[^\s#].*", text[:100_000])[:50]
    return 2 * sum(bool(_LIBSVM_ROW.match(line)) for line in head) >= max(1, len(head))


def read_libsvm(text: str) -> Table:
    from sklearn.datasets import load_svmlight_file  # a second to import, so not at launch

    try:
        X, labels = load_svmlight_file(io.BytesIO(text.encode()), zero_based=True)
    except (ValueError, OverflowError) as error:
        raise InvalidInput(
            f"This looks like LIBSVM text, but cannot be read as such ({error!s:.80}).",
            "Write each line as a numeric label, then index:value pairs with rising indices.",
        ) from None
    # A feature that is zero throughout is never written, so only those in use become columns.
    used, places = np.unique(X.indices, return_inverse=True)
    check_size(len(labels), len(used))
    dense = np.zeros((len(used), len(labels)))
    dense[places, np.repeat(np.arange(len(labels)), np.diff(X.indptr))] = X.data
    lines = [
        number for number, line in enumerate(text.split("\n"), 1) if line.partition("#")[0].strip()
    ]
    names = ("label", *map(str, used.tolist()))
    return Table(names, (labels.tolist(), *dense.tolist()), lines, decimal=".", label=0)


def is_arff(text: str) -> bool:
    return bool(_ATTRIBUTE.search(text[:200_000]))


def read_arff(text: str) -> Table:
    header, *rest = re.split(r"(?im)^[ \t]*@data[ \t]*$", text, maxsplit=1)
    names = [re.sub(r"\\(.)", r"\1", "".join(found)) for found in _ATTRIBUTE.findall(header)]
    body = re.sub(r"(?m)^[ \t]*%.*", "", "".join(rest))
    if not body.strip():
        raise InvalidInput("This ARFF or KEEL file has no rows under @data.", WHAT_IS_NEEDED)
    if body.lstrip().startswith("{"):
        raise InvalidInput("This is sparse ARFF.", "Save it as plain ARFF, LIBSVM text or CSV.")
    sample = body[:10_000]
    delimiter = next(each for each in ",\t " if each in sample + " ")
    quote = '"' if sample.count('"') > sample.count("'") else "'"
    table = columns_of(list(rows_of(body, delimiter, quote, header.count("\n") + 1)), names, False)
    output = re.search(r"(?im)^\s*@outputs?\s+(.*\S)", header)
    label = names.index(output[1]) if output and output[1] in names else None
    return replace(table, decimal=".", label=label)
