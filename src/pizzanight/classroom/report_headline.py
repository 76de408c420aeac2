"""The one sentence that heads a report: who needs help, and with what."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from pizzanight.classroom.report import Report, Results
from pizzanight.classroom.report_figures import weak_beyond, weak_strand
from pizzanight.classroom.roll import Pupil
from pizzanight.language import for_sentences
from pizzanight.messages import Message, listed, msg, msg_in, plural, series

MOST_NAMED = 5
NAMED_OF_MANY = 3

MIXED = msg_in("after 'help with', where no one skill stands out", "a mix of sums")


def headline(report: Report) -> Message:
    needy = report.needing_help
    if not needy:
        return _nobody(report)
    if len(needy) > MOST_NAMED:
        counts = Counter(trouble for row in needy for trouble in troubles(row.results))
        commonest = [trouble for trouble, n in counts.most_common(2) if n == max(counts.values())]
        return plural(
            "{n} pupil needs help, most often with {skill}: start with {names}.",
            "{n} pupils need help, most often with {skill}: start with {names}.",
            len(needy),
            skill=listed(commonest),
            names=_names(row.pupil for row in needy[:NAMED_OF_MANY]),
        )
    groups = defaultdict(list)
    for row in needy:
        groups[troubles(row.results)[0]].append(row.pupil)
    if len(groups) == 1:
        ((skill, pupils),) = groups.items()
        return plural(
            "{names} needs help with {skill}.",
            "{names} need help with {skill}.",
            len(pupils),
            names=_names(pupils),
            skill=skill,
        )
    parts = [
        msg_in("after '3 pupils need help:'", "{names} with {skill}", names=_names(pupils), skill=skill)
        for skill, pupils in groups.items()
    ]
    return plural(
        "{n} pupil needs help: {who}.", "{n} pupils need help: {who}.", len(needy), who=series(parts)
    )


def troubles(results: Results) -> list[Message]:
    """Of a pupil who needs help, the worst first."""
    strand = weak_strand(results.skills)
    if strand and weak_beyond(strand, results.weak_skills[:1], results.skills):
        return [strand.label, *(skill.label for skill in results.weak_skills if skill not in strand.value)]
    return [skill.label for skill in results.weak_skills] or [MIXED]


def _names(pupils: Iterable[Pupil]) -> Message:
    return listed([for_sentences(pupil.name) for pupil in pupils])


def _nobody(report: Report) -> Message:
    played = [row.results.overall for row in report.pupils if row.results.overall.tried]
    unjudged = sum(not overall.judged for overall in played)
    if not report.whole_class.overall.tried:
        return msg("No sums yet: they are asked only in All or Nothing, with Say the count on.")
    if unjudged == len(played):
        return msg("There are too few sums to say who needs help.")
    if unjudged:
        return plural(
            "Nobody stands out as needing help, but {n} pupil has tried too few sums to judge.",
            "Nobody stands out as needing help, but {n} pupils have tried too few sums to judge.",
            unjudged,
        )
    return msg("Nobody stands out as needing help.")
