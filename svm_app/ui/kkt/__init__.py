"""The tabs of the KKT page, one to a file."""
