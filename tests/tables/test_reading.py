import io
import random
import zipfile

import numpy as np
import pytest

from svm_app.exports.point_table import as_csv, columns_of
from svm_app.scene.machines import fit_machines
from svm_app.scene.outcomes import Solver
from svm_app.scene.scene import Recipe, Scene
from svm_app.tables.built_in import BUILT_IN
from svm_app.tables.choosing import choose, column_called
from svm_app.tables.points import TooManyPoints, points_of
from svm_app.tables.reading import read_file
from svm_engine import InvalidInput
from tests.tables.files import imported, workbook

X = [[1.5, 3750], [-2.25, 4100], [0.125, 2900], [4, 5200.5]]
ROWS = [[*row, name] for row, name in zip(X, ["cat", "big dog", "cat", "big dog"], strict=True)]
BODY = "1.5,3750,cat\n-2.25,4100,big dog\n0.125,2900,cat\n4,5200.5,big dog\n"
CLEAN = f"len,mass,kind\n{BODY}"
GERMAN = CLEAN.replace(",", ";").replace(".", ",")
NUMBERED = "".join(f'"{row}",{line}\n' for row, line in enumerate(BODY.splitlines(), 1))
SHUFFLED = "".join(f"{row},{line}\n" for row, line in zip("7193", BODY.splitlines(), strict=True))
ARFF = (
    "% note\n@RELATION r\n@attribute len real\n@attribute 'mass' numeric\n@attribute kind "
    "{cat,'big dog'}\n"
)

NAMED = {
    "clean": CLEAN,
    "windows": b"\xef\xbb\xbf" + CLEAN.replace("\n", "\r\n").encode(),
    "old mac": CLEAN.replace("\n", "\r"),
    "excel unicode": CLEAN.replace(",", "\t").encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "decimal commas": GERMAN,
    "thousands": GERMAN.replace("3750", "3.750").replace("5200", "5.200"),
    "spaced thousands": GERMAN.replace("3750", "3\u00a0750"),
    "quoted thousands": CLEAN.replace("3750", '"3,750"'),
    "quoted decimal commas": "".join(
        '"' + line.replace(";", '","') + '"\n' for line in GERMAN.splitlines()
    ),
    "separator line": f"sep=;\n{GERMAN}",
    "title": f"Pets, weighed in 2024\n\n{CLEAN}",
    "padded title": f"Pets;;\n;;\n{GERMAN};;\n;;\n",
    "R write.csv": f'"","len","mass","kind"\n{NUMBERED}',
    "R write.table": '"len" "mass" "kind"\n'
    + NUMBERED.replace("big dog", '"big dog"').replace(",", " "),
    "id column": f"id,len,mass,kind\n{NUMBERED}",
    "shuffled row names": '"","len","mass","kind"\n' + SHUFFLED,
    "wide letters": CLEAN.replace("2900,cat", "2900,ｃａｔ"),
    "weka csv": CLEAN.replace("big dog", "'big dog'"),
    "powers of ten": CLEAN.replace("3750", "3.75×10³").replace("0.125", "125 × 10⁻³"),
    "aligned": "  " + CLEAN.replace(",", "   ").replace("\n", "\n  "),
    "numpy": "# " + CLEAN.replace(",", " "),
    "spaces after commas": CLEAN.replace(",", ", "),
    "trailing commas": CLEAN.replace("\n", ",\n"),
    "true minus": CLEAN.replace("-", "−"),
    "mixed case": CLEAN.replace("0.125,2900,cat", "0.125,2900, cat ").replace("5,big", "5,Big"),
    "markdown": "".join(
        f"| {line.replace(',', ' | ')} |\n"
        for line in ["len,mass,kind", "---,---,---", *BODY.splitlines()]
    ),
    "arff": f"{ARFF}@DATA\n" + BODY.replace("big dog", "'big dog'"),
    "keel": f"{ARFF}@inputs len, mass\n@outputs kind\n\n@data\n" + BODY.replace(",", ", "),
    "xlsx": workbook(
        notes=[["Read me"]],
        data=[["Pets"], [], [None, "len", "mass", "kind"], *([None, *row] for row in ROWS)],
    ),
}
NAMELESS = {
    "no header": BODY,
    "title only": f"Pets\n{BODY}",
    "octave": "# name: X\n# type: matrix\n" + BODY.replace(",", " "),
    "xlsx no header": workbook(a=ROWS),
}


@pytest.mark.parametrize("name", NAMED | NAMELESS)
def test_a_file_as_people_save_it_reads_like_the_clean_one(name):
    points = imported((NAMED | NAMELESS)[name])
    assert points.X.tolist() == X
    assert [points.classes[at] for at in points.which] == [row[2] for row in ROWS]
    assert points.columns == (("len", "mass", "kind") if name in NAMED else ("1", "2", "3"))
    assert points.skipped == ()


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ["Rië 👩‍🎨", "猫"]),
        ("cp1252", ["Adélie", "Größe"]),
        ("cp1251", ["кошка", "собака"]),
        ("cp1253", ["γάτα", "σκύλος"]),
        ("cp932", ["これは犬の種類です", "それは猫の種類です"]),
    ],
)
def test_class_names_survive_their_code_page(encoding, names):
    points = imported(CLEAN.replace("cat", names[0]).replace("big dog", names[1]).encode(encoding))
    assert (points.classes, points.X.tolist()) == (tuple(names), X)


def test_only_the_chosen_columns_leave_a_row_out_and_each_is_listed():
    rows = ["#DIV/0!,2,a,x", "1.5,2.5,a,NA", "", "3,NA,b,x", "5,6,,x", "7,8,b", "1,2,a,x,y"]
    text = "\n".join(["len,mass,kind,note", *rows, "16.5,18.5,Total,"])
    points = imported(text)
    assert (points.X.tolist(), points.columns[0]) == ([[1.5, 2.5], [7, 8]], "len")
    assert points.skipped == (
        (2, "“len” is “#DIV/0!”, which is not a number"),
        (5, "“mass” is missing"),
        (6, "“kind” is missing"),
        (8, "its 5 cells do not fit the 4 columns"),
        (9, "it is a summary row"),
    )


def test_a_missing_value_in_the_first_row_does_not_make_it_a_header():
    assert imported(f"NA,NA,cat\n{BODY}").skipped == ((1, "“1” is missing"),)


def test_spellings_of_one_number_are_one_class_and_the_larger_is_plus():
    points = imported("1.5,2,+1\n2,1,-1.0\n3,5,1.0\n0,4,-1")
    assert (points.classes, points.labels) == (("-1", "1"), (-1, 1))


def test_libsvm_fills_in_the_zeros_that_it_leaves_out():
    points = imported("+1 1:2 2:3 \n-1 2:5 # note\n\n-1 1:7")
    assert (points.X.tolist(), points.columns) == ([[2, 3], [0, 5], [7, 0]], ("1", "2", "label"))


@pytest.mark.parametrize(
    "text",
    [
        "1,500;2;a\n2,250;3;b",
        "1.500;2;a\n2.250;3;b",
        '"1,500",2,a\n"2,250",3,b',
        "1.500\t2\ta\n850\t3\tb",
    ],
)
def test_a_number_with_two_readings_is_named_and_not_guessed(text):
    with pytest.raises(InvalidInput, match=r"“1[.,]500” could be (1500 or 1.5|1.5 or 1500)"):
        imported(text)
    assert {imported(text, mark).X[0, 0] for mark in ".,"} == {1.5, 1500}


def test_numbered_or_year_names_are_a_header_and_the_user_can_overrule_it():
    assert len(imported("0,1,2\n1.5,2,0\n2.5,1,1").X) == 2
    assert imported(f"2019,2020,class\n{BODY}").columns == ("2019", "2020", "class")
    assert len(imported("0,1,2\n1.5,2,0\n2.5,1,1", has_header=False).X) == 3
    assert len(imported(BODY, has_header=True).X) == 3


def test_small_whole_numbers_beside_three_decimals_raise_no_question():
    assert imported("1.125\t2\ta\n3\t3\tb").X[:, 0].tolist() == [1.125, 3]


@pytest.mark.parametrize("header", ["2019,2020,region", "0,1,y"])
def test_whole_numbers_beside_a_word_that_is_no_class_are_a_header(header):
    points = imported(f"{header}\n{BODY * 4}")
    assert (points.columns, len(points.X)) == (tuple(header.split(",")), 16)


@pytest.mark.parametrize("first", ["3,4,cat", "3.5,4,bird"])
def test_a_first_row_that_could_be_a_point_is_one(first):
    assert len(imported(f"{first}\n{BODY * 4}").X) == 17


@pytest.mark.parametrize("row", ["n.d.,n.d.,cat", "#DIV/0!,#VALUE!,cat", "V,A,"])
def test_a_bad_row_under_the_header_is_listed_and_does_not_replace_it(row):
    points = imported(f"len,mass,kind\n{row}\n{BODY * 2}")
    assert (points.columns, points.skipped[0].line) == (("len", "mass", "kind"), 2)


def test_a_printed_tibble_keeps_its_names():
    rows = SHUFFLED.replace("big dog", "dog").replace(",", " ")
    points = imported(f"# A tibble: 4 × 3\nlen mass kind\n<dbl> <dbl> <chr>\n{rows}")
    assert (points.columns, points.X.tolist()) == (("len", "mass", "kind"), X)


def test_a_block_of_statistics_is_left_out():
    points = imported(CLEAN + "".join(f"1,2,{name}\n" for name in ("Mean", "SD", "Min", "Max")))
    assert (points.X.tolist(), len(points.skipped)) == (X, 4)


def test_a_raised_digit_is_never_read_as_a_plain_one():
    points = imported(f"{CLEAN}10³,1,cat\n2²,1,cat\n1½,1,cat")
    assert (points.X[4:].tolist(), len(points.skipped)) == ([[1000, 1]], 2)


def test_classes_are_never_merged_in_silence():
    assert imported("1.5,2,AA\n2,1,Aa\n3,5,aa").classes == ("AA", "Aa", "aa")
    assert imported("1.5,2,3.1\n2,1,3.10\n3,5,4").notes == ("“3.1” and “3.10” count as one class.",)
    assert imported(CLEAN).notes == ()


def test_wekas_escapes_are_undone():
    head = "@attribute 'it\\'s' real\n@attribute w real\n@attribute c {a}\n@data\n"
    points = imported(f"{head}1,2,'O\\'Neil'\n3,4,'a, b'")
    assert (points.columns[0], points.classes) == ("it's", ("a, b", "O'Neil"))


@pytest.mark.parametrize("name", ["moons", "trio"])
def test_our_own_table_comes_back_as_its_points(name):
    scene = Scene(Recipe(name).points())
    model = fit_machines(scene, "rest") if name == "trio" else Solver().solve(scene.problem)
    points = imported(as_csv(columns_of(scene, model)))
    assert points.X.tolist() == scene.table[:, :2].tolist()
    assert len({*zip(points.which, scene.table[:, 2], strict=True)}) == len(scene.classes)


def test_a_sheet_can_be_picked():
    book = workbook(first=ROWS, second=ROWS[:2])
    assert [len(imported(book, sheet=name).X) for name in (None, "second")] == [4, 2]
    with pytest.raises(InvalidInput, match="first, second"):
        imported(book, sheet="third")


def bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 21 * 2**20)
    return file.getvalue()


REFUSED = {
    "nothing in it": b"",
    "no rows of data": "len,mass,kind\n",
    "Three columns": "1,2\n3,4",
    "not text": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "damaged workbook": workbook(a=ROWS)[:-50],
    "over 20 MB\\.": b"1,2,a\n" * 3_500_000,
    "over 20 MB once unpacked": bomb(),
    "“z” is continuous": "x,y,z\n" + "".join(f"{n}.5,{n * n},{n / 7}\n" for n in range(30)),
    "quote on line 3 swallows": CLEAN.replace("4100,big", '4100,"big'),
    "rising indices": "1 2:1 1:3\n0 1:1 2:2",
    "not an SVM Lab scene": '{"x": [1, 2]}',
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(InvalidInput, match=cause):
        imported(REFUSED[cause])


def test_past_the_limit_a_seeded_sample_keeps_each_class_and_its_share():
    rows = (
        f"{n}.5,{n % 97},{'rare' if n == 5 else 'b' if n % 4 else 'a'}\n" for n in range(30_000)
    )
    points = imported("".join(rows))
    with pytest.raises(TooManyPoints, match="30,000 points"):
        points.into(Scene(), "big")
    assert np.bincount(points.sample(1).which).tolist() == [2500, 7499, 1]
    assert (points.sample(1).lines == points.sample(1).lines).all()
    assert (points.sample(1).lines != points.sample(2).lines).any()


def test_a_column_goes_by_its_name_before_its_position():
    table = read_file(b"1 1:2 2:3\n0 1:1 2:1")
    assert [column_called(table, text) for text in ("1", "3", "LABEL")] == [1, 2, 0]


@pytest.mark.parametrize(("name", "sizes"), [("iris", [50, 50, 50]), ("penguins", [151, 68, 123])])
def test_the_built_in_data_is_whole_and_credited(name, sizes):
    table = BUILT_IN[name].table()
    assert np.bincount(points_of(table, BUILT_IN[name].choice).which).tolist() == sizes
    assert table.names[choose(table).label] == "species"
    assert table.credit


@pytest.mark.parametrize("name", NAMED)
def test_a_mangled_file_gives_points_or_a_message(name):
    rng, sound = random.Random(name), NAMED[name]
    for _ in range(25):
        content = bytearray(sound.encode() if isinstance(sound, str) else sound)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(content))
            content[at : at + rng.choice([0, 1, 9])] = rng.choice(
                [b"", b'"', b"\n", b",", b" ", b"1e999", b"\xff", b"#", b":"]
            )
        try:
            points = imported(bytes(content))
        except InvalidInput:
            continue
        assert len(points.into(Scene(), name).points) == len(points.X) > 0
        assert np.isfinite(points.X).all()
