"""A lesson from gathering to finished, with its pause and its timer. Times are Unix times."""

from collections.abc import Container

from pizzanight.classroom.roll import Lesson, LessonPhase, Roll

FORGOTTEN_AFTER = 3 * 3600
"""A lesson in which nobody has done anything for this long is over, even if nobody finished it."""


def set_phase(roll: Roll, phase: LessonPhase, staying: Container[str | None], now: float) -> None:
    lesson = roll.lesson
    if phase == "gathering" and lesson.phase != "gathering":
        open_next_lesson(roll, staying)
    elif phase == "playing" or (phase == "finished" and lesson.phase == "playing"):
        roll.lessons_began.setdefault(lesson.number, now)
        lesson.phase, lesson.eyes_on_me = phase, False


def open_next_lesson(roll: Roll, staying: Container[str | None] = ()) -> None:
    """Every name is free again, but for those on the devices that are `staying`."""
    roll.lesson = Lesson(roll.lesson.number + (roll.lesson.number in roll.lessons_began))
    for pupil in roll.pupils:
        pupil.joined, pupil.table = pupil.joined and pupil.device in staying, None
        pupil.changing_device = False


def set_timer(lesson: Lesson, minutes: int | None) -> None:
    lesson.ends_at, lesson.seconds_left = None, minutes * 60 if minutes else None


def seconds_left(lesson: Lesson, now: float) -> float | None:
    return lesson.seconds_left if lesson.ends_at is None else max(0, lesson.ends_at - now)


def keep_time(lesson: Lesson, now: float) -> None:
    """Run the timer only while the class plays, and finish the lesson when it runs out."""
    left, playing = seconds_left(lesson, now), lesson.phase == "playing" and not lesson.eyes_on_me
    if left == 0:
        lesson.phase, lesson.eyes_on_me = "finished", False
        set_timer(lesson, None)
    elif left is not None and playing != (lesson.ends_at is not None):
        lesson.ends_at, lesson.seconds_left = (now + left, None) if playing else (None, left)
