"""A class as each kind of page may see it."""

from functools import cache

from pizzanight.classroom import notices
from pizzanight.classroom.class_table import ClassTable, Shared
from pizzanight.classroom.enrolment import free_names
from pizzanight.classroom.games_in_play import GamesInPlay
from pizzanight.classroom.phases import seconds_left
from pizzanight.classroom.plans import TEACHING, Differences, Plan
from pizzanight.classroom.roll import MOST_AT_A_DEVICE, Pupil, Roll
from pizzanight.classroom.storage import Score
from pizzanight.games import GAMES
from pizzanight.messages import Message
from pizzanight.table.referee import in_ms


def lesson_card(roll: Roll, now: float) -> notices.LessonCard:
    lesson, left = roll.lesson, seconds_left(roll.lesson, now)
    timer = None if left is None else in_ms(left), lesson.ends_at is not None
    return notices.LessonCard(lesson.number, lesson.phase, lesson.eyes_on_me, *timer, roll.plan.game_id)


def pupil_view(roll: Roll, games: GamesInPlay, device: str) -> notices.PupilView:
    mine, table = roll.on_device(device), games.table_of(device)
    room_for_more = len(mine) < MOST_AT_A_DEVICE
    free = free_names(roll, device) if room_for_more else []
    return notices.PupilView(
        class_name=roll.name,
        lesson=lesson_card(roll, roll.active_at),
        mine=[_tag(pupil, roll.shown_name(pupil)) for pupil in mine],
        table=table.number if table else None,
        free_names=[_tag(pupil, pupil.name) for pupil in free],
        last_used=[pupil.id for pupil in free if pupil.device == device],
        room_for_more=room_for_more,
        locked=roll.locked,
        made_up_names=roll.made_up_names,
    )


def projector_view(shared: Shared, games: GamesInPlay) -> notices.ProjectorView:
    roll = shared.roll
    return notices.ProjectorView(
        class_name=roll.name,
        lesson=lesson_card(roll, roll.active_at),
        locked=roll.locked,
        pupils=[_tag(pupil, roll.shown_name(pupil)) for pupil in roll.joined],
        tables={n: [p.id for p in roll.at_table(n) if p.joined] for n in _table_numbers(roll)},
        pizzas=games.pizzas,
        sums=sum(_score(pupil, shared).tried for pupil in roll.pupils),
        talk=_talking_points(roll.plan) if roll.lesson.phase == "finished" else [],
    )


def teacher_view(shared: Shared, games: GamesInPlay, answering: set[str | None]) -> notices.TeacherView:
    roll, stuck = shared.roll, {table.stuck_pupil() for table in games.tables.values()}

    def card(pupil: Pupil) -> notices.PupilCard:
        away, score = pupil.joined and pupil.device not in answering, _score(pupil, shared)
        sharing = roll.on_device(pupil.device) if pupil.joined and pupil.device else []
        return notices.PupilCard(
            id=pupil.id,
            name=pupil.name,
            made_up_name=pupil.made_up_name if roll.made_up_names else None,
            chef=pupil.chef,
            joined=pupil.joined,
            away=away,
            stuck=pupil.id in stuck and pupil.joined and not away,
            table=pupil.table if pupil.joined else None,
            shares_with=next((other.id for other in sharing if other is not pupil), None),
            differences=pupil.differences,
            tried=score.tried,
            right=score.right,
        )

    return notices.TeacherView(
        class_name=roll.name,
        lesson=lesson_card(roll, roll.active_at),
        locked=roll.locked,
        made_up_names=roll.made_up_names,
        plan=roll.plan,
        games=[notices.GameChoice(game, GAMES[game].title, [*how.levels]) for game, how in TEACHING.items()],
        pupils=[card(pupil) for pupil in roll.pupils],
        tables=[_table_card(number, roll, games.tables.get(number)) for number in _table_numbers(roll)],
        other_devices=len(roll.teachers) - 1,
    )


def _table_card(number: int, roll: Roll, table: ClassTable | None) -> notices.TableCard:
    differences = roll.table_differences.get(number, Differences())
    if table is None:
        return notices.TableCard(number, differences, [], filled=0, slices=1, pizzas=0, over=False)
    state = table.match.state
    scores, to_move = table.setup.game.scores(state), state.to_move()
    seats = [
        notices.TableSeat(None if seat.bot else seat.id, seat.name, scores[place], place == to_move)
        for place, seat in enumerate(table.setup.seats)
    ]
    return notices.TableCard(
        number, differences, seats, *table.teaching.progress(state), table.pizzas, state.over
    )


def _table_numbers(roll: Roll) -> list[int]:
    return sorted({pupil.table for pupil in roll.joined if pupil.table})


@cache
def _talking_points(plan: Plan) -> list[Message]:
    """A whole leaflet is too much to write at every review."""
    leaflet = plan.game.leaflet
    return [*leaflet(plan.rules).talk] if leaflet else []


def _score(pupil: Pupil, shared: Shared) -> Score:
    return shared.scores.get((pupil.id, shared.roll.lesson.number), Score())


def _tag(pupil: Pupil, name: str) -> notices.NameTag:
    return notices.NameTag(pupil.id, name, pupil.chef)
