"""All or Nothing, played: docs/all-or-nothing.md as code."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random
from typing import Any, Self

from msgspec.structs import replace

from pizzanight.errors import IllegalMoveError
from pizzanight.games.all_or_nothing.cards import ADDS, DOUBLE, HOUSE, NUMBER, REMOVES, SPECIALS, spoken
from pizzanight.games.all_or_nothing.deck import full_deck, shuffle
from pizzanight.games.all_or_nothing.events import (
    Add,
    Carried,
    Dealt,
    Move,
    Pass,
    Passed,
    Play,
    Played,
    Remove,
    Served,
    Shuffle,
    Special,
    Stop,
    Swap,
    Swapped,
    Tipped,
    Turned,
)
from pizzanight.games.all_or_nothing.rules import PLAYERS, Rules
from pizzanight.games.all_or_nothing.view import SHEET_LINES, TURNS_SHOWN, Turn, View
from pizzanight.games.copying import with_own_lists
from pizzanight.games.values import Effect, Ended, Event, check_same_cards, tell_winners
from pizzanight.messages import Message, msg, series

ON_THE_HOUSE = 2
"""What that card multiplies its player's points by."""
LATEST_TURNS = slice(-TURNS_SHOWN, None)


def _ways_to_play(seat: int, card: str) -> list[tuple[Play, int]]:
    """Each play of a card, with what it does to the count."""
    ways: list[tuple[Play, int]] = []
    if card in ADDS:
        ways.append((Add(seat, card), ADDS[card]))
    if card in REMOVES:
        ways.append((Remove(seat, card), -REMOVES[card]))
    if card in SPECIALS:
        ways.append((Special(seat, card), 0))
    return ways


WAYS_TO_PLAY = [{card: _ways_to_play(seat, card) for card in NUMBER} for seat in range(max(PLAYERS))]
"""By seat and card."""


class AllOrNothing:
    """
    >>> game = AllOrNothing(Rules(), players=2)
    >>> _ = game.play(Shuffle(tuple(Rules().cards())))
    >>> game.legal
    [Add(seat=0, card='green1')]
    >>> game.play(game.legal[0])
    [Played(seat=0, card='green1', before=0, after=1, target=12, drew=True)]
    >>> game
    <All or Nothing: round 1, 1 of 12 slices, seat 1 to move>
    """

    def __init__(self, rules: Rules, players: int) -> None:
        self.rules = rules
        self.players = players
        self._full_deck = full_deck(rules)
        self.deck = deque(self._full_deck.cards)
        self.hands: list[list[str]] = [[] for _ in range(players)]
        self.hand_sizes = [0] * players
        self.centre: list[str] = []
        self.count = 0
        self.target = rules.slices
        self.coupons: list[int] = []
        self.tips: tuple[int, ...] = ()
        self.carried = 0
        self.turns: list[Turn] = []
        self.round = 1
        self.opener = 0
        self.turn: int | None = None
        self.scores = [0] * players
        self.sheet: deque[Served] = deque(maxlen=SHEET_LINES)
        self.over = False
        self.winners: list[int] = []
        self.legal: Sequence[Event] = ()

    def play(self, event: Event) -> list[Effect]:
        if event in self.legal:
            return self._take_turn(event)  # type: ignore[arg-type]  # only moves are listed
        if not self.over:
            if isinstance(event, Shuffle) and self.turn is None:
                return self._start_round(event.deck)
            if event == self.ending():
                return [self._end_game()]
        raise IllegalMoveError(self._why_not(event))

    def chance(self, rng: Random) -> Shuffle:
        deck = self._cards_out_of_hand()
        shuffle(deck, rng)
        return Shuffle(tuple(deck))

    def to_move(self) -> int | None:
        return self.turn

    def can_finish(self) -> bool:
        """Whether the seat to move could complete the pizza now."""
        missing = self.target - self.count
        return any(type(move) is Add and ADDS[move.card] == missing for move in self.legal)

    def ending(self) -> Stop | None:
        return Stop() if self.rules.points is None and self.rules.rounds is None else None

    def view(self, seat: int | None) -> View:
        # A table builds one for each screen at every move, so the usual case has no loop.
        hands: list[list[str] | None] = [None] * self.players
        if self.rules.hands == "open":
            hands = [hand.copy() for hand in self.hands]
        elif seat is not None and 0 <= seat < self.players:
            hands[seat] = self.hands[seat].copy()
        just_carried = self.carried and self.turn is None  # Then `carried` has the centre's cards already.
        prize = self.rules.worth(self.carried + (0 if just_carried else len(self.centre)) + 1)
        prizes = [prize] * self.players
        for holder in self.coupons:
            prizes[holder] = ON_THE_HOUSE * prize
        return View(
            self.rules,  # Past 15 keywords, Python builds a dictionary for the call, which is far slower.
            seat,
            self.round,
            self.turn,
            count=self.count,
            target=self.target,
            hands=hands,
            hand_sizes=self.hand_sizes.copy(),
            deck=len(self.deck),
            centre=self.centre.copy(),
            turns=self.turns[LATEST_TURNS],
            coupons=self.coupons.copy(),
            prizes=prizes,
            scores=self.scores.copy(),
            sheet=[*self.sheet],
            tips=self.tips,
            carried=self.carried,
        )

    def revealed(self) -> View:
        return replace(self.view(None), hands=[hand[:] for hand in self.hands])

    def position(self) -> dict[str, Any]:
        return {
            "round": self.round,
            "count": self.count,
            "target": self.target,
            "centre": len(self.centre),
            "deck": len(self.deck),
            "scores": self.scores[:],
            "hands": [sorted(hand) for hand in self.hands],
            "turn": self.turn,
        }

    def copy(self) -> Self:
        twin = with_own_lists(self)
        twin.hands = [hand.copy() for hand in self.hands]
        return twin

    def __repr__(self) -> str:
        return f"<All or Nothing: {self._headline()}>"

    def __str__(self) -> str:
        lines = [
            f"All or Nothing: {self._headline()}",
            f"Centre: {series(map(spoken, self.centre)) or 'empty'}",
            f"Deck: {len(self.deck)}",
        ]
        for seat, hand in enumerate(self.hands):
            cards = series(map(spoken, hand)) or "no cards"
            mark = ">" if seat == self.turn else " "
            lines.append(f"{mark} Seat {seat}, score {self.scores[seat]}: {cards}")
        return "\n".join(lines)

    def _headline(self) -> str:
        waiting = "a shuffle is due" if self.turn is None else f"seat {self.turn} to move"
        standing = tell_winners(self.winners) if self.over else waiting
        return f"round {self.round}, {self.count} of {self.target} slices, {standing}"

    # Starting a round

    def _cards_out_of_hand(self) -> list[str]:
        return self._full_deck.without(chain(*self.hands))

    def _start_round(self, deck: Sequence[str]) -> list[Effect]:
        if not self._full_deck.is_exactly([*deck, *chain(*self.hands)]):
            check_same_cards(deck, self._cards_out_of_hand(), msg("the shuffled deck"))
        if self.sheet:
            self.round += 1
        self.deck = deque(deck)
        self.centre, self.coupons, self.turns, self.tips = [], [], [], ()
        self.count, self.target = 0, self.rules.slices
        drawn = []
        for hand in self.hands:
            drawn.append(self.rules.hand_size - len(hand))
            while len(hand) < self.rules.hand_size:
                hand.append(self.deck.popleft())
        self.hand_sizes = [self.rules.hand_size] * self.players
        return [Dealt(self.round, drawn), *self._find_opening()]

    def _find_opening(self) -> list[Effect]:
        opens = self._full_deck.opening_cards
        for step in range(self.players):
            seat = (self.opener + step) % self.players
            if cards := [card for card in self.hands[seat] if card in opens]:
                self.turn, self.legal = seat, self._legal_plays(seat, cards)
                return []
        skipped = []
        while self.deck[0] not in opens:
            skipped.append(self.deck[0])
            self.deck.rotate(-1)
        card = self.deck.popleft()
        self.centre.append(card)
        self.count = ADDS[card]
        self.turns.append(Turn(None, card, self.count))
        turned = Turned(card, self.count, skipped)
        self.turn, self.legal = self.opener, self._legal_plays(self.opener, self.hands[self.opener])
        return [turned] if self.legal else [turned, *self._get_stuck(self.opener)]

    # A turn

    def _take_turn(self, move: Move) -> list[Effect]:
        seat = self.turn
        assert seat is not None
        could_earn_tip = self.rules.tip and self.can_finish()
        effect: Effect
        # `type(...) is`, here and below, because a failed `isinstance` is slow on msgspec's classes.
        if type(move) is Pass:
            self.turns.append(Turn(seat, None, self.count))
            effect = Passed(seat)
        elif type(move) is Swap:
            effect = self._swap(seat, move.card)
        else:
            effect = self._play_card(seat, move)  # type: ignore[arg-type]  # only plays are left
        if self.count == self.target:
            return [effect, *self._end_round(seat)]
        effects: list[Effect] = [effect]
        if could_earn_tip:
            effects.append(self._tip(seat))
            if self._goal_reached():
                return [*effects, self._end_game()]
        self.turn = seat = (seat + 1) % self.players
        self.legal = self._legal_plays(seat, self.hands[seat])
        return effects if self.legal else effects + self._get_stuck(seat)

    def _play_card(self, seat: int, play: Play) -> Played:
        card, before = play.card, self.count
        if type(play) is Add:
            self.count += ADDS[card]
        elif type(play) is Remove:
            self.count -= REMOVES[card]
        elif card == HOUSE:
            self.coupons.append(seat)
        elif card == DOUBLE:
            self.target = 2 * self.rules.slices
        hand = self.hands[seat]
        hand.remove(card)
        self.centre.append(card)
        self.turns.append(Turn(seat, card, self.count))
        drew = len(self.deck) > 0
        if drew:
            hand.append(self.deck.popleft())
        else:
            self.hand_sizes[seat] -= 1
        return Played(seat, card, before, self.count, self.target, drew)

    def _swap(self, seat: int, card: str) -> Swapped:
        self.hands[seat].remove(card)
        self.deck.append(card)
        self.hands[seat].append(self.deck.popleft())
        self.turns.append(Turn(seat, None, self.count))
        return Swapped(seat, card if self.rules.hands == "open" else None)

    def _legal_plays(self, seat: int, cards: Iterable[str]) -> list[Play]:
        """The count never goes below 0 or above the target. A player with a legal play must make one."""
        ways, count, target = WAYS_TO_PLAY[seat], self.count, self.target
        seen, plays = [], []
        for card in cards:
            if card not in seen:
                seen.append(card)
                for play, change in ways[card]:
                    if 0 <= count + change <= target:
                        plays.append(play)
        return plays

    def _get_stuck(self, seat: int) -> list[Effect]:
        """A player with no play swaps or passes. If no card anywhere has one, the round is void."""
        if not self._legal_plays(seat, chain(self.deck, *self.hands)):
            return self._end_round(None)
        cards = dict.fromkeys(self.hands[seat])
        self.legal = [Swap(seat, card) for card in cards] if self.deck else [Pass(seat)]
        return []

    # Scoring

    def _tip(self, seat: int) -> Tipped:
        tips = list(self.tips or [0] * self.players)
        tips[seat] += self.rules.tip
        self.tips = tuple(tips)
        self.scores[seat] += self.rules.tip
        return Tipped(seat, self.rules.tip)

    def _goal_reached(self) -> bool:
        return self.rules.points is not None and max(self.scores) >= self.rules.points

    def _end_round(self, finisher: int | None) -> list[Effect]:
        points, doubled = 0, finisher in self.coupons
        if finisher is not None:
            points = self.rules.worth(self.carried + len(self.centre)) * (ON_THE_HOUSE if doubled else 1)
            self.scores[finisher] += points
        served = Served(self.round, finisher, len(self.centre), points, doubled, self.carried, self.tips)
        self.sheet.append(served)
        self.opener = ((self.opener if finisher is None else finisher) + 1) % self.players
        self.turn, self.legal = None, ()
        if self.round == self.rules.rounds or self._goal_reached():
            return [served, self._end_game()]
        self.carried = self.carried + len(self.centre) if finisher is None and self.rules.carry_over else 0
        return [served, Carried(self.carried)] if self.carried else [served]

    def _end_game(self) -> Ended:
        self.over, self.turn, self.legal = True, None, ()
        self.winners = [seat for seat, score in enumerate(self.scores) if score == max(self.scores)]
        return Ended(self.winners[:])

    def _why_not(self, event: Event) -> Message:
        if self.over:
            return msg("the game is over")
        if isinstance(event, Stop):
            return msg("only a game with no set end can be stopped")
        if self.turn is None:
            return msg("a shuffle is due")
        if not isinstance(event, Move):
            return msg("the round is still being played")
        if event.seat != self.turn:
            return msg("it is seat {turn}'s turn, not seat {seat}'s", turn=self.turn, seat=event.seat)
        if not isinstance(event, Pass) and event.card not in self.hands[self.turn]:
            return msg("seat {seat} does not hold {card}", seat=event.seat, card=repr(event.card[:40]))
        if isinstance(event, Pass | Swap):
            if isinstance(self.legal[0], Play):
                return msg("a player with a legal play must make one")
            return msg("a player swaps while the deck has cards, and passes when it is empty")
        return self._why_not_played(event)

    def _why_not_played(self, play: Play) -> Message:
        if not self.centre and self.rules.opening == "green":
            return msg("a round opens by adding a green card")
        if not self.centre:
            return msg("a round opens by adding a green or black card")
        if isinstance(play, Add) and play.card in ADDS:
            return msg(
                "{sum} is more than {target}", sum=f"{self.count} + {ADDS[play.card]}", target=self.target
            )
        if isinstance(play, Remove) and play.card in REMOVES:
            return msg("{sum} is less than 0", sum=f"{self.count} - {REMOVES[play.card]}")
        return msg(
            "{card} cannot be played as {move}",
            card=spoken(play.card),
            move=repr(type(play).__name__.lower()),
        )
