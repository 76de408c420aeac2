"""Tracebacks that are fit for the log."""

import traceback


def where_it_failed(error: BaseException) -> str:
    """A traceback without the error's message, which may quote what a player typed."""
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__
