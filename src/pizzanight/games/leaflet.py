"""A game in words, for play with real cards: what its printed rules, design file and page are made of.

Every text is plain text. Whoever writes it into a page, a PDF or Markdown escapes it.
"""

from dataclasses import dataclass

from pizzanight.errors import RulesError
from pizzanight.games.values import GameRules
from pizzanight.messages import Message, msg, msg_in, plural


@dataclass(frozen=True)
class Instruction:
    title: Message
    text: Message


@dataclass(frozen=True)
class Example:
    text: Message
    cards: tuple[str, ...]
    """The cards that it speaks of, in order."""


@dataclass(frozen=True)
class Chart:
    """A table of two lines: under each figure in the first stands what it gives."""

    labels: tuple[Message, Message]
    columns: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Source:
    text: Message
    url: str = ""


_GROUPS = {
    "core-mechanic": msg("Core mechanic"),
    "victory-condition": msg("Victory condition"),
    "player-interaction": msg("Player interaction"),
    "chance-skill": msg("Chance or skill"),
    "information": msg("Information visibility"),
    "theme": msg_in("game design", "Theme"),
}
_NAMES = {
    "hand-management": msg_in("game design", "Hand management"),
    "push-your-luck": msg_in("game design", "Push your luck"),
    "set-collection": msg_in("game design", "Set collection"),
    "pattern-building": msg_in("game design", "Pattern building"),
    "most-points": msg_in("game design", "Most points"),
    "race-to-finish": msg_in("game design", "Race to finish"),
    "indirect-via-board": msg_in("game design", "Indirect via board"),
    "direct-confrontation": msg_in("game design", "Direct confrontation"),
    "chance-with-mitigation": msg_in("game design", "Chance with mitigation"),
    "skill-with-luck-tempering": msg_in("game design", "Skill with luck"),
    "hidden-hands": msg_in("game design", "Hidden hands"),
    "educational": msg_in("game design", "Educational"),
    "everyday-life": msg_in("game design", "Everyday life"),
}


@dataclass(frozen=True)
class Blocks:
    """A game's choice from one of boardgameBuilder's groups, by that tool's ids."""

    group: str
    ids: tuple[str, ...]

    @property
    def label(self) -> Message:
        return _GROUPS[self.group]

    @property
    def names(self) -> list[str]:
        return [_NAMES.get(block) or block.replace("-", " ").capitalize() for block in self.ids]


@dataclass(frozen=True, kw_only=True)
class Leaflet:
    title: str
    variant: str
    """The name of the house rules, if they have one. It is a user's text."""
    changes: tuple[Message, ...]
    """A sentence for each house rule. The texts below already follow them."""
    intro: Message
    players: range
    time: Message
    maker: str
    """Only the design file names the maker, and it is always English."""
    sources: tuple[Source, ...]
    decks: tuple[Message, ...]
    other_needs: tuple[Message, ...]
    """What a game needs that is not a card."""
    steps: tuple[Instruction, ...]
    chart: Chart | None = None
    """What the steps ask a player to look up."""
    example: Example
    talk: tuple[Message, ...]
    """Things to talk about afterwards."""
    shows: Message
    """What the game shows a designer."""
    blocks: tuple[Blocks, ...]
    credits: Message

    @property
    def needs(self) -> tuple[Message, ...]:
        return (*self.decks, *self.other_needs)


def playing_time(minutes: int, rules: GameRules) -> Message:
    """`minutes` is the standard game's."""
    if rules.describe():
        return plural(
            "About {n} minute for the standard game", "About {n} minutes for the standard game", minutes
        )
    return plural("About {n} minute", "About {n} minutes", minutes)


def playable_by(rules: GameRules, seats: range) -> range:
    """How many can play: a small deck serves fewer than the game allows."""
    most = seats[0]
    for players in seats[1:]:
        try:
            rules.check_playable(players)
        except RulesError:
            break
        most = players
    return range(seats[0], most + 1)
