"""What a person does on the pages, for browser tests. Each step works in the page's language."""

from playwright.sync_api import Page

from tests.support.languages import language_of, said

PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1366, "height": 768}


def devtools_of(page):
    return page.context.new_cdp_session(getattr(page, "tab", page))


def button(page, name):
    return page.get_by_role("button", name=said(page, name), exact=True)


def host_table(page, url, game, name="Ada", *, from_home_page=False):
    """Returns the table's URL. To save time, a new page skips the home page and only sends its form."""
    is_new = isinstance(page, Page) and page.url == "about:blank"
    if is_new and url.startswith("http://127.0.0.1:") and not from_home_page:
        form, headers = {"game": game, "with": "friends"}, {"Accept-Language": language_of(page).code}
        # It tries again only if the server had just closed an idle connection.
        answer = page.request.post(
            f"{url}/tables", form=form, headers=headers, max_redirects=0, max_retries=2
        )
        page.goto(url + answer.headers["location"])
    else:
        page.goto(url)
        page.locator(f'[data-game="{game}"]').locator('button[value="friends"]').click()
    own_name = page.get_by_label(said(page, "Your name"))
    own_name.fill(name)
    own_name.press("Enter")
    return page.url


def join_table(page, table_url, name):
    page.goto(table_url)
    page.get_by_label(said(page, "Your name")).fill(name)
    page.get_by_role("button", name=said(page, "Sit down")).click()


def add_bot(page):
    page.get_by_role("button", name=said(page, "Add a bot")).click()


def pick(page, option, answer):
    page.get_by_role("group", name=said(page, option)).get_by_role(
        "radio", name=said(page, answer), exact=True
    ).check()


def start(page):
    page.get_by_role("button", name=said(page, "Start"), exact=True).click()


def scrolls(page):
    return page.evaluate(
        "document.documentElement.scrollHeight > innerHeight"
        " || document.documentElement.scrollWidth > innerWidth"
    )


def play_now(page, url, game):
    page.goto(url)
    page.locator(f'[data-game="{game}"]').get_by_role("button", name=said(page, "Play now")).click()


def choose_from_menu(page, item):
    page.get_by_role("button", name=said(page, "Menu")).click()
    page.locator("#menu").get_by_role("button", name=said(page, item)).click()


def end_game(page):
    choose_from_menu(page, "We're full")
    button(page, "End the game").click()


def add_player_here(page, name):
    """Seats one more person on a device that has a seat already."""
    page.get_by_role("button", name=said(page, "Add a player on this device")).click()
    sheet = page.get_by_role("dialog", name=said(page, "Who else is playing?"))
    sheet.get_by_label(said(page, "Name"), exact=True).fill(name)
    sheet.get_by_role("button", name=said(page, "Add player")).click()
    page.locator("#seats").get_by_text(name, exact=True).last.wait_for()


def open_seat(page, name):
    """Returns that seat's sheet."""
    page.get_by_role("button", name=said(page, "Settings for {name}", name=name), exact=True).click()
    return page.locator("#seat-sheet")


def set_say_count(page, name):
    sheet = open_seat(page, name)
    sheet.get_by_role("switch", name=said(page, "Say the count")).check()
    sheet.get_by_role("button", name=said(page, "Done")).click()
    page.locator("#seats li", has_text=name).get_by_text(said(page, "Says the count")).wait_for()


def open_big_screen(page, table_url):
    page.goto(f"{table_url}/screen")


def ask_for_a_blank_name(page):
    """The table refuses it."""
    page.locator("#own-name").fill("\u200b")
    page.locator("#own-name").press("Enter")
