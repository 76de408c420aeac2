"""A game with people at it: seats, pacing and the slap referee. Knows no HTTP and no SQL."""
