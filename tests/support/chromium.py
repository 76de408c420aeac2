"""Finds a browser for the tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

SETTING = "PIZZANIGHT_CHROMIUM"
COMMANDS = (
    "chromium-headless-shell",  # It takes half the CPU, as it builds no window around each page.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
)
MAC_APPS = ("Google Chrome", "Chromium", "Microsoft Edge")
WINDOWS_PROGRAMS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
INSTALL_SECONDS = 600
NO_PIXELS = "--force-gpu-mem-available-mb=0"
"""Pages are styled, laid out, animated and hit-tested as ever, but not drawn: a screenshot is blank."""


def usual_places():
    for applications in (Path("/Applications"), Path.home() / "Applications"):
        for app in MAC_APPS:
            yield applications / f"{app}.app/Contents/MacOS/{app}"
    for program in WINDOWS_PROGRAMS:
        for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
            if variable in os.environ:
                yield Path(os.environ[variable], program)


def locate(playwright):
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen)
    candidates = (*COMMANDS, *usual_places(), playwright.chromium.executable_path)
    return next(filter(None, (shutil.which(str(candidate)) for candidate in candidates)), None)


def in_ci():
    return os.environ.get("CI", "").lower() in ("true", "1")


def complaint():
    if chosen := os.environ.get(SETTING):
        return f"{SETTING} is {chosen!r}, which is not a program."
    return f"No Chromium or Chrome was found. Install one, or set {SETTING} to its path."


def find_chromium(playwright):
    """The browser's path. Without one the test is skipped, or in CI fails."""
    if found := locate(playwright):
        return found
    if in_ci() or os.environ.get(SETTING):
        pytest.fail(complaint(), pytrace=False)
    pytest.skip(complaint())


@contextmanager
def launcher():
    """Yields what starts a browser. That draws its pages only if screenshots are wanted."""
    with sync_playwright() as playwright:
        program = find_chromium(playwright)
        thrift = [] if os.environ.get("PIZZANIGHT_SHOTS") else [NO_PIXELS]

        def launch(args=(), **options):
            return playwright.chromium.launch(executable_path=program, args=[*thrift, *args], **options)

        yield launch


def install():
    print("No Chromium or Chrome was found, so Playwright will download its own.", flush=True)
    with suppress(subprocess.TimeoutExpired):
        command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(command, timeout=INSTALL_SECONDS)


def provide(playwright):
    if locate(playwright):
        return
    if os.environ.get(SETTING):
        sys.exit(complaint())
    install()
    if locate(playwright):
        return
    if in_ci():
        sys.exit(f"The download failed. {complaint()} In CI the browser tests may not be skipped.")
    print(f"The download failed. {complaint()} The browser tests will be SKIPPED.")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        provide(playwright)
