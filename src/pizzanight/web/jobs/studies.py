"""The Lab page's study of people's games."""

from itertools import chain

import msgspec

from pizzanight.language import Language
from pizzanight.web.jobs.experiments import PLAYING_SECONDS

Files = list[tuple[str, bytes]]
"""Each with its name. A job's order is these, as MessagePack."""


def findings(order: bytes, _language: Language) -> bytes:
    """As HTML."""
    from pizzanight.lab.people.files import records_in
    from pizzanight.lab.people.report import study_findings
    from pizzanight.lab.people.studying import study

    records = chain.from_iterable(records_in(*file) for file in msgspec.msgpack.decode(order, type=Files))
    return study_findings(study(records, jobs=1, seconds=PLAYING_SECONDS)).encode()
