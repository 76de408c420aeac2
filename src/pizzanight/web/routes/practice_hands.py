"""A game's practice hand, for the page to play."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pizzanight.messages import json_encoder, msg
from pizzanight.playback.practice_hands import practice_hand_script
from pizzanight.web.languages import language_of
from pizzanight.web.routes.answers import game_named


async def practice_hand(request: Request) -> Response:
    game = game_named(request.path_params["game"])
    if not game.practice_hand:
        raise HTTPException(404, msg("{game} has no lesson.", game=game.title))
    script = json_encoder(language_of(request))(practice_hand_script(game))
    return Response(script, media_type="application/json")


ROUTES = [Route("/games/{game}/lesson.json", practice_hand)]
