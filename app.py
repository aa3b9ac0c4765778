"""The entry point: `streamlit run app.py`."""

import streamlit as st

from svm_app.server import lifespan, page_frame, routes


def main() -> None:
    page_frame()
    st.navigation([st.Page("pages/playground.py", title="Playground")], position="top").run()


app = st.App(main, routes=routes(), lifespan=lifespan)
