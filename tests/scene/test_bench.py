from itertools import count

from svm_app.scene.bench import Bench
from svm_engine import InvalidInput


def finished(bench, key, start):
    while not (progress := bench.work("job", key, start)).is_done:
        pass
    return progress


def endless():
    return ((0.5, None) for _ in count())


def test_a_new_job_lets_the_edit_be_drawn_first_and_shows_the_old_result_as_stale():
    bench = Bench()
    assert finished(bench, 1, lambda: iter([(1, "one")])).result == "one"
    first = bench.work("job", 2, endless)
    assert (first.share, first.result, first.is_stale) == (0, "one", True)
    assert bench.work("job", 2, endless).share == 0.5


def test_a_finished_job_is_not_done_again_even_after_a_long_drag():
    bench = Bench()
    finished(bench, 0, lambda: iter([(1, "kept")]))
    for key in range(1, 100):
        bench.work("job", key, endless)
    progress = bench.work("job", 0, endless)
    assert (progress.result, progress.is_done, progress.is_stale) == ("kept", True, False)


def test_a_refusal_ends_the_job_with_its_message():
    def refusing():
        yield 0.1, "partial"
        raise InvalidInput("Too few.", "Add more.")

    progress = finished(Bench(), 1, refusing)
    assert (progress.result, str(progress.refusal)) == (None, "Too few. Add more.")
