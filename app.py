"""The entry point: `streamlit run app.py`."""

import streamlit as st

from svm_app.server import lifespan, page_frame, routes


def main() -> None:
    page_frame()
    pages = [
        st.Page("pages/playground.py", title="Playground"),
        st.Page("pages/kkt.py", title="KKT conditions"),
        st.Page("pages/solver.py", title="Solver"),
        st.Page("pages/kernels.py", title="Kernels"),
        st.Page("pages/tuning.py", title="Tuning"),
        st.Page("pages/multiclass.py", title="More classes"),
        st.Page("pages/lessons.py", title="Lessons"),
    ]
    st.navigation(pages, position="top").run()


app = st.App(main, routes=routes(), lifespan=lifespan)
