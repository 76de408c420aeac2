"""Is the pocket edition light to download, quick to start, and quick to answer on a slow phone?

It builds the site, serves it from a plain file server, and visits it in Chromium. See docs/measurements.md.
"""

import argparse
import json
import tempfile
from pathlib import Path

from harness import Message
from playwright.sync_api import Playwright, sync_playwright
from pocket_browser import install, phone
from pocket_start import starts
from pocket_taps import taps_and_memory
from pocket_thinking import thinking
from pocket_weight import first_visit

from pizzanight import locales
from pizzanight.errors import PizzaNightError
from pizzanight.pocket.site import build_site
from tests.support.static_host import static_host

PARTS = ("weight", "start", "taps", "thinking")
MOST_ROUNDS, MOST_SECONDS = 50, 600


def weight(driver: Playwright, site: Path) -> Message:
    """Languages differ by a few kB, so only the one with the heaviest home page goes on to play."""
    homes = {code: first_visit(driver, site, code, playing=False) for code in locales.codes()}
    heaviest = max(homes, key=lambda code: homes[code]["home_kb"])
    played = first_visit(driver, site, heaviest, playing=True)
    return {
        "home_kb": homes[heaviest]["home_kb"],
        "first_move_mb": played["first_move_mb"],
        "offline_mb": played["offline_mb"],
        "homes": homes,
    }


def measure(driver: Playwright, site: Path, options: argparse.Namespace) -> Message:
    parts = [options.only] if options.only else PARTS
    figures = weight(driver, site) if "weight" in parts else {}
    profile = site.with_name("profile")
    with static_host(site) as host:
        with phone(driver, profile=profile) as context:
            install(context, host.url)
            if "start" in parts:
                start = starts(context, host.url, options.rounds)
                figures |= {"start_ratio": start["new_game_ratio"], "start": start}
        if "taps" in parts:
            with phone(driver, profile=profile) as context:  # Afresh, or earlier tabs' memory would count.
                figures |= taps_and_memory(context, host.url, options.seconds)
        if "thinking" in parts:
            with phone(driver, profile=profile) as context:
                figures |= thinking(context, host.url)
    return figures


def show(figures: Message, indent: str = "") -> None:
    for name, figure in figures.items():
        label = indent + name.replace("_", " ")
        if not isinstance(figure, dict):
            print(f"{label:36}{figure}")
        elif any(isinstance(part, dict) for part in figure.values()):
            print(label)
            show(figure, indent + "  ")
        else:
            print(f"{label:36}" + ", ".join(f"{key.replace('_', ' ')} {n}" for key, n in figure.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="measure just this")
    parser.add_argument("--rounds", type=int, default=5, metavar="N", help="starts of each kind (default 5)")
    parser.add_argument("--seconds", type=int, default=30, metavar="N", help="of each game (default 30)")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    options = parser.parse_args()
    if not 1 <= options.rounds <= MOST_ROUNDS:
        parser.error(f"--rounds must be from 1 to {MOST_ROUNDS}")
    if not 20 <= options.seconds <= MOST_SECONDS:
        parser.error(f"--seconds must be from 20 to {MOST_SECONDS}")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        site = Path(folder, "site")
        try:
            build_site(site, say=lambda _: None)
        except PizzaNightError as error:
            raise SystemExit(str(error)) from None
        figures = measure(driver, site, options)
    if options.json:
        print(json.dumps(figures))
    else:
        show(figures)


if __name__ == "__main__":
    main()
