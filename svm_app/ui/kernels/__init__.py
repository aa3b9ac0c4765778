"""The tabs of the kernels page."""
