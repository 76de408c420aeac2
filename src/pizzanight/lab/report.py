"""The lab's findings as HTML: a page that stands alone, or the part of it that the Lab page shows."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from pizzanight import art
from pizzanight.errors import RulesError
from pizzanight.games import find_game
from pizzanight.lab import charts
from pizzanight.lab.charts import Mark
from pizzanight.lab.results import SHARE, Comparison, Figure, Results, Variant, amount, rules_in_words, span

ONLY_BOTS = "Measured in Pizza Night's lab, with bots in every seat. People may play differently."
MOST_SENTENCES = 4
"""Under one chart. Any more are folded away behind a summary."""
OPEN_ENDED_MINUTE = 180
"""The last of `Results.games_by_minutes`, which also counts every longer game."""


@dataclass(frozen=True)
class CaptionedChart:
    """A chart, and what it says."""

    chart: Markup
    sentences: Sequence[str]
    folded: Sequence[str] = ()


@dataclass(frozen=True)
class ReportPanel:
    title: str
    captioned_charts: list[CaptionedChart]
    real: bool = False
    """Whether it shows a real difference between rule sets."""


def simulation_report(results: Results) -> str:
    """One self-contained page."""
    return report_page(results.title, "How it plays", simulation_findings(results))


def comparison_report(comparison: Comparison) -> str:
    """One self-contained page."""
    return report_page(comparison.title, "What the rules change", comparison_findings(comparison))


def simulation_findings(results: Results) -> str:
    panels = [_group_panel(group, figures) for group, figures in results.groups().items()]
    if results.games_by_minutes:
        panels.append(_length_panel(results.games_by_minutes))
    return templates.get_template("simulation.html").render(results=results, panels=panels)


def comparison_findings(comparison: Comparison) -> str:
    """Each bot's wins get a chart, as does every real difference, the first measure of a group in which
    nothing changed, and any that only the changed rules have.
    """
    variants = comparison.variants
    figures: dict[str, Figure] = {}
    for variant in variants:
        figures = figures | {key: f for key, f in variant.results.reported().items() if key not in figures}
    groups: dict[str, list[str]] = {}
    for key, figure in figures.items():
        groups.setdefault(figure.group, []).append(key)
    compared = {key for variant in variants for key in variant.compared()}
    measured = {key for v in variants for key, f in v.results.measures.items() if f.value is not None}
    wins = [key for key in figures if key.startswith("wins_bot_") and key in measured]
    real = [key for key in figures if any(_is_real(variant, key) for variant in variants)]
    added = [key for key in figures if key not in variants[0].results.measures and key in measured]
    steady = [
        held[0]
        for group, keys in groups.items()
        if set(keys).isdisjoint(real + wins) and (held := [key for key in keys if key in compared])
    ]
    return templates.get_template("comparison.html").render(
        comparison=comparison,
        figures=figures,
        groups=groups,
        compared=len(compared),
        changed=len(real),
        wins=[_difference_panel(comparison, key, figures[key]) for key in wins],
        real=[_difference_panel(comparison, key, figures[key]) for key in real if key not in wins],
        added=[_difference_panel(comparison, key, figures[key]) for key in added],
        steady=[_difference_panel(comparison, key, figures[key]) for key in steady],
    )


def _group_panel(group: str, figures: list[Figure]) -> ReportPanel:
    """A chart for each unit, as one axis cannot hold both minutes and moves."""
    captioned_charts = []
    for unit in dict.fromkeys(figure.unit for figure in figures):
        alike = [figure for figure in figures if figure.unit == unit]
        marks = [Mark(f.label, f.value, f.low, f.high) for f in alike if f.value is not None]
        chart = charts.bars(marks, unit, group) if marks else Markup()
        sentences = [figure.sentence for figure in alike]
        if len(marks) > MOST_SENTENCES:
            captioned_charts.append(CaptionedChart(chart, [_extremes(marks, unit)], sentences))
        else:
            captioned_charts.append(CaptionedChart(chart, sentences))
    return ReportPanel(group, captioned_charts)


def _extremes(marks: list[Mark], unit: str) -> str:
    least, *_, most = sorted(marks, key=lambda mark: mark.value)
    noun = "" if unit == SHARE else f" {unit}"
    return (
        f"These run from {amount(least.value, unit)} ({least.label}) to {amount(most.value, unit)}{noun}"
        f" ({most.label}). Where whiskers overlap, the order may be luck."
    )


def _length_panel(games_by_minutes: dict[int, int]) -> ReportPanel:
    def minute_passing(share: float) -> int:
        left = share * sum(games_by_minutes.values())
        for minutes in sorted(games_by_minutes):
            if (left := left - games_by_minutes[minutes]) <= 0:
                break
        return minutes

    short, long = minute_passing(0.1), minute_passing(0.9)
    reach = "minutes or more" if long >= OPEN_ENDED_MINUTE else f"to {long + 1} minutes"
    sentence = f"At least eight games in ten last {short} {reach}."
    return ReportPanel(
        "Short games and long", [CaptionedChart(charts.histogram(games_by_minutes, sentence), [sentence])]
    )


def _is_real(variant: Variant, key: str) -> bool:
    return key in variant.differences and variant.differences[key].real


def _difference_panel(comparison: Comparison, key: str, figure: Figure) -> ReportPanel:
    marks, told, swept, title = [], [], comparison.swept, _title(key, figure)
    for variant in comparison.variants:
        found = variant.results.measures.get(key)
        if found and found.value is not None:
            label = variant.label.rpartition("=")[2].strip() if swept else variant.label
            colour = charts.TOMATO if _is_real(variant, key) else charts.PALE
            marks.append(Mark(label, found.value, found.low, found.high, colour))
            told.append((variant.label, found.sentence))
    chart = charts.line(marks, figure.unit, title, swept) if swept else charts.bars(marks, figure.unit, title)
    changes = [(v.label, v.differences[key]) for v in comparison.variants if key in v.differences]
    changes.sort(key=lambda change: (not change[1].real, -abs(change[1].value)))
    sentences = [
        (f"With {label}: " if len(comparison.variants) > 2 else "") + sentence
        for label, sentence in [(label, difference.sentence) for label, difference in changes] or told
    ]
    real = any(_is_real(variant, key) for variant in comparison.variants)
    return ReportPanel(title, [CaptionedChart(chart, sentences[:1], sentences[1:])], real)


def _title(key: str, figure: Figure) -> str:
    """Away from its group's heading, a bot's or a seat's name does not say what was measured."""
    if key.startswith("wins_bot_"):
        return f"Wins of {figure.label}"
    return f"Wins of {figure.label.lower()}" if key.startswith("wins_seat_") else figure.label


def _rules_in_words(results: Results) -> list[str]:
    return rules_in_words(results.game, results.rules)


def bots_in_words(game_id: str, bots: Iterable[str]) -> dict[str, str]:
    """Nothing is known of a bot that somebody brought."""
    game, described = find_game(game_id), {}
    for bot in bots:
        with suppress(RulesError):
            described[bot] = game.level(bot).about
    return {name: about for name, about in described.items() if about}


def report_page(title: str, question: str, findings: str, caveat: str = ONLY_BOTS) -> str:
    return templates.get_template("report.html").render(
        title=title,
        question=question,
        findings=Markup(findings),
        caveat=caveat,
        font=b64encode(art.font_file().read_bytes()).decode(),
        logo=b64encode(art.picture("logo").encode()).decode(),
    )


templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals.update(
    amount=amount, span=span, SHARE=SHARE, rules_in_words=_rules_in_words, bots_in_words=bots_in_words
)
