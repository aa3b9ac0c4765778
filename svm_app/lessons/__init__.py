"""Lessons and exercises as data: scenes, text and checks. Nothing here draws."""
