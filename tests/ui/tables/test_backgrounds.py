"""A map's background at a table: stored once, for as long as it is played on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from swissgames_widgets.core import new_game
from swissgames_widgets.tables.model.deal import deal_for
from swissgames_widgets.tables.model.directory import Directory
from swissgames_widgets.tables.screens.seat import SeatScreen
from swissgames_widgets.tables.storage.rows import BackgroundRow
from swissgames_widgets.tables.storage.store import FILE_NAME
from swissgames_widgets.tables.web import files as web_files
from tests.support.maps import own_files, picture_in
from tests.support.outlet import Viewer

QUERY = {"game": "garibaldi", "seed": "7", "seats": "remote,remote"}
SAMPLE = Path(__file__).parents[2] / "samples/tables-4.sql"


@pytest.fixture
def directory(tmp_path):
    with closing(Directory(tmp_path)) as opened:
        yield opened


def kept(directory):
    return [row.content for row in directory.store.all(BackgroundRow)]


def test_version_4_opens_with_its_background(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(SAMPLE.read_text(encoding="utf-8"))
    with closing(Directory(tmp_path)) as directory:
        (table,) = directory.open_tables()
        assets = Viewer(SeatScreen(table, ("austria1",))).screen.assets()
        (shown,) = (asset for name, asset in assets.items() if name.endswith(":background"))
        assert picture_in(shown["url"]).size == (16, 12)


def test_it_outlives_a_rematch_and_goes_with_the_last_table(directory):
    files = own_files()
    first, second = (directory.new_table(*new_game.deal(QUERY, files), files["background"]) for _ in range(2))
    directory.rearrange(closed=[first])
    directory.rematch(second)
    assert kept(directory) == [files["background"]]
    directory.rearrange(closed=directory.open_tables())
    assert kept(directory) == []


def test_a_class_keeps_only_the_one_that_it_plays_on(directory):
    classroom = directory.new_class()
    pupils = [classroom.join(name, name * 16) for name in "ABCD"]
    for colour in ("teal", "gold"):
        files = own_files(colour)
        classroom.seat(deal_for(4, QUERY, files), pupils, is_for_latecomers=False)
        assert (
            [table.background for table in classroom.tables()]
            == 2 * kept(directory)
            == 2 * [files["background"]]
        )
        host = classroom.tables()[0].host
        host.play(host.position.legal_moves()[0], ["garibaldi"])  # so that the class keeps this table
    directory.delete_class(classroom)
    assert kept(directory) == []


def test_the_server_forgets_those_that_no_scene_has_needed_for_long():
    old, used = (web_files.publish(f"{name}:background", name) for name in ("old", "used"))
    for number in range(200):
        web_files.publish(f"{number}:background", number)
        assert web_files.find(used)
        web_files.publish("used:background", "used")
    assert web_files.find(old) is None
    assert web_files.find(web_files.publish("old:background", "old")).plain == b'"old"'
