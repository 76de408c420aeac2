"""Every word that the PDF's templates set. They hold none of their own, so that all are translated."""

from pizzanight.games.leaflet import Leaflet
from pizzanight.language import for_sentences
from pizzanight.messages import Message, as_sentence, msg, msg_in, paragraph, plural
from pizzanight.printing.choices import Choices

NOT_FOR_SALE = msg(
    "The game belongs to its makers. These unofficial cards are for your own table, not for sale."
)


def fixed_words(leaflet: Leaflet) -> dict[str, Message]:
    return {
        "document": msg("{game}: print and play", game=leaflet.title),
        "needs": msg_in("a heading", "You need"),
        "example": msg_in("a heading", "For example"),
        "talk": msg_in("a heading", "Talk about it"),
        "ruler": msg("50 mm at actual size"),
    }


def rules_page(leaflet: Leaflet, choices: Choices) -> dict[str, object]:
    follow = msg("The steps below follow these.")
    return {
        "title": leaflet.title,
        "players": _players(leaflet.players),
        "time": leaflet.time,
        "intro": leaflet.intro,
        "variant": variant(leaflet),
        "changes": paragraph(*leaflet.changes, follow) if leaflet.changes else None,
        "needs": paragraph(*map(as_sentence, leaflet.needs)),
        "steps": leaflet.steps,
        "chart": leaflet.chart,
        "example": leaflet.example.text,
        "talk": leaflet.talk,
        "credits": leaflet.credits,
        "links": [source.url for source in leaflet.sources if source.url],
        "printing": paragraph(
            msg("This line is 100 mm long. If not, print again at actual size (100%)."),
            msg("Print on both sides, flipped on the long edge.") if choices.backs else None,
        ),
    }


def sheet_labels(leaflet: Leaflet, mark: str | None, sheets: int) -> list[Message]:
    """For the margins of one set's sheets of cards."""
    return [_sheet_label(leaflet.title, mark, sheet, sheets) for sheet in range(1, sheets + 1)]


def _sheet_label(game: str, mark: str | None, sheet: int, sheets: int) -> Message:
    blanks = {"game": game, "sheet": sheet, "sheets": sheets}
    if mark is None:
        return msg("{game} (unofficial) · sheet {sheet} of {sheets}", **blanks)
    return msg("{game} (unofficial) · set {letter} · sheet {sheet} of {sheets}", letter=mark, **blanks)


def _players(players: range) -> Message:
    if len(players) == 1:
        return plural("{n} player", "{n} players", players[0])
    return plural("{fewest} to {n} player", "{fewest} to {n} players", players[-1], fewest=players[0])


def variant(leaflet: Leaflet) -> Message | None:
    if leaflet.variant:
        return msg("House rules: {name}", name=for_sentences(leaflet.variant))
    return msg("House rules") if leaflet.changes else None
