"""The controls and readouts that pages are assembled from."""
