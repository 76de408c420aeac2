"""What a person does in a browser that Selenium drives."""

import time
from contextlib import suppress

from selenium.common import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from tests.support import layout

PHONE = (360, 640)
LAPTOP = (1366, 657)

_SHOWN = "return [...document.querySelectorAll(arguments[0])].filter((each) => each.checkVisibility())"
_ADD_RULES = """
    const [form, value] = arguments;
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "rules", value }));
"""
_KEEP_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""


class Page:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def wait_until(self, condition, seconds=30, longest_pause=0.5):
        """It looks less often as the wait goes on, since each look takes CPU from the page."""
        began = time.monotonic()
        while True:
            with suppress(NoSuchElementException, StaleElementReferenceException):
                if result := condition():
                    return result
            waited = time.monotonic() - began
            assert waited < seconds, "the condition never came true"
            time.sleep(min(0.03 + waited / 5, longest_pause))

    def shown(self, selector):
        return self.run(_SHOWN, selector)

    def find(self, selector):
        return self.wait_until(lambda: self.shown(selector))[0]

    def click(self, selector):
        self.wait_until(lambda: self.find(selector).click() or True)

    def point_and_click(self, element):
        """For cards and the mat, which lie partly under other things."""
        ActionChains(self.driver, duration=0).click(element).perform()

    def pick(self, option, answer):
        path = f'//fieldset[legend="{option}"]//label[normalize-space()="{answer}"]/input'
        self.wait_until(lambda: self.driver.find_element(By.XPATH, path).click() or True)
        self.wait_until(lambda: self.driver.find_element(By.XPATH, path).is_selected())

    def host_table(self, url, game, rules=None):
        self.driver.get(url)
        if rules:
            self.run(_ADD_RULES, self.find(f'[data-game="{game}"] form'), rules)
        self.click(f'[data-game="{game}"] [value="friends"]')
        self.find("#seats li")
        self.run(_KEEP_ERRORS)

    def errors(self):
        """What has gone wrong in the page since its table was opened."""
        return self.run("return errors")

    def resize(self, size):
        """Gives the page that size. WebKit's stays as wide as its toolbar, which is about 450 px."""
        width, height = size
        if self.driver.name == "firefox":
            tab, viewport = self.driver.current_window_handle, {"width": width, "height": height}
            self.driver.browsing_context.set_viewport(context=tab, viewport=viewport)
        else:
            self.driver.set_window_size(width, height + self.run("return outerHeight - innerHeight"))
        self.wait_until(lambda: self.size()[1] == height)

    def size(self):
        return self.run("return [innerWidth, innerHeight]")

    def layout_faults(self, layers=""):
        return self.run(layout.SCRIPT, layers)
