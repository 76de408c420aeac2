"""How `tune` tells what it found: its progress bar, its table, and the remarks in its file."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pizzanight.lab.results import amount, counted, rules_in_words, span
from pizzanight.lab.tuning.results import Measured, Outcome, Tuning


@contextmanager
def stage_bar() -> Iterator[Callable[[str, int, int], None]]:
    """It shows the time gone, since one stage says nothing of how long the next will take."""
    from rich import progress
    from rich.console import Console

    columns = (progress.TextColumn("{task.description}"), progress.BarColumn(), progress.MofNCompleteColumn())
    with progress.Progress(
        *columns,
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    ) as bar:
        task = bar.add_task("Trying rules", total=None)
        yield lambda doing, done, total: bar.update(task, description=doing, completed=done, total=total)


def print_tuning(found: Tuning) -> None:
    effort = found.search
    print(
        f"{found.title}: {effort.candidates:,} rule sets tried in {effort.games:,} games, seed {found.seed}."
    )
    if effort.unplayable:
        print(f"Passed over, as they cannot be played: {effort.unplayable:,}.")
    if effort.too_long:
        print(f"Dropped, as their games went on too long: {effort.too_long:,}.")
    print("\nThe starting rules, unchanged:" if found.rules == found.starting_rules else "\nThe best rules:")
    for sentence in rules_in_words(found.game, found.rules):
        print(f"  {sentence}")
    for outcome in found.goals:
        whose = "in the search" if outcome.verdict == "not checked" else "on fresh deals"
        print(f"\n{outcome.goal}: {outcome.verdict}")
        if outcome.advice:
            print(f"  {outcome.advice}")
            continue
        print(f"  These rules     {_figure(outcome, outcome.tuned, whose)}")
        if found.rules != found.starting_rules:
            print(f"  Starting rules  {_figure(outcome, outcome.start, 'on fresh deals')}")
    print("", *_conclusion(found), sep="\n")


def remarks(found: Tuning) -> str:
    """For the top of the file, so that rules that missed are never taken for ones that did not."""
    early = ", and stopped early" if found.stopped else ""
    lines = [f"Found by pizzanight tune, with seed {found.seed}{early}."]
    for outcome in found.goals:
        unchecked = outcome.verdict in ("not checked", "not measured")
        figure = "" if unchecked else f", at {amount(outcome.tuned.value, outcome.unit)}"
        lines.append(f"{outcome.goal}: {outcome.verdict}{figure}")
    return "".join(f"# {line}\n" for line in lines)


def _figure(outcome: Outcome, figure: Measured, whose: str) -> str:
    if not figure.games:
        return "no games played"
    games = f"{figure.games:,} games {whose}"
    if figure.unfinished:
        games += f", {figure.unfinished:,} of them unfinished"
    if figure.value is None:
        return f"nothing to measure in {games}"
    interval = "" if figure.low is None else f"95% interval {span(figure.low, figure.high, outcome.unit)}; "
    return f"{amount(figure.value, outcome.unit):>6}  ({interval}{games})"


def _conclusion(found: Tuning) -> Iterator[str]:
    verdicts = [outcome.verdict for outcome in found.goals]
    unchecked = verdicts.count("not checked")
    missed = sum(not outcome.met for outcome in found.goals) - unchecked
    goals = counted(len(verdicts), "goal")
    if found.stopped:
        yield "Stopped early: these are the best rules so far."
    if unchecked:
        yield (
            f"NOT CHECKED on fresh deals: {unchecked} of {goals}."
            " The search's own figures flatter its winner: confirm them with simulate."
        )
    if missed:
        yield f"NOT MET: {missed} of {goals}. These rules came closest."
        if not found.stopped and not any(outcome.advice for outcome in found.goals):
            yield "Vary other rules or values, ease a goal, or allow more --games or --candidates."
    if any(verdict.endswith("within luck") for verdict in verdicts):
        yield "Within luck, the interval lies on both sides of the goal: more --games would tell."
    if set(verdicts) == {"met"}:
        yield "Every goal is met, on deals that the search never saw."
