"""The real app on a server that dawdles over every commit and every frame."""

import time

import streamlit as st

from app import main
from svm_app.board.workspace import Workspace
from svm_app.server import lifespan, routes


def slowed(method):
    def dawdle(*arguments):
        time.sleep(0.25)
        return method(*arguments)

    return dawdle


Workspace.commit, Workspace.frame = slowed(Workspace.commit), slowed(Workspace.frame)
app = st.App(main, routes=routes(), lifespan=lifespan)
