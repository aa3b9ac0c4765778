"""Results to take away: a figure for slides, a table of the points, and scripts."""
