"""The lobby's variants are the files in examples/, though the package never reads those."""

import html
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import msgspec
import pytest

from pizzanight import house_rules, web
from pizzanight.games import GAMES
from pizzanight.language import ENGLISH
from pizzanight.web.rendering import templates_in

EXAMPLES = Path(__file__).parents[2] / "examples"
PICTURES = Path(web.__file__).parent / "static/variants"
OFFER = re.compile(r'name="variant of ([\w-]+)" value="(.*?)".*?/static/variants/([\w-]+)\.svg', re.DOTALL)


@pytest.fixture(scope="module")
def offers():
    page = templates_in(ENGLISH).get_template("variants.html").render()
    return [
        (GAMES[game], json.loads(html.unescape(rules)), name) for game, rules, name in OFFER.findall(page)
    ]


def test_every_example_is_offered_with_the_same_rules_for_any_table(offers):
    shipped = sorted(name for _, _, name in offers if name != "standard")
    assert shipped == sorted(file.stem for file in EXAMPLES.glob("*.toml"))
    for game, settings, name in offers:
        file = EXAMPLES / f"{name}.toml"
        due = game.rules() if name == "standard" else house_rules.parse_saved(game, file.read_bytes(), name)
        assert game.rules.read(settings) == due
        # The page knows a variant by comparing these with a room's rules.
        assert settings == json.loads(msgspec.json.encode(msgspec.structs.asdict(due)))
        due.check_playable(game.players[-1])


def test_every_offer_has_a_picture_and_every_picture_an_offer(offers):
    drawn = {file.stem: ElementTree.parse(file).getroot().get("viewBox") for file in PICTURES.iterdir()}
    assert drawn == {name: "0 0 100 100" for _, _, name in offers}
