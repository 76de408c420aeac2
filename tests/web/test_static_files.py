"""Scripts and styles are served without their comments, and mean just what their sources do."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from pizzanight.web.static_files import STATIC, SlimFiles, as_served
from tests.support.postgres import missing

ROOT = Path(__file__).parents[2]
AWKWARD = {
    "nested.js": 'f(`a ${b ? `c,  d` : ""}`, `${a.map((b) => `http://x ${b}`)}`);',
    "nested-deep.js": "f(`${g({ a: { b: 1 } }, `c,  d`)}`);",
    "template.js": 'f(`a  // b\n  /* c */ ${g({ d: "e  f" })}`); // g',
    "regex.js": 'const f = (a) => /[/"] +\\/\\/ b/.test(a) / 2 - -1 + +a; // "',
    "class.js": "class A {\n  static #b = 1;\n  get #c() {\n    return #b in this;\n  }\n}",
    "nested.css": "a {\n  & b :is(c, d) /* { */ e :hover,\n  & > f { g: calc(1px + (2px - 3px) * -1); }\n}",
    "literals.css": 'a[b="c, d"] e\\: f {\n  content: "/* \\" ; */";\n  g: url(h/*i;j);\n  --k: ;\n}',
    "queries.css": "@container a (1em <= width < 2em) and (not (b: c)) {\n  d :not(e) {\n    f: g;\n  }\n}",
}


def meanings(files):
    if not (shutil.which("node") and (ROOT / "node_modules/acorn").exists()):
        missing("Node, with the packages of `npm ci`,")
    command = ["node", ROOT / "tests/support/syntax.js"]
    return json.loads(subprocess.check_output(command, input=json.dumps(files), encoding="utf-8"))


def test_every_script_and_style_parses_as_its_source_does(tmp_path):
    for name, text in AWKWARD.items():
        (tmp_path / name).write_text(text)
    files = [*STATIC.rglob("*.js"), *STATIC.rglob("*.css"), *tmp_path.iterdir()]
    written = meanings([(file.name, file.read_text("utf-8")) for file in files])
    served = meanings([(file.name, as_served(file).decode()) for file in files])
    assert [file for file, a, b in zip(files, written, served, strict=True) if a != b] == []


def test_the_parsers_notice_a_lost_space():
    texts = [("a.css", "a{& b :is(c){d:e}}"), ("a.css", "a{& b:is(c){d:e}}")]
    texts += [("a.css", "a{b:calc(1px + 2px)}"), ("a.css", "a{b:calc(1px +2px)}")]
    texts += [("a.js", "`${`a, b`}`"), ("a.js", "`${`a,b`}`")]
    assert len(set(meanings(texts))) == len(texts)


@pytest.fixture
def visitor(tmp_path):
    return TestClient(Starlette(routes=[Mount("/static", SlimFiles(tmp_path))]))


def test_comments_stay_at_home_and_pictures_are_left_alone(visitor, tmp_path):
    files = {
        "a.js": "/** Why. */\nlet a = 'é';\n",
        "a.css": "/* Why. */\na {\n  b: c;\n}\n",
        "a.svg": "<a>  </a>",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    answers = [visitor.get(f"/static/{name}") for name in files]
    assert [answer.text.strip() for answer in answers] == ["let a = 'é';", "a{b:c;}", "<a>  </a>"]
    types = [answer.headers["content-type"].partition(";")[0] for answer in answers]
    assert types == ["text/javascript", "text/css", "image/svg+xml"]
    assert visitor.get("/static/b.js").status_code == 404


def test_a_browser_keeps_its_copy_until_the_code_changes(visitor, tmp_path):
    def after_writing(text, second):
        (tmp_path / "a.js").write_text(text)
        os.utime(tmp_path / "a.js", (second, second))
        return visitor.get("/static/a.js", headers=held)

    held = {}
    held = {"If-None-Match": "W/" + after_writing("let a = 1;", 1).headers["etag"]}  # As a proxy may mark it.
    assert after_writing("// Why.\nlet a = 1;", 2).status_code == 304
    assert after_writing("// Why.\nlet a = 2;", 3).text == "let a = 2;"
