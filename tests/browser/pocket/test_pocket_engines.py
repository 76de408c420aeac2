"""A game in real Firefox and real WebKit, whose server stops halfway."""

import pytest
from selenium.common import WebDriverException

from tests.browser.test_engines import PLAYABLE, driver  # noqa: F401
from tests.support.pocket import SHOWN, STRICT
from tests.support.selenium_page import Page
from tests.support.static_host import static_host

CARDS_IN_FLIGHT = """
    const motions = document.querySelector(".own-hand").getAnimations({ subtree: true });
    const once = motions.filter((motion) => motion.effect.getTiming().iterations === 1);
    return once.some((motion) => motion.playState === "running");
"""


class FramedPage(Page):
    def shown(self, selector):
        """In whichever frame the shell has just now."""
        try:
            self.driver.switch_to.default_content()
            self.driver.switch_to.frame(self.driver.find_element("css selector", SHOWN))
            return super().shown(selector)
        except WebDriverException:
            return []

    def position(self):
        self.find(f"{PLAYABLE}, #closing")
        return self.find("all-or-nothing-board").get_attribute("data-position")

    def play(self):
        before = self.position()
        self.wait_until(lambda: not self.run(CARDS_IN_FLIGHT))
        self.point_and_click((self.shown(f"{PLAYABLE}:has(.prize)") or self.shown(PLAYABLE))[0])
        self.find(f'all-or-nothing-board:not([data-position="{before}"])')


@pytest.mark.timeout(300)
def test_a_whole_game_with_a_hint(driver, host):  # noqa: F811
    page = FramedPage(driver)
    with static_host(host.folder, headers=STRICT) as own_host:
        driver.get(own_host.url)
        page.wait_until(lambda: page.shown('.pocket-status[data-state="good"]'), seconds=120)
        page.click('[data-game="all-or-nothing"] [value="bots"]')
        page.click('[aria-label="Remove Gino"]')
        page.wait_until(lambda: len(page.shown("#seats li")) == 2)
        page.run("document.getElementById('open-house-sheet').click()")
        page.find("#house-text").send_keys("rounds = 1")
        page.click("#house-sheet .primary")
        page.find("#house-changes *")
        page.click("#start")
        page.play()
        reached = page.position()
    page.run("parent.stale = true; parent.location.reload()")  # Selenium's own is a forced reload.
    page.wait_until(lambda: page.shown("body") and not page.run("return parent.stale"))
    page.wait_until(lambda: page.shown(f"{PLAYABLE}, #closing"), seconds=120)  # Python starts again.
    assert page.position() == reached
    page.click(".hint-button button")
    page.wait_until(lambda: page.shown(".hinted"), seconds=120)
    while page.find(f"{PLAYABLE}, #closing").get_attribute("id") != "closing":
        page.play()
    assert len(page.shown("#closing .rounds li")) == 1
