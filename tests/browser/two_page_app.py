"""The playground twice over, to follow a scene from page to page."""

import runpy

import streamlit as st

from svm_app.server import lifespan, page_frame, routes


def playground():
    runpy.run_path("pages/playground.py")


def main():
    page_frame()
    pages = [st.Page(playground, title=name, url_path=name) for name in ("first", "second")]
    st.navigation(pages, position="top").run()


app = st.App(main, routes=routes(), lifespan=lifespan)
