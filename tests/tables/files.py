import io

import openpyxl

from svm_app.tables.choosing import choose
from svm_app.tables.points import points_of
from svm_app.tables.reading import read_file

# Names that markup, LaTeX, Python or a spreadsheet would each like to run.
NASTY_COLUMNS = ["<img src=x onerror=alert(1)>", '=cmd|"a"!$A$1', "50% \\n'''{x}"]
NASTY_CLASSES = ['$x^2$ <b>"q"</b>', "=1+1;@x_#&~"]


def imported(content, decimal=None, **options):
    table = read_file(content.encode() if isinstance(content, str) else content, **options)
    return points_of(table, choose(table), decimal)


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def nasty_csv():
    def quoted(text):
        return '"' + text.replace('"', '""') + '"'

    rows = [(3.5, 3000, 1), (4, 3100, 1), (1, 1000, 0), (2, 2900, 0), (2.5, 1500, 1), (0, 900, 0)]
    lines = [f"{x},{y},{quoted(NASTY_CLASSES[which])}" for x, y, which in rows]
    return "\n".join([",".join(map(quoted, NASTY_COLUMNS)), *lines])
