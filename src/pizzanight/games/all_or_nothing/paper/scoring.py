"""The parts of the leaflet that depend on how points are scored."""

from itertools import pairwise

from pizzanight.games.all_or_nothing.cards import HOUSE
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.leaflet import Chart, Instruction
from pizzanight.messages import Message, msg, msg_in, paragraph, plural

FEWEST_CARDS = 2
"""The card that opens a pizza never finishes it."""
EXAMPLE_CARRIED = 8


def tips_alone(rules: Rules) -> bool:
    """Whether the score table leaves every pizza worth nothing."""
    return not any(map(rules.worth, _starts(rules)))


def _starts(rules: Rules) -> list[int]:
    """The smallest pizza at each price."""
    return [FEWEST_CARDS, *(cards for cards, _ in rules.steps() if cards > FEWEST_CARDS)]


def intro(rules: Rules) -> Message:
    if tips_alone(rules):
        return msg(
            "Everyone adds to the same pizza, but only tips score. Earn one when you could finish, and wait."
        )
    if rules.tip:
        return plural(
            "Everyone adds to the same pizza, and whoever makes it exactly {n} slice scores it."
            " Finish now, or take a tip for waiting and risk losing it?",
            "Everyone adds to the same pizza, and whoever makes it exactly {n} slices scores it."
            " Finish now, or take a tip for waiting and risk losing it?",
            rules.slices,
        )
    goal = plural(
        "Everyone adds to the same pizza, but only the player who makes it exactly {n} slice scores.",
        "Everyone adds to the same pizza, but only the player who makes it exactly {n} slices scores.",
        rules.slices,
    )
    if rules.score_table:
        catch = msg("Its cards decide what it is worth, so finish now, or wait and risk losing it?")
    elif rules.scoring == "centre":
        catch = msg("Every card played makes it worth more, so finish now, or wait and risk losing it?")
    else:
        catch = msg("So steer the count to where only you can finish.")
    return paragraph(goal, catch)


def shows(rules: Rules) -> Message:
    if rules.tip or rules.score_table:
        return msg(
            "A scoring rule says what a game is about. Change what waiting earns,"
            " and the same cards ask for a different bet."
        )
    if rules.scoring == "centre":
        return msg(
            "One scoring rule can make a whole game. A pizza finished early is worth little,"
            " so waiting pays, and simple sums turn into a bet."
        )
    return msg(
        "What a scoring rule does, by taking it away. With every pizza worth the same,"
        " nobody has a reason to wait."
    )


def landing(rules: Rules) -> Instruction:
    if tips_alone(rules):
        text = msg(
            "Make the count exactly {goal} and the pizza is finished. It scores nothing.", goal=rules.slices
        )
        return Instruction(msg("Land on {goal} to finish", goal=rules.slices), text)
    return Instruction(msg("Land on {goal} to score", goal=rules.slices), _prize(rules))


def _prize(rules: Rules) -> Message:
    if rules.score_table:
        return msg(
            "Make the count exactly {goal}, then count the cards in the centre, yours included."
            " The table below gives your points.",
            goal=rules.slices,
        )
    if rules.scoring == "centre":
        return msg(
            "Make the count exactly {goal} and you score a point for each card in the centre,"
            " yours included.",
            goal=rules.slices,
        )
    return msg("Make the count exactly {goal} and you score 1 point.", goal=rules.slices)


def chart(rules: Rules) -> Chart | None:
    """
    >>> chart(Rules(score_table={"6": 10, "12": 30})).columns
    (('2–5', '1 a card'), ('6–11', '10'), ('12+', '30'))
    """
    if not rules.score_table or tips_alone(rules):
        return None
    starts = _starts(rules)
    spans = [f"{start}–{end - 1}" if end - start > 1 else str(start) for start, end in pairwise(starts)]
    points = [str(rules.worth(start)) for start in starts]
    if rules.scoring == "centre" and rules.steps()[0][0] > FEWEST_CARDS:
        points[0] = msg_in("the points that a small pizza scores", "1 a card")
    labels = msg_in("how many lie in the centre", "Cards"), msg_in("score sheet", "Points")
    return Chart(labels, tuple(zip([*spans, f"{starts[-1]}+"], points, strict=True)))


def tipping(rules: Rules) -> list[Instruction]:
    if not rules.tip:
        return []
    text = paragraph(
        plural(
            "Each time you could finish the pizza but play something else, take {n} point at once.",
            "Each time you could finish the pizza but play something else, take {n} points at once.",
            rules.tip,
        ),
        msg("Show the card that would have finished it.") if rules.hands == "hidden" else None,
        msg("On the house does not double a tip.") if HOUSE in rules.copies() else None,
        msg("A tip can end the game in the middle of a pizza.") if rules.points else None,
    )
    return [Instruction(msg_in("a step of the rules", "Wait for a tip"), text)]


def carries(rules: Rules) -> bool:
    """Carried cards change nothing if every pizza scores 1 point, or none."""
    by_cards = rules.scoring == "centre" or bool(rules.score_table)
    return rules.carry_over and by_cards and not tips_alone(rules)


def carrying(rules: Rules) -> list[Instruction]:
    text = msg(
        "If nobody finishes a pizza, note how many cards lie in the centre, plus any already carried."
        " The next pizza to be finished counts that many more cards."
    )
    return [Instruction(msg_in("a step of the rules", "Carry it over"), text)] if carries(rules) else []


def example_ending(rules: Rules, cards: int) -> Message:
    """What the worked example's pizza scores, and how that might have gone otherwise."""
    return paragraph(
        _finish(rules, cards),
        msg("Playing another card instead would have earned a tip of {points}.", points=_points(rules.tip))
        if rules.tip and rules.hand_size > 1
        else None,
        plural(
            "With {n} card carried over, the pizza would score {points}.",
            "With {n} cards carried over, the pizza would score {points}.",
            EXAMPLE_CARRIED,
            points=_points(rules.worth(cards + EXAMPLE_CARRIED)),
        )
        if carries(rules)
        else None,
    )


def _finish(rules: Rules, cards: int) -> Message:
    if tips_alone(rules):
        return msg("That last card finishes it, and scores nothing.")
    if rules.score_table:
        return plural(
            "That last card finishes it: {n} card lies in the centre, so by the table its player scores"
            " {points}.",
            "That last card finishes it: {n} cards lie in the centre, so by the table its player scores"
            " {points}.",
            cards,
            points=_points(rules.worth(cards)),
        )
    if rules.scoring == "centre":
        return plural(
            "That last card finishes it: {n} card lies in the centre, so its player scores {n} point.",
            "That last card finishes it: {n} cards lie in the centre, so its player scores {n} points.",
            cards,
        )
    return msg("That last card finishes it: its player scores 1 point.")


def _points(points: int) -> Message:
    return plural("{n} point", "{n} points", points)
