"""What the property suite must be told about each game. A new game adds an adapter here."""

import re
from collections import Counter
from itertools import chain, product

from pizzanight.games.all_or_nothing import events as aon
from pizzanight.games.slice import events as slice_events
from pizzanight.games.values import Ended


def shuffle_among(places, rng):
    """Shuffle the cards that lie at these (container, index) places."""
    cards = [holder[index] for holder, index in places]
    rng.shuffle(cards)
    for (holder, index), card in zip(places, cards, strict=True):
        holder[index] = card


def places_in(*holders):
    return [(holder, index) for holder in holders for index in range(len(holder))]


def in_words(card):
    special = {"house": "On the house", "double": "Double order", "sauce": "hot sauce"}
    return special.get(card) or re.sub(r"(\d)", r" \1", card)


class AllOrNothingAdapter:
    house_rules = (
        {"hand_size": 1, "slices": 6, "scoring": "pizza", "points": 3},
        {"hand_size": 8, "slices": 24, "rounds": 2, "deck": {"green9": 3, "house": 3, "double": 2}},
        # So few cards that open or finish: turned openings, swaps, passes and void rounds are common.
        {"rounds": 6, "hand_size": 2, "deck": {"green1": 0, "green2": 0, "green3": 1, "black4": 0}},
        {"rounds": 6, "deck": {f"black{n}": 0 for n in range(4, 8)} | {"green1": 0}},
        {"score_table": {"1": 0, "4": 9}, "tip": 4, "carry_over": True, "points": 25, "deck": {"green1": 1}},
    )

    def cards(self, state):
        return Counter(chain(state.deck, state.centre, *state.hands))

    def full_set(self, rules):
        return Counter(rules.cards())

    def conceivable_events(self, state):
        seats = range(-1, state.players + 1)
        for kind, seat, card in product(
            (aon.Add, aon.Remove, aon.Special, aon.Swap), seats, [*state.rules.copies(), "joker"]
        ):
            yield kind(seat, card)
        yield from (aon.Pass(seat) for seat in seats)
        yield aon.Stop()
        yield aon.Shuffle((*state.deck, "joker"))
        if state.legal:
            yield aon.Shuffle((*state.deck, *state.centre))

    def rearrange(self, state, seat, rng):
        """Move about every card that the seat cannot see."""
        hidden = state.rules.hands == "hidden"
        hands = [hand for owner, hand in enumerate(state.hands) if hidden and owner != seat]
        shuffle_among(places_in(state.deck, *hands), rng)

    def rearrange_bystanders(self, state, event, rng):
        """Move about the hidden cards that the event does not bring to light. Return the event to play."""
        if isinstance(event, aon.Shuffle):
            return None  # Whether anybody can open is seen by all.
        mover = getattr(event, "seat", None)
        self.rearrange(state, mover, rng)
        if isinstance(event, aon.Swap) and state.rules.hands == "hidden":
            return next((swap for swap in state.legal if swap != event), event)
        return event

    def facts(self, effect, names):
        """What its telling must say, in order. It may name nobody else."""
        match effect:
            case aon.Played(seat, "double", _, _, target):
                return [names[seat], "Double order", target]
            case aon.Played(seat, "house"):
                return [names[seat], "On the house"]
            case aon.Played(seat, card, before, after):
                sign = "+" if after > before else "−"
                return [names[seat], in_words(card), f"{before} {sign} {card[-1]} = {after}"]
            case aon.Dealt(number):
                return ["Round", number]
            case aon.Turned(card, count):
                return [in_words(card), count]
            case aon.Swapped(seat, card):
                return [names[seat], "swaps", in_words(card) if card else "a card"]
            case aon.Passed(seat):
                return [names[seat], "passes"]
            case aon.Tipped(seat, points):
                return [names[seat], "tip", points]
            case aon.Served(_, None, tips=tips):
                return ["Nobody gets" if tips else "Nobody scores"]
            case aon.Served(_, seat, cards, points, doubled, carried):
                return [names[seat], carried + cards, *["doubled"] * doubled, points]
            case aon.Carried(cards):
                return [cards, "next pizza"]
            case Ended(winners):
                return [names[seat] for seat in winners]

    def facts_of_move(self, move, names):
        return ["pass" if isinstance(move, aon.Pass) else in_words(move.card), names[move.seat]]


class SliceAdapter:
    house_rules = (
        {"pizzas": 2, "slots": 4, "toppings": ["basil", "anchovy", "olive"], "copies": 12, "sauces": 12},
        {"pizzas": 1, "slots": 12, "combos": 0, "sauces": 0, "copies": 20, "fresh_start": True},
        # Decks so small that they often run out, and are dealt again.
        {"pizzas": 3, "slots": 4, "copies": 2, "combos": 0, "sauces": 1},
        {"pizzas": 1, "slots": 4, "copies": 6, "combos": 0, "sauces": 2, "fresh_start": True},
    )

    def cards(self, state):
        on_pizzas = chain.from_iterable(pizza.cards for pizza in state.pizzas)
        sauces = ["sauce"] * sum(sum(pizza.sauced) for pizza in state.pizzas)
        in_hand = filter(None, (state.held, state.set_aside))
        orders = [*state.orders, *(pizza.order for pizza in state.pizzas)]
        return Counter(chain(state.deck, state.pile, on_pizzas, sauces, in_hand, orders))

    def full_set(self, rules):
        return Counter([*rules.cards(), *rules.orders()])

    def conceivable_events(self, state):
        seats, slots = range(-1, state.players + 1), range(-1, state.rules.slots + 1)
        yield from (slice_events.Flip(), slice_events.Turnover())
        for seat in seats:
            yield from (kind(seat) for kind in (slice_events.Slap, slice_events.Keep, slice_events.Fresh))
            yield from (slice_events.Place(seat, slot) for slot in slots)
            yield from (slice_events.Sauce(seat, target, slot) for target, slot in product(seats, slots))
        yield slice_events.Shuffle((*state.deck, "joker"))
        yield slice_events.Deal(tuple(state.rules.cards()), tuple(state.rules.orders()), state.players)
        if state.pizzas:
            yield slice_events.Deal(tuple(state.deck), tuple(state.orders), 0)
        if state.legal:
            yield slice_events.Shuffle(tuple(holder[index] for holder, index in self._face_down(state)))

    def rearrange(self, state, seat, rng):
        picked_up = [(vars(state), "held")] if state.held and self._is_secret(state, seat) else []
        set_aside = [(vars(state), "set_aside")] if state.set_aside else []
        shuffle_among(self._face_down(state) + picked_up + set_aside, rng)
        shuffle_among(places_in(state.orders), rng)

    def rearrange_bystanders(self, state, event, rng):
        if isinstance(event, slice_events.Deal | slice_events.Shuffle):
            return state.chance(rng) if isinstance(event, slice_events.Shuffle) else None
        places = self._face_down(state)
        if isinstance(event, slice_events.Flip):
            places = places[1:]
        elif isinstance(event, slice_events.Place):
            own = state.pizzas[event.seat].cards
            places = [(holder, index) for holder, index in places if holder is not own or index != event.slot]
        shuffle_among(places, rng)
        return event

    def facts(self, effect, names):
        match effect:
            case slice_events.Flipped(seat, card):
                return [names[seat], "flips", in_words(card)]
            case slice_events.Slapped(seat, card):
                return [names[seat], "slaps", in_words(card)]
            case slice_events.Placed(seat, _, card):
                return [names[seat], "places", in_words(card)]
            case slice_events.Discarded(seat, card):
                return [names[seat], "discards", in_words(card)]
            case slice_events.Sauced(seat, target, _, wants):
                return [names[seat], "hot sauce", names[target], wants]
            case slice_events.Scraped(seat, _, card):
                return [names[seat], in_words(card), "hot sauce"]
            case slice_events.Burned(seat, card, lost):
                return ["Burned", names[seat], card, *([len(lost)] if lost else [])]
            case slice_events.Restarted(seat, fresh):
                return [names[seat], "new order" if fresh else "keeps"]
            case slice_events.Finished(seat, pizzas):
                return [names[seat], pizzas]
            case slice_events.Dealt(drawer) | slice_events.Recycled(drawer):
                return [names[drawer], "draws"]
            case slice_events.Redealt():
                return ["dealt again"]
            case Ended(winners):
                return [names[seat] for seat in winners]

    def facts_of_move(self, move, names):
        match move:
            case slice_events.Place(seat, slot):
                return ["place", names[seat], slot]
            case slice_events.Sauce(_, target, slot):
                return ["hot sauce", names[target], slot]
        return ["keep" if isinstance(move, slice_events.Keep) else "new order", names[move.seat]]

    def _face_down(self, state):
        on_pizzas = [(pizza.cards, slot) for pizza in state.pizzas for slot in pizza.unfinished()]
        return places_in(state.deck) + on_pizzas

    def _is_secret(self, state, seat):
        return state.held_in_secret and seat != state.drawer


ADAPTERS = {"all-or-nothing": AllOrNothingAdapter(), "slice": SliceAdapter()}
