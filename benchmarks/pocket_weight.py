"""What a first visit downloads: every body that the host sends, as gzip's usual level would pack it."""

import gzip
import threading
import time
from functools import cache
from pathlib import Path

from harness import Message
from playwright.sync_api import Playwright
from pocket_browser import phone

from tests.support.static_host import static_host

BYTES_A_SECOND = 50e6 / 8
LONGEST_HOLD_SECONDS = 25
"""The page gives up on a download that is silent for 30."""

HOME = """async () => {
  await bench.find(".home");
  const frame = bench.page().defaultView.performance;
  const paint = await bench.until(() => frame.getEntriesByName("first-contentful-paint")[0]);
  const [{ loadEventStart }] = frame.getEntriesByType("navigation");
  const steps = new Set();
  await bench.until(() => {
    const bar = bench.page().querySelector(".pocket-status progress");
    if (bar.checkVisibility() && bar.value > 0 && bar.value < 1) steps.add(bar.value);
    return pocket.status.python !== "fetching";
  });
  const painted = frame.timeOrigin + Math.max(paint.startTime, loadEventStart);
  return { painted: painted / 1000, steps: steps.size };
}"""
FIRST_MOVE = """async () => {
  await bench.lobby("all-or-nothing");
  await bench.deal();
  const card = await bench.find(".way[aria-disabled=false]");
  const board = card.closest("[data-position]");
  const before = board.dataset.position;
  card.click();
  await bench.until(() => board.dataset.position !== before);
}"""


@cache
def packed_size(file: Path) -> int:
    return len(gzip.compress(file.read_bytes(), compresslevel=6))


def first_visit(driver: Playwright, site: Path, language: str, *, playing: bool) -> Message:
    """NumPy and the networks are held back until a move has been made, which shows that it needed neither."""
    sizes = {f"/{file.relative_to(site).as_posix()}": packed_size(file) for file in site.rglob("*.*")}
    sent: list[tuple[float, int]] = []
    link, moved = threading.Lock(), threading.Event()

    def carry(path: str) -> bool:
        if path.endswith(("/numpy.zip", "/weights.zip")) and not moved.wait(LONGEST_HOLD_SECONDS):
            return True
        size = sizes["/index.html" if path == "/" else path]
        sent.append((time.time(), size))
        with link:
            time.sleep(size / BYTES_A_SECOND)
        return False

    with static_host(site) as host, phone(driver, language) as context:
        host.cuts_off = carry
        page = context.new_page()
        page.goto(host.url, wait_until="commit")
        home = page.evaluate(HOME)
        if not any(f"/pages/{language}/home.html" in path for path in host.asked):
            raise RuntimeError(f"the home page was not in the language {language}")
        for_home = [size for asked_at, size in sent if asked_at <= home["painted"]]
        figures = {
            "home_kb": round(sum(for_home) / 1e3, 1),
            "home_files": len(for_home),
            "progress_steps": home["steps"],
        }
        if playing:
            page.evaluate(FIRST_MOVE)
            figures["first_move_mb"] = round(sum(size for _, size in sent) / 1e6, 2)
            moved.set()
            page.evaluate("() => bench.until(() => pocket.status.offline === 'ready')")
            figures["offline_mb"] = round(sum(size for _, size in sent) / 1e6, 2)
    return figures
