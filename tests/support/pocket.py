"""The pocket edition for tests: real builds, and a page that the steps in pages.py can drive."""

import io
import zipfile
from base64 import b64decode
from dataclasses import replace

from pizzanight.pocket.folder import write_site
from pizzanight.pocket.pages import Edition
from pizzanight.pocket.site import site_files
from tests.support.pages import devtools_of
from tests.support.static_host import SUB_PATH

STRICT = {"Content-Security-Policy": Edition().policy, "X-Content-Type-Options": "nosniff"}
"""A host needs no headers. These hold the workers to the policy too, which a page's own does not."""

SPEED = 4
_HURRY = f"""{{
  const [time, wait] = [performance.now.bind(performance), setTimeout];
  performance.now = () => time() * {SPEED};
  self.setTimeout = (then, ms) => wait(then, ms / {SPEED});
}}
"""
# On the hurried clock, a page that is busy being measured would count as away.
_SEED = """
from random import Random
from pizzanight.table import presence, table
presence.AWAY_AFTER = table.IDLE_AFTER = 600
SystemRandom = lambda: Random(1)
"""
COMPILED_COPY = "new URL('../../compiled/core.zip', document.querySelector('script[type=module]').src)"
_READ_COMPILED = f"""async (name) => {{
  const reader = new FileReader();
  reader.readAsDataURL(await (await caches.match(new URL(name, {COMPILED_COPY}))).blob());
  await new Promise((read) => reader.addEventListener("loadend", read));
  return reader.result.split(",")[1];
}}"""
# Deleting the database first closes the shell's own connection, which it opens again when it needs it.
_FORGET = """async () => {
  await pocket.leaveTable();
  localStorage.clear();
  for (const { name } of await indexedDB.databases()) {
    await new Promise((deleted) => (indexedDB.deleteDatabase(name).onsuccess = deleted));
  }
}"""
SHOWN = "iframe:last-of-type:not([inert])"


def hurried(folders):
    """With a seeded deck and a fast clock, as `live_server` has."""
    core, worker = io.BytesIO(), "static/pocket/worker.js"
    with zipfile.ZipFile(io.BytesIO(folders.app["core.zip"])) as real, zipfile.ZipFile(core, "w") as seeded:
        for entry in real.infolist():
            ending = _SEED if entry.filename.endswith("worker/visit.py") else ""
            seeded.writestr(entry, real.read(entry) + ending.encode())
    return changed(folders, {"core.zip": core.getvalue(), worker: _HURRY.encode() + folders.app[worker]})


def precompiled(folders, page):
    """With the bytecode that this page's device has made, in place of the sources."""

    def copy(name):
        return {name: b64decode(page.tab.evaluate(_READ_COMPILED, name))}

    python = folders.python | copy("stdlib.zip") | copy("msgspec.zip")
    return replace(changed(folders, copy("core.zip")), python=python)


def changed(folders, app_files):
    return replace(folders, app=folders.app | app_files)


def build(folder, folders):
    write_site(folder, site_files(folders))
    return folder


def watched_tab(context, site, errors):
    """A new tab. Its errors go into `errors`, and so does any call to another host."""

    def check(request):
        if not request.url.startswith((site, "blob:", "data:")):
            errors.append(f"asked for {request.url}")

    tab = context.new_page()
    tab.on("console", lambda message: message.type == "error" and errors.append(message.text))
    tab.on("pageerror", lambda error: errors.append(str(error)))
    tab.on("request", check)
    return FramedPage(tab, site)


class FramedPage:
    """A tab whose finding and evaluating happen in the shell's frame, and whose addresses are a server's."""

    def __init__(self, tab, site):
        self.tab, self.site = tab, site
        self.language = "en"
        self.altered = False

    def __getattr__(self, name):
        if name == "locator" or name.startswith("get_by_"):
            return getattr(self.tab.frame_locator(SHOWN), name)
        return getattr(self.frame if name in ("evaluate", "wait_for_function") else self.tab, name)

    @property
    def frame(self):
        self.locator("html[data-pocket]").wait_for(state="attached")
        frame = self.tab.wait_for_selector(SHOWN).content_frame()
        frame.wait_for_load_state()
        return frame

    def goto(self, address):
        """Once the shell is there it goes by a link, which keeps Python running."""
        path = "/" + address.removeprefix(self.site).lstrip("#/")
        if self.tab.url.startswith(self.site):
            self.tab.evaluate("path => pocket.go(path)", path)
        else:
            self.tab.goto(f"{self.site}?lang={self.language}#{path}")
        return self.frame

    def add_init_script(self, script):
        self.altered = True
        self.tab.add_init_script(script)

    def clear_storage(self):
        """Forgets every game and setting, in a tab that has not opened the site yet."""
        stored = {"origin": self.site.removesuffix(SUB_PATH), "storageTypes": "indexeddb,local_storage"}
        devtools_of(self).send("Storage.clearDataForOrigin", stored)

    def start_over(self):
        """Forgets every game and setting, in a tab whose Python goes on running."""
        self.goto("/about")
        self.tab.mouse.move(0, 0)
        self.tab.evaluate(_FORGET)

    def wait_until_kept(self):
        """Until every file is on the device."""
        kept = "() => self.pocket?.status.offline === 'ready'"
        self.tab.wait_for_function(kept, polling=200, timeout=90_000)

    def has_compiled_copy(self):
        content = f"(await caches.match({COMPILED_COPY}))?.text()"
        return self.tab.evaluate(f"async () => (await {content})?.startsWith('PK')")

    def stored(self, what):
        """The `tables`, `games` or `records` that the device holds."""
        return self.tab.evaluate(f"pocket.store.{what}()")
