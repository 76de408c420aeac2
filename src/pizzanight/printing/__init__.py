"""The games on paper: a print-and-play PDF, and a design file."""
