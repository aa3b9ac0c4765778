"""The SVM Lab web app."""
