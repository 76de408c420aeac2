"""The manual points only at what exists: pages, headings, files, commands and flags."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from pizzanight.cli import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@each_page
def test_relative_links_resolve(page):
    links = re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page))
    assert [link for link in links if not resolves(link, page)] == []


@each_page
def test_named_source_files_exist(page):
    folders = [ROOT, *(ROOT / "src/pizzanight" / part for part in ("", "web", "web/static"))]
    named = re.findall(r"`([\w-]+/[\w/-]+\.(?:py|js|conf))`", prose(page))
    assert [name for name in named if not any((folder / name).exists() for folder in folders)] == []


def test_commands_are_shown_with_flags_that_they_have():
    flags = {
        name: {flag for option in command.params for flag in option.opts + option.secondary_opts}
        for name, command in get_command(app).commands.items()
    }
    manual = "\n".join(page.read_text("utf-8") for page in PAGES)
    shown = re.findall(r"(?:^|`|\$ )pizzanight ([a-z][a-z-]*)([^`#\n]*)", manual, flags=re.M)
    assert {name for name, _ in shown} == set(flags)
    for name, arguments in shown:
        assert set(re.findall(r"--[a-z-]+", arguments)) <= flags[name], name + arguments


def test_the_readme_lists_every_page():
    readme = prose(ROOT / "README.md")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
