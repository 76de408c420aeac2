"""The score sheet, with a row for every round that a game may take."""

from math import ceil
from statistics import mean

from pizzanight.games.all_or_nothing.cards import ADDS
from pizzanight.games.all_or_nothing.paper.scoring import FEWEST_CARDS, carries, tips_alone
from pizzanight.games.all_or_nothing.rules import PLAYERS, Rules
from pizzanight.games.leaflet import playable_by
from pizzanight.games.lettering import INK, lettering
from pizzanight.games.print_deck import Sheet
from pizzanight.language import Language
from pizzanight.messages import Message, msg, msg_in, paragraph

ROWS_ON_A_PAGE = 25
MOST_ROWS = 8 * ROWS_ON_A_PAGE
UNFINISHED_ALLOWANCE = 1.15
"""Some rounds end with no finished pizza."""

_WIDTH, _BOTTOM = 720, 858
_NAMES_END, _HEADINGS_END = 60, 96
_TALLEST_ROW = 53
_SIDE_COLUMN = 66


def score_sheets(rules: Rules, language: Language) -> list[Sheet]:
    needed = rounds_needed(rules)
    rounds = range(1, min(needed, MOST_ROWS) + 1)
    each = ceil(len(rounds) / ceil(len(rounds) / ROWS_ON_A_PAGE))
    note = paragraph(
        msg("Write your name beside a chef. After each pizza, note what it scored and your total so far."),
        msg("Note each tip as you earn it.") if rules.tip else None,
        msg("If a pizza ends unfinished, write the cards to carry over in the next row.")
        if carries(rules)
        else None,
        msg("If you run out of rows, go on with plain paper.") if needed > MOST_ROWS else None,
    )
    return [
        Sheet(msg("Score sheet"), note, _grid(rules, rounds[at : at + each], language), written_on=True)
        for at in range(0, len(rounds), each)
    ]


def rounds_needed(rules: Rules) -> int:
    """For a goal in points, a long game: a full table, and everyone one pizza short before anyone wins.

    >>> [rounds_needed(Rules.read(rules)) for rules in ({"rounds": 30}, {}, {"points": 100})]
    [30, 25, 66]
    """
    if rules.rounds and (rules.rounds <= MOST_ROWS or rules.points is None):
        return rules.rounds
    if rules.points is None:
        return ROWS_ON_A_PAGE
    pizzas_to_win = ceil(rules.points / _modest_score(rules))
    pizzas = playable_by(rules, PLAYERS)[-1] * (pizzas_to_win - 1) + 1
    return max(ceil(pizzas * UNFINISHED_ALLOWANCE), ROWS_ON_A_PAGE)


def _modest_score(rules: Rules) -> float:
    """The mean, over pizzas from the smallest to about three times what it takes to reach the goal."""
    if tips_alone(rules):
        return rules.tip  # One in each round.
    direct = ceil(rules.slices / mean(ADDS[card] for card in rules.cards() if card in ADDS))
    sizes = range(FEWEST_CARDS, 3 * direct + 1)
    return max(mean(map(rules.worth, sizes)), 1 / MOST_ROWS)


def _grid(rules: Rules, rounds: range, language: Language) -> str:
    """The round's own columns, then one for each player, split into tips, points and the running total."""

    def across(x: float) -> float:
        return round(_WIDTH - x if language.right_to_left else x, 1)

    def label(words: str, left: float, width: float, y: float, size: float) -> str:
        return lettering(words, language, across(left + width / 2), y, size, room=width - 6)

    sides, parts = _headings(rules)
    row = min(_TALLEST_ROW, (_BOTTOM - _HEADINGS_END) // len(rounds))
    bottom = _HEADINGS_END + row * len(rounds)
    margin = 2 + _SIDE_COLUMN * len(sides)
    column = (_WIDTH - 2 - margin) / PLAYERS[-1]
    part = column / len(parts)
    seats = [margin + seat * column for seat in range(PLAYERS[-1])]
    headings = [
        *((words, 2 + at * _SIDE_COLUMN, _SIDE_COLUMN) for at, words in enumerate(sides)),
        *((words, x + at * part, part) for x in seats for at, words in enumerate(parts)),
    ]

    strong = f"M2 {_HEADINGS_END}h716" + "".join(f"M{across(x)} 2V{bottom}" for x in seats)
    faint = f"M2 {_NAMES_END}h716" + "".join(f"M2 {y}h716" for y in range(_HEADINGS_END + row, bottom, row))
    faint += "".join(f"M{across(x)} {_NAMES_END}V{bottom}" for _, x, _ in headings[1:])
    marks = [label(words, x, width, _HEADINGS_END - 12, 16) for words, x, width in headings]
    marks += [
        label(str(number), 2, _SIDE_COLUMN, _HEADINGS_END + (at + 0.5) * row + 7, 20)
        for at, number in enumerate(rounds)
    ]
    marks += [
        f'<use href="#chef-{seat}" x="{across(x + 23) - 18:g}" y="13" width="36" height="36"/>'
        for seat, x in enumerate(seats)
    ]
    return (
        f'<g fill="none" stroke="{INK}"><path d="{faint}" stroke-width=".7"/>'
        f'<path d="{strong}" stroke-width="2"/>'
        f'<rect x="2" y="2" width="716" height="{bottom - 2}" rx="14" stroke-width="3"/></g>{"".join(marks)}'
    )


def _headings(rules: Rules) -> tuple[list[Message], list[Message]]:
    """Those of the round's own columns, and those of each player's."""
    carried = [msg_in("score sheet: cards from unfinished pizzas", "Carried")] if carries(rules) else []
    tips = [msg_in("score sheet: points for waiting", "Tips")] if rules.tip else []
    return (
        [msg_in("score sheet", "Round"), *carried],
        [*tips, msg_in("score sheet", "Points"), msg_in("score sheet", "Total")],
    )
