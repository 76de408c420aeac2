"""The lab: bots play many games, and the games are measured. See docs/lab.md."""
