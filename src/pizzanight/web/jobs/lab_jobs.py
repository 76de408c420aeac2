"""The Lab page's experiments, which run one at a time."""

from typing import Any

import msgspec

from pizzanight.errors import PizzaNightError
from pizzanight.web.jobs.bench import Bench, BenchError

PLAYING_SECONDS = 20
"""After this the games stop, and the report covers those that were played."""
KILLED_AFTER_SECONDS = 55
"""Under the minute for which proxies usually wait."""


class Assignment(msgspec.Struct, frozen=True):
    game: str
    variants: dict[str, dict[str, Any]]
    """Settings by label. One alone is simulated, and several are compared."""
    swept: str | None
    bots: list[str]
    games: int
    seconds: float = PLAYING_SECONDS


class Answer(msgspec.Struct, frozen=True):
    findings: str = ""
    """HTML."""
    problem: str = ""


class LabBench(Bench):
    def __init__(self) -> None:
        super().__init__("pizzanight.web.jobs.lab_worker", "experiment", "Try fewer games or values.")

    def check_free(self) -> None:
        if self.turn.locked():
            raise BenchError("The lab is busy with another experiment. Try again in half a minute.")

    async def findings(self, job: Assignment) -> str:
        """As HTML."""
        self.check_free()
        async with self.turn:
            printed = await self.run(msgspec.json.encode(job), KILLED_AFTER_SECONDS)
        answer = msgspec.json.decode(printed, type=Answer)
        if answer.problem:
            raise PizzaNightError(answer.problem)
        return answer.findings
