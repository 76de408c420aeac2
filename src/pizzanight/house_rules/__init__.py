"""House rules as people write them: a TOML or design file, and KEY=VALUE on top. See docs/house-rules.md.

| File | Job |
|---|---|
| `files.py` | Tells rules from a design, and both from whatever else was brought. |
| `entries.py` | Splits text into what it sets. Knows no game. |
| `vocabulary.py` | Finds the rule and the value that were meant, with `words.py` and `numbers.py`. |
| `reading.py` | Puts those together into rules that can be played. |
| `sweeps.py` | Several values of one rule. |
| `writing.py` | The way back to a file. |
"""

from pizzanight.house_rules.files import LARGEST_FILE, TooLongError
from pizzanight.house_rules.reading import change, from_fields, is_change, load, parse, parse_saved
from pizzanight.house_rules.sweeps import Sweep, sweep, values_to_try
from pizzanight.house_rules.writing import to_inline_table, to_toml

__all__ = [
    "LARGEST_FILE",
    "Sweep",
    "TooLongError",
    "change",
    "from_fields",
    "is_change",
    "load",
    "parse",
    "parse_saved",
    "sweep",
    "to_inline_table",
    "to_toml",
    "values_to_try",
]
