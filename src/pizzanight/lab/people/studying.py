"""Sorts people's games by their rules, has bots play each set of rules, and puts the two side by side."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import mean
from time import monotonic

import msgspec

from pizzanight.errors import PizzaNightError, RulesError
from pizzanight.games.contract import Game
from pizzanight.lab.entrants import Entrant
from pizzanight.lab.experiments import NO_ENTRANTS
from pizzanight.lab.people.files import Record, printable
from pizzanight.lab.people.findings import findings_of
from pizzanight.lab.people.notes import notes_on
from pizzanight.lab.people.results import PeopleStudy, RuleSet, Skipped
from pizzanight.lab.people.watching import PlayedGame, watch
from pizzanight.lab.playing import LONGEST_GAME, Job, Setting
from pizzanight.lab.results import Stopped, counted
from pizzanight.lab.running import Progress, Run
from pizzanight.lab.sums import Sums

BOT_GAMES = 400


def study(
    records: Iterable[Record | Skipped],
    bots: Sequence[str] = (),
    *,
    entrants: Mapping[str, Entrant] = NO_ENTRANTS,
    games: int = BOT_GAMES,
    seed: int = 0,
    jobs: int | None = None,
    seconds: float | None = None,
    progress: Progress | None = None,
) -> PeopleStudy:
    """Each of `bots` plays `games` against copies of itself, under each rule set. They share `seconds`."""
    tables, skipped = sorted_by_rules(records)
    if not tables:
        others = f" (and {counted(len(skipped) - 1, 'other file')})" if len(skipped) > 1 else ""
        cause = f": {skipped[0].file}: {skipped[0].cause}{others}" if skipped else ""
        raise PizzaNightError(f"there is no game to study{cause}")
    chosen = _bots_by_game({table[0].game.id: table[0].game for table in tables}, bots, entrants)
    began, rule_sets = monotonic(), []
    stopped: Stopped | None = None
    for place, table in enumerate(tables):
        game, names = table[0].game, chosen[table[0].game.id]
        settings, notes = _settings(table, names, games)
        if bots and set(names).isdisjoint(bots):
            notes.append(f"None of the bots that you chose plays {game.title}, so the usual ones did.")
        played: dict[str, Sums] = {}
        if settings and stopped != "interrupted":
            share = None if seconds is None else (began + seconds - monotonic()) / (len(tables) - place)
            run = Run(Job(game.id, seed, settings, entrants), share, progress)
            run.play(jobs, scheduler=None)
            played, stopped = dict(zip(names, run.sums, strict=True)), run.stopped or stopped
            notes += _notes_on_bots(played, settings[0])
        rule_sets.append(_rule_set(table, played, notes))
    return PeopleStudy(
        seed=seed, games=sum(map(len, tables)), stopped=stopped, rule_sets=rule_sets, skipped=skipped
    )


def sorted_by_rules(records: Iterable[Record | Skipped]) -> tuple[list[list[PlayedGame]], list[Skipped]]:
    """The games of each title, rules and size of table, the commonest first, and what was of no use."""
    tables: defaultdict[tuple[str, int, bytes], list[PlayedGame]] = defaultdict(list)
    skipped = []
    for record in records:
        if isinstance(record, Skipped):
            skipped.append(record)
            continue
        try:
            played = watch(record)
        except PizzaNightError as error:
            skipped.append(Skipped(record.file, printable(str(error))))
        else:
            rules = msgspec.json.encode(played.rules, order="sorted")
            tables[played.game.id, len(played.bots), rules].append(played)
    distinct = [_each_once(tables[key], skipped) for key in sorted(tables)]
    return sorted(distinct, key=len, reverse=True), skipped


def usual_bots(game: Game) -> list[str]:
    """The lobby's usual bot, the best quick one, and any quick one that only the lab has."""
    quick = [name for name, level in game.bots.items() if not level.thinks]
    dials = [name for name, dial in game.lab_bots.items() if not dial.thinks]
    return list(dict.fromkeys([game.usual_bot, *quick[-1:], *dials]))


def _each_once(games: list[PlayedGame], skipped: list[Skipped]) -> list[PlayedGame]:
    """Of two records of one game, keeps the one that goes further, or else the one that says more."""
    kept: list[PlayedGame] = []
    # Sorted so, a game comes right after the longer records that begin with it.
    for game in sorted(games, key=lambda g: (g.events, g.says_who, len(g.totals)), reverse=True):
        if kept and kept[-1].events.startswith(game.events):
            skipped.append(Skipped(game.file, f"the same game as {kept[-1].file}, which counts once"))
        else:
            kept.append(game)
    return sorted(kept, key=lambda game: game.file)


def _bots_by_game(
    games: Mapping[str, Game], names: Sequence[str], entrants: Mapping[str, Entrant]
) -> dict[str, list[str]]:
    """A bot plays the games that it knows, and must know one."""
    chosen: dict[str, list[str]] = {game_id: [] for game_id in games}
    for name in dict.fromkeys(names):
        refusals = []
        for game in games.values():
            try:
                if name not in entrants:
                    game.level(name)
                chosen[game.id].append(name)
            except RulesError as refusal:
                refusals.append(refusal)
        if len(refusals) == len(games):
            raise refusals[0]
    return {game_id: chosen[game_id] or usual_bots(game) for game_id, game in games.items()}


def _settings(table: list[PlayedGame], bots: list[str], games: int) -> tuple[tuple[Setting, ...], list[str]]:
    """A table for each bot, and what must be said of them."""
    game, rules, players = table[0].game, table[0].rules, len(table[0].bots)
    moves, notes = LONGEST_GAME, []
    try:
        rules.check_playable(players)
    except RulesError as error:
        return (), [f"No bots played these rules, as {error}."]
    if game.start(players, rules).ending():
        moves = min(round(mean(played.moves for played in table)), LONGEST_GAME - 1)
        notes.append(
            "These rules have no end, so the bots stopped with the round in which they reached the people's "
            f"average of {counted(moves, 'move')}. They have no wins or lengths."
        )
    return tuple(Setting(rules, (bot,) * players, games, enough_moves=moves) for bot in bots), notes


def _notes_on_bots(played: Mapping[str, Sums], setting: Setting) -> list[str]:
    notes = [
        f"{name} left {counted(sums.counts['unfinished'], 'game')} unfinished after {LONGEST_GAME:,} moves."
        for name, sums in played.items()
        if sums.counts["unfinished"] and setting.enough_moves == LONGEST_GAME
    ]
    if (games := min(sums.counts["games"] for sums in played.values())) < setting.games:
        notes.append(f"The bots stopped early, after {games:,} of {setting.games:,} games each.")
    return notes


def _rule_set(table: list[PlayedGame], bots: Mapping[str, Sums], notes: list[str]) -> RuleSet:
    first = table[0]
    return RuleSet(
        game=first.game.id,
        title=first.game.title,
        rules=first.rules.settings(),
        names=sorted({game.name for game in table if game.name}),
        players=len(first.bots),
        files=[game.file for game in table],
        games=len(table),
        unfinished=sum(game.end == "unfinished" for game in table),
        stopped_by_host=sum(game.end == "stopped" for game in table),
        games_with_bots=sum(any(game.bots) for game in table),
        games_not_saying=sum(not game.says_who for game in table),
        bots={name: sums.counts["games"] for name, sums in bots.items()},
        notes=[*notes_on(table), *notes],
        measures=findings_of(table, bots),
    )
