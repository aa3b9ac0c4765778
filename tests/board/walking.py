"""Random edits and settings, and what every frame must satisfy however it was reached."""

from svm_app.board.previews import packed
from svm_app.scene.cases import CASES
from svm_app.scene.classes import LABELS
from svm_app.scene.datasets import DATA_SETS
from svm_app.scene.deck import VIEWS
from svm_app.scene.link import encode
from svm_app.scene.scene import Scene
from svm_engine import KERNELS
from tests.tables.files import imported

ADD = {"op": "add", "to": [1, 2], "pixel": 0.01, "label": 1}

IMPORTS = [
    encode(imported(text).into(Scene(), "file"))
    for text in (
        "1990,3100,a\n2020,5000,b\n1995,3300,a\n2011,4100,b\n2003,3600,c\n2001,4400,a",
        "1e-9,1.7e12,a\n2e-9,1.8e12,b\n4e-9,1.6e12,a",
    )
]


def random_edit(rng, scene):
    number = rng.choice(["0", "1", "2", "-3", "0.5", "50", "1e-9", "1e9", "1e30", "x"])
    spot = [rng.randint(-3, 3), rng.randint(-3, 3)]
    index = rng.randrange(len(scene.points) or 1)
    return rng.choice(
        [
            ADD | {"to": spot, "label": rng.choice([1, -1])},
            {"op": "move", "index": index, "to": spot, "pixel": 0.01},
            {"op": rng.choice(["flip", "remove"]), "index": index},
            {"op": "retype", "index": index, "axis": rng.randrange(2), "text": number},
            {"op": "data", "name": rng.choice(list(DATA_SETS))},
            {"op": "case", "name": rng.choice(list(CASES))},
            {"op": "mode", "name": rng.choice(["hard", "soft", "kernel", "kernel"])},
            {"op": "kernel", "text": rng.choice(list(KERNELS))},
            {
                "op": "parameter",
                "name": rng.choice([*scene.kernel.parameters(), "?"]),
                "text": number,
            },
            {"op": "penalty", "name": rng.choice(["lam", "C"]), "text": number},
            {"op": "toggle", "name": rng.choice(["snap", "kernel_is_hard"])},
            {
                "op": "add",
                "to": spot,
                "pixel": 0.01,
                "label": rng.choice(LABELS),
                "every_class": True,
            },
            {"op": "split", "text": f"{rng.choice(LABELS[:4])} {rng.choice([0, 1, -1, 3])}"},
            {"op": "standardise"},
            {"op": "rule", "name": rng.choice(["rest", "pairs"])},
            {"op": "open", "link": rng.choice(IMPORTS)},
            {"op": "scrub", "spot": [rng.uniform(-6, 2), 0]},
            {"op": "zoom", "factor": rng.choice([0.5, 2, 1e-4, 1e4])},
            {"op": rng.choice(["undo", "redo", "fit", "clear"])},
        ]
    )


def random_fields(rng):
    tabs = [
        "Conditions",
        "Points",
        "Problem",
        "Forces",
        "Loss",
        "Odd cases",
        "Your answer",
        "Set-up",
    ]
    typed = ["dual α₁", "dual α₂", "dual b", "line w₁", "line w₂", "line b", "line tip", "mixture"]
    return {name: rng.choice(["", "0", "1/4", "-2", "1e30", "x", "1 2"]) for name in typed} | {
        "data": rng.choice(["sets", "table"]),
        "KKT conditions tab": rng.choice(tabs),
        "Solver tab": rng.choice(["", "SMO"]),
        "Kernels tab": rng.choice(
            ["Gallery", "Shapes", "Lift", "Lift", "Surface", "Mercer", "Network"]
        ),
        "Tuning tab": rng.choice(["Path", "Test points", "Cross-validation"]),
        "More classes tab": rng.choice(["Two rules", "Machines", "Signs alone", "Set-up"]),
        "space": rng.choice(["bowl", "cone", "saddle", "pca"]),
        "height": rng.choice(["0", "0.4", "1", "1"]),
        "tilt": rng.choice(["-90", "0", "20"]),
        "probe": rng.choice(["", "0 0", "1e9 1"]),
        "test": rng.choice(["fresh", "held"]),
        "alpha units": rng.choice(["share", "raw"]),
        "dialog": rng.choice(["", "", "", "share", "import"]),
        "upload": rng.choice(["", "iris"]),
        "save": rng.choice(
            ["figure.svg", "points.csv", "points.tex", "with_cvxopt.py", "with_sklearn.py"]
        ),
        "answer": rng.choice(["", "line"]),
        "sort": rng.choice(["α", "ξ"]),
        "smo step": str(rng.uniform(0, 9)),
        "smo playing": rng.choice(["", "yes"]),
        "interior step": str(rng.randrange(12)),
    }


def random_deck_edit(rng):
    change = rng.choice(
        ["add", "add", "remove", "earlier", "later", "view", "view", "scene", "undo"]
    )
    return {
        "op": "deck",
        "change": change,
        "index": rng.randrange(3),
        "text": rng.choice(list(VIEWS)),
    }


def assert_sound(workspace, request):
    for _ in range(3):  # long work needs a few frames
        frame = workspace.frame(request)
        if b"data-working" not in packed(frame["tree"]):
            break
    words = packed(frame["tree"]).decode()
    assert "A fault in" not in words
    assert not {"nan", "inf"} & set(words.replace('"', " ").replace(",", " ").split())
    assert b"null" not in packed(frame["figure"]["layout"])
    return frame
