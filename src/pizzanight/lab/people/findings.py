"""Holds each measure of the people's games against the bots', and says what it shows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import NormalDist

from pizzanight.games.contract import Game
from pizzanight.games.measures import SHARE, Measure
from pizzanight.games.values import GameRules
from pizzanight.lab.experiments import figure_of
from pizzanight.lab.measures import THINKING_SECONDS, measures_of, parts_of_a_win
from pizzanight.lab.people.results import BotFigure, Finding, PeopleFigure
from pizzanight.lab.people.samples import Sample
from pizzanight.lab.people.watching import PlayedGame
from pizzanight.lab.results import amount
from pizzanight.lab.sums import Z95, Sums
from pizzanight.messages import listed

_MODELLED = {
    "minutes": f"The bots' are modelled: the table's pace, and {THINKING_SECONDS:g} seconds a decision.",
    "close_slaps": "The bots' reactions are modelled.",
    "contested": "The bots are modelled, and their hands never stop short, so no gap is tested.",
}
_UNLIKE = ("contested",)


def measures_for_people(game: Game, rules: GameRules, players: int) -> dict[str, Measure]:
    sentence = f"With bots at the table, a person wins {{}} of games; an even share is {1 / players:.1%}."
    measures = {"wins_person": Measure("A person's wins against bots", "Wins", SHARE, sentence)}
    for key, measure in measures_of(game, rules, [game.usual_bot] * players).items():
        if key == "minutes":
            measures[key] = replace(measure, sentence="By the clock, a game takes {} minutes.")
        elif measure.of == "players summed":
            label, sentence = f"{measure.label}, per player", f"A person has {{}} {measure.unit} a game."
            measures[key] = replace(measure, label=label, sentence=sentence)
        elif measure.of != "deal" and not key.startswith("wins_bot_"):
            measures[key] = measure
    return measures


def samples_of(games: Sequence[PlayedGame]) -> dict[str, Sample]:
    """One for every measure. It is empty if the occasion never arose."""
    first, samples = games[0], {}
    players = len(first.bots)
    for key, measure in measures_for_people(first.game, first.rules, players).items():
        totals = [game.totals[key] for game in games if key in game.totals]
        parts = parts_of_a_win(players) if key.startswith("wins_") else 1
        samples[key] = Sample(measure, totals, parts)
    return samples


def findings_of(games: Sequence[PlayedGame], bots: Mapping[str, Sums]) -> dict[str, Finding]:
    samples, players = samples_of(games), len(games[0].bots)
    figures = {key: _bot_figures(key, sample.measure, bots, players) for key, sample in samples.items()}
    compared = [key for key, sample in samples.items() if len(sample.totals) > 1 and key not in _UNLIKE]
    # Bonferroni's rule: luck alone marks anything in at most one rule set in twenty.
    doubt = 0.05 / max(1, sum(len(figures[key]) for key in compared))
    findings = {}
    for key, sample in samples.items():
        measure, theirs, people = sample.measure, figures[key], None
        if key in compared:
            theirs = {
                name: BotFigure(bot.value, bot.low, bot.high, _differs(sample, bot, doubt))
                for name, bot in theirs.items()
            }
        if sample.totals:
            low, high = sample.interval() or (None, None)
            too_wide = sample.tells_nothing() and not any(bot.real for bot in theirs.values())
            people = PeopleFigure(sample.value, low, high, len(sample.totals), too_wide)
        elif not theirs or key.startswith("wins_"):
            continue
        findings[key] = Finding(
            measure.label,
            measure.group,
            measure.unit,
            "people" if measure.of != "table" or key.startswith("wins_") else "table",
            people,
            theirs,
            key in _MODELLED,
            _in_words(key, measure, people, theirs, players),
        )
    groups = [finding.group for finding in findings.values()]
    return dict(sorted(findings.items(), key=lambda entry: groups.index(entry[1].group)))


def _bot_figures(key: str, measure: Measure, bots: Mapping[str, Sums], players: int) -> dict[str, BotFigure]:
    figures = {}
    for name, sums in bots.items():
        estimate = sums.estimate(key)
        if estimate and measure.of == "players summed":
            estimate = estimate._replace(value=estimate.value / players, error=estimate.error / players)
        figure = figure_of(measure, estimate)
        if figure.value is not None:
            figures[name] = BotFigure(figure.value, figure.low, figure.high, real=None)
    return figures


def _differs(people: Sample, bot: BotFigure, doubt: float) -> bool | None:
    """Whether the gap is more than the two intervals' reaches towards each other, added as errors are."""
    ends = people.interval(doubt)
    if ends is None or bot.low is None or bot.high is None:
        return None
    above = people.value > bot.value
    own_reach = people.value - ends[0 if above else 1]
    bots_reach = (bot.value - (bot.high if above else bot.low)) * NormalDist().inv_cdf(1 - doubt / 2) / Z95
    return (people.value - bot.value) ** 2 > own_reach**2 + bots_reach**2


def _in_words(
    key: str, measure: Measure, people: PeopleFigure | None, bots: Mapping[str, BotFigure], players: int
) -> str:
    if people is None:
        return f"{measure.label}: the people's games had nothing to measure."
    told = [measure.sentence.replace("{}", amount(people.value, measure.unit, measure.signed))]
    if people.low is None or people.high is None:
        told.append("That is from one game, so it could be luck.")
    elif people.too_wide:
        told.append("With so few games, the true figure could be far from that.")
    elif key == "wins_person" and people.low <= 1 / players <= people.high:
        told.append("Any gap could be luck.")
    for way, sign in (("higher", 1), ("lower", -1)):
        if names := [n for n, bot in bots.items() if bot.real and sign * (people.value - bot.value) > 0]:
            told.append(f"That is {way} than for {listed(names)}, a real difference.")
    names = [name for name, bot in bots.items() if bot.real is False and bot.value != people.value]
    if names and not people.too_wide:
        told.append(f"The gap from {listed(names)} could be luck.")
    if bots and key in _MODELLED:
        told.append(_MODELLED[key])
    return " ".join(told)
