"""What a class's answers show: to its teacher, on a page and in files, and to each pupil, their own."""

import asyncio
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from functools import partial

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pizzanight.classroom import report_figures, report_headline
from pizzanight.classroom.practice import practice_sheets
from pizzanight.classroom.report import make_report, results_of
from pizzanight.classroom.roll import Roll
from pizzanight.classroom.skills import written
from pizzanight.classroom.spreadsheet import MEDIA_TYPE, spreadsheet
from pizzanight.classroom.storage import Answer, player_key
from pizzanight.messages import listed, msg, series
from pizzanight.printing.choices import Choices
from pizzanight.table.storage import FinishedGame
from pizzanight.web import devices
from pizzanight.web.jobs import kinds
from pizzanight.web.jobs.practice import PracticeOrder
from pizzanight.web.languages import language_of
from pizzanight.web.limits import address_of
from pizzanight.web.rendering import page, page_in
from pizzanight.web.routes.answers import attachment, packed_attachment
from pizzanight.web.routes.class_access import roll_of, teachers_roll
from pizzanight.web.site import site_of

LESSONS_FOR_A_COMMAND = 5
"""Against the limit on commands."""
EARLIER_LESSONS = 5
GAMES_SHOWN = 3


async def report_page(request: Request) -> Response:
    roll = await teachers_roll(request)
    lesson, answers = await _chosen_answers(request, roll, earlier=EARLIER_LESSONS)
    games = {pupil.id: await _latest_games(request, pupil.id) for pupil in roll.pupils}

    def render() -> Response:
        report = make_report(roll, answers, lesson)
        return page(
            request,
            "class/report.html",
            code=_code(request),
            roll=roll,
            lesson=lesson,
            began={number: datetime.fromtimestamp(time, UTC) for number, time in roll.lessons_began.items()},
            report=report,
            played=games,
            headline=report_headline.headline(report),
            troubles=report_headline.troubles,
            listed=listed,
            series=series,
            written=written,
            fewest=report_figures.FEWEST_TO_JUDGE,
            secure=report_figures.SECURE_PERCENT,
        )

    return await asyncio.to_thread(render)


async def report_csv(request: Request) -> Response:
    roll = await teachers_roll(request)
    lesson, answers = await _chosen_answers(request, roll)
    content = await asyncio.to_thread(spreadsheet, roll, answers, language_of(request))
    return _private(attachment(content, f"report-{_code(request)}-{lesson or 'all'}.csv", MEDIA_TYPE))


async def practice_pdf(request: Request) -> Response:
    roll, site = await teachers_roll(request), site_of(request)
    paper = Choices(request.query_params.get("paper", "a4").lower()).paper
    if not roll.pupils:
        raise HTTPException(404, msg("This class has no pupils yet."))
    lesson, answers = await _chosen_answers(request, roll)
    sheets = await asyncio.to_thread(practice_sheets, roll, answers)
    order = msgspec.json.encode(PracticeOrder(roll.name, sheets, paper))
    claim = partial(site.limiter.pdfs.claim, address_of(request))
    pdf = await site.runner.run(request, kinds.PRACTICE, order, claim)
    return _private(packed_attachment(pdf, f"practice-{_code(request)}-{lesson or 'all'}.pdf"))


async def my_sums(request: Request) -> Response:
    """Only this lesson's: a name needs no password, and a school's devices pass from hand to hand."""
    roll, device = await roll_of(request), devices.sent_device(request)
    pupils, lesson = roll.on_device(device) if device else [], roll.lesson.number
    site_of(request).limiter.allow_command(address_of(request))
    answers = await site_of(request).registry.store.answers(_code(request), lesson) if pupils else []
    mine = [
        (roll.shown_name(pupil), results_of([a for a in answers if a.pupil == pupil.id], lesson))
        for pupil in pupils
    ]
    return page_in(language_of(request), "class/my-sums.html", mine=mine, written=written)


async def _chosen_answers(request: Request, roll: Roll, earlier: int = 0) -> tuple[int | None, list[Answer]]:
    """The lesson, or `None` for all, with its answers and those of some `earlier` lessons that have any."""
    asked, latest = request.query_params.get("lesson", ""), roll.lesson.number
    if asked == "all":
        return None, [a async for _, found in _each_lesson(request, range(1, latest + 1)) for a in found]
    if asked and not (asked.isdecimal() and len(asked) < 10 and 1 <= int(asked) <= latest):
        raise HTTPException(404, msg("This class has had no such lesson."))
    chosen, kept = int(asked or 0), []
    async for lesson, found in _each_lesson(request, range(chosen or latest, 0, -1)):
        if found or lesson == chosen:
            chosen = chosen or lesson
            kept.append(found)
        if len(kept) > earlier:
            break
    return chosen or latest, [answer for found in reversed(kept) for answer in found]


async def _each_lesson(request: Request, lessons: range) -> AsyncIterator[tuple[int, list[Answer]]]:
    site = site_of(request)
    for read, lesson in enumerate(lessons):
        if read % LESSONS_FOR_A_COMMAND == 0:
            site.limiter.allow_command(address_of(request))
        yield lesson, await site.registry.store.answers(_code(request), lesson)
        await asyncio.sleep(0)  # SQLite reads on the loop, so let the live tables in between.


async def _latest_games(request: Request, pupil: int) -> list[tuple[datetime, FinishedGame]]:
    finished = await site_of(request).registry.store.finished_games(player_key(_code(request), pupil))
    await asyncio.sleep(0)
    return [(datetime.fromtimestamp(ended, UTC), game) for ended, game in finished[:GAMES_SHOWN]]


def _code(request: Request) -> str:
    return str(request.path_params["code"])


def _private(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


ROUTES = [
    Route("/c/{code}/report", report_page),
    Route("/c/{code}/report.csv", report_csv),
    Route("/c/{code}/practice.pdf", practice_pdf),
    Route("/c/{code}/my-sums", my_sums),
]
