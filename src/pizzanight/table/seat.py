"""One place at a table, as it is stored."""

import msgspec

from pizzanight.table.looks import CHEFS, COLOURS, bot_chef
from pizzanight.table.names import name_to_show

_AS_ITS_CHEF = -1
JOINED = "joined"
"""What pages and records call a joined bot, in place of a level."""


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
    joined_by: str | None = None
    """The device of a bot that runs on its author's computer. It is no `owner`, and so has none of a
    person's rights. `bot` is then the level that stands in for it."""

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
    def player(self) -> str | None:
        """The device that is sent this seat's view, and makes its moves."""
        return self.owner or self.joined_by

    @property
    def shown_bot(self) -> str | None:
        return JOINED if self.joined_by else self.bot

    @property
    def keeps_its_colour(self) -> bool:
        return self.owner is not None or self.vacated

    @property
    def stands_for_someone(self) -> bool:
        """What a built-in bot plays here goes on record under a name that is not its own."""
        return self.player is not None or self.vacated
