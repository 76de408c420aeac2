"""The moments of a game that are worth talking about."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from pizzanight.games.all_or_nothing.bots import count_after
from pizzanight.games.all_or_nothing.cards import ADDS, COLOUR, spoken
from pizzanight.games.all_or_nothing.events import Move, Play, Served
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.coaching import Moment
from pizzanight.games.values import Event
from pizzanight.messages import Message, msg, plural

MOMENTS_A_TOPIC = 3


class _Found(NamedTuple):
    points: int
    """What the pizza was worth to whoever could have finished it."""
    moment: Moment


def moments(rules: Rules, names: Sequence[str], events: Sequence[Event]) -> list[Moment]:
    """Where someone held back (`waiting`), and where a red card took a pizza away (`red`): the biggest."""
    biggest = (
        sorted(find(AllOrNothing(rules, len(names)), names, events), key=lambda found: -found.points)
        for find in (_waits, _pizzas_taken)
    )
    chosen = [found.moment for ranked in biggest for found in ranked[:MOMENTS_A_TOPIC]]
    return sorted(chosen, key=lambda moment: moment.step)


def _finishes(game: AllOrNothing) -> list[Move]:
    legal = cast(Sequence[Move], game.legal)
    return [move for move in legal if count_after(game.count, move) == game.target]


def _waits(game: AllOrNothing, names: Sequence[str], events: Sequence[Event]) -> Iterator[_Found]:
    told = set()
    for step, event in enumerate(events, 1):
        if isinstance(event, Play) and (finishes := _finishes(game)) and event not in finishes:
            points = game.view(None).prizes[event.seat]
            if (game.round, event.seat, points) not in told:  # A score table can leave the prize as it was.
                told.add((game.round, event.seat, points))
                yield _Found(points, Moment("waiting", step, _tell_wait(game, names[event.seat], points)))
        game.play(event)


def _tell_wait(game: AllOrNothing, name: str, points: int) -> Message:
    blanks = {"round": game.round, "name": name}
    if game.rules.tip:
        return plural(
            "Round {round}: {name} could have finished for {n} point, and took a tip of {tip}.",
            "Round {round}: {name} could have finished for {n} points, and took a tip of {tip}.",
            points,
            tip=game.rules.tip,
            **blanks,
        )
    return plural(
        "Round {round}: {name} could have finished for {n} point, and waited.",
        "Round {round}: {name} could have finished for {n} points, and waited.",
        points,
        **blanks,
    )


def _pizzas_taken(game: AllOrNothing, names: Sequence[str], events: Sequence[Event]) -> Iterator[_Found]:
    """The next player held a finishing card, has none after the red one, and never gets that pizza."""
    blocked: list[tuple[int, _Found]] = []
    for step, event in enumerate(events, 1):
        gap = game.target - game.count
        effects = game.play(event)
        if isinstance(event, Play) and COLOUR[event.card] == "red":
            rival = (event.seat + 1) % len(names)
            if any(ADDS.get(card) == gap for card in game.hands[rival]) and not _finishes(game):
                text = msg(
                    "Round {round}: {name} played {card} just when {rival} could have finished.",
                    round=game.round,
                    name=names[event.seat],
                    card=spoken(event.card),
                    rival=names[rival],
                )
                blocked.append((rival, _Found(game.view(None).prizes[rival], Moment("red", step, text))))
        for effect in effects:
            if isinstance(effect, Served):
                yield from (found for rival, found in blocked if rival != effect.seat)
                blocked = []
    yield from (found for _, found in blocked)
