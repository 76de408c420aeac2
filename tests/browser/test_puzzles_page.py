"""The puzzles' page, played as a person would."""

import json
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from pizzanight.games.all_or_nothing.bots import count_after
from pizzanight.games.all_or_nothing.events import Remove
from pizzanight.playback.puzzles import PuzzlePlayer, daily_id, puzzle_ids
from tests.support.axe import violations
from tests.support.languages import TOUR_LANGUAGE
from tests.support.layout import faults_in_translation, layout_faults
from tests.support.pages import button

pytestmark = pytest.mark.usefixtures("made_up_language")

KEY = "pizzanight.v1.puzzles"
TOTALS = "import('/static/puzzles/progress.js').then((progress) => progress.puzzleTotals())"


def laid_out(page, puzzle_id):
    expect(page.locator(f'[data-puzzle="{puzzle_id}"] .to-play')).to_be_visible()
    return PuzzlePlayer(puzzle_id)


def press(page, name):
    """By keyboard, which the guard against double taps lets through at once."""
    button(page, name).press("Enter")


def play(page, move):
    lower_half = isinstance(move, Remove) and move.card.startswith("black")
    page.locator(f'.to-play .held[data-card="{move.card}"]').first.locator(".way").nth(
        int(lower_half)
    ).click()


def solve(page, puzzle_id):
    laid_out(page, puzzle_id)
    moves = []
    while not (turn := PuzzlePlayer(puzzle_id).turn_after(",".join(moves))).verdict:
        position = turn.frames[-1].position
        page.locator(f'[data-position="{position.number}"]').wait_for()
        play(page, turn.hints.move)
        moves.append(str(position.seat_views[0].legal.index(turn.hints.move)))
    expect(page.locator("#speech")).to_have_text(f"Solved! {turn.verdict}", use_inner_text=True)


def test_a_wrong_move_is_punished_and_hints_come_in_steps(new_device, url):
    puzzle_id = next(name for name in puzzle_ids(4) if PuzzlePlayer(name).puzzle.theme == "wait")
    page = new_device(reduced_motion="reduce")
    page.add_init_script("""localStorage.setItem("pizzanight.v1.name", "Zoë $&");
        localStorage.setItem("pizzanight.v1.looks", '[["", {"chef": 6, "colour": 1}]]')""")
    page.goto(f"{url}/puzzles#{puzzle_id}")
    player = laid_out(page, puzzle_id)
    game, hints, goal = player.attempt.state, player.attempt.hints(), player.puzzle.goal
    expect(page.locator("#headline")).to_have_text(f"Score at least {goal.points} points in 2 turns.")
    expect(page.locator(".prize")).to_have_count(0)
    expect(page.locator('.player[data-chef-colour="1"] .player-name')).to_have_text("Zoë $&")
    expect(page.locator(".me .portrait use").first).to_have_attribute("href", "#chef-6")

    too_soon = next(move for move in game.legal if count_after(game.count, move) == game.target)
    play(page, too_soon)
    worth = game.view(game.turn).prizes[game.turn]
    expect(page.locator("#remark")).to_have_text(f"That way scores only {worth} points. You can get more.")
    expect(page.locator(".slip")).to_be_visible()
    expect(page.locator(".told")).to_contain_text("Zoë $&")
    press(page, "Try again")
    for step in (hints.idea, hints.card):
        expect(page.locator(".hinted")).to_have_count(0)
        press(page, "Hint")
        expect(page.locator("#remark")).to_have_text(step)
    press(page, "Hint")
    expect(page.locator(f'.held[data-card="{hints.move.card}"] .hinted')).to_be_focused()
    solve(page, puzzle_id)


def test_clean_solving_leads_up_a_level_whatever_storage_held(new_device, url):
    page = new_device(reduced_motion="reduce")
    page.clock.set_fixed_time(datetime(2027, 1, 10, 12, tzinfo=UTC))
    page.goto(url)
    page.evaluate(f"""localStorage.setItem("{KEY}", '{{"solved": "x", "skill": [], "daily": 7}}')""")
    page.get_by_role("link", name="Puzzles").click()
    for puzzle_id in puzzle_ids(1)[:3]:
        solve(page, puzzle_id)
        expect(page).to_have_url(f"{url}/puzzles#{puzzle_id}")
        press(page, "Next puzzle")
    laid_out(page, puzzle_ids(2)[0])
    page.go_back()
    laid_out(page, puzzle_ids(1)[2])
    page.go_forward()
    laid_out(page, puzzle_ids(2)[0])
    assert page.evaluate(TOTALS) == {"solved": 3, "hardest": 1, "bestStreak": 0}

    press(page, "Level 2")
    expect(page.locator(".tally").first).to_have_text(f"3 of {len(puzzle_ids(1))}")
    assert violations(page) + layout_faults(page, conditions=["phone", "phone, text at 200%"]) == []
    page.locator('[data-level="4"]').click()
    laid_out(page, puzzle_ids(4)[0])
    press(page, "Hint")
    assert violations(page) + layout_faults(page) == []
    page.goto(f"{url}/puzzles#nothing")
    expect(page.locator("#headline")).to_have_text("We don't have that puzzle.")


def test_once_all_are_solved_the_one_solved_longest_ago_comes_next(new_device, url):
    # An object would put an id that reads as a number first, however lately it was solved.
    ids = sorted(puzzle_ids(1), key=lambda name: not name.isdecimal() or name.startswith("0"))
    assert ids[0].isdecimal()
    solved = [[name, level] for level in range(2, 6) for name in puzzle_ids(level)] + [
        [name, 1] for name in ids
    ]
    page = new_device(reduced_motion="reduce")
    page.clock.set_fixed_time(datetime(2027, 1, 10, 12, tzinfo=UTC))
    page.add_init_script(f"localStorage.setItem('{KEY}', '{json.dumps({'solved': solved})}')")
    page.goto(f"{url}/puzzles")
    solve(page, ids[0])
    press(page, "Next puzzle")
    laid_out(page, ids[1])


def slip(page, puzzle_id):
    player = laid_out(page, puzzle_id)
    play(page, next(move for move in player.attempt.state.legal if move != player.puzzle.solution))
    expect(button(page, "Try again")).to_be_visible()
    expect(page.locator(".prompt")).to_be_empty()
    expect(page.locator(".player[aria-current]")).to_have_count(0)


def test_the_daily_keeps_its_slips_through_other_puzzles_and_stays_solved(new_device, url):
    daily = daily_id(date(2027, 1, 4))
    other = next(name for name in puzzle_ids(1) if name != daily)
    page = new_device(reduced_motion="reduce")
    page.clock.set_fixed_time(datetime(2027, 1, 4, 12, tzinfo=UTC))
    page.goto(f"{url}/puzzles#daily")
    slip(page, daily)
    page.goto(f"{url}/puzzles#{other}")
    slip(page, other)
    press(page, "Try again")
    solve(page, other)
    page.go_back()
    solve(page, daily)
    page.reload()
    expect(page.locator("#headline")).to_have_text("Solved!")
    expect(page.locator(".slip")).to_be_visible()
    press(page, "My result")
    expect(page.locator("#result")).to_contain_text("Solved in 2 tries.")


@pytest.mark.parametrize(("last_solved", "streak"), [("2027-01-03", 5), ("2027-01-02", 1), ("2031-01-01", 1)])
def test_the_daily_follows_the_players_own_date_and_keeps_a_streak(new_device, url, last_solved, streak):
    page = new_device(timezone_id="Asia/Tokyo", permissions=["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time(datetime(2027, 1, 3, 20, tzinfo=UTC))  # Monday morning there.
    before = json.dumps({"daily": {"day": last_solved, "streak": 4}, "bestStreak": 4})
    page.add_init_script(f"localStorage.setItem('{KEY}', '{before}')")
    page.goto(f"{url}/puzzles#daily")
    press(page, "Hint")
    solve(page, daily_id(date(2027, 1, 4)))
    press(page, "My result")
    press(page, "Copy my result")
    expect(page.locator("#copied")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Pizza Night puzzle, January 4, 2027",
        "Solved in 1 try.",
        "1 hint used.",
        "5 days in a row" if streak == 5 else "1 day in a row",
        f"{url}/puzzles#daily",
    ]
    assert page.evaluate(TOTALS)["bestStreak"] == max(streak, 4)
    if streak > 1:
        assert violations(page) + layout_faults(page, conditions=["phone", "phone, text at 200%"]) == []


def test_a_longer_language_fits_and_leaves_no_english(new_device, url):
    def tour(page):
        puzzle_id = next(name for name in puzzle_ids(4) if PuzzlePlayer(name).puzzle.players == 4)
        page.goto(f"{url}/puzzles#{puzzle_id}")
        laid_out(page, puzzle_id)
        press(page, "Hint")
        yield "a hint", page
        page.locator("#open-levels").click()
        yield "the levels", page

    page = new_device(language=TOUR_LANGUAGE, reduced_motion="reduce")
    assert faults_in_translation(tour(page), names=["Junior", "Gino", "Rosa", "Enzo"]) == []


def test_the_routes_name_what_is_wrong(new_device, url):
    get = new_device().request.get
    answers = [get(f"{url}/puzzles/{path}") for path in ("nothing/turn", "list?day=soon")]
    assert [(answer.status, answer.text()) for answer in answers] == [
        (404, "We don't have that puzzle."),
        (400, "'soon' is not a date: write it as YYYY-MM-DD"),
    ]
