"""The lab's two questions: how does this game play, and what does a change of rules do to it?"""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from msgspec.structs import asdict, replace

from pizzanight.errors import RulesError
from pizzanight.games.contract import Game
from pizzanight.games.measures import Measure
from pizzanight.games.values import GameRules
from pizzanight.lab import cautions
from pizzanight.lab.entrants import Entrant
from pizzanight.lab.measures import EDGE_SECONDS, edge_measure, ladder_measure, measures_of
from pizzanight.lab.playing import LONGEST_GAME, Job, Setting
from pizzanight.lab.results import BotResult, Comparison, Difference, Figure, Results, Variant, amount
from pizzanight.lab.running import Progress, Run
from pizzanight.lab.sums import Estimate, Sums, stand_out
from pizzanight.messages import either

LADDER_GAMES = 400
"""The most for each rung, since the best bots are slow."""
MOST_VARIANTS = 12
NO_ENTRANTS: Mapping[str, Entrant] = {}


def simulate(
    game: Game,
    rules: GameRules,
    bots: Sequence[str],
    *,
    entrants: Mapping[str, Entrant] = NO_ENTRANTS,
    games: int = 1000,
    seed: int = 0,
    deep: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    seconds: float | None = None,
    progress: Progress | None = None,
) -> Results:
    """Seat one bot for each name. `deep` adds the side experiments: the ladder, and 50 ms of reaction.

    `jobs=1` plays in the calling thread, and `None` on every core. After `seconds`, or on Ctrl-C, it returns
    what is done so far. A name is never taken for a file: such bots come ready read, in `entrants`.
    """
    table = _setting(game, rules, bots, entrants, games)
    pairs = pairwise(game.bots) if deep and 2 in game.players else ()
    rungs = [Setting(rules, (upper, lower), min(games, LADDER_GAMES)) for lower, upper in pairs]
    quicker = [Setting(rules, table.bots, games, EDGE_SECONDS)] if deep and game.real_time else []
    run = Run(Job(game.id, seed, (table, *rungs, *quicker), entrants), seconds, progress)
    run.play(jobs, scheduler)

    side = {}
    for rung, sums in zip(rungs, run.sums[1:], strict=False):
        upper, lower = rung.bots
        side[f"ladder_{upper}"] = figure_of(ladder_measure(upper, lower), sums.estimate("wins_bot_0"))
    if quicker:
        gain = run.sums[-1].difference(run.sums[0], "wins_bot_0")
        side["worth_50_ms"] = figure_of(edge_measure(bots[0]), gain)
    return _results(game, table, seed, run, run.sums[0], side)


def compare(
    game: Game,
    variants: Mapping[str, GameRules],
    bots: Sequence[str],
    *,
    swept: str | None = None,
    entrants: Mapping[str, Entrant] = NO_ENTRANTS,
    games: int = 1000,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    seconds: float | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Play `games` under each labelled rule set on the same deals, and hold each against the first."""
    if not 2 <= len(variants) <= MOST_VARIANTS:
        raise RulesError(f"a comparison takes 2 to {MOST_VARIANTS} rule sets, not {len(variants)}")
    tables = [_setting(game, rules, bots, entrants, games) for rules in variants.values()]
    run = Run(Job(game.id, seed, tuple(tables), entrants), seconds, progress)
    run.play(jobs, scheduler)

    results = [
        _results(game, t, seed, run, sums, {}, run.sums) for t, sums in zip(tables, run.sums, strict=True)
    ]
    gaps = {
        (place, key): gap
        for place in range(1, len(tables))
        for key in results[place].measures
        if (gap := run.sums[place].difference(run.sums[0], key))
    }
    differences: list[dict[str, Difference]] = [{} for _ in tables]
    tested = [(place, key) for place, key in gaps if not results[place].measures[key].moot]
    verdicts = dict(zip(tested, stand_out([gaps[each].by_luck() for each in tested]), strict=True))
    measures = [measures_of(game, table.rules, bots) for table in tables]
    for (place, key), gap in gaps.items():
        before, after = results[0].measures[key], results[place].measures[key]
        real = verdicts.get((place, key), False)
        sentence = after.sentence if after.moot else _tell_change(measures[place][key], before, after, real)
        low, high = gap.interval(after.unit, signed=True)
        differences[place][key] = Difference(gap.value, low, high, real, sentence)
    first = tables[0].rules
    warnings = [
        [
            *(() if swept else cautions.about_lost_limits(first, table.rules)),
            *cautions.about_same_games(first, table.rules, run.sums[0], sums),
        ]
        for table, sums in zip(tables, run.sums, strict=True)
    ]
    sides = list(map(Variant, variants, results, differences, warnings))
    return Comparison(game=game.id, title=game.title, swept=swept, stopped=run.stopped, variants=sides)


def _setting(
    game: Game, rules: GameRules, bots: Sequence[str], entrants: Mapping[str, Entrant], games: int
) -> Setting:
    for name in bots:
        if name not in entrants:
            game.level(name)
    check_bots_can_finish(game, rules, len(bots))
    if games < 1:
        raise RulesError(f"the lab needs at least 1 game, not {games}")
    return Setting(rules, tuple(bots), games)


def check_bots_can_finish(game: Game, rules: GameRules, players: int) -> None:
    state = game.start(players, rules)
    rules.check_playable(players)
    if state.ending():
        ends = [game.rules.label(key) for key, value in asdict(rules).items() if value is None]
        advice = f"set an end{f', with {either(ends)}' if ends else ''}"
        raise RulesError(f"these rules go on until the host stops the game, and bots never would: {advice}")


def _results(
    game: Game,
    table: Setting,
    seed: int,
    run: Run,
    sums: Sums,
    side: dict[str, Figure],
    compared: Sequence[Sums] = (),
) -> Results:
    """`compared` is every rule set's sums: a measure that one of them moves is reported for all."""
    measures = measures_of(game, table.rules, table.bots)
    figures = {key: figure_of(measure, sums.estimate(key)) for key, measure in measures.items()} | side
    for key, advice in cautions.moot_measures(game, measures, table.bots, compared or [sums]).items():
        figures[key] = replace(figures[key], sentence=advice, moot=True)
    groups = [figure.group for figure in figures.values()]
    wins = [figures[f"wins_bot_{place}"] for place in range(len(table.bots))]
    return Results(
        game=game.id,
        title=game.title,
        rules=table.rules.settings(),
        seed=seed,
        games=sums.counts["games"],
        games_asked=table.games,
        deals=sums.counts["deals"],
        moves=sums.counts["moves"],
        unfinished=sums.counts["unfinished"],
        longest_game=LONGEST_GAME,
        stopped=run.stopped,
        bots=[
            BotResult(name, w.value or 0.0, w.low, w.high) for name, w in zip(table.bots, wins, strict=True)
        ],
        measures=dict(sorted(figures.items(), key=lambda entry: groups.index(entry[1].group))),
        games_by_minutes=dict(sorted(sums.games_by_minutes.items())),
        cautions=list(cautions.about_length(sums)),
    )


def figure_of(measure: Measure, estimate: Estimate | None) -> Figure:
    label, group, unit = measure.label, measure.group, measure.unit
    if estimate is None:
        return Figure(label, group, unit, None, None, None, f"{label}: these games had nothing to measure.")
    low, high = estimate.interval(unit, measure.signed)
    sentence = measure.sentence.replace("{}", amount(estimate.value, unit, measure.signed))
    if measure.signed and (low is None or high is None or low <= 0 <= high):
        sentence += " That could be luck."
    return Figure(label, group, unit, estimate.value, low, high, sentence)


def _tell_change(measure: Measure, before: Figure, after: Figure, real: bool) -> str:
    was, now = (amount(figure.value, measure.unit, measure.signed) for figure in (before, after))
    told = measure.sentence.replace("{}", now)
    if was == now and not real:
        return f"{told} That is unchanged."
    way = "up" if (after.value or 0) > (before.value or 0) else "down"
    return f"{told} That is {way} from {was}, {'a real difference' if real else 'which could be luck'}."
