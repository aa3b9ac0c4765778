import pytest
from threadpoolctl import threadpool_limits

from tests.harness import Server, streamlit_run


@pytest.fixture(scope="session", autouse=True)
def one_blas_thread():
    with threadpool_limits(limits=1):
        yield


@pytest.fixture(scope="session")
def url():
    with Server(streamlit_run("app.py")) as server:
        yield server.url
        assert "Traceback" not in server.output()
