import json
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import pytest
from pytest import approx

from svm_app.commands.running import run
from svm_app.scene.link import decode
from svm_app.scene.outcomes import Solver
from svm_engine import Gaussian, fit
from tests.harness import ROOT

X, Y = [[3, 3000], [4, 3000], [1, 1000], [2, 2500]], [1, 1, -1, -1]


@pytest.fixture
def svm_lab(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pets.csv").write_text(
        "kind,len,mass,age\ndog,3,3000,1\ndog,4,3000,2\ncat,1,1000,3\ncat,NA,5,3\ncat,2,2500,3\n"
    )

    def command(line):
        status = run(line.split())
        return status, *capsys.readouterr()

    return command


def test_fit_gives_the_engines_numbers_and_does_not_rescale(svm_lab):
    status, out, _ = svm_lab(
        "fit pets.csv --x len --y 3 --kernel gaussian --param gamma=1e-6 --C 5 --json"
    )
    found, model = json.loads(out), fit(X, Y, Gaussian(1e-6), C=5)
    assert (status, found["points"], found["classes"], found["skipped_rows"]) == (
        0,
        4,
        ["cat", "dog"],
        1,
    )
    assert (found["alpha"], found["b"], found["support"]) == (
        model.alpha.tolist(),
        model.b,
        model.support.tolist(),
    )


def test_fit_prints_a_summary_with_the_rows_left_out(svm_lab):
    _, out, _ = svm_lab("fit pets.csv --hard")
    assert "+1 is dog, and -1 is cat\n1 row left out:\n  line 5: “len” is missing" in out
    assert "hard margin" in out


def test_fit_takes_more_classes(svm_lab):
    found = json.loads(svm_lab("fit pets.csv --label age --rule pairs --json")[1])
    assert (found["classes"], len(found["machines"])) == (["1", "2", "3"], 3)


def test_a_saved_scene_keeps_its_rule(svm_lab):
    assert svm_lab("link pets.csv --label age --rule pairs --save s.json")[0] == 0
    rules = (svm_lab(f"fit s.json --json {more}")[1] for more in ("", "--rule rest"))
    assert [json.loads(each)["rule"] for each in rules] == ["pairs", "rest"]


def test_a_link_and_a_saved_scene_hold_the_same_fit(svm_lab):
    options = "pets.csv --kernel laplace --lam 1/8 --standardise"
    alpha = json.loads(svm_lab(f"fit {options} --json")[1])["alpha"]
    address = urlsplit(
        svm_lab(f"link {options} --base http://127.0.0.1:9/svm/ --page kkt")[1].strip()
    )
    assert address.path == "/svm/kkt"
    assert Solver().solve(decode(parse_qs(address.query)["scene"][0]).problem).alpha == approx(
        alpha
    )
    assert svm_lab(f"link {options} --save s.json")[0] == 0
    assert json.loads(svm_lab("fit s.json --json")[1])["alpha"] == alpha


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fit", "FILE"),
        ("fit none.csv", "Cannot read none.csv"),
        ("fit .", "Cannot read"),
        ("fit pets.csv --x height", "no column “height”"),
        ("fit pets.csv --x len --y len", "chosen twice"),
        ("fit pets.csv --x kind --label age", "not a number"),
        ("fit pets.csv --kernel rbf", "gaussian"),
        ("fit pets.csv --param gamma=1", "no parameter of the linear"),
        ("fit pets.csv --kernel gaussian --param gamma=-1", "above 0"),
        ("fit pets.csv --C 1 --hard", "not allowed"),
        ("fit pets.csv --lam nan", "not a number"),
        ("fit pets.csv --kernel sigmoid --hard", "indefinite"),
        ("link pets.csv --base nowhere", "--base"),
        ("link pets.csv --save pets.csv", "File exists"),
    ],
)
def test_bad_input_is_one_line_and_a_failing_status(svm_lab, line, cause):
    status, out, error = svm_lab(line)
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert cause in error


def test_the_command_reads_stdin_and_explains_itself():
    def call(*words, **options):
        start = [sys.executable, "-c", "from svm_app.cli import main; main()"]
        return subprocess.run(
            [*start, *words], cwd=ROOT, capture_output=True, check=True, **options
        ).stdout

    assert json.loads(call("fit", "-", "--hard", "--json", input=b"3 3 1\n4 3 1\n1 1 -1"))[
        "b"
    ] == approx(2)
    assert b"--param NAME=VALUE" in call("link", "--help")
