"""What the host sees of a bot that has joined from its author's computer."""

from playwright.sync_api import expect

from tests.support.pages import button, choose_from_menu, host_table, open_seat, start
from tests.support.sockets import Player


def test_it_is_shown_as_a_bot_with_no_level_and_can_be_taken_out_in_mid_game(url, new_device):
    page = new_device()
    link = host_table(page, url, "all-or-nothing")
    with Player(url, link.rpartition("/")[2]) as bot:
        bot.send("sit-as-bot", name="MyBot")
        row = page.locator("#seats li", has_text="MyBot")
        expect(row.locator("small")).to_contain_text("Bot")
        expect(row.get_by_role("combobox")).to_have_count(0)
        start(page)
        expect(page.locator('.player[data-seat="1"] .portrait')).to_have_text("Bot")
        choose_from_menu(page, "Players")
        open_seat(page, "MyBot").get_by_role("button", name="Remove").click()
        button(page, "Take out").click()
        assert bot.expect("dismissed")["why"] == "removed"
