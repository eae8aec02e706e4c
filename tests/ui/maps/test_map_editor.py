"""The editor for maps and decks, without a browser."""

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from swissgames import InputError, garibaldi, play
from swissgames_widgets import MapEditor
from swissgames_widgets.maps import trial
from tests.support.documents import Tab
from tests.support.maps import TEACHING, jpeg, picture_in
from tests.support.outlet import Refused, upload
from tests.support.workbooks import rows_of, xlsx_parts, zipped

SAMPLE = Path(__file__).parents[2] / "samples/map-1.json"


@pytest.fixture
def tab():
    return Tab().go("?page=map&map=teaching")


@pytest.fixture
def few_games(monkeypatch):
    monkeypatch.setattr(trial, "GAMES", 20)


def csv(tab, part="map"):
    return tab.send("download", part=part)["text"]


def notes(tab):
    return [(note["text"], note["spaces"]) for note in tab.page["notes"]]


def test_spaces_number_themselves_and_become_a_map():
    tab = Tab().go("?page=map")
    assert [tab.send("place", at=[x, 0], reach=5) for x in (0, 2, 100)] == [1, 1, 2]
    for source in range(2, 7):
        tab.send("place", at=[100 * source, 0.5], source=source, link="path")
    assert notes(tab) == [
        ("Still to be marked: Start, Exit, Patrol A, Patrol B, Patrol C, Patrol D, Patrol E.", []),
        ("These spaces have no link:", [1]),
    ]
    for space, role in enumerate(["start", *["patrol"] * 5, "exit"], 1):
        tab.send("mark", space=space, role=role)
    assert "All five patrols" in tab.refusal("mark", space=1, role="patrol")
    assert ("No exit can be reached from the start 1.", [1]) in notes(tab)
    assert "The exit 7 cannot be reached" in tab.refusal("game_files")
    with pytest.raises(InputError, match="Row 8: The exit 7 cannot be reached"):
        garibaldi.Map.parse(csv(tab))
    tab.send("link", one=2, other=1, link="water")
    board = garibaldi.Map.parse(csv(tab))
    assert (board.starts, board.patrols, board.exits, notes(tab)) == ((1,), (2, 3, 4, 5, 6), (7,), [])
    assert (board.neighbours(2, "water"), board.neighbours(2, "path")) == ((1,), (3,))
    tab.send("erase", space=3)
    assert tab.send("place", at=[0, 90]) == 3


def test_two_spaces_swap_numbers_with_their_links(tab):
    tab.send("renumber", space=1, number=30)
    board = garibaldi.Map.parse(csv(tab))
    assert (board.places[30], board.places[1]) == (TEACHING.places[1], TEACHING.places[30])
    assert board.neighbours(30) == TEACHING.neighbours(1)


@pytest.mark.parametrize(
    ("kind", "fields", "words"),
    [
        ("neighbours", {"space": 1, "link": "road", "text": "2 99"}, "no space 99"),
        ("neighbours", {"space": 1, "link": "road", "text": "1"}, "its own neighbour"),
        ("neighbours", {"space": 1, "link": "road", "text": "two"}, "whole number"),
        ("renumber", {"space": 1, "number": 10**6}, "six digits"),
        ("name", {"space": 1, "text": "x" * 201}, "200 characters"),
        ("place", {"at": [float("nan"), 0]}, "too far"),
        ("cards", {"red": "foot", "white": "foot", "count": 10**12}, "1000 cards"),
        ("cards", {"red": "anita", "white": "foot", "count": 1}, "“anita” is not one of"),
        ("open_map", {"data": upload("space,x,y,role,road\n1,0,0,,5")}, "Row 2: The neighbour 5"),
        ("open_map", {"data": upload(SAMPLE.read_bytes()[:900])}, "cut short"),
        ("open_map", {"data": upload('{"format": "swissgames-map/2"}')}, "newer swissgames"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(tab, kind, fields, words):
    before = tab.screen.scene()
    assert words in tab.refusal(kind, **fields)
    assert tab.screen.scene() == before


def test_any_edits_can_be_undone_after_a_reload_and_agree_with_the_reader(tab):
    rng, states = Random(1), [csv(tab, "all")]
    for _step in range(40):
        space, other, link = rng.randint(1, 31), rng.randint(1, 31), rng.choice(["road", "path", "water"])
        kind, fields = rng.choice(
            [
                ("place", {"at": [rng.random(), -space], "source": other, "link": link}),
                ("link", {"one": space, "other": other, "link": link}),
                ("erase", {"space": space}),
                ("role", {"space": space, "role": rng.choice(["exit", "start", "patrol B"])}),
                ("region", {"spaces": [space, other], "text": rng.choice(["Ost", "OST", 'a,"b"'])}),
                ("name", {"space": space, "text": f"#{other}; Zürich"}),
            ]
        )
        with suppress(Refused):
            tab.send(kind, **fields)
        states += {csv(tab, "all")} - {states[-1]}
        if any(note["isFault"] for note in tab.page["notes"]):
            with pytest.raises(InputError):
                garibaldi.Map.parse(csv(tab))
        else:
            assert str(garibaldi.Map.parse(csv(tab))) == csv(tab).removeprefix("\ufeff")
    tab = tab.reloaded()
    for kind, wanted in [
        *(("undo", each) for each in states[-2::-1]),
        *(("redo", each) for each in states[1:]),
    ]:
        tab.send(kind)
        assert csv(tab, "all") == wanted
    assert len(states) > 25
    assert "nothing to undo" in tab.refusal("redo")


def test_what_is_typed_into_one_field_is_one_step(tab):
    for text in ("B", "Be", "Bern"):
        tab.send("name", space=1, text=text)
    tab.send("undo")
    assert (garibaldi.Map.parse(csv(tab)), tab.page["canUndo"]) == (TEACHING, False)
    for text in ("Bern", TEACHING.places[1].name):
        tab.send("name", space=1, text=text)
    assert not tab.page["canUndo"]


def test_an_unfinished_workbook_opens_beside_the_earlier_map(tab):
    tab.send("title", text="First")
    book = zipped(xlsx_parts({"Map": rows_of("space,x,y,role,road,note\n1,0,0,start,2,hm\n2,1,0,,,")}))
    tab.send("open_map", data=upload(book), name="Our town.xlsx")
    assert (tab.page["links"], tab.page["passedOver"]) == ([[1, 2, "road"]], "Column passed over: “note”.")
    assert [each["summary"]["title"] for each in tab.library.values() if each["isMade"]] == [
        "First",
        "Our town",
    ]


def test_the_frozen_file_opens_whole_and_is_written_the_same(tab):
    tab.send("open_map", data=upload(SAMPLE.read_bytes()), name="any.json")
    assert json.loads(csv(tab.reloaded(), "all")) == json.loads(SAMPLE.read_bytes())
    tab.send("open_map", data=upload(csv(tab).replace("Bürkliplatz", "Bellevue")), name="named.csv")
    assert json.loads(csv(tab, "all"))["background"] == json.loads(SAMPLE.read_bytes())["background"]
    tab.send("open_map", data=upload("space,x,y,role\n1,100,100,\n2,600,500,"), name="elsewhere.csv")
    assert not tab.page["background"]


def test_damage_to_a_file_gives_a_map_or_our_own_error(tab, caplog):
    rng, refused = Random(1), 0
    for _try in range(150):
        value = target = json.loads(SAMPLE.read_bytes())
        while True:
            key = rng.choice(list(target) if isinstance(target, dict) else range(len(target)))
            if not isinstance(target[key], dict | list) or rng.random() < 0.2:
                break
            target = target[key]
        target[key] = rng.choice([None, -1, 2, 10**400, float("inf"), "", "\ud800", "road", [], {}, True])
        try:
            tab.send("open_map", data=upload(json.dumps(value)))
            assert tab.reloaded().page["spaces"] == tab.page["spaces"]
        except Refused:
            refused += 1
    assert 50 < refused < 150
    assert not caplog.records


def test_the_deck_is_counted_checked_and_played(tab):
    tab.send("open_deck", data=upload("red,white,count\nfoot,foot,8"))
    assert notes(tab)[0][0].startswith("The deck is too small")
    tab.send("cards", red="bonnet", white="anita", count=6)
    assert [text[:39] for text, _spaces in notes(tab)] == [
        "The deck has enough cards for 3 players",
        "A card has two events. Austrians who ke",
    ]
    deck = garibaldi.Deck.parse(csv(tab, "deck"))
    assert Counter(map(str, deck.cards)) == {"foot/foot": 8, "bonnet/anita": 6}
    tab.send("start", query="game=garibaldi&seed=1&seats=human,human", files=tab.send("game_files"))
    assert deck.word in tab.send("download", agreed=["garibaldi", "austria1"])["text"]


def test_a_trial_reports_the_games_that_the_engine_plays(tab, few_games):
    tab.send("try", level="easy")
    tab.settle()
    bots = {"garibaldi": "easy", "austria1": "easy"}
    ends = [play(garibaldi.new_game(map=TEACHING, seed=seed), bots, seed).end for seed in range(20)]
    won = [end.route[0][0] for end in ends if end.winners == ("garibaldi",)]
    shown = tab.page["trial"]
    assert (shown["wins"], shown["isRunning"]) == (len(won), False)
    assert {start: wins for start, _games, wins in shown["starts"] if wins} == Counter(won)
    space, games = shown["visits"][0]
    assert games == sum(space in sum(end.route, ()) and space != end.route[0][0] for end in ends) > 4

    for space in TEACHING.neighbours(TEACHING.starts[0]) + TEACHING.neighbours(TEACHING.starts[-1]):
        if not TEACHING.places[space].role:
            tab.send("mark", space=space, role="exit")
    assert (tab.page["trial"], tab.page["earlier"]) == (None, ["easy", len(won) / 20])
    tab.send("try", level="easy")
    tab.settle()
    assert tab.page["trial"]["verdict"].startswith("Garibaldi has the better chances")


def test_a_trial_outlives_a_name_a_move_and_a_stray_tap_that_is_undone(tab, few_games):
    tab.send("try", level="medium")
    tab.settle()
    shown = tab.page["trial"]
    tab.send("name", space=1, text="Bern")
    tab.send("shift", space=2, to=[5, 5])
    tab.send("place", at=[1, 1])
    assert (tab.page["trial"], tab.page["isTrialOutdated"]) == (None, True)
    tab.send("undo")
    assert (tab.page["trial"], tab.page["earlier"]) == (shown, None)
    tab.send("try", level="medium")
    tab.settle()
    assert tab.page["trial"] == shown


@pytest.mark.parametrize(
    ("kind", "fields", "games"),
    [("stop", {}, 0), ("place", {"at": [1, 1]}, None), ("try", {"level": "easy"}, 20)],
)
def test_games_that_were_under_way_are_dropped(tab, few_games, kind, fields, games):
    tab.send("try", level="medium")
    tab.send(kind, **fields)
    tab.settle()
    assert (tab.page["trial"] and tab.page["trial"]["games"]) == games


def test_the_widget_saves_and_opens_all_its_work(tmp_path):
    first = MapEditor(SAMPLE)
    for name in ("town.json", "town.csv"):
        first.save(tmp_path / name)
    second, empty = MapEditor(str(tmp_path / "town.json")), MapEditor()
    assert second.map == first.map == garibaldi.Map.load(tmp_path / "town.csv")
    assert second.deck.cards.count(("boat", "boat")) == 7
    assert json.loads((tmp_path / "town.json").read_bytes()) == json.loads(SAMPLE.read_bytes())
    with pytest.raises(InputError, match="Still to be marked"):
        empty.board()
    for widget in (first, second, empty):
        widget.close()


def test_removing_a_background_can_be_undone(tab):
    tab.send("background", jpeg=upload(jpeg()), box=[0, 0, 8, 6])
    tab.send("remove_background")
    assert not tab.reloaded().page["background"]
    tab.send("undo")
    again = tab.reloaded()
    assert picture_in(again.screen.assets()[again.page["background"]]["url"]).size == (16, 12)
