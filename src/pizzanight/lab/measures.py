"""The measures that any game has, and how a finished game is entered in them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import inf, lcm

from pizzanight.games.beats import Automatic, Beat, Chance, Choice
from pizzanight.games.contract import Game, State
from pizzanight.games.measures import SHARE, Measure
from pizzanight.games.values import GameRules
from pizzanight.lab.sums import Totals

THINKING_SECONDS = 2.0
"""What a person is taken to need for a decision, on top of the table's own pace."""
EDGE_SECONDS = 0.05

_LENGTH = {
    "moves": Measure("Moves a game", "Length", "moves", "A game takes {} moves.", limits=(1, inf)),
    "minutes": Measure(
        "Minutes a game",
        "Length",
        "minutes",
        f"A game takes {{}} minutes at the table's pace, with {THINKING_SECONDS:g} seconds a decision.",
    ),
}
_CHOICE = Measure("Real choices", "Tension", SHARE, "{} of turns offer more than one different move.")
_STANDINGS = {
    "lead_changes": Measure("Lead changes", "Tension", "changes", "The lead changes hands {} times a game."),
    "comebacks": Measure("Comebacks", "Tension", SHARE, "In {} of games the winner was behind at halfway."),
}
_RACES = {
    "contested": Measure(
        "Contested slaps", "Slaps", SHARE, "More than one hand goes for {} of slapped cards."
    ),
    "close_slaps": Measure("Slaps within 50 ms", "Slaps", SHARE, "{} of slaps are won by less than 50 ms."),
}


def measures_of(game: Game, rules: GameRules, bots: Sequence[str]) -> dict[str, Measure]:
    measures = {}
    for place, name in enumerate(told_apart(bots)):
        measures[f"wins_bot_{place}"] = Measure(name, "Wins by bot", SHARE, f"{name} wins {{}} of games.")
    for seat in range(len(bots)):
        sentence = f"Seat {seat + 1} wins {{}} of games; an even share is {1 / len(bots):.1%}."
        measures[f"wins_seat_{seat}"] = Measure(f"Seat {seat + 1}", "Wins by seat", SHARE, sentence)
    for lower, upper in seated_pairs(game, bots):
        sentence = (
            f"At this table {upper} gets {{}} of the wins that go to {upper} or {lower}, seat for seat."
        )
        measures[f"skill_{upper}_{lower}"] = Measure(
            f"{upper} against {lower}", "Skill depth", SHARE, sentence
        )
    measures |= _LENGTH | {"real_choices": _CHOICE}
    if game.study:
        measures |= _STANDINGS | dict(game.study.measures(rules))
    return measures | _RACES if game.real_time else measures


def ladder_measure(upper: str, lower: str) -> Measure:
    sentence = f"Heads-up, {upper} wins {{}} of games against {lower}."
    return Measure(f"{upper} against {lower}, heads-up", "Skill depth", SHARE, sentence)


def edge_measure(bot: str) -> Measure:
    sentence = f"Reacting 50 ms sooner changes the wins of {bot} by {{}} of all games."
    return Measure("What 50 ms is worth", "Slaps", SHARE, sentence, signed=True)


def told_apart(bots: Sequence[str]) -> list[str]:
    """
    >>> told_apart(["easy", "classic", "easy"])
    ['easy #1', 'classic', 'easy #2']
    """
    return [f"{b} #{bots[: i + 1].count(b)}" if bots.count(b) > 1 else b for i, b in enumerate(bots)]


def seated_pairs(game: Game, bots: Sequence[str]) -> list[tuple[str, str]]:
    """Each kind of bot at the table with the one below it. Those that are not on the ladder come last."""
    ranked = [name for name in game.bots if name in bots] + [name for name in bots if name not in game.bots]
    return list(pairwise(dict.fromkeys(ranked)))


def parts_of_a_win(players: int) -> int:
    """So many that any shared win splits into whole parts."""
    return lcm(*range(1, players + 1))


def counts_as(beat: Beat, state: State) -> tuple[bool, bool, bool]:
    """Whether the event that is due is a move, a player's turn, and a real choice."""
    if type(beat) is Choice:
        return True, True, len(state.legal) > 1
    return type(beat) is not Chance, type(beat) is Automatic and state.to_move() is not None, False


class DealNotebook:
    """The totals of the games that share one deal."""

    def __init__(self) -> None:
        self.totals: Totals = defaultdict(lambda: [0, 0])
        self.standings: list[tuple[int, ...]] = []
        """Of the game in progress."""

    def note(self, key: str, amount: int, out_of: int = 1) -> None:
        totals = self.totals[key]
        totals[0] += amount
        totals[1] += out_of

    def note_standing(self, scores: Sequence[int]) -> None:
        self.standings.append(tuple(scores))

    def of_mover(self) -> "DealNotebook":
        return self  # Bots are measured as a table.

    def note_slap(self, reactions: Iterable[float]) -> None:
        """The seconds that each hand took, of those that went for one card in time."""
        times = sorted(reactions)
        self.note("contested", len(times) > 1)
        self.note("close_slaps", len(times) > 1 and times[1] - times[0] < EDGE_SECONDS)

    def note_length(self, moves: int, seconds: float | None) -> None:
        self.note("moves", moves)
        if seconds is not None:
            self.note("minutes", round(seconds * 1000), 60_000)

    def note_wins(self, game: Game, bots: Sequence[str], seating: Sequence[int], winners: list[int]) -> None:
        """`seating` gives each seat's bot, by its place in `bots`."""
        whole = parts_of_a_win(len(bots))
        by_kind = dict.fromkeys(bots, 0)
        for seat, place in enumerate(seating):
            won = whole // len(winners) if seat in winners else 0
            self.note(f"wins_seat_{seat}", won, whole)
            self.note(f"wins_bot_{place}", won, whole)
            by_kind[bots[place]] += won * whole // bots.count(bots[place])
        for lower, upper in seated_pairs(game, bots):
            self.note(f"skill_{upper}_{lower}", by_kind[upper], by_kind[upper] + by_kind[lower])

    def note_tension(self, winners: list[int]) -> None:
        standings = self.standings
        leaders = [scores.index(max(scores)) for scores in standings if scores.count(max(scores)) == 1]
        self.note("lead_changes", sum(before != after for before, after in pairwise(leaders)))
        halfway = standings[len(standings) // 2 - 1] if len(standings) > 1 else None
        self.note("comebacks", halfway is not None and any(halfway[s] < max(halfway) for s in winners))
