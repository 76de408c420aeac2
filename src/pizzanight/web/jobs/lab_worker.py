"""The process for one of the Lab page's experiments: an `Assignment` comes in, and an `Answer` goes out."""

import sys
from contextlib import suppress

import msgspec

from pizzanight.errors import PizzaNightError
from pizzanight.games import find_game
from pizzanight.web.jobs.lab_jobs import Answer, Assignment


def findings(job: Assignment) -> str:
    from pizzanight.lab import report
    from pizzanight.lab.experiments import compare, simulate

    game = find_game(job.game)
    variants = {label: game.rules.read(settings) for label, settings in job.variants.items()}
    if len(variants) == 1:
        (rules,) = variants.values()
        results = simulate(game, rules, job.bots, games=job.games, jobs=1, seconds=job.seconds)
        return report.simulation_findings(results)
    comparison = compare(
        game, variants, job.bots, swept=job.swept, games=job.games, jobs=1, seconds=job.seconds
    )
    return report.comparison_findings(comparison)


def main() -> None:
    try:
        answer = Answer(findings(msgspec.json.decode(sys.stdin.buffer.read(), type=Assignment)))
    except PizzaNightError as error:
        answer = Answer(problem=str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    with suppress(BrokenPipeError):
        sys.stdout.buffer.write(msgspec.json.encode(answer))


if __name__ == "__main__":
    main()
