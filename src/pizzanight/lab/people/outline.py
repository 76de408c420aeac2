"""Titles that tell a study's rule sets apart, and their rules in words, each sentence in one place."""

from collections.abc import Sequence
from dataclasses import dataclass

from pizzanight.lab.people.results import PeopleStudy, RuleSet
from pizzanight.lab.results import counted, rules_in_words
from pizzanight.messages import listed


@dataclass(frozen=True)
class Heading:
    title: str
    rules: str
    """Those that neither the title nor `Outline.shared` tells."""


@dataclass(frozen=True)
class Outline:
    headings: list[Heading]
    """One for each rule set. If there are several, they are numbered."""
    shared: dict[str, str]
    """Rules in words, by the sets that have them, such as "Sets 1 and 3"."""
    bots_played: str


def outline_of(study: PeopleStudy) -> Outline:
    sets = study.rule_sets
    rules = [rules_in_words(found.game, found.rules) for found in sets]
    holders: dict[str, list[int]] = {}
    for place, sentences in enumerate(rules):
        for sentence in sentences:
            holders.setdefault(sentence, []).append(place)

    headings, in_titles = [], []
    for place, found in enumerate(sets):
        alike = [n for n, other in enumerate(sets) if n != place and _table(other) == _table(found)]
        names = ", ".join(f"“{name}”" for name in found.names)
        unnamed = [rules[n] for n in alike if sets[n].names == found.names or not names]
        telling = _telling_apart(rules[place], unnamed)
        clauses = [f"{sentence[0].lower()}{sentence[1:-1]}" for sentence in telling]
        if any(set(rules[place]) < set(other) for other in unnamed):
            clauses.append("no further change" if telling else "only the shared rules")
        detail = "; ".join(filter(None, [names, *clauses]))
        title = f"{_table(found)}: {detail}" if detail else _table(found)
        own = [s for s in rules[place] if holders[s] == [place] and s not in telling]
        headings.append(Heading(title, " ".join(own)))
        in_titles.append(telling)

    shared: dict[str, list[str]] = {}
    for sentence, places in holders.items():
        if len(places) > 1 and not all(sentence in in_titles[place] for place in places):
            shared.setdefault(_named(places, len(sets)), []).append(sentence)
    return Outline(headings, {who: " ".join(said) for who, said in shared.items()}, _bots_played(study))


def _table(found: RuleSet) -> str:
    return f"{found.title} for {found.players} players"


def _telling_apart(own: Sequence[str], others: Sequence[Sequence[str]]) -> list[str]:
    """A few of these sentences that no other set has together, as far as there are any. Short ones win."""
    chosen = []
    for sentence in sorted(own, key=lambda s: (sum(s in other for other in others), len(s))):
        if any(sentence not in other for other in others):
            chosen.append(sentence)
            others = [other for other in others if sentence in other]
    return sorted(chosen, key=own.index)


def _named(places: Sequence[int], sets: int) -> str:
    if len(places) == sets:
        return "Both sets" if sets == 2 else "All sets"
    return f"Sets {listed([str(place + 1) for place in places])}"


def _bots_played(study: PeopleStudy) -> str:
    games = {played for found in study.rule_sets for played in found.bots.values()}
    if not games:
        return ""
    amount = f"{'up to ' if len(games) > 1 else ''}{counted(max(games), 'game')}"
    each = " for each set" if len(study.rule_sets) > 1 else ""
    return f"Each bot played {amount} against copies of itself{each}, from seed {study.seed}."
