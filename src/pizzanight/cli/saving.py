"""The check before a command writes a file that it was told to."""

from pathlib import Path

from pizzanight.errors import PizzaNightError


def check_output(output: Path | None, suffixes: tuple[str, ...], rules_file: Path | None) -> None:
    """A slip of the keyboard must not cost a record or a rules file, nor a long simulation."""
    if output is None:
        return
    name = repr(str(output))
    if not output.parent.is_dir():
        raise PizzaNightError(f"cannot write {name}: there is no folder {output.parent}")
    if not (output.is_file() and output.stat().st_size):
        return
    if rules_file and rules_file.exists() and output.samefile(rules_file):
        raise PizzaNightError(f"{name} holds the house rules: choose another name")
    if output.suffix.lower() not in ("", *suffixes):
        raise PizzaNightError(f"{name} exists, and is not a {suffixes[0]} file: choose another name")
