"""Serves static/, with its scripts and styles stripped of comments and indentation."""

import os
import re
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).parent / "static"

_LEADING = re.compile(r"^(?:\s|//.*|/\*(?s:.*?)\*/)+", re.MULTILINE | re.ASCII)
"""Whatever comes before a line's code."""
_GAP = r"(?:\s|/\*.*?\*/)++"
_STYLE_PARTS = re.compile(
    rf"""(?P<literal> "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | url\([^"')]*\) | \\. )
    | (?:{_GAP})? (?P<mark> [{{}};,] ) (?:{_GAP})?
    | (?P<opening> [:(] ) {_GAP}
    | {_GAP}""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)


def slim_script(source: str) -> str:
    """Only the starts of lines are cut. A script with a template literal of several lines stays whole.

    Not rjsmin, which damages nested template literals and has no wheel for Windows or macOS.
    """
    slim = _LEADING.sub("", source)
    return source if any(line.count("`") % 2 for line in slim.splitlines()) else slim


def slim_style(source: str) -> str:
    """Not rcssmin, which turns a nested `a :is(b)` into `a:is(b)`.

    >>> slim_style('a { /* Why. */ & b :is(c, d) { content: "; " } }')
    'a{& b :is(c,d){content:"; "}}'
    """
    return _STYLE_PARTS.sub(lambda part: part["literal"] or part["mark"] or part["opening"] or " ", source)


_SLIMMERS = {".js": slim_script, ".css": slim_style}


def as_served(file: Path) -> bytes:
    slim = _SLIMMERS.get(file.suffix)
    return slim(file.read_text("utf-8")).encode() if slim else file.read_bytes()


@lru_cache(maxsize=1024)
def _with_etag(file: Path, edition: tuple[int, int]) -> tuple[bytes, str]:
    """The tag follows the content, so a site's servers agree on it, and it outlasts an upgrade."""
    content = as_served(file)
    return content, f'"{sha256(content).hexdigest()[:12]}"'


class SlimFiles(StaticFiles):
    """A first visit fetches a hundred of these, so even their headers are few."""

    def __init__(self, directory: Path = STATIC) -> None:
        super().__init__(directory=directory)

    async def get_response(self, path: str, scope: Scope) -> Response:
        found = await super().get_response(path, scope)
        assert isinstance(found, FileResponse)
        assert found.stat_result
        edition = found.stat_result.st_mtime_ns, found.stat_result.st_size
        content, etag = await run_in_threadpool(_with_etag, Path(found.path), edition)
        if etag in Headers(scope=scope).get("if-none-match", ""):
            return Response(status_code=304, headers={"ETag": etag})
        return Response(content, media_type=found.media_type, headers={"ETag": etag})

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        """Only finds the file: its date and size say nothing about what a browser holds."""
        return FileResponse(full_path, stat_result=stat_result)
