"""What an operator sees: metrics and logs. Neither holds a name or a token."""

import logging
import time
from collections.abc import Callable
from datetime import UTC, datetime

import msgspec
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from pizzanight.web.tracebacks import where_it_failed

MOVE_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self, tables: Callable[[], int], sockets: Callable[[], int]) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        Gauge("pizzanight_tables", "Tables that this server holds.", registry=registry).set_function(tables)
        Gauge("pizzanight_sockets", "Open pages.", registry=registry).set_function(sockets)
        self.move_seconds = Histogram(
            "pizzanight_move_seconds",
            "From receiving a player's move to telling them of it, storing included.",
            buckets=MOVE_BUCKETS,
            registry=registry,
        )
        self._refusals = Counter("pizzanight_refusals", "Requests refused.", ["reason"], registry=registry)

    def refused(self, reason: str) -> None:
        self._refusals.labels(reason).inc()


class Warnings:
    """For what any visitor can cause, and so must not be able to flood the log with."""

    def __init__(self) -> None:
        self._logged_at: dict[str, float] = {}

    def once_a_minute(self, message: str) -> None:
        """`message` is one of a few fixed sentences."""
        now = time.monotonic()
        if now - self._logged_at.get(message, float("-inf")) > 60:
            self._logged_at[message] = now
            logging.getLogger(__name__).warning(message)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage().strip(),
        }
        if table := getattr(record, "table", None):
            entry["table"] = table
        if record.exc_info and (error := record.exc_info[1]):
            entry["error"] = where_it_failed(error)
        return msgspec.json.encode(entry).decode()


class PlainLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info and record.exc_info[1]
        return f"{record.getMessage().strip()}\n{where_it_failed(error)}" if error else record.getMessage()


def log_to_stderr(as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if as_json else PlainLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("pizzanight").setLevel(logging.INFO if as_json else logging.WARNING)
