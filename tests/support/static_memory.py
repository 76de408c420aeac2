"""Spares the browser tests' servers from finding and compressing the same scripts for every new page."""

from contextlib import contextmanager

import pytest
from starlette.applications import Starlette
from starlette.datastructures import Headers


@contextmanager
def static_files_remembered():
    """The real app answers each kind of request for a static file once. That answer is then sent again."""
    answers, answer_afresh = {}, Starlette.__call__

    async def answer(app, scope, receive, send):
        if scope.get("method") != "GET" or not scope["path"].startswith("/static/"):
            await answer_afresh(app, scope, receive, send)
            return
        headers = Headers(scope=scope)
        request = (
            scope["path"],
            scope["query_string"],
            headers.get("accept-encoding"),
            headers.get("if-none-match"),
        )
        messages = answers.get(request, [])

        async def keep(message):
            messages.append(message)

        if not messages:
            await answer_afresh(app, scope, receive, keep)
            if messages[0]["status"] in (200, 304):
                answers[request] = messages
        for message in messages:
            await send(message)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Starlette, "__call__", answer)
        yield
