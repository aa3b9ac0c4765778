"""The tabs of the page for more than two classes."""
