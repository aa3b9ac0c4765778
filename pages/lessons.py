"""Guided lessons, exercises and a lecturer's deck."""

from svm_app.ui.lessons.layout import lessons_layout
from svm_app.ui.page import show_page

show_page(lessons_layout, has_places=True)
