"""The live board: a Streamlit component, its preview socket and its static files."""
