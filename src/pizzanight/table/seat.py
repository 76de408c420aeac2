"""One place at a table, as it is stored."""

import msgspec

from pizzanight.table.looks import CHEFS, COLOURS, bot_chef
from pizzanight.table.names import name_to_show

_AS_ITS_CHEF = -1


class Seat(msgspec.Struct):
    id: int
    name: str
    chef: int
    owner: str | None = None
    """The hash of a device's secret token. A seat never belongs to a name or a socket."""
    bot: str | None = None
    vacated: bool = False
    """Its owner left in mid-game, so it goes when the game does."""
    head_start_ms: int = 0
    recent_ms: list[int] = []
    """Its latest reactions, oldest first. A negative one is a hand that had not landed by then."""
    say_count: bool = False
    sums_to: int | None = None
    """Sums with a larger number in them are not asked."""
    hints: bool = False
    """Even where the table has none."""
    key: str | None = None
    """The hash of the secret in a link that moves it to another device."""
    former_owner: str | None = None
    """Who left it in mid-game, or lost it to a claim."""
    colour: int = _AS_ITS_CHEF
    """In a class, and in what earlier releases stored, each chef comes with a colour."""
    chose_look: bool = False
    """Its player has asked for a chef or a colour, so their device need not ask again."""

    def __post_init__(self) -> None:
        self.name = name_to_show(self.name, self.id)  # The first release stored names that cannot be seen.
        if self.colour == _AS_ITS_CHEF:
            self.colour = self.chef % COLOURS
        if self.bot and not self.stands_for_someone and self.chef in range(CHEFS):  # As bots once were.
            self.chef = bot_chef(self.name, self.id)

    def set_level(self, level: str) -> None:
        if level != self.bot:
            self.bot, self.recent_ms = level, []  # Those were another bot's hands.

    @property
    def stands_for_someone(self) -> bool:
        """What a bot plays here goes on record under a name that is not its own."""
        return self.owner is not None or self.vacated
