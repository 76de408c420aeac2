"""A lesson's tables: how they fill, what the teacher does to all at once, and what each screen learns."""

from random import Random

import msgspec
import pytest

from pizzanight.classroom import commands
from pizzanight.classroom.commands import EyesOnMe, Join, SetPhase, SetTimer
from pizzanight.classroom.games_in_play import RESULT_SECONDS, SERVING_SECONDS
from pizzanight.classroom.grouping import into_tables
from pizzanight.classroom.plans import LEVELS, Differences, Plan
from pizzanight.classroom.roll import Pupil, Roll
from pizzanight.classroom.storage import Answer, ErasePupil, Score
from pizzanight.games.all_or_nothing.teaching import ROUNDS_A_GAME
from pizzanight.table.commands import AskHint, Miss, Move
from pizzanight.table.dealer import TURN_AFTER_A_MISSED_ONE, TURN_IN_CLASS
from pizzanight.table.notices import Hint, Position, Room
from pizzanight.table.storage import Finish
from tests.support.school import School

BETWEEN_GAMES = SERVING_SECONDS + RESULT_SECONDS + 2


def to_move(school):
    school.run_until(lambda: any(pupil.legal for pupil in school.pupils))
    return next(pupil for pupil in school.pupils if pupil.legal)


def rounds_at(table):
    return table.teaching.rounds(table.match.state)


def card_of(school, pupil):
    return next(card for card in school.teacher.view.pupils if card.id == pupil.id)


@pytest.mark.parametrize(
    ("pupils", "size", "sizes"),
    [(35, 3, [2] + [3] * 11), (35, 4, [3] + [4] * 8), (5, 4, [2, 3]), (5, 2, [2, 3]), (60, 2, [2] * 30)],
)
def test_tables_fill_by_themselves(pupils, size, sizes):
    assert School(pupils, table_size=size).start().sizes == sizes


def test_nobody_is_left_over_whoever_shares_a_device():
    rng = Random(1)
    for _ in range(300):
        roll = Roll("", [], 0, plan=Plan(table_size=rng.randint(2, 4)))
        devices = [str(device) for device in range(rng.randint(2, 9)) for _ in range(rng.choice((1, 2)))]
        pupils = [Pupil(number, "", device=device) for number, device in enumerate(devices)]
        tables = into_tables(pupils, roll, lambda pupil: Score(), rng)
        assert sorted(pupil.id for table in tables for pupil in table) == list(range(len(pupils)))
        assert {len(table) for table in tables} <= {2, 3, 4}
        assert sum(len({pupil.device for pupil in table}) for table in tables) == len(set(devices))


def test_similar_results_sit_together():
    school = School(6, grouping="similar")
    for weak in school.pupils[::2]:
        weak.wrong_answers = [99]
    school.start(playing=True).clock.advance(60)
    school.tell(commands.Regroup())
    assert school.pupils[0].company == ["P0", "P2", "P4"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_levels_sums_reach_its_number_and_never_pass_it(level):
    school = School(4, level=level, table_size=2).start(playing=True)
    school.run_until(lambda: school.projector.view.pizzas >= 4)
    assert max(max(answer.before, answer.after) for answer in school.answers()) == level
    assert any(answer.after < answer.before for answer in school.answers())


@pytest.mark.parametrize(("pupils", "size", "after"), [(6, 3, [3, 4]), (8, 4, [2, 3, 4])])
def test_a_latecomer_plays_at_once_and_has_classmates_by_the_next_round(pupils, size, after):
    school = School(pupils, table_size=size).start(playing=True)
    school.clock.advance(3)
    tables, late = list(school.tables.values()), school.arrive("Late")
    assert late.company == ["Late", "Nonna"]
    school.run_until(lambda: any(map(rounds_at, tables)))
    school.clock.advance(BETWEEN_GAMES)
    assert school.sizes == after
    assert "Nonna" not in late.company


def test_two_latecomers_sit_together_at_once():
    school = School(3).start()
    first, _ = school.arrive("Ada"), school.arrive("Bo")
    assert first.company == ["Ada", "Bo"]


@pytest.mark.parametrize("game", ["all-or-nothing", "slice"])
def test_a_table_that_finishes_plays_again(game):
    school = School(3, game_id=game).start(playing=True)
    [table] = school.tables.values()
    school.run_until(lambda: school.stored(Finish), seconds=3 * 3600)
    assert rounds_at(table) == (ROUNDS_A_GAME if game == "all-or-nothing" else 0)
    school.clock.advance(BETWEEN_GAMES)
    assert [(pupil.room.match, pupil.room.phase) for pupil in school.pupils] == [(2, "playing")] * 3
    assert school.projector.view.pizzas == table.pizzas > 0


def test_a_pupil_who_is_moved_takes_their_place_at_once():
    school = School(7, table_size=4).start()
    full, roomy = sorted(school.tables.values(), key=lambda table: -len(table.pupils))
    assert "room for 4" in school.teacher.refusal(commands.MovePupil(min(roomy.pupils), full.number))
    school.tell(commands.MovePupil(moved := min(full.pupils), roomy.number))
    assert school.tables[roomy.number].pupils == roomy.pupils | {moved}
    assert school.tables[full.number].pupils == full.pupils - {moved}


def test_tables_that_the_teacher_made_before_the_start_are_kept():
    school = School(5)
    for pupil in school.pupils[:2]:
        school.tell(commands.MovePupil(pupil.id, 7))
    school.tell(commands.VaryTable(7, Differences(level=6, open_hands=True)))
    school.start()
    assert school.pupils[0].company == ["P0", "P1"]
    levels = [(pupil.room.rules["slices"], pupil.room.rules["hands"]) for pupil in school.pupils]
    assert levels == [(6, "open")] * 2 + [(12, "hidden")] * 3


def test_a_pupil_can_differ_unseen_by_the_others():
    school = School(2, hints=False).start()
    helped = to_move(school)
    [other] = [pupil for pupil in school.pupils if pupil is not helped]
    rooms_before = [notice for notice in other.heard if isinstance(notice, Room)]
    school.tell(commands.VaryPupil(helped.id, Differences(level=6, say_count=False, hints=True)))
    assert other.room == rooms_before[-1]
    assert [seat.say_count for seat in other.room.seats] == [seat.mine for seat in other.room.seats]
    assert (helped.room.hints, any(seat.say_count for seat in helped.room.seats)) == (True, False)
    helped.send(AskHint(helped.position.match, helped.position.number))
    assert isinstance(helped.heard[-1], Hint)
    helped.send(helped.sum_command(Move, []))
    assert "Hints are off" in other.refusal(AskHint(other.position.match, other.position.number))
    school.tell(commands.Regroup())
    assert (other.room.rules["slices"], {seat.sums_to for seat in other.room.seats}) == (12, {None})
    assert [seat.sums_to for seat in helped.room.seats if seat.mine] == [6]


def test_pupils_of_one_level_are_grouped_and_play_it():
    school = School(7)
    for pupil in school.pupils[:2]:
        school.tell(commands.VaryPupil(pupil.id, Differences(level=6)))
    assert [pupil.room.rules["slices"] for pupil in school.start().pupils] == [6] * 2 + [12] * 5


@pytest.mark.parametrize("seed", range(4))
def test_pupils_whom_the_teacher_parted_stay_apart(seed):
    school = School(6, table_size=2, level=6, seed=seed).start(playing=True)
    moved, left = (school.pupils[pupil - 1] for pupil in school.tables[1].pupils)
    school.tell(commands.MovePupil(moved.id, 2))
    school.run_until(lambda: "Nonna" not in left.company)
    assert left.view.table == 3


def test_a_new_level_waits_for_the_round_but_a_new_game_does_not():
    school = School(2).start(playing=True)
    [table], pupil = school.tables.values(), school.pupils[0]
    school.plan(level=20)
    school.run_until(lambda: pupil.room.rules["slices"] == 20)
    assert rounds_at(table) == 1
    school.plan(game_id="slice")
    assert (pupil.room.game.id, pupil.room.phase) == ("slice", "playing")


def test_eyes_on_me_holds_every_table_and_the_timer_through_a_restart():
    school = School(6).start(playing=True)
    school.tell(SetTimer(2))
    school.clock.advance(30)
    school.tell(EyesOnMe(True))
    mover, numbers = next(p for p in school.pupils if p.legal), [p.position.number for p in school.pupils]
    assert mover.refusal(mover.sum_command(Move, [])) == "The game is paused."
    school.restart(after=300)
    late = school.arrive("Late")
    school.clock.advance(300)
    assert all(device.view.lesson.eyes_on_me for device in school.devices)
    assert [pupil.position.number for pupil in school.pupils] == numbers
    assert (late.view.table, late.view.lesson.timer_ms) == (None, 90_000)
    school.tell(EyesOnMe(False))
    school.clock.advance(89)
    assert school.projector.view.lesson.phase == "playing"
    assert school.projector.view.talk == []
    school.clock.advance(2)
    assert {(p.view.lesson.phase, p.view.table) for p in school.pupils} == {("finished", None)}
    assert len(school.projector.view.talk) == 3


def test_a_finished_lesson_can_carry_on_and_the_next_keeps_those_who_are_here():
    school = School(3).start()
    for phase in ("finished", "playing"):
        school.tell(SetPhase(phase))
    assert (school.sizes, school.roll.lesson.number) == ([3], 1)
    school.pupils[2].asleep = True
    school.restart()
    for phase in ("finished", "gathering", "gathering"):
        school.tell(SetPhase(phase))
    assert ([tag.name for tag in school.projector.view.pupils], school.roll.lesson.number) == (
        ["P0", "P1"],
        2,
    )


def test_the_teacher_sees_who_is_away_or_stuck():
    school = School(3).start()
    mover = to_move(school)
    sleeper = next(pupil for pupil in school.pupils if pupil is not mover)
    sleeper.asleep = True
    school.clock.advance(10)
    assert (card_of(school, sleeper).away, card_of(school, mover).stuck) == (True, False)
    mover.send(mover.sum_command(Miss, [40, 41]))
    school.clock.advance(1)
    assert [card.id for card in school.teacher.view.pupils if card.stuck] == [mover.id]
    [seat] = [seat for seat in school.teacher.view.tables[0].seats if seat.to_move]
    assert seat.pupil == mover.id


def test_a_sum_counts_once_from_its_first_answer_even_if_the_lesson_ends_on_it():
    school = School(2).start()
    first = to_move(school)
    first.send(first.sum_command(Miss, [40]))
    school.restart()
    first.send(first.sum_command(Miss, [40, 41]))
    first.send(command := first.sum_command(Move, [41]))
    first.send(command)
    second = to_move(school)
    second.send(second.sum_command(Miss, [42]))
    school.tell(SetPhase("finished"))
    assert [(a.pupil, a.wrong_answers) for a in school.answers()] == [(first.id, [40, 41]), (second.id, [42])]
    assert school.answers()[0] == Answer(first.id, 1, 0, school.answers()[1].before, [40, 41], 1500)
    assert [(card.tried, card.right) for card in school.teacher.view.pupils] == [(1, 0), (1, 0)]


def test_a_bots_moves_count_for_nobody():
    school = School(2).start(playing=True)
    player, sleeper = school.pupils
    sleeper.asleep = True
    school.run_until(lambda: len(school.answers()) >= 20)
    assert any(isinstance(notice, Position) and notice.chosen_for is not None for notice in player.heard)
    assert {answer.pupil for answer in school.answers()} == {player.id}


def test_a_pupil_who_leaves_their_page_open_holds_up_nobody_for_long():
    school = School(2).start(playing=True)
    player, idler = school.pupils
    idler.playing = False
    for patience in (TURN_IN_CLASS, TURN_AFTER_A_MISSED_ONE):
        school.run_until(lambda: idler.legal)
        began = school.clock.time()
        school.run_until(lambda: not idler.legal)
        assert school.clock.time() - began == pytest.approx(patience, abs=3)
    assert {answer.pupil for answer in school.answers()} == {player.id}


def test_a_pair_is_not_split_into_two_who_are_alone():
    school = School(2).start()
    assert "each alone" in school.teacher.refusal(commands.MovePupil(1, 5))


def test_the_projector_learns_nothing_from_mistakes():
    def projected(wrong_answers):
        school = School(4)
        school.pupils[0].wrong_answers = wrong_answers
        school.start(playing=True).clock.advance(120)
        return msgspec.json.encode(school.projector.heard, enc_hook=str)

    assert projected([]) == projected([99])
    assert b"green" not in projected([])


def test_removing_a_pupil_ends_their_game_and_deals_the_others_another():
    school = School(3).start()
    school.tell(commands.RemovePupil(gone := school.pupils[0].id))
    assert school.stored(ErasePupil) == [ErasePupil(gone)]
    assert (school.pupils[0].view.mine, school.pupils[1].company) == ([], ["P1", "P2"])


@pytest.mark.parametrize("seed", range(3))
def test_whatever_happens_everyone_who_is_here_soon_plays_with_classmates(seed):
    school, rng = School(9, seed=seed).start(playing=True), Random(seed)

    def anyone():
        return rng.choice(school.roll.pupils).id

    def nap():
        device = rng.choice(school.devices[2:])
        device.asleep = not device.asleep
        if not device.asleep:
            school.classroom.disconnect(device.screen)
            device.connect()

    def arrive():
        school.device().playing = True
        school.devices[-1].send(Join(f"P{rng.randrange(30)}"))

    events = [
        nap,
        arrive,
        arrive,
        school.restart,
        lambda: rng.choice(school.devices[2:]).send(Join(f"P{rng.randrange(30)}")),
        lambda: school.teacher.send(commands.MovePupil(anyone(), rng.randint(1, 6))),
        lambda: school.tell(commands.SignOut(anyone())),
        lambda: school.tell(rng.choice([commands.RemovePupil(anyone()), commands.Regroup()])),
        lambda: school.tell(commands.VaryPupil(anyone(), Differences(level=rng.choice([6, 10])))),
        lambda: school.tell(EyesOnMe(rng.random() < 0.3)),
        lambda: school.plan(table_size=rng.randint(2, 4), level=6),
    ]
    for _ in range(80):
        rng.choice(events)()
        school.clock.advance(rng.choice([0, 0, 1, 8, 25]))
        owners = [device for table in school.tables.values() for device in table.setup.people()]
        seated = [pupil for table in school.tables.values() for pupil in table.pupils]
        assert (len(set(owners)), len(set(seated))) == (len(owners), len(seated))
    school.tell(EyesOnMe(False))

    def in_company(device):
        seats = device.room.seats if device.view.table else []
        own = sorted(seat.id for seat in seats if seat.mine)
        return own == [tag.id for tag in device.view.mine] and sum(not (s.bot or s.away) for s in seats) >= 2

    here = [device for device in school.devices[2:] if not device.asleep and device.view.mine]
    school.run_until(lambda: all(map(in_company, here)), seconds=300)
