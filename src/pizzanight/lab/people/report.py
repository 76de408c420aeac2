"""A study as HTML: a page that stands alone, or the part of it that the Lab page shows."""

from markupsafe import Markup

from pizzanight.lab import charts
from pizzanight.lab.charts import Mark
from pizzanight.lab.people.outline import outline_of
from pizzanight.lab.people.results import Finding, PeopleStudy, RuleSet
from pizzanight.lab.report import CaptionedChart, ReportPanel, bots_in_words, report_page, templates
from pizzanight.lab.results import counted

MOST_CHARTED = 3
"""Rule sets. Charts take time to draw and to scroll past, so the rest get only their tables."""


def study_report(study: PeopleStudy) -> str:
    """One self-contained page."""
    caveat = "Measured in Pizza Night's lab. Other people may play differently."
    return report_page("People beside bots", "How they play", study_findings(study), caveat)


def study_findings(study: PeopleStudy) -> str:
    panels = [_panels(found) if place < MOST_CHARTED else [] for place, found in enumerate(study.rule_sets)]
    bots = (bot for found in study.rule_sets for bot in bots_in_words(found.game, found.bots).items())
    return templates.get_template("study.html").render(
        study=study, outline=outline_of(study), bots=dict.fromkeys(bots), panels=panels, counted=counted
    )


def _panels(rule_set: RuleSet) -> list[ReportPanel]:
    """Real differences come first, then the people's own measures. Wins by seat are left to the table."""
    real = rule_set.real_differences()
    charted = [f for key, f in rule_set.measures.items() if f.people and not key.startswith("wins_seat_")]
    charted.sort(key=lambda finding: (finding not in real, finding.of != "people"))
    return [ReportPanel(f.label, [CaptionedChart(_chart(f, f in real), [f.sentence])]) for f in charted]


def _chart(finding: Finding, real: bool) -> Markup:
    people = finding.people
    assert people
    whose = "People" if finding.of == "people" else "People's tables"
    who = f"{whose}, {counted(people.games, 'game')}"
    low, high = (None, None) if people.too_wide else (people.low, people.high)
    marks = [Mark(who, people.value, low, high, charts.TOMATO if real else charts.CHEESE)]
    for name, bot in finding.bots.items():
        label = f"{name}, modelled" if finding.bots_modelled else name
        marks.append(Mark(label, bot.value, bot.low, bot.high, charts.PALE))
    return charts.bars(marks, finding.unit, finding.label)
