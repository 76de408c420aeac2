"""Practice hands, replays and puzzles, as the notices that a board would get at a table."""
