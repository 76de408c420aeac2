"""The games on paper: the print-and-play PDF, zips of cards, practice sheets and the design file."""
