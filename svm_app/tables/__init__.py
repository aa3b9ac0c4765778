"""From a file of data to labelled points, for the page and the command alike."""
