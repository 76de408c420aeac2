"""Slice in words, for play with real cards."""

from pizzanight.games.leaflet import Blocks, Example, Instruction, Leaflet, Source, playable_by, playing_time
from pizzanight.games.slice.cards import spoken
from pizzanight.games.slice.rules import PLAYERS, Rules
from pizzanight.messages import Message, listed, msg, msg_in, paragraph, plural


def leaflet(rules: Rules) -> Leaflet:
    """
    >>> leaflet(Rules(pizzas=1)).steps[-1].text
    'The first to finish a pizza wins.'
    """
    sauce = msg("Who got the hot sauce most often? Was it whoever was ahead?")
    return Leaflet(
        title=msg_in("the game's title", "Slice"),
        variant=rules.name,
        changes=tuple(rules.describe()),
        intro=msg(
            "Every chef has an order to fill, and the toppings turn up one at a time."
            " Be first to slap the ones you need. Slap a wrong one, and your pizza burns."
        ),
        players=playable_by(rules, PLAYERS),
        time=playing_time(10, rules),
        maker="The makers of Slice – A Pizza Game",
        sources=(Source(msg("Triple S Games' how-to-play video of Slice – A Pizza Game")),),
        decks=(_deck(rules), plural("{n} order card", "{n} order cards", len(rules.orders()))),
        other_needs=(msg("A table where everyone can reach the middle"),),
        steps=_steps(rules),
        example=_example(rules),
        talk=(
            msg("Which cost you more: being too slow, or being too quick?"),
            msg("Did you watch only your own order, or other people's too?"),
            *([sauce] if rules.sauces else []),
            msg("How would you change the rules to give a slower player a fair chance?"),
        ),
        shows=msg(
            "Speed gets interesting when it has a price. A wrong slap costs every topping you have,"
            " so the nearer you are to finishing, the more it pays to look twice."
        ),
        blocks=(
            Blocks("core-mechanic", ("set-collection", "pattern-building")),
            Blocks("victory-condition", ("race-to-finish",)),
            Blocks("player-interaction", ("direct-confrontation",)),
            Blocks("chance-skill", ("skill-with-luck-tempering",)),
            Blocks("theme", ("everyday-life",)),
        ),
        credits=msg(
            "After Slice – A Pizza Game, as taught by Triple S Games. This edition is unofficial: the deck,"
            " words and pictures are our own, as are the rulings where the video is silent."
        ),
    )


def _deck(rules: Rules) -> Message:
    toppings = listed([spoken(topping) for topping in rules.toppings])
    kinds = plural("{n} each of {toppings}", "{n} each of {toppings}", rules.copies, toppings=toppings)
    for held, extra in (
        (rules.combos, plural("{n} combo", "{n} combos", rules.combos)),
        (rules.sauces, plural("{n} hot sauce", "{n} hot sauces", rules.sauces)),
    ):
        if held:
            kinds = msg_in("list", "{others}; {last}", others=kinds, last=extra)
    return plural("{n} slice card: {kinds}", "{n} slice cards: {kinds}", len(rules.cards()), kinds=kinds)


def _steps(rules: Rules) -> tuple[Instruction, ...]:
    sauce = Instruction(
        msg_in("on a card", "Hot sauce"),
        msg(
            "Slap it or pick it up, and lay it on an opponent's unfinished slot that has none (or else"
            " discard it). To clear it, they first need a card that fits that slot, slapped or picked up."
            " Then they discard both, the sauce first. The slot stays unfinished."
        ),
    )
    return (
        Instruction(msg_in("a step of the rules", "Set up"), _set_up(rules)),
        Instruction(msg_in("a step of the rules", "Flip"), _flip(rules)),
        Instruction(
            msg_in("a step of the rules", "Slap"),
            msg(
                "Anyone but the drawer may slap. The bottom hand, or the one covering more, takes the card"
                " and becomes the drawer. With two players the drawer flips with their weaker hand and may"
                " slap too, but not their own discard."
            ),
        ),
        Instruction(msg_in("a step of the rules", "Place"), _place(rules)),
        *([sauce] if rules.sauces else []),
        Instruction(msg_in("a step of the rules", "Burn"), _burn(rules)),
        Instruction(
            msg_in("a step of the rules", "Empty deck"),
            msg(
                "Turn the pile over to make the deck; the next player becomes the drawer. If nothing in it"
                " fits anyone, shuffle in all the face-down cards and deal those slots again."
            ),
        ),
        Instruction(plural("Fill the {n} slot", "Fill all {n} slots", rules.slots), _finish(rules)),
    )


def _set_up(rules: Rules) -> Message:
    return paragraph(
        msg("Shuffle both decks."),
        plural(
            "Everyone gets an order, face up, with {n} slice card face down around it, one for each slot.",
            "Everyone gets an order, face up, with {n} slice cards face down around it, one for each slot.",
            rules.slots,
        ),
        msg("No peeking! Pick a drawer."),
    )


def _flip(rules: Rules) -> Message:
    return paragraph(
        msg(
            "Keep your hands flat on the table between cards. The drawer flips a card onto the pile and pulls"
            " their hand away."
        ),
        plural(
            "No slap in {n:g} second? Flip again.",
            "No slap in {n:g} seconds? Flip again.",
            rules.flip_seconds,
        ),
        msg("Only the newest card is live."),
    )


def _place(rules: Rules) -> Message:
    return paragraph(
        msg(
            "Put the topping face up in an unfinished slot that wants it, and pick up the face-down card from"
            " there. If that fits, place it too, and so on."
        ),
        msg("A combo fits any unfinished slot.") if rules.combos else None,
        msg("Discard the first card that doesn't fit to the pile, where it is live."),
    )


def _burn(rules: Rules) -> Message:
    return paragraph(
        msg(
            "Win a topping that fits none of your slots and you burn: your face-up slices go on the pile, the"
            " pile goes under the deck, and you refill those slots face down."
        ),
        msg("Or give up all your cards and start a new order.") if rules.fresh_start else None,
    )


def _finish(rules: Rules) -> Message:
    win = plural("The first to finish a pizza wins.", "The first to finish {n} pizzas wins.", rules.pizzas)
    if rules.pizzas == 1:
        return win
    return paragraph(
        msg(
            "That's a pizza! Set your last pick-up aside, put your slices on the pile and the pile under"
            " the deck."
        ),
        plural(
            "Take a new order and {n} card, then flip the set-aside card onto the pile.",
            "Take a new order and {n} cards, then flip the set-aside card onto the pile.",
            rules.slots,
        ),
        win,
    )


def _example(rules: Rules) -> Example:
    wanted = list(dict.fromkeys(rules.orders()[0]))
    first, second = wanted[:2]
    start = msg(
        "Your order wants {toppings}, two of each. The drawer flips {topping}, and your hand lands first."
        " You place it and pick up {next_topping}, which fits too.",
        toppings=listed([spoken(topping) for topping in wanted]),
        topping=spoken(first),
        next_topping=spoken(second),
    )
    unwanted = next((topping for topping in rules.toppings if topping not in wanted), None)
    if unwanted is None:
        end = msg("That's two slots from one slap, and you pick up again.")
        return Example(paragraph(start, end), (first, second))
    end = msg(
        "Next you pick up {topping}, which doesn't, so it goes on the pile for the others to slap."
        " That's two slots from one slap, and you are the drawer.",
        topping=spoken(unwanted),
    )
    return Example(paragraph(start, end), (first, second, unwanted))
