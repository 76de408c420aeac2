"""The reports of a class."""

from starlette.routing import Route

ROUTES: list[Route] = []
