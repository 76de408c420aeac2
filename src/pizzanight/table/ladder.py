"""Which rung of a ladder the game in play is worth. See docs/practice.md."""

from pizzanight.table.setup import Setup


def rung_now(setup: Setup) -> str | None:
    """The weakest level at the table, if one person faces only the ladder's bots, with no head start."""
    people = [seat for seat in setup.seats if seat.stands_for_someone]
    if len(people) != 1 or people[0].owner is None or setup.lab_bots():
        return None
    if setup.game.real_time and (setup.even or people[0].head_start_ms):
        return None
    return _weakest(setup, {seat.bot for seat in setup.seats})


def lower_rung(setup: Setup) -> None:
    """After a change in mid-game. A game is worth only what it was at its easiest."""
    levels = {setup.rung, rung_now(setup)}
    setup.rung = None if None in levels else _weakest(setup, levels)


def _weakest(setup: Setup, levels: set[str | None]) -> str | None:
    return next((level for level in setup.game.bots if level in levels), None)
