"""Do a study's 95% intervals hold the truth with only a few games? Bots stand in for the people.

The truth is the figure over a large pool of their records, from which handfuls are drawn.
"""

from random import Random
from statistics import mean
from typing import cast

from pizzanight.games import GAMES
from pizzanight.games.beats import Automatic, Chance, Choice
from pizzanight.games.contract import Game, Racer
from pizzanight.lab.people.files import Record
from pizzanight.lab.people.findings import findings_of, samples_of
from pizzanight.lab.people.studying import BOT_GAMES
from pizzanight.lab.people.watching import watch
from pizzanight.lab.playing import Job, Setting, play_deals
from pizzanight.records import event_line, header_line

TABLES = (("all-or-nothing", "patient", 3, 2000), ("slice", "medium", 3, 1000))
"""A game, its bot, the seats, and the games in the pool."""
HANDFULS = (2, 3, 5, 10)
DRAWS = 1000


def record_of(game: Game, bot: str, players: int, rng: Random) -> Record:
    state, bots = game.start(players), [game.level(bot).make(rng) for _ in range(players)]
    lines = [header_line(game, [bot] * players, game.rules())]
    while not state.over:
        beat, notes = game.pace(state, ()), {}
        if isinstance(beat, Choice):
            event = bots[beat.seat].choose(state.view(beat.seat), state.legal)
        elif isinstance(beat, Automatic):
            event = beat.event
        elif isinstance(beat, Chance):
            event = state.chance(rng)
        else:
            times = {seat: cast(Racer, bots[seat]).react(state.view(seat)) for seat in beat.slaps}
            hands = {seat: time for seat, time in times.items() if time and time <= beat.seconds}
            event = beat.slaps[min(hands, key=hands.__getitem__)] if hands else beat.otherwise
            notes["reactions"] = {str(seat): round(time * 1000) for seat, time in hands.items()}
        state.play(event)
        lines.append(event_line(event, notes))
    return Record("", lines)


def main() -> None:
    rng = Random(1)
    for game_id, bot, players, pool_size in TABLES:
        game = GAMES[game_id]
        pool = [watch(record_of(game, bot, players, rng)) for _ in range(pool_size)]
        truth = {key: sample.value for key, sample in samples_of(pool).items() if sample.totals}
        setting = Setting(game.rules(), (bot,) * players, BOT_GAMES)
        (same_bots,) = play_deals(Job(game_id, 0, (setting,)), range(setting.deals))
        for games in HANDFULS:
            held: dict[str, list[bool]] = {key: [] for key in truth}
            alarms = 0
            for _ in range(DRAWS):
                findings = findings_of(rng.sample(pool, games), {bot: same_bots})
                alarms += any(beside.real for found in findings.values() for beside in found.bots.values())
                for key, found in findings.items():
                    if (own := found.people) and own.low is not None and own.high is not None:
                        held[key].append(own.low <= truth[key] <= own.high)
            coverage = {key: mean(hits) for key, hits in held.items()}
            worst = min(coverage, key=coverage.__getitem__)
            print(
                f"{game_id}, {games} games: {mean(coverage.values()):.1%} held the truth, and",
                f"{coverage[worst]:.1%} for {worst}, the worst. False differences: {alarms / DRAWS:.1%}.",
            )


if __name__ == "__main__":
    main()
