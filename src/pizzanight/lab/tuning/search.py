"""Which rules to try next. Optuna suggests them, and no game is spent on any that could not win."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from math import inf
from random import Random

import optuna
from optuna.distributions import BaseDistribution, CategoricalDistribution, IntDistribution
from optuna.samplers import BaseSampler, TPESampler
from optuna.trial import TrialState, create_trial

from pizzanight.errors import RulesError
from pizzanight.lab.running import JobPart, Pool
from pizzanight.lab.tuning.candidates import Candidate
from pizzanight.lab.tuning.goals import Seats
from pizzanight.lab.tuning.question import Question
from pizzanight.lab.tuning.space import Point, moved

WAVE = 4
"""Candidates that are played together. It must not follow the number of workers, or the answer would."""
AT_RANDOM = 8
"""Candidates that are tried before Optuna's model has anything to go on."""
DISTANCE_WEIGHT = 0.05
"""What the largest change costs a candidate in Optuna's eyes, where missing a goal costs up to 1."""
RUN_OFF = 4
MOST_STEPS = 200
MOST_LOOKED_AT = 5000


def tree_of_parzen_estimators(seed: int) -> BaseSampler:
    return TPESampler(seed=seed, n_startup_trials=AT_RANDOM)


class Search:
    def __init__(
        self, question: Question, sampler: Callable[[int], BaseSampler] = tree_of_parzen_estimators
    ) -> None:
        self.tried: list[Candidate] = []
        self.games = 0
        self.unplayable = 0
        self.refusal: RulesError | None = None
        """Why the first rules that could not be played were refused."""
        self._question, self._space = question, question.space
        self._rng = Random(f"{question.seed}/search")
        self._seen: set[Point] = set()
        self._hunches = [self._space.nearest]
        """Tried before anything that Optuna suggests."""
        self._to_beat = inf
        """The distance of the smallest change that has cleared every goal."""
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        self._study = optuna.create_study(sampler=sampler(self._rng.getrandbits(32)))
        self._choices: dict[str, BaseDistribution] = {
            axis.key: IntDistribution(0, len(axis.values) - 1)
            if axis.ordered
            else CategoricalDistribution(range(len(axis.values)))
            for axis in self._space.axes
        }

    @property
    def best(self) -> Candidate | None:
        return min(self.tried, key=Candidate.rank, default=None)

    def steps(self, pool: Pool, most: int) -> Iterator[int]:
        """Try `most` candidates, and then any that pare the winner down. Yields how many are decided."""
        while wave := list(islice(iter(partial(self._next, most), None), WAVE)):
            while parts := [
                (candidate, table, part)
                for candidate in wave
                if candidate.distance < self._to_beat
                for table, part in candidate.next_parts().items()
            ]:
                self._play(pool, parts)
                self._note_winner(wave)
                yield len(self.tried) - len({candidate for candidate, _, _ in parts})
            for candidate in wave:
                if not candidate.next_parts():
                    self._tell(candidate)

    def run_off(self, pool: Pool) -> Iterator[int]:
        """If none cleared the goals, the closest play on: they may have been dropped for want of a margin."""
        if self._to_beat == inf:
            in_time = (candidate for candidate in self.tried if not candidate.drags_on)
            for done, each in enumerate(sorted(in_time, key=lambda c: (c.miss, c.distance))[:RUN_OFF]):
                yield done
                self._play(pool, [(each, table, part) for table, part in each.parts_to_catch_up().items()])

    def _play(self, pool: Pool, parts: Sequence[tuple[Candidate, Seats, JobPart]]) -> None:
        for place, sums in pool.play([part for _, _, part in parts]):
            candidate, table, _ = parts[place]
            candidate.sums[table] += sums
            self.games += sums.counts["games"]

    def _note_winner(self, wave: list[Candidate]) -> None:
        best = min(wave, key=Candidate.rank)
        if best.cleared and best.distance < self._to_beat:
            self._to_beat, self._hunches = best.distance, self._space.smaller_changes(best.point)

    def _next(self, most: int) -> Candidate | None:
        """Rules that are new, can be played, and would be the smallest change yet to clear the goals."""
        while self._hunches:
            if candidate := self._admit(self._hunches.pop(0)):
                return candidate
        if len(self.tried) >= most:
            return None
        unseen = (point for point in self._space.nearer_than(self._to_beat) if point not in self._seen)
        points = chain(self._walk_from(self._ask()), islice(unseen, MOST_LOOKED_AT))
        return next(filter(None, map(self._admit, points)), None)

    def _admit(self, point: Point) -> Candidate | None:
        if point in self._seen or self._space.distance(point) >= self._to_beat:
            return None
        self._seen.add(point)
        try:
            self.tried.append(Candidate(self._question, point))
        except RulesError as error:
            self.unplayable += 1
            self.refusal = self.refusal or error
            return None
        return self.tried[-1]

    def _walk_from(self, point: Point) -> Iterator[Point]:
        """It, and then its neighbours, a rule at a time: towards the start while the change is too large."""
        for _ in range(MOST_STEPS):
            yield point
            number = self._rng.randrange(len(point))
            axis, place = self._space.axes[number], point[number]
            if self._space.distance(point) >= self._to_beat:
                between = self._rng.randint(*sorted((place, axis.nearest)))
                place = between if axis.ordered else axis.nearest
            elif axis.ordered:
                place = min(max(place + self._rng.choice((-1, 1)), 0), len(axis.values) - 1)
            else:
                place = self._rng.randrange(len(axis.values))
            point = moved(point, number, place)

    def _ask(self) -> Point:
        trial = self._study.ask(self._choices)
        # A neighbour may be played in its place, so Optuna forgets this trial and is told of that one.
        self._study.tell(trial, state=TrialState.FAIL)
        return tuple(trial.params[key] for key in self._choices)

    def _tell(self, candidate: Candidate) -> None:
        loss = candidate.miss + DISTANCE_WEIGHT * candidate.distance / len(self._choices)
        params = dict(zip(self._choices, candidate.point, strict=True))
        self._study.add_trial(create_trial(params=params, distributions=self._choices, value=loss))
