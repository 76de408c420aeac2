"""The zips for a print shop and for Tabletop Simulator, with their pictures read back."""

import csv
import re
from collections import Counter
from functools import cache
from io import BytesIO
from zipfile import ZipFile

import httpx
import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from pizzanight import locales
from pizzanight.cli import app
from pizzanight.errors import PizzaNightError
from pizzanight.games import GAMES
from pizzanight.games.bleed import BLEED
from pizzanight.games.print_deck import Card
from pizzanight.language import ENGLISH
from pizzanight.printing.packs import make_pack
from pizzanight.printing.pictures import picture
from pizzanight.printing.tabletop import card_sheets
from pizzanight.web import limits
from pizzanight.web.jobs import runner
from tests.support.live import live_server
from tests.support.longest_rules import LONGEST
from tests.support.pdfs import language_of, pages_of

CREAM = (255, 244, 220)
CUT, SAFE = 37.5, 75
FEW_KINDS = dict.fromkeys(["green1", "green2", "red1", "red2", "black4", "black5", "black6"], 0)
SETTINGS = {
    "all-or-nothing": {"name": "Friday", "deck": FEW_KINDS | {"green9": 3}},
    "slice": {"name": "Friday", "toppings": ["basil", "olive", "onion"], "slots": 4, "copies": 20},
}
each_game = pytest.mark.parametrize("game", GAMES)


def rules_of(game):
    return GAMES[game].rules.read(SETTINGS[game])


@cache
def pack(game, target):
    return ZipFile(BytesIO(make_pack(GAMES[game], rules_of(game), target)))


def pixels(png):
    return np.asarray(Image.open(BytesIO(png)).convert("RGB")).astype(np.int16)


def deck_of(game):
    """Each face and back, counted from the rules and not from what the printer is given."""
    rules = rules_of(game)
    orders = rules.orders() if game == "slice" else []
    return Counter((card, "back") for card in rules.cards()) + Counter(
        ("-".join(["order", *order[::2]]), "order-back") for order in orders
    )


@each_game
def test_a_shop_is_told_how_many_of_each_face_and_with_which_back(game):
    archive = pack(game, "print-shop")
    rows = list(csv.DictReader(archive.read("quantities.csv").decode().splitlines()))
    assert {(row["face"], row["back"]): int(row["quantity"]) for row in rows} == {
        (f"faces/{face}.png", f"backs/{back}.png"): count for (face, back), count in deck_of(game).items()
    }
    pictures = {row[side] for row in rows for side in ("face", "back")}
    assert set(archive.namelist()) == pictures | {"README.txt", "quantities.csv", "rules.pdf"}
    assert len({archive.read(path) for path in pictures}) == len(pictures)
    assert f"for {deck_of(game).total()} poker-size cards" in archive.read("README.txt").decode()


@each_game
def test_every_picture_is_825_by_1125_at_300_dpi_with_no_frame_or_white_edge(game):
    archive = pack(game, "print-shop")
    for path in (path for path in archive.namelist() if path.endswith(".png")):
        image = Image.open(archive.open(path))
        assert (image.size, image.info["dpi"]) == ((825, 1125), pytest.approx((300, 300), abs=0.01))
        assert image.mode == "RGB"
        card = np.asarray(image)
        for side in (np.rot90(card, turn)[:SAFE] for turn in range(4)):
            assert side.min(axis=2).max() < 240, f"{path} has white near its edge"
            assert (side.max(axis=2) < 70).mean(axis=1).max() < 0.5, f"{path} has a dark line along an edge"


@pytest.mark.parametrize(
    ("game", "path", "painted"),
    [
        ("all-or-nothing", "faces/green9.png", np.s_[:200, :250]),
        ("all-or-nothing", "faces/house.png", np.s_[-200:, -250:]),
        ("slice", "faces/onion.png", np.s_[240:885, :]),
        ("slice", "faces/sauce.png", np.s_[240:885, :]),
    ],
)
def test_colour_that_meets_the_cut_runs_on_to_the_edge(game, path, painted):
    card = pixels(pack(game, "print-shop").read(path))
    margin = np.ones(card.shape[:2], bool)
    margin[SAFE:-SAFE, SAFE:-SAFE] = False
    assert not ((card == CREAM).all(axis=2) & margin)[painted].any()


@each_game
def test_a_backs_checks_run_to_the_edge_and_look_the_same_either_way_up(game):
    back = pixels(pack(game, "print-shop").read("backs/back.png"))
    for edge in (back[0], back[-1], back[:, 0], back[:, -1]):
        assert (np.abs(np.diff(edge, axis=0, n=1)).sum(axis=1) > 20).sum() >= 12
    assert np.abs(back[:SAFE] - back[::-1, ::-1][:SAFE]).mean() < 1


@each_game
@pytest.mark.parametrize("code", locales.codes())
def test_every_word_and_number_is_drawn_inside_the_safe_area(game, code):
    """Whatever changes when the words are taken out is a word. An inch is 104 pixels here."""
    language = locales.find_language(code)
    settings = LONGEST[game] | ({"slots": 12} if game == "slice" else {})
    faces = GAMES[game].print_deck(GAMES[game].rules.read(settings), language).bleeding_faces
    orders = [name for name in faces if name.startswith("order-")]
    names = [name for name in faces if "<text" in faces[name] and name not in orders[1:-2]]
    if game == "all-or-nothing":  # Figures have no language.
        names = [name for name in names if code == "en" or not name[-1].isdigit()]
    bare = {name: re.sub(r"<text.*?</text>", "", faces[name]) for name in names}
    lettered, plain = (pixels(picture(kind, [names], BLEED, 286, language)) for kind in (faces, bare))
    for name, words in zip(names, np.hsplit((lettered != plain).any(axis=2), len(names)), strict=True):
        assert words.sum() == words[26:-26, 26:-26].sum() > 0, name
        if game == "slice" and name not in orders:
            assert words[195:].sum() == pytest.approx(words[:195].sum(), rel=0.2), f"{name} from across"


@each_game
def test_the_numbers_to_enter_cut_the_sheets_into_the_rules_deck(game):
    archive, shop = pack(game, "tabletop"), pack(game, "print-shop")
    known = {
        re.split("[/.]", path)[1]: thumbnail(Image.open(shop.open(path)), (CUT, CUT, 825 - CUT, 1125 - CUT))
        for path in shop.namelist()
        if path.endswith(".png")
    }

    def named(image):
        seen = thumbnail(image)
        difference, name = min((np.abs(seen - face).mean(), name) for name, face in known.items())
        assert difference < 2
        return name

    found = Counter()
    fields = r"Face: (\S+)\s+Back: (\S+)\s+Width: (\d+)\s+Height: (\d+)\s+Number: (\d+)"
    for face, back, *numbers in re.findall(fields, archive.read("README.txt").decode()):
        width, height, number = map(int, numbers)
        sheet, back = Image.open(archive.open(face)), named(Image.open(archive.open(back)))
        assert max(sheet.size) <= 4096
        assert sheet.size == (400 * width, 560 * height)
        cells = [
            (400 * x, 560 * y, 400 * x + 400, 560 * y + 560) for y in range(height) for x in range(width)
        ]
        found.update((named(sheet.crop(cell)), back) for cell in cells[:number])
        assert named(sheet.crop(cells[-1])) == back
    assert found == deck_of(game)


def thumbnail(image, box=None):
    return np.asarray(image.convert("RGB").resize((50, 70), Image.Resampling.BOX, box)).astype(np.int16)


def test_a_deck_of_any_size_gets_sheets_that_tabletop_simulator_takes():
    for size in range(2, 301):
        sheets = card_sheets([Card(str(number)) for number in range(size)])
        assert [front for sheet in sheets for front in sheet.fronts] == list(map(str, range(size)))
        for sheet in sheets:
            rows = sheet.rows()
            assert (2 <= len(rows) <= 7, 2 <= len(rows[0]) <= 10, len(sheet.fronts) >= 2) == (True,) * 3
            assert rows[-1][-1] == "back"


@each_game
@pytest.mark.parametrize("target", ["print-shop", "tabletop"])
def test_a_zip_names_its_house_rules_and_whose_game_it_is(game, target):
    archive, leaflet = pack(game, target), GAMES[game].leaflet(rules_of(game))
    read_me = archive.read("README.txt").decode()
    assert all(words in read_me for words in ("Friday", *leaflet.changes, leaflet.credits, "not for sale"))
    assert "follow the standard rules" not in read_me
    assert (leaflet.other_needs[0] in read_me) == (target == "print-shop")
    rules, *_ = pages = pages_of(archive.read("rules.pdf"))
    assert "Friday" in rules.text
    assert "actual size" not in "".join(page.text for page in pages)


def test_a_zip_of_the_standard_game_says_so():
    game = GAMES["all-or-nothing"]
    read_me = ZipFile(BytesIO(make_pack(game, game.rules(), "tabletop"))).read("README.txt").decode()
    assert read_me.splitlines()[2] == "These cards follow the standard rules, with no house rules."


@pytest.mark.parametrize(
    ("deck", "marked"),
    [
        ({}, []),
        ({"black9": 2}, ["black6", "black9"]),
        ({"red9": 1}, ["black6", "red9"]),
        ({"black9": 2, "black6": 0}, ["black9"]),
    ],
)
def test_sixes_and_nines_are_underlined_in_a_deck_that_has_both(deck, marked):
    game = GAMES["all-or-nothing"]
    printed = game.print_deck(game.rules.read({"deck": deck}), ENGLISH)
    for faces in (printed.faces, printed.bleeding_faces):
        lines = {name: len(re.findall(r'stroke-linecap="round"/>', face)) for name, face in faces.items()}
        assert +Counter(lines) == dict.fromkeys(marked, 3)  # Two corners and the badge.


def print_command(*arguments):
    return CliRunner().invoke(app, ["print", "slice", *map(str, arguments)], catch_exceptions=False)


def test_the_command_follows_house_rules_and_language(tmp_path):
    flags = ["--for", "print-shop", "--language", "ar", "--set", "toppings=basil,olive", "--set", "slots=4"]
    print_command("--output", tmp_path / "cards.zip", *flags)
    archive, arabic = ZipFile(tmp_path / "cards.zip"), locales.find_language("ar")
    assert "faces/order-basil-olive.png,backs/order-back.png,8" in archive.read("quantities.csv").decode()
    assert archive.read("faces/olive.png") != pack("slice", "print-shop").read("faces/olive.png")
    credits = GAMES["slice"].leaflet(rules_of("slice")).credits
    assert ENGLISH.text(credits) != arabic.text(credits) in archive.read("README.txt").decode()
    assert language_of(archive.read("rules.pdf")) == "ar"


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("a.zip", "--for printshop", "did you mean 'print-shop'"),
        ("a.zip", "--for tabletop --paper a4", "--paper is only for printing at home, not --for tabletop"),
        ("a.zip", "--for tabletop --sets 1", "--sets is only for printing at home"),
        ("a.zip", "--for print-shop --backs", "the backs are always in the zip"),
        ("a.zip", "--for print-shop --ink-saving", "always in colour"),
        ("a.pdf", "--for print-shop", "makes a .zip file, not .pdf: call it 'a.zip', or use --for home"),
        ("a.png", "--for tabletop", "makes a .zip file, not .png"),
    ],
)
def test_flags_and_names_that_make_no_sense_are_refused(tmp_path, name, flags, cause):
    with pytest.raises(PizzaNightError, match=re.escape(cause)):
        print_command("--output", tmp_path / name, *flags.split())
    assert list(tmp_path.iterdir()) == []


def test_a_pdf_may_have_any_name_but_a_zips_gets_a_warning(tmp_path):
    said = print_command("--output", tmp_path / "a.zip").stderr
    assert "call it 'a.pdf', or use --for print-shop or --for tabletop" in said
    assert (tmp_path / "a.zip").read_bytes().startswith(b"%PDF")


def test_the_server_makes_a_zip_of_uploaded_rules_and_rations_it(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "NICENESS", 0)
    rules = {"rules": ("mine.toml", b'toppings = ["basil", "olive"]\nslots = 4')}
    with live_server(tmp_path, limits=limits.Limits(pdfs_per_address=1)) as url:
        answer = httpx.post(f"{url}/games/slice/print-shop.zip?lang=es", files=rules, timeout=60)
        rationed = httpx.get(f"{url}/games/slice/tabletop.zip")
    assert answer.headers["content-disposition"] == 'attachment; filename="slice-print-shop.zip"'
    archive = ZipFile(BytesIO(answer.content))
    assert "faces/order-basil-olive.png" in archive.namelist()
    assert language_of(archive.read("rules.pdf")) == "es"
    assert rationed.status_code == 429
    assert '<details id="packs" open>' in rationed.text
    assert "Choose your file again" in rationed.text
