"""The kinds of slow job. Each has a queue of its own, so a quick one never waits behind a review."""

from dataclasses import dataclass

from pizzanight.errors import PizzaNightError
from pizzanight.messages import msg
from pizzanight.web.limits import LimitError


class JobError(PizzaNightError):
    """The job was fine, but could not be run just now."""


@dataclass(eq=False)
class Kind:
    work: str
    """`MODULE:FUNCTION` in this package, from bytes and a language to bytes. Only the worker imports it."""
    noun: str
    """For the log."""
    advice: str
    """For a job that takes too long."""
    busy: str
    """For a job that finds its queue full."""
    busy_error: type[PizzaNightError] = JobError
    most_at_once: int = 100
    seconds: float = 55
    """Under the minute for which proxies usually wait."""
    translated: bool = True


_MANY_REPLAYS = msg("Many games are being replayed just now. Try again in half a minute.")
_WHEN_QUIET = msg("Try again when the server is less busy.")

EXPERIMENT = Kind(
    "experiments:findings",
    "experiment",
    advice="Try fewer games or values.",
    busy="The lab is busy with another experiment. Try again in half a minute.",
    most_at_once=1,
    translated=False,
)
STUDY = Kind(
    "studies:findings",
    "study",
    advice="Try fewer records.",
    busy="The lab is busy with another study. Try again in half a minute.",
    most_at_once=1,
    translated=False,
)
STEPS = Kind("replays:steps", "replay", advice=_WHEN_QUIET, busy=_MANY_REPLAYS)
MOMENTS = Kind("replays:moments", "replay", advice=_WHEN_QUIET, busy=_MANY_REPLAYS)
REVIEW = Kind(
    "replays:review", "review", advice=msg("The game may be too long for the coach."), busy=_MANY_REPLAYS
)
PDF = Kind(
    "documents:pdf",
    "PDF",
    advice=msg("Try again, or ask for fewer sets."),
    busy=msg("Many PDFs are being made just now. Try again in half a minute."),
    busy_error=LimitError,
)
PACK = Kind(
    "documents:pack",
    "zip of cards",
    advice=_WHEN_QUIET,
    busy=msg("Many cards are being made just now. Try again in half a minute."),
    busy_error=LimitError,
)
PRACTICE = Kind("practice:pdf", "practice PDF", advice=_WHEN_QUIET, busy=PDF.busy, busy_error=LimitError)
DESIGN = Kind(
    "documents:design",
    "design file",
    advice=_WHEN_QUIET,
    busy=msg("Many design files are being made just now. Try again in half a minute."),
)
