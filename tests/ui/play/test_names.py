"""The players' names."""

import pytest

from swissgames import Record, labyrinth
from tests.support.documents import Tab
from tests.support.outlet import upload

PAIR = "game=labyrinth&seed=7&seats=human,human"
AWKWARD = '<b>{seat}</b> "]\\'


def named(query, *names):
    tab = Tab()
    tab.send("start", query=query, names=list(names))
    tab.settle()
    return tab


def test_a_name_is_text_in_the_page_and_in_the_record_and_outlasts_a_reload_and_a_rematch():
    tab = named(PAIR, AWKWARD, "  Zoë\n\u202eM ")
    assert tab.page["stage"]["status"].startswith(f"{AWKWARD}: turn the spare")
    assert "Zo" not in tab.scene["address"]
    tab.send("move", move=str(labyrinth.new_game(seed=7).legal_moves()[0]), ply=0)
    assert tab.page["log"][0]["text"].startswith(f"{AWKWARD} pushed")
    record = Record.parse(tab.send("download", agreed=["red", "blue"])["text"])
    assert (record.tags["Red"], record.tags["Blue"]) == (AWKWARD, "Zoë M")
    tab = tab.reloaded()
    tab.send("rematch")
    assert tab.page["stage"]["names"] == {"red": AWKWARD, "blue": "Zoë M"}
    assert tab.saved["summary"]["names"] == [AWKWARD, "Zoë M"]


def test_the_curtain_calls_a_player_by_name_and_a_name_can_be_changed_or_taken_away():
    tab = named("game=garibaldi&seed=7&seats=human,human", "Fox")
    assert tab.page["stage"]["curtain"] == "Fox"
    tab.send("rename", names=["", "Owl"])
    assert tab.reloaded().page["consent"] == [["garibaldi", "Garibaldi"], ["austria1", "Owl"]]


@pytest.mark.parametrize(
    ("names", "cause"), [(["Owl", "x" * 21], "at most 20 characters"), (["a", "b", "c"], "more names than")]
)
def test_bad_names_are_refused_and_change_nothing(names, cause):
    tab = named(PAIR, "Fox")
    assert cause in tab.refusal("rename", names=names)
    assert cause in tab.refusal("start", query=PAIR, names=names)
    assert tab.reloaded().page["stage"]["names"] == {"red": "Fox"}


def test_a_long_name_in_a_file_is_shown_short_and_kept_whole():
    tab, long = Tab(), "Class 5b, second table by the window"
    tab.send("open_record", data=upload(str(Record(labyrinth.new_game(seed=7), tags={"Red": long}))))
    shown = tab.page["stage"]["names"]["red"]
    assert shown == "Class 5b, second ta…"
    tab.send("rename", names=[shown, "Owl"])
    assert Record.parse(tab.send("download", agreed=["red", "blue"])["text"]).tags["Red"] == long
