"""What a reader must be told about a set of games, to read its figures rightly."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pizzanight.lab.people.files import printable
from pizzanight.lab.people.watching import BREAK_MINUTES, PlayedGame
from pizzanight.lab.results import counted

MOST_OPPONENTS_NAMED = 5


def notes_on(games: Sequence[PlayedGame]) -> Iterator[str]:
    def part(number: int) -> str:
        if number == len(games):
            return {1: "this game", 2: "both games"}.get(number, f"all {number:,} games")
        return f"{number:,} of {len(games):,} games"

    if silent := sum(not game.says_who for game in games):
        yield f"For {part(silent)}, the record does not say who was a bot, so every seat counts as a person."
    if mixed := sum(any(game.bots) for game in games):
        met = Counter(printable(bot[:20]) for game in games for bot in sorted(set(filter(None, game.bots))))
        names = ", ".join(f"{bot} in {number}" for bot, number in met.most_common(MOST_OPPONENTS_NAMED))
        yield (
            f"Bots sat at the table in {part(mixed)} ({names}). Their play is part of the whole table's "
            "measures, and no part of the people's own."
        )
    if chosen := sum(game.chosen_for_people for game in games):
        yield f"Not counted as their own: {counted(chosen, 'move')} made for people who were away or slow."
    if unfinished := sum(game.end == "unfinished" for game in games):
        yield f"Unfinished, and so left out of wins and of what is measured per game: {part(unfinished)}."
    if stopped := sum(game.end == "stopped" for game in games):
        yield f"Stopped by the host, so counted in wins but in no other measure per game: {part(stopped)}."
    if untimed := sum(game.end == "finished" and "minutes" not in game.totals for game in games):
        yield f"Minutes are missing for {part(untimed)}: no times were recorded, or turns were far apart."
    if breaks := sum(game.breaks for game in games):
        yield f"The minutes leave out {counted(breaks, 'break')} of over {BREAK_MINUTES} minutes."
    if games[0].game.real_time and (without := sum("contested" not in game.totals for game in games)):
        yield (
            f"Contested and close slaps are missing for {part(without)}: they need a table of people alone, "
            "and a record with their reactions."
        )
