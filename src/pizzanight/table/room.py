"""The table as one device may see it, cards apart."""

from functools import lru_cache

import msgspec

from pizzanight.games import GAMES
from pizzanight.games.contract import Game
from pizzanight.messages import Message
from pizzanight.table.dealer import Dealer
from pizzanight.table.handovers import Handovers
from pizzanight.table.notices import GameCard, Phase, Room, SeatCard, Standing
from pizzanight.table.pauses import Pauses
from pizzanight.table.presence import Presence
from pizzanight.table.seat import Seat
from pizzanight.table.setup import Setup


def phase_of(dealer: Dealer | None) -> Phase:
    return "lobby" if dealer is None else "over" if dealer.match.state.over else "playing"


def describe_room(
    code: str,
    setup: Setup,
    presence: Presence,
    pauses: Pauses,
    handovers: Handovers,
    dealer: Dealer | None,
    device: str,
) -> Room:
    playing = dealer if phase_of(dealer) == "playing" else None

    def card(seat: Seat) -> SeatCard:
        return SeatCard(
            id=seat.id,
            name=seat.name,
            chef=seat.chef,
            colour=seat.colour,
            bot=seat.shown_bot,
            mine=seat.player == device,
            host=seat.owner is not None and seat.owner == setup.host,
            away=seat.player in presence.away,
            stand_in=playing is not None and seat.player in presence.stood_in and seat in setup.seats,
            head_start_ms=seat.head_start_ms,
            say_count=seat.say_count and (seat.owner == device or not setup.in_class),
            shares_with=[
                other.id
                for other in setup.everyone
                if seat.owner and other.owner == seat.owner and other is not seat
            ],
            was_mine=seat.owner is not None and seat.former_owner == device,
            sums_to=seat.sums_to if seat.owner == device else None,
            chose_look=seat.chose_look,
            joined=seat.joined_by is not None,
        )

    own_hints = any(seat.hints for seat in setup.seats if seat.owner == device)
    fields = msgspec.structs.asdict(setup.rules) | setup.shown_rules
    return Room(
        code=code,
        phase=phase_of(dealer),
        match=setup.matches,
        game=game_card(setup.game),
        games={game.id: game.title for game in GAMES.values()},
        rules=fields,
        changes=_changes(setup.game_id, msgspec.json.encode(fields)),
        seats=[card(seat) for seat in setup.seats],
        waiting=[card(seat) for seat in setup.waiting],
        watchers=presence.watchers,
        hosting=device == setup.host,
        paused=pauses.reason if playing else None,
        can_stop=playing is not None and playing.match.state.ending() is not None,
        hints=setup.hints or own_hints if setup.game.coach else None,
        waits=setup.waits,
        even=setup.even,
        awaited=[seat.id for seat in setup.seats if seat.owner in pauses.awaited],
        arriving=len(presence.arriving - {device}),
        claims=list(handovers.claims) if handovers.answers_claims(device) else [],
        claimed=next((seat_id for seat_id, by in handovers.claims.items() if by == device), None),
        in_class=setup.in_class,
        standings=[
            Standing(line.seat_id, line.name, line.chef, line.colour, line.wins)
            for line in setup.standings.ranked(setup.everyone)
        ],
        games_finished=setup.standings.games,
        lab_bots={name: setup.game.level(name).label for name in setup.lab_bots()},
    )


@lru_cache(maxsize=256)
def _changes(game_id: str, settings: bytes) -> list[Message]:
    """Putting them in words is too slow to repeat for every screen."""
    game = GAMES[game_id]
    rules = game.rules.read(msgspec.json.decode(settings))
    return [] if _from_the_lobby(game, msgspec.structs.asdict(rules)) else rules.describe()


def _from_the_lobby(game: Game, fields: dict[str, object]) -> bool:
    """Rules that the lobby's own options already show need no spelling out as house rules."""
    picked = msgspec.structs.asdict(game.rules())
    for pick in (pick for option in game.options for pick in option.picks):
        if all(fields[key] == value for key, value in pick.rules.items()):
            picked |= pick.rules
    return picked == fields


def game_card(game: Game) -> GameCard:
    bots = {name: level.label for name, level in game.bots.items()}
    return GameCard(
        game.id, game.title, game.players[0], game.players[-1], game.real_time, bots, game.options
    )
