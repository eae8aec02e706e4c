"""A map's background on its way to a board."""

import io
import json

import pytest
from PIL import Image

from swissgames import Record
from tests.support.documents import Tab
from tests.support.maps import TEACHING, jpeg, own_files, picture_in
from tests.support.outlet import upload

GAME = "game=garibaldi&seed=7&seats=human,easy"


def backgrounds(tab):
    return [asset for name, asset in tab.screen.assets().items() if name.endswith(":background")]


def png():
    Image.new("RGB", (4, 4)).save(written := io.BytesIO(), "PNG")
    return written.getvalue()


@pytest.fixture
def game():
    tab = Tab().go("")
    tab.send("start", query=GAME, files=own_files())
    return tab


def test_it_is_sent_once_and_stays_through_a_reload_an_analysis_and_a_rematch(game):
    (shown,) = backgrounds(game)
    assert picture_in(shown["url"]).size == (16, 12)
    game.send("move", move=str(game.send("hint")["move"]), ply=0, auto_pass=True)
    game.settle()
    assert len(game.emitted) == 2
    assert json.dumps([game.emitted, game.scenes]).count(shown["url"][-60:]) == 1
    for kind in ("explore", "rematch"):
        tab = game.reloaded()
        tab.send(kind)
        assert backgrounds(tab) == backgrounds(tab.reloaded()) == [shown]


def test_it_lies_where_it_lay_under_the_spaces(game):
    layout = game.screen.assets()[game.page["stage"]["board"]["map"]]
    left, top, width, height = backgrounds(game)[0]["box"]
    for space, place in TEACHING.places.items():
        wanted = (left + width * place.x / 800, top + height * place.y / 600)
        assert layout["spaces"][str(space)]["at"] == pytest.approx(wanted, abs=0.1)


def test_a_record_opens_without_it_and_so_does_a_game_whose_picture_is_damaged(game):
    record = game.send("download")["text"]
    assert Record.parse(record).start.map == TEACHING
    game.saved["packed"] = game.saved["packed"][:-40]
    damaged = game.reloaded()
    game.send("open_record", data=upload(record))
    for tab in (game, damaged):
        assert (tab.page["screen"], backgrounds(tab)) == ("play/screen.js", [])


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (upload('<svg xmlns="http://www.w3.org/2000/svg"/>'), "no JPEG"),
        ("https://example.invalid/town.jpg", "no JPEG"),
        (upload(png()), "no JPEG"),
        (upload(jpeg()[:-30]), "damaged"),
        (upload(jpeg(Image.new("RGB", (2001, 1)))), "2000 pixels"),
        (upload(jpeg() + bytes(500_000)), "500 kB"),
    ],
    ids=["svg", "address", "png", "cut short", "wide", "heavy"],
)
def test_only_a_jpeg_within_the_limits_is_taken(data, words):
    tab = Tab().go("?page=map")
    assert words in tab.refusal("background", jpeg=data, box=[0, 0, 8, 6])
    files = own_files()
    files["background"] = json.dumps({**json.loads(files["background"]), "jpeg": data})
    assert words in tab.refusal("start", query=GAME, files=files)
