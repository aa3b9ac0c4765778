"""Pure functions from results to Plotly figures (as plain dicts) and to words."""
