"""What the Lab page found lately. Findings follow from their link alone, so this only saves time."""

FINDINGS_KEPT = 32


class RecentFindings:
    """
    >>> recent = RecentFindings(most=2)
    >>> for link in "abac":
    ...     recent.keep(link, link.upper())
    >>> [link in recent for link in "abc"], recent["a"]
    ([True, False, True], 'A')
    """

    def __init__(self, most: int = FINDINGS_KEPT) -> None:
        self._most = most
        self._html: dict[str, str] = {}
        """By link, oldest first."""

    def __contains__(self, link: str) -> bool:
        return link in self._html

    def __getitem__(self, link: str) -> str:
        return self._html[link]

    def keep(self, link: str, html: str) -> None:
        self._html.pop(link, None)
        self._html[link] = html
        if len(self._html) > self._most:
            del self._html[next(iter(self._html))]
