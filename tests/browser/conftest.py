import pytest

from tests.browser.lab import Lab
from tests.harness import chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def new_lab(browser):
    """Opens browser windows. None of them may throw, or reach beyond this machine's server."""
    contexts, errors, requests = [], [], []

    def window(width=1366, height=768, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        return Lab(page)

    yield window
    for context in contexts:
        context.close()
    assert errors == []
    assert [
        each for each in requests if not each.startswith(("http://127.0.0.1:", "blob:", "data:"))
    ] == []


@pytest.fixture
def lab(new_lab):
    return new_lab()
