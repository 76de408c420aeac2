"""What the figures alone would not tell a designer, or would tell wrongly."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import asdict

from pizzanight.games.contract import Game
from pizzanight.games.measures import Measure
from pizzanight.games.values import GameRules
from pizzanight.lab.sums import Sums

HOUR = 60
OFTEN = 0.1
"""The share of games that must last an hour to be worth a warning, if the average one does not."""


def moot_measures(
    game: Game, measures: Mapping[str, Measure], bots: Sequence[str], played: Sequence[Sums]
) -> dict[str, str]:
    """By key, those that these bots cannot move under any of the rule sets played, each with its advice.

    A habit is looked for in the games themselves, as nothing is known of a bot that somebody brings.
    """
    moot = {}
    for key, measure in measures.items():
        if habit := measure.needs:
            seen = [estimate.value for sums in played if (estimate := sums.estimate(habit.key))]
            if seen and not any(seen):
                moot[key] = habit.advice
    if len(set(bots)) == 1:
        advice = (
            f"Copies of {bots[0]} share the wins evenly under any rules, so wins by bot are not measured."
        )
        if others := [name for name in (game.usual_bot, *reversed(_quick(game))) if name != bots[0]]:
            advice += f" To see what skill is worth, seat another bot too, such as {others[0]}."
        moot |= {f"wins_bot_{place}": advice for place in range(len(bots))}
    return moot


def _quick(game: Game) -> list[str]:
    return [name for name, level in game.bots.items() if not level.thinks]


def about_length(sums: Sums) -> Iterator[str]:
    """A game that was given up as unfinished had gone on for hours."""
    minutes = sums.estimate("minutes")
    long = sums.counts["unfinished"] + sum(n for length, n in sums.games_by_minutes.items() if length >= HOUR)
    if minutes and minutes.value >= HOUR:
        yield f"A game would last an hour or more at a table: about {minutes.value:,.0f} minutes."
    elif long and (share := long / sums.counts["games"]) >= OFTEN:
        yield f"{share:.0%} of games would last an hour or more at a table."


def about_lost_limits(first: GameRules, other: GameRules) -> Iterator[str]:
    """Setting one end of a game can lift another: `rounds` alone means no points goal."""
    for key, value in asdict(first).items():
        if value is not None and getattr(other, key) is None:
            yield f"These rules drop '{first.label(key)}: {value}'. To keep it, also set {key}={value}."


def about_same_games(first: GameRules, other: GameRules, before: Sums, after: Sums) -> Iterator[str]:
    shared = before.rows.keys() & after.rows.keys()
    alike = all(before.estimate(key) == after.estimate(key) for key in shared)
    if shared and alike and first.describe() != other.describe():
        yield (
            "This change made no difference to any game: it never came into play, or these bots take no"
            " notice of it. Other bots may."
        )
