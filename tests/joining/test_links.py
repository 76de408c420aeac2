import pytest

from pizzanight.errors import PizzaNightError
from pizzanight.joining.links import read_link


@pytest.mark.parametrize(
    ("typed", "first_tried"),
    [
        ("http://192.168.1.20:8000/t/BCDFG", "ws://192.168.1.20:8000"),
        ("192.168.1.20:8000/t/bcdfg/", "ws://192.168.1.20:8000"),
        ("localhost:8000/t/BCDFG/screen", "ws://localhost:8000"),
        ("http://[::1]:8000/t/BCDFG#seat=XYZWT", "ws://[::1]:8000"),
        ("pizza.example/t/BCDFG?lang=es", "wss://pizza.example"),
        ("Come and play: <HTTPS://pizza.example/t/BCDFG>.", "wss://pizza.example"),
        ("https://pizza.example/join?code=bcdfg", "wss://pizza.example"),
    ],
)
def test_a_link_is_read_as_people_copy_it(typed, first_tried):
    link = read_link(typed)
    assert link.socket_url(link.schemes[0]) == f"{first_tried}/t/BCDFG/socket"


def test_https_never_falls_back_to_http():
    assert read_link("https://localhost/t/BCDFG").schemes == ("https",)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("BCDFG", "whole link"),
        ("http://localhost:8000", "whole link"),
        ("http://localhost:8000/", "no table's code"),
        ("http://localhost:8000/c/BCDFG", "a class"),
        ("https://ada.example/pizza/?lang=fr#/t/BCDFG", "pocket edition"),
        ("http://localhost:99999/t/BCDFG", "not an address"),
        ("http://pizza..example/t/BCDFG", "not an address"),
    ],
)
def test_a_link_that_cannot_be_joined_says_why(typed, cause):
    with pytest.raises(PizzaNightError, match=cause):
        read_link(typed)
