"""Shows a tournament's fault again: in a process with the same limits, and in the bot's own folder."""

import re
import tempfile
from collections.abc import Callable, Sequence
from contextlib import chdir
from pathlib import Path
from typing import Any

import msgspec

from pizzanight.games.contract import Level
from pizzanight.lab import faults
from pizzanight.lab.entrants import BotError, Guest, LoadedEntrant, file_and_class, read_entrant
from pizzanight.lab.tournament.processes import BotProcess, ProcessLostError
from pizzanight.lab.tournament.protocol import Load
from pizzanight.lab.tournament.terms import Competitor, Limits
from pizzanight.records import Replay


class _Noted(msgspec.Struct):
    fault: faults.Fault
    limits: Limits


class _InItsFolder(LoadedEntrant):
    def run(self, doing: str, call: Callable[[], Any], seed: int, seat: int | None = None) -> Any:
        with chdir(self.entrant.folder):
            return super().run(doing, call, seed, seat)


def rerun_within_limits(lines: Sequence[str], bot: str) -> Level | None:
    """If the record names a tournament's limits, `faults.rerun` it in a process that is held to them.

    A bot that no longer fails is returned, to give hints.
    """
    try:
        noted = msgspec.json.decode(lines[0], type=_Noted)
    except msgspec.DecodeError:
        return None
    if not (parts := file_and_class(bot)):
        return None
    record, entrant = Replay(lines), read_entrant(bot, *parts)
    with tempfile.TemporaryDirectory(prefix="pizzanight-") as folder:
        (stack := Path(folder, "stack")).touch()
        competitor = Competitor(entrant.name, entrant.name, entrant)
        load = Load(record.game.id, record.rules, len(record.players), competitor, str(stack))
        process = BotProcess(load, noted.limits)
        try:
            faults.rerun(lines, Level(entrant.name, lambda _: process.new_game(noted.fault.seed)))
            process.check_memory()
        except ProcessLostError as error:
            file = re.escape(ascii(Path(entrant.path).name)[1:-1])  # As `faulthandler` spells it.
            found = re.search(
                rf'[/\\]{file}", line (\d+)', stack.read_text(encoding="ascii", errors="replace")
            )
            raise BotError(f"{error}, at {entrant.line(int(found[1]))}" if found else str(error)) from None
        finally:
            process.close()
    loaded = _InItsFolder(entrant)
    return Level(entrant.name, lambda rng: Guest(loaded, record.game, rng))
