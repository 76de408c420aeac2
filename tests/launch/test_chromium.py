"""A missing browser is never passed over in silence."""

from types import SimpleNamespace

import pytest

from tests.support import chromium


@pytest.fixture
def playwright(tmp_path, monkeypatch):
    """On a computer with no browser, where downloads bring nothing."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setattr(chromium, "usual_places", list)
    monkeypatch.setattr(chromium, "install", lambda: None)
    return SimpleNamespace(chromium=SimpleNamespace(executable_path=str(tmp_path / "own.exe")))


def test_a_downloaded_browser_is_used(playwright, tmp_path, monkeypatch):
    monkeypatch.setattr(chromium, "install", lambda: (tmp_path / "own.exe").touch(0o755))
    chromium.provide(playwright)
    assert chromium.find_chromium(playwright) == str(tmp_path / "own.exe")


def test_at_home_the_browser_tests_are_skipped_aloud(playwright, capsys):
    chromium.provide(playwright)
    assert "SKIPPED" in capsys.readouterr().out
    with pytest.raises(pytest.skip.Exception, match="No Chromium"):
        chromium.find_chromium(playwright)


@pytest.mark.parametrize(("variable", "value"), [("CI", "true"), (chromium.SETTING, "mistyped")])
def test_in_ci_or_with_a_wrong_setting_they_fail(playwright, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(SystemExit, match=chromium.SETTING):
        chromium.provide(playwright)
    with pytest.raises((pytest.fail.Exception, pytest.skip.Exception)) as outcome:
        chromium.find_chromium(playwright)
    assert outcome.type is pytest.fail.Exception
