"""Short digests, for seeds, for file names, and to tell whether something has changed."""

import hashlib
import os
from pathlib import Path


def digest(*values: object) -> str:
    """Of values whose `repr` is the same in every run."""
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:32]


def file_digest(path: bytes) -> str:
    """Empty if there is no such file."""
    file = Path(os.fsdecode(path))
    try:
        if not file.is_file():
            return ""
        with file.open("rb") as opened:
            return hashlib.file_digest(opened, "sha256").hexdigest()[:32]
    except OSError:
        return ""
