import httpx
import pytest

from pizzanight.table.codes import read_code
from tests.support.live import live_server


def test_a_table_is_made_with_rules_and_gives_them_back(tmp_path):
    rules = 'version = 1\ngame = "slice"\nname = "Zoë <b>"\nslots = 6\n'
    with live_server(tmp_path) as url, httpx.Client(base_url=url, trust_env=False) as visitor:
        form = {"game": "slice", "with": "bots"}
        made = visitor.post("/tables", data=form | {"rules": rules.replace("\n", "\r\n")})
        assert visitor.get(f"{made.headers['location']}/rules.toml").text == rules
        refused = visitor.post("/tables", data=form | {"rules": "slots = 7"})
        assert refused.status_code == 400
        assert "slots must be an even number from 4 to 12" in refused.text


@pytest.mark.parametrize(("code", "well_formed"), [("BBBBB", True), ("BBBB", False)])
def test_a_code_of_no_table_has_no_rules(url, code, well_formed):
    assert (read_code(code) is not None) == well_formed  # Only such a code is looked up.
    answer = httpx.get(f"{url}/t/{code}/rules.toml", trust_env=False)
    assert answer.status_code == 404
    assert "no table with that code" in answer.text
