"""A class on a real server: the ways to it, and what is left of it on disk."""

import httpx
import pytest

from pizzanight.classroom.roll import MOST_PUPILS
from pizzanight.web.limits import Limits
from tests.support.live import live_server
from tests.support.sockets import InClass, Player, begin_lesson, new_class, new_table, new_token


def cookie(player):
    return {"Cookie": f"pizzanight={player.token}"}


def leads_to(url, **options):
    return httpx.get(url, **options).headers["location"]


def test_the_ordinary_code_box_takes_a_classes_code(url):
    code, teacher = new_class(url)
    for typed in (f" {code.lower()} ", f"Join {url}/c/{code}!"):
        assert leads_to(f"{url}/join", params={"code": typed}) == f"/c/{code}"
    assert leads_to(f"{url}/join?code={code}", headers=cookie(teacher)) == f"/c/{code}/teacher"
    assert leads_to(f"{url}/t/{code}") == leads_to(f"{url}/c/{code.lower()}") == f"/c/{code}"
    table = new_table(url, "slice", new_token())
    assert leads_to(f"{url}/c/{table}") == f"/t/{table}"
    assert "cleared away" in Player(url, code).expect("turned-away")["text"]
    assert InClass(url, table).expect("turned-away")
    assert httpx.get(f"{url}/t/{code}/rules.toml").status_code == 404
    assert f"/c/{code}/teacher" in httpx.get(f"{url}/class", headers=cookie(teacher)).text
    assert code not in httpx.get(f"{url}/class").text


def test_another_site_cannot_make_a_class_and_only_its_teacher_sends_it_a_list(url):
    assert httpx.post(f"{url}/class", headers={"Origin": "http://127.0.0.1:1"}).status_code == 403
    code, teacher = new_class(url)
    address = f"{url}/c/{code}/read-list"
    assert httpx.post(address, content="Ada").status_code == 403
    listed = httpx.post(address, content="Name;Mark\nZoë;9\n=1+1;7".encode("utf-16"), headers=cookie(teacher))
    assert listed.json() == {"names": ["Zoë", "=1+1"]}
    assert "PDF" in httpx.post(address, content="%PDF-1.7", headers=cookie(teacher)).json()["problem"]


def test_the_projector_is_a_stranger_even_in_the_teachers_browser(url):
    code, teacher = new_class(url)
    with InClass(url, code, teacher.token, "?screen") as projector:
        projector.send("make-teacher-key")
        assert projector.expect("refused")["text"] == "Only the teacher can do that."


def test_the_private_link_holds_its_key_where_no_log_does(url):
    code, teacher = new_class(url)
    teacher.send("make-teacher-key")
    key = teacher.expect("teacher-key")["key"]
    assert httpx.post(f"{url}/c/{code}/teacher-link", content=key).json()["link"] == (
        f"{url}/c/{code}/teacher#key={key}"
    )


def test_pupils_who_use_up_the_schools_commands_cannot_hold_up_a_pause(tmp_path):
    with live_server(tmp_path, limits=Limits(commands_per_address=3)) as url:
        code, teacher = new_class(url)
        with InClass(url, code) as pupil:
            for _ in range(5):
                pupil.send("join", name="Ada")
            assert pupil.expect("refused")["reason"] == "limit"
            teacher.send("eyes-on-me", on=True)
            pupil.expect("pupil-view", lambda view: view["lesson"]["eyes_on_me"])


def test_one_address_has_room_for_ten_full_classes():
    pages = 10 * (MOST_PUPILS + 2)
    assert min(Limits().sockets_per_address, Limits().connections_per_address) >= pages


@pytest.mark.parametrize("whole_class", [False, True])
def test_a_deleted_name_is_nowhere_in_the_data_folder(tmp_path, whole_class):
    def on_disk(name):
        return any(name.encode() in file.read_bytes() for file in tmp_path.iterdir())

    with live_server(tmp_path) as url:
        code, teacher, [gone, other], position = begin_lesson(url, ["Wolfeschlegel", "Wilhelmina"])
        gone.move(position, position["seat_views"][0]["legal"][0], wrong_answers=[9])
        other.expect("position", lambda news: news["number"] > position["number"])
        teacher.send("regroup")
        record = other.expect("result")["record"]
        assert on_disk(gone.name)
        assert httpx.get(f"{url}/records/{record}.jsonl").status_code == 200
        for device in (gone, teacher):  # It may be someone else's next hour.
            assert (
                "wrong_answers" not in httpx.get(f"{url}/records/{record}.jsonl", headers=cookie(device)).text
            )
            assert record not in httpx.get(f"{url}/your-games", headers=cookie(device)).text
        if whole_class:
            teacher.send("delete-class")
            assert other.expect("turned-away")["text"] == "This class has been deleted."
            assert httpx.get(f"{url}/c/{code}").status_code == 404
        else:
            teacher.send("remove-pupil", pupil=gone.id)
            gone.expect("pupil-view", lambda view: not view["mine"])
        assert httpx.get(f"{url}/records/{record}.jsonl").status_code == 404
        assert (on_disk(gone.name), on_disk(other.name)) == (False, not whole_class)
