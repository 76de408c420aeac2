"""Everything around a game: getting to a table, staying at it, and what comes after."""

import json

import pytest
from playwright.sync_api import expect

from pizzanight.games import GAMES
from tests.support.pages import (
    add_bot,
    button,
    choose_from_menu,
    end_game,
    host_table,
    join_table,
    pick,
    play_now,
    scrolls,
    start,
)


@pytest.fixture
def pair(new_device, url):
    """Ada hosts All or Nothing, and Ben has sat down."""
    ada, ben = new_device(), new_device()
    join_table(ben, host_table(ada, url, "all-or-nothing"), "Ben")
    expect(names(ada)).to_have_text(["Ada", "Ben"])
    return ada, ben


def names(page):
    return page.locator("#seats bdi")


def board(page):
    return page.locator("#board-host > *")


@pytest.mark.parametrize("game", GAMES)
def test_play_now_is_one_tap_from_a_board_that_fills_the_phone(new_device, url, game):
    page = new_device()
    play_now(page, url, game)
    expect(names(page)).to_have_count(3)
    expect(button(page, "Start")).to_be_in_viewport(ratio=1)
    start(page)
    assert board(page).bounding_box() == {"x": 0, "y": 46, "width": 360, "height": 594}
    assert not scrolls(page)
    button(page, "How to play").click()
    expect(page.get_by_role("dialog", name=f"How to play {GAMES[game].title}")).to_be_visible()


def test_the_host_arranges_the_table_and_a_guest_sees_it(pair):
    ada, ben = pair
    add_bot(ada)
    ada.get_by_label("Nonna's level").select_option("Easy")
    pick(ada, "Hands", "Challenge")
    expect(ben.get_by_text("Easy bot")).to_be_visible()
    expect(ben.get_by_role("radio", name="Challenge")).to_be_checked()
    expect(ben.get_by_role("radio", name="Simple")).to_be_disabled()
    expect(button(ben, "Start")).to_be_hidden()
    button(ada, "Remove Ben").click()
    expect(names(ben)).to_have_text(["Ada", "Nonna"])
    expect(button(ben, "Sit down")).to_be_visible()


def test_news_never_disturbs_a_name_being_typed(pair):
    ada, ben = pair
    ben.get_by_label("Your name").fill("<b>Be")
    add_bot(ada)
    expect(names(ben)).to_have_count(3)
    ben.keyboard.type("nny</b>\n")
    expect(names(ada)).to_have_text(["Ada", "<b>Benny</b>", "Nonna"])


def test_a_reload_keeps_the_seat_and_the_next_table_knows_the_name(pair, url):
    _, ben = pair
    ben.reload()
    expect(ben.get_by_role("listitem").filter(has_text="Ben")).to_contain_text("You")
    play_now(ben, url, "slice")
    expect(names(ben).first).to_have_text("Ben")


def test_a_full_table_of_long_names_fits_without_storage_or_clipboard(new_device, url):
    page = new_device()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }});"
        "delete Navigator.prototype.clipboard"
    )
    table = host_table(page, url, "slice", "W" * 32, from_home_page=True)
    for _ in range(7):
        add_bot(page)
    expect(names(page)).to_have_count(8)
    assert page.locator(".courses").evaluate("courses => courses.scrollWidth <= courses.clientWidth")
    button(page, "Copy").click()
    page.get_by_label("Your name").clear()
    page.keyboard.press("ControlOrMeta+V")
    expect(page.get_by_label("Your name")).to_have_value(table[:32])


def test_a_rematch_and_then_the_other_game(pair):
    ada, ben = pair
    pick(ada, "Play until", "We're full")
    start(ada)
    first_board = board(ben).element_handle()
    end_game(ada)
    expect(ben.locator(".closing")).to_contain_text("pick what's next")
    with ben.expect_download() as download:
        ben.get_by_role("link", name="Download the record").click()
    assert '"Ben"' in download.value.path().read_text()

    button(ada, "Rematch").click()
    expect(ben.locator(".closing")).to_be_hidden()
    assert not first_board.evaluate("board => board.isConnected")
    end_game(ada)
    ada.reload()
    expect(button(ada, "Play Slice")).to_be_in_viewport(ratio=1)
    button(ada, "Play Slice").click()
    expect(ben.get_by_role("heading", name="Slice", exact=True)).to_be_visible()
    expect(names(ben)).to_have_text(["Ada", "Ben"])


def test_pausing_leaving_and_going_back_to_the_lobby(pair, url):
    ada, ben = pair
    start(ada)
    choose_from_menu(ada, "Pause")
    expect(ben.get_by_role("heading", name="Paused")).to_be_visible()
    expect(button(ben, "Resume")).to_be_hidden()
    button(ada, "Resume").click()
    expect(ben.get_by_role("heading", name="Paused")).to_be_hidden()
    choose_from_menu(ben, "Leave the table")
    button(ben, "Leave").click()
    expect(ben).to_have_url(f"{url}/")
    choose_from_menu(ada, "Back to the lobby")
    button(ada, "End the game").click()
    expect(names(ada)).to_have_text(["Ada"])


CONNECT = """async () => {
  const { SocketTransport } = await import("/static/table/socket-transport.js");
  window.heard = [];
  const note = (news) => heard.push(news.type ?? news);
  const address = `ws://${location.host}/socket`;
  const listener = { hear: note, touch() {}, renewed() {}, turnedAway: note };
  window.transport = new SocketTransport(address, listener);
  transport.open();
}"""


@pytest.mark.parametrize(("caught_up_to", "resent"), [(7, True), (8, False)])
def test_an_unanswered_move_is_resent_only_if_still_wanted(new_device, url, caught_up_to, resent):
    page, sent = new_device(), []
    numbers = iter([7, caught_up_to])

    def table(socket):
        def receive(text):
            sent.append(json.loads(text)["type"])
            if sent == ["move"]:
                socket.close(code=1012)
            elif sent[-1] == "pong":
                socket.send(json.dumps({"type": "turned-away", "text": "Closing time."}))

        socket.on_message(receive)
        socket.send(json.dumps({"type": "position", "match": 1, "number": next(numbers)}))
        if sent:
            socket.send(json.dumps({"type": "ping", "ping": 1}))

    page.route_web_socket("**/socket*", table)
    page.goto(url)
    page.evaluate(CONNECT)
    page.wait_for_function("() => heard.length === 1")
    page.evaluate("transport.send({type: 'move', match: 1, number: 7, move: {}})")
    page.wait_for_function("() => heard.includes('Closing time.')")
    assert sent == (["move", "move", "pong"] if resent else ["move", "pong"])


def test_a_silent_socket_is_replaced_and_a_final_close_waits_to_be_asked(new_device, url):
    page, sockets = new_device(), []

    def table(socket):
        sockets.append(socket)
        if len(sockets) == 2:
            socket.send(json.dumps({"type": "turned-away", "text": "Closing time."}))
        elif len(sockets) == 3:
            socket.connect_to_server()

    page.route_web_socket("**/socket*", table)
    play_now(page, url, "slice")
    expect(page.get_by_text("Closing time.")).to_be_visible(timeout=15_000)
    button(page, "Try again").click()
    expect(names(page)).to_have_count(3)


def test_the_top_bar_stays_slim_with_the_widest_code(new_device, url):
    page = new_device()
    play_now(page, url, "slice")
    start(page)
    expect(page.locator("#open-cheers")).to_be_visible()
    page.locator(".top-bar p").evaluate("code => code.textContent = 'WWWWW'")
    for width in (320, 336, 360, 390, 416):
        page.set_viewport_size({"width": width, "height": 640})
        assert page.locator(".top-bar").bounding_box()["height"] == 46, width
