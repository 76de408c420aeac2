"""Shows again a fault that cost a bot its process. In this one, it would hang or end the command."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

import msgspec

from pizzanight.games.contract import Level
from pizzanight.lab import faults
from pizzanight.lab.entrants import BotError, file_and_class, read_entrant
from pizzanight.lab.tournament.processes import BotProcess, ProcessLostError
from pizzanight.lab.tournament.protocol import Load
from pizzanight.lab.tournament.terms import Competitor, Limits
from pizzanight.records import Replay


class _Noted(msgspec.Struct):
    fault: faults.Fault
    limits: Limits


def rerun_within_limits(lines: Sequence[str], bot: str) -> None:
    """If the record names a tournament's limits, `faults.rerun` it in a process that is held to them."""
    try:
        noted = msgspec.json.decode(lines[0], type=_Noted)
    except msgspec.DecodeError:
        return
    if not (parts := file_and_class(bot)):
        return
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
