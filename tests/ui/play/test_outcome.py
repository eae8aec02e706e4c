"""What a finished game adds to the record against each level."""

from swissgames import Record, garibaldi, play
from tests.support.documents import Tab, unpacked
from tests.support.finished import finished
from tests.support.outlet import upload


def opened(record):
    tab = Tab()
    tab.send("open_record", data=upload(str(record)))
    return tab


def outcome(tab):
    return tab.saved["summary"]["outcome"]


def test_a_deal_is_known_again_and_has_no_outcome_while_its_end_is_taken_back():
    tab = opened(finished("novice", won=True, name="Fox"))
    first = outcome(tab)
    assert (first["level"], first["won"], first["name"]) == ("novice", True, "Fox")
    tab.send("undo")
    assert outcome(tab) is None
    tab = tab.reloaded()
    tab.send("redo")
    assert outcome(tab) == first
    assert outcome(opened(finished("novice", won=True, number=1)))["deal"] != first["deal"]


def test_a_win_offers_the_next_level_with_the_same_board_and_name():
    tab = opened(finished("novice", won=True, name="Fox"))
    like = Tab().go(outcome(tab)["query"])
    assert like.saved["summary"]["variant"] == tab.saved["summary"]["variant"]
    assert tab.page["can"]["stronger"] == "Easy bot"
    tab.send("stronger")
    host = unpacked(tab.saved["packed"]).host
    assert (host.bots, host.position.size, host.record.tags["Red"]) == ({"blue": "easy"}, 5, "Fox")


def test_neither_a_loss_nor_a_win_against_the_strongest_offers_another_level():
    for record in (finished("easy", won=False), finished("master", won=True)):
        tab = opened(record)
        assert not tab.page["can"]["stronger"]
        assert "beaten a bot" in tab.refusal("stronger")


def test_the_level_is_the_strongest_opponents_and_never_an_allys():
    start = garibaldi.new_game(players=3, seed=1, map="teaching", events=False)
    game = play(start, dict.fromkeys(start.seats, "easy"), seed=1)

    def seated(seats):
        return outcome(opened(Record(start, game.moves, {"Seats": seats})))

    fleeing, hunting = seated("human,novice,hard"), seated("easy,human,master")
    assert (fleeing["level"], hunting["level"]) == ("hard", "easy")
    assert fleeing["won"] == ("garibaldi" in game.end.winners) != hunting["won"]
    assert "events=0" in fleeing["query"]
    assert seated("human,human,easy") is None
