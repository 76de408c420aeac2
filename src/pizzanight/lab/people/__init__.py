"""The lab's measures for people's games, beside bots under the same rules. See docs/lab.md."""
