"""Who is in a class, under which name, on which device, and who may command it."""

from typing import get_args

import msgspec
import pytest

from pizzanight.classroom import commands, notices
from pizzanight.classroom.commands import Join, JoinAs, SetPhase, SignOut
from pizzanight.classroom.plans import Differences, Plan
from pizzanight.classroom.roll import MOST_PUPILS
from pizzanight.classroom.storage import ErasePupil
from pizzanight.table.commands import Pause, Pong
from tests.support.school import School

WEEK = 7 * 24 * 3600


def names(tags):
    return [tag.name for tag in tags]


def test_names_appear_on_the_projector_as_pupils_join():
    school = School(2)
    assert names(school.projector.view.pupils) == ["P0", "P1"]
    assert names(school.pupils[1].view.mine) == ["P1"]


@pytest.mark.parametrize("typed", ["Zoë Li", "ZOË  LI ", "Zoe\u0308 Li", "Zo\u200dë Li"])
def test_nobody_takes_a_name_that_is_in_use_even_while_its_owner_is_away(typed):
    school = School()
    zoe, rival = school.arrive("Zoë Li"), school.device()
    zoe.asleep = True
    school.clock.advance(600)
    assert "Somebody is using that name" in rival.refusal(Join(typed))
    assert "Somebody is using that name" in rival.refusal(JoinAs(zoe.id))
    assert rival.refusal(SignOut(zoe.id)) == "Only the teacher can do that."
    assert rival.view.mine == []


@pytest.mark.parametrize("finished", [True, False])
def test_a_pupil_on_another_device_next_week_is_the_same_pupil(finished):
    school = School(2).start()
    first, pupil_id = school.pupils[0], school.pupils[0].id
    if finished:
        school.tell(SetPhase("finished"))
    school.restart(after=WEEK)
    assert (first.view.mine, first.view.last_used, first.view.lesson.number) == ([], [pupil_id], 2)
    assert school.tables == {}
    assert school.arrive("p0").id == pupil_id
    assert names(first.view.free_names) == ["P1"]


def test_a_list_is_tapped_and_a_name_on_it_is_never_added_twice():
    school = School(1)
    school.tell(commands.AddPupils(["Ada", "p0", "Bo", "ADA"]))
    device = school.device()
    assert names(device.view.free_names) == ["Ada", "Bo"]
    device.send(JoinAs(device.view.free_names[1].id))
    assert (names(device.view.mine), names(device.view.free_names)) == (["Bo"], ["Ada"])


@pytest.mark.parametrize("typed", [["Ada", "\u200b"], [f"N{number}" for number in range(MOST_PUPILS)]])
def test_a_list_that_is_refused_adds_nobody(typed):
    school = School(1)
    assert school.teacher.refusal(commands.AddPupils(typed))
    assert names(school.teacher.view.pupils) == ["P0"]


@pytest.mark.parametrize("phase", ["gathering", "playing"])
def test_a_mistyped_name_leaves_no_trace(phase):
    school = School()
    school.tell(SetPhase(phase))
    pupil = school.arrive("Adda")
    pupil.send(SignOut(pupil.id))
    assert (school.teacher.view.pupils, school.tables, school.stored(ErasePupil)) == ([], {}, [ErasePupil(1)])


def test_a_class_that_was_prepared_the_night_before_takes_its_first_pupil():
    school = School()
    school.tell(commands.AddPupils(["Ada"]))
    school.restart(after=WEEK)
    ada = school.arrive("Ada")
    school.clock.advance(60)
    assert (names(ada.view.mine), ada.view.lesson.number) == (["Ada"], 1)


def test_pages_left_open_overnight_do_not_keep_a_lesson_going(monkeypatch):
    monkeypatch.setattr("pizzanight.classroom.phases.FORGOTTEN_AFTER", 1500)
    school = School(2, level=6).start()
    school.clock.advance(1501)
    assert (school.roll.lesson.number, school.roll.joined, school.tables) == (2, [], {})


def test_sharing_a_device_at_a_full_table_waits_for_the_round_and_then_splits_it():
    school = School(4, table_size=4).start(playing=True)
    [table] = school.tables.values()
    school.pupils[0].send(Join("Twin"))
    school.run_until(lambda: school.sizes != [4])
    assert (table.teaching.rounds(table.match.state), school.sizes) == (1, [2, 3])
    assert len(school.pupils[0].position.seat_views) == 2


def test_a_pupil_whose_device_died_gets_their_seat_back_on_another_despite_a_lock():
    school = School(2).start()
    school.tell(commands.AddPupils(["P0"]))
    school.tell(commands.Lock(True))
    old, new = school.pupils[0], school.device()
    hand = old.position.seat_views[0].view.hand
    school.tell(SignOut(old.id))
    assert (old.view.mine, old.view.table) == ([], None)
    new.send(Join("P0"))
    assert new.position.seat_views[0].view.hand == hand


def test_a_locked_class_lets_nobody_new_in_and_shows_them_no_list():
    school = School(1)
    school.tell(commands.AddPupils(["Ada"]))
    school.tell(commands.Lock(True))
    stranger = school.device()
    assert stranger.view.free_names == []
    for command in (Join("Bo"), Join("Ada"), JoinAs(2)):
        assert "locked" in stranger.refusal(command)
    school.restart(after=WEEK)
    assert school.pupils[0].refusal(JoinAs(1)) is None


def test_made_up_names_hide_real_ones_from_all_but_the_teacher():
    school = School(2).start()
    school.tell(commands.MakeUpNames(True))
    for _ in range(58):
        school.arrive("Rude")
    shown = names(school.projector.view.pupils)
    assert len(set(shown) - {"P0", "P1", "Rude"}) == 60
    assert school.pupils[0].company == sorted(shown[:2])
    assert [(card.name, card.made_up_name) for card in school.teacher.view.pupils[:1]] == [("P0", shown[0])]


def test_a_new_name_shows_at_once_in_a_game():
    school = School(2).start(playing=True)
    first, second = school.pupils
    assert "already" in school.teacher.refusal(commands.RenamePupil(first.id, "p1"))
    school.tell(commands.RenamePupil(first.id, "Ada"))
    assert second.company == ["Ada", "P1"]
    school.run_until(lambda: any("Ada" in told for told in second.position.told), seconds=10)


def test_two_pupils_share_a_device_and_a_table_but_a_third_may_not():
    school = School(7)
    shared = school.pupils[0]
    shared.send(Join("Twin"))
    assert "Two pupils" in shared.refusal(Join("Triplet"))
    school.start()
    for _ in range(5):
        assert len(shared.position.seat_views) == 2
        school.tell(commands.Regroup())


TEACHERS_COMMANDS = [
    commands.MakeTeacherKey(),
    commands.ForgetOtherDevices(),
    commands.RenameClass("Ours"),
    commands.Lock(True),
    commands.MakeUpNames(True),
    commands.DeleteClass(),
    commands.AddPupils(["Cy"]),
    commands.RenamePupil(1, "Cy"),
    commands.RemovePupil(2),
    commands.SetPlan(Plan(level=6)),
    commands.VaryTable(1, Differences(hints=True)),
    commands.VaryPupil(1, Differences(say_count=False)),
    commands.MovePupil(1, 2),
    commands.Regroup(),
    SetPhase("finished"),
    commands.EyesOnMe(True),
    commands.SetTimer(1),
]


def test_only_the_teacher_controls_anything_however_long_they_are_away():
    pupils_own = {*get_args(commands.AtTable), Pong, Join, JoinAs, SignOut, commands.UseTeacherKey}
    assert {*map(type, TEACHERS_COMMANDS)} == {*get_args(commands.ClassCommand)} - pupils_own
    school = School(2).start()
    school.classroom.disconnect(school.teacher.screen)
    school.clock.advance(1800)
    pupil, before = school.pupils[0], msgspec.json.encode(school.roll)
    for device in (pupil, school.projector, school.device(pupil.device, "teacher")):
        for command in TEACHERS_COMMANDS:
            assert device.refusal(command) == "Only the teacher can do that."
    assert pupil.refusal(Pause(True))
    assert (pupil.room.hosting, pupil.room.paused) == (False, None)
    assert msgspec.json.encode(school.roll) == before


def test_a_private_link_opens_the_class_until_a_newer_one_is_made():
    school = School(1)
    school.tell(commands.MakeTeacherKey())
    [key] = [notice.key for notice in school.teacher.heard if isinstance(notice, notices.TeacherKey)]
    assert key not in repr([school.ledger.changes, school.projector.heard, school.pupils[0].heard])
    phone, late = school.device(role="teacher"), school.device(role="teacher")
    assert phone.heard == [notices.KeyNeeded()]
    phone.send(commands.UseTeacherKey(key))
    assert names(phone.view.pupils) == ["P0"]
    school.tell(commands.MakeTeacherKey())
    assert "no longer works" in late.refusal(commands.UseTeacherKey(key))
    school.tell(commands.ForgetOtherDevices())
    assert phone.view == late.view == notices.KeyNeeded()
