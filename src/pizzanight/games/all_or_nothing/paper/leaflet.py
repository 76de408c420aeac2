"""All or Nothing in words, for play with real cards."""

from collections.abc import Mapping
from itertools import pairwise

from pizzanight.games.all_or_nothing.cards import COLOUR, DOUBLE, HOUSE, NUMBER, SPECIALS, spoken
from pizzanight.games.all_or_nothing.paper import scoring
from pizzanight.games.all_or_nothing.paper.example import sample_round
from pizzanight.games.all_or_nothing.rules import PLAYERS, Rules
from pizzanight.games.all_or_nothing.telling import written_sum
from pizzanight.games.leaflet import Blocks, Example, Instruction, Leaflet, Source, playable_by, playing_time
from pizzanight.messages import Message, listed, msg, msg_in, paragraph, plural, series

SIGNS = {"green": "+", "red": "−", "black": "±"}
USES = {
    "green": msg("Green cards add slices."),
    "red": msg("Red cards take slices away."),
    "black": msg("Black cards add or take away, as you choose."),
}


def leaflet(rules: Rules) -> Leaflet:
    """
    >>> leaflet(Rules(slices=10)).steps[3].title
    'Land on 10 to score'
    """
    return Leaflet(
        title=msg("All or Nothing"),
        variant=rules.name,
        changes=tuple(rules.describe()),
        intro=scoring.intro(rules),
        players=playable_by(rules, PLAYERS),
        time=playing_time(15, rules),
        maker="Prayas Abhinav",
        sources=(
            Source(
                msg("Prayas Abhinav's own rules and print files"), "https://github.com/prayasabhinav/games"
            ),
        ),
        decks=(_deck(rules),),
        other_needs=(msg("A pencil and a score sheet"),),
        steps=_steps(rules),
        chart=scoring.chart(rules),
        example=_example(rules),
        talk=_talk(rules),
        shows=scoring.shows(rules),
        blocks=(
            Blocks("core-mechanic", ("hand-management", "push-your-luck")),
            Blocks("victory-condition", ("most-points",)),
            Blocks("player-interaction", ("indirect-via-board",)),
            Blocks("chance-skill", ("chance-with-mitigation",)),
            *([Blocks("information", ("hidden-hands",))] if rules.hands == "hidden" else []),
            Blocks("theme", ("educational",)),
        ),
        credits=msg(
            "All or Nothing is a game by Prayas Abhinav (2020). This edition is unofficial, with its own"
            " words and pictures. Where his rules leave a point open, we follow his browser game"
            " or make a ruling."
        ),
    )


def _colours(rules: Rules) -> list[str]:
    return [colour for colour in SIGNS if any(COLOUR[card] == colour for card in rules.copies())]


def _deck(rules: Rules) -> Message:
    copies = rules.copies()
    kinds = [_suit(colour, copies) for colour in _colours(rules)]
    kinds += [
        msg_in("how many the deck has of a card", "{copies} {card}", copies=copies[card], card=spoken(card))
        for card in SPECIALS
        if card in copies
    ]
    return plural("{n} card: {kinds}", "{n} cards: {kinds}", len(rules.cards()), kinds=listed(kinds))


def _suit(colour: str, copies: Mapping[str, int]) -> Message:
    cards = sorted(card for card in copies if COLOUR[card] == colour)
    held = sum(copies[card] for card in cards)
    numbers = series(f"{SIGNS[colour]}{NUMBER[card]}" for card in cards)
    if colour == "green":
        return plural("{n} green ({numbers})", "{n} green ({numbers})", held, numbers=numbers)
    if colour == "red":
        return plural("{n} red ({numbers})", "{n} red ({numbers})", held, numbers=numbers)
    return plural("{n} black ({numbers})", "{n} black ({numbers})", held, numbers=numbers)


def _steps(rules: Rules) -> tuple[Instruction, ...]:
    return (
        Instruction(msg_in("a step of the rules", "Deal"), _deal(rules)),
        Instruction(
            msg("Open the pizza"),
            paragraph(
                _opener(rules),
                msg(
                    "If the starter has none, the next player who has one begins. If nobody does, turn cards"
                    " from the deck, putting each under it, until one can open; the starter plays next."
                ),
            ),
        ),
        Instruction(
            msg("Play one, draw one"),
            paragraph(
                msg(
                    "In turn, play a card to the centre, say the sum aloud, and draw a card if any are left."
                ),
                *(USES[colour] for colour in _colours(rules)),
                msg("The count stays between 0 and {goal}.", goal=rules.slices),
            ),
        ),
        scoring.landing(rules),
        *scoring.tipping(rules),
        *_specials(rules),
        Instruction(msg("If you are stuck"), _stuck(rules)),
        *scoring.carrying(rules),
        Instruction(msg("Next pizza"), _next_pizza(rules)),
        Instruction(
            msg_in("a step of the rules", "Win"),
            paragraph(_end(rules), msg("The highest score wins, and a tie is shared.")),
        ),
    )


def _deal(rules: Rules) -> Message:
    return paragraph(
        plural(
            "Shuffle, and deal {n} card each. The rest is the deck.",
            "Shuffle, and deal {n} cards each. The rest is the deck.",
            rules.hand_size,
        ),
        msg("Lay your hand face up for all to see.")
        if rules.hands == "open"
        else msg("Keep your hand secret."),
        msg("Pick who starts."),
    )


def _opener(rules: Rules) -> Message:
    goal, green = rules.slices, rules.opening == "green"
    if any(NUMBER[card] >= goal and COLOUR[card] in rules.opening for card in rules.copies()):
        if green:
            return msg("The first card must be a green card, below {goal}.", goal=goal)
        return msg("The first card must be a green card or an added black one, below {goal}.", goal=goal)
    if green:
        return msg("The first card must be a green card.")
    return msg("The first card must be a green card or an added black one.")


def _specials(rules: Rules) -> list[Instruction]:
    effects = {
        HOUSE: msg("On the house has no points to double.")
        if scoring.tips_alone(rules)
        else msg("On the house doubles your points, but only if you finish this pizza."),
        DOUBLE: msg("Double order raises this pizza's goal and limit to {goal}.", goal=2 * rules.slices),
    }
    held = [effect for card, effect in effects.items() if card in rules.copies()]
    intro = msg("Once the round is open, you may play one as your turn. It leaves the count as it is.")
    return [Instruction(msg("Special cards"), paragraph(intro, *held))] if held else []


def _stuck(rules: Rules) -> Message:
    if rules.tip or scoring.carries(rules):  # Then its cards may yet score, or have earned tips.
        return msg(
            "If you can play, you must. If not, put a card under the deck and draw one, or pass if the"
            " deck is empty. When no card in any hand or the deck can be played, this pizza ends unfinished."
        )
    return msg(
        "If you can play, you must. If not, put a card under the deck and draw one, or pass if the"
        " deck is empty. When no card in any hand or the deck can be played, nobody scores this"
        " pizza."
    )


def _next_pizza(rules: Rules) -> Message:
    return paragraph(
        plural(
            "Keep your hands, shuffle all the other cards into a new deck, and draw back up to {n} card.",
            "Keep your hands, shuffle all the other cards into a new deck, and draw back up to {n} cards.",
            rules.hand_size,
        ),
        msg("The player after the finisher starts; if nobody finished, the player after the last starter.")
        if rules.tip or rules.score_table  # Then to score and to finish are not the same.
        else msg("The player after the scorer starts; if nobody scored, the player after the last starter."),
    )


def _end(rules: Rules) -> Message:
    if rules.points and rules.rounds:
        return plural(
            "Stop once someone has {n} point, or after {rounds}.",
            "Stop once someone has {n} points, or after {rounds}.",
            rules.points,
            rounds=plural("{n} round", "{n} rounds", rules.rounds),
        )
    if rules.points:
        return plural("Stop once someone has {n} point.", "Stop once someone has {n} points.", rules.points)
    if rules.rounds:
        return plural("Stop after {n} round.", "Stop after {n} rounds.", rules.rounds)
    return msg("Stop when everyone is full.")


def _example(rules: Rules) -> Example:
    cards, counts = zip(*sample_round(rules), strict=True)
    opening = msg("A pizza opens with {card}.", card=spoken(cards[0]))
    if counts[-1] != rules.slices:
        standing = msg(
            "The count is {count}, with {left} to go.", count=counts[0], left=rules.slices - counts[0]
        )
        return Example(paragraph(opening, standing), cards)
    plays = [
        msg("{card} ({sum})", card=spoken(card), sum=written_sum(before, after))
        for card, (before, after) in zip(cards[1:], pairwise(counts), strict=True)
    ]
    finish = scoring.example_ending(rules, len(cards))
    return Example(paragraph(opening, msg("Then: {cards}.", cards=listed(plays)), finish), cards)


def _talk(rules: Rules) -> tuple[Message, ...]:
    taking = msg("Did taking slices away feel like fair play, or like pinching someone's dinner?")
    return (
        msg("Did anyone hold back a card that would have finished the pizza? Was it worth the wait?"),
        *([taking] if _colours(rules) != ["green"] else []),
        msg("You could see everyone's cards. How did that change what you played?")
        if rules.hands == "open"
        else msg("Play again with every hand face up. What do you do differently?"),
    )
