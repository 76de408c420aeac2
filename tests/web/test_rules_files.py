import httpx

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
        assert visitor.get("/t/BBBB/rules.toml").status_code == 404
