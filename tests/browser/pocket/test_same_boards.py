"""The server's own tests, again over the pocket edition's transport.

These are the ones that need a single screen, never look into a socket, and test more than styles or keys.
"""

import pytest

from tests.browser.test_access import (
    test_a_table_is_run_by_keyboard_and_the_focus_is_never_lost,
    test_both_games_can_be_started_without_scrolling_a_phone,
)
from tests.browser.test_all_or_nothing_party import (
    share,
    test_a_cover_hides_each_hand_while_the_phone_is_passed,
    test_a_double_tap_does_not_lift_the_next_cover,
    test_say_the_count_counts_out_a_wrong_answer_and_lists_it_at_the_end,
)
from tests.browser.test_coach import (
    test_a_hint_marks_a_card_but_not_under_a_cover_or_for_one_who_says_the_count,
)
from tests.browser.test_lesson import (
    test_a_games_own_page_teaches_with_no_table,
    test_a_newcomer_learns_by_keyboard_and_is_not_asked_again,
)
from tests.browser.test_lobby import test_play_now_is_one_tap_from_a_board_that_fills_the_phone
from tests.browser.test_slips import (
    test_a_pause_puts_a_shared_tablets_hand_face_down_until_its_owner_lifts_it,
    test_the_lobby_estimates_only_the_standard_games_length,
)
from tests.browser.test_yours import test_a_rung_is_one_tap_from_a_game_against_that_bot
from tests.support.pages import PHONE
from tests.support.pocket import watched_tab


@pytest.fixture(scope="module")
def tab_errors():
    return []


@pytest.fixture(scope="module")
def open_tabs():
    """Holds the tab that one test leaves to the next, as starting Python costs more than most tests do."""
    tabs = []
    yield tabs
    for tab in tabs:
        tab.close()


@pytest.fixture
def new_device(warm_phone, url, open_tabs, tab_errors):
    """A page with no games and no settings. A tab that was given a script is not used again."""
    if not open_tabs:
        open_tabs.append(watched_tab(warm_phone, url, tab_errors))
        open_tabs[0].clear_storage()
    [page] = open_tabs

    def open_page(reduced_motion="no-preference"):
        page.emulate_media(reduced_motion=reduced_motion)
        return page

    page.set_viewport_size(PHONE)
    tab_errors.clear()
    yield open_page
    if page.altered:
        open_tabs.pop().close()
    else:
        page.start_over()
    assert tab_errors == []
