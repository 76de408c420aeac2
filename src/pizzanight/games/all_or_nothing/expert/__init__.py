"""The strongest player: a small network, trained by self-play, that rates each move. See docs/bots.md."""
