"""What the server answers: one file for each group of URLs, ending in its `ROUTES`."""
