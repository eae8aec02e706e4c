"""A table whose players sit at several devices."""

from random import Random

import pytest

from swissgames import Record, labyrinth
from tests.support.devices import Refused, key_of, seat_keys

PAIR = "game=labyrinth&seed=7&seats=remote,remote"
HUNT = "game=garibaldi&seed=7&seats=remote,remote,remote"


def agree(device, agrees=True):
    device.ask("answer", proposal=device.page["table"]["proposal"]["id"], agrees=agrees)


def finish(room, seats):
    position, rng = room.stored(next(iter(seats.values()))).end, Random(1)
    while position.to_move:
        move = labyrinth.bots.medium(position.view(position.to_move[0]), rng)
        seats[position.to_move[0]].move(move)
        position = position.play(move)
    return position


@pytest.mark.parametrize("query", [PAIR, HUNT, f"{PAIR}&size=13&events=1"])
def test_a_move_reaches_every_seat_the_owner_and_a_spectator(room, query):
    owner, seats = room.table(query)
    spectator = room.device(key_of(owner.page["owner"]["watch"]))
    position = room.play(seats, 9)
    assert {device.ply for device in (owner, spectator, *seats.values())} == {9}
    assert room.stored(owner).end == position


@pytest.mark.parametrize("game", ["labyrinth", "garibaldi"])
def test_people_and_bots_share_a_table(room, game):
    _owner, seats = room.table(f"game={game}&seed=7&seats=easy,remote")
    (person,) = seats.values()
    page = person.wait_for(lambda page: page["can"]["move"])
    assert page["stage"]["ply"] == len(room.stored(person).moves) > 0


def test_only_the_seat_whose_turn_it_is_can_move(room):
    owner, seats = room.table(PAIR)
    move = room.stored(owner).end.legal_moves()[0]
    for device in (seats["blue"], owner, room.device(key_of(owner.page["owner"]["watch"]))):
        with pytest.raises(Refused, match=r"not your turn|cannot be done here"):
            device.move(move)
    assert not room.stored(owner).moves


def test_an_illegal_move_is_refused_in_the_players_language(room):
    owner, seats = room.table(PAIR)
    french = room.device(seat_keys(owner)["red"], languages="fr-CH,en")
    assert (french.frame["lang"], seats["red"].frame["lang"]) == ("fr", "en")
    with pytest.raises(Refused, match=r"(?i)push"):
        seats["red"].move("g7")
    assert not room.stored(owner).moves


def test_an_undo_waits_for_everybody_else(room):
    owner, seats = room.table("game=labyrinth&seed=7&seats=remote,remote,remote")
    room.play(seats, 1)
    seats["red"].ask("undo")
    agree(seats["red"])
    agree(seats["yellow"])
    assert owner.ply == 1
    agree(seats["blue"])
    assert owner.ply == 0
    assert not room.stored(owner).moves


def test_one_no_keeps_the_move(room):
    owner, seats = room.table(PAIR)
    room.play(seats, 1)
    seats["red"].ask("undo")
    agree(seats["blue"], agrees=False)
    assert owner.ply == 1
    assert seats["red"].page["table"]["declined"]


def test_consent_that_comes_after_the_next_move_takes_nothing_back(room):
    owner, seats = room.table(PAIR)
    room.play(seats, 1)
    seats["red"].ask("undo")
    asked = seats["blue"].page["table"]["proposal"]["id"]
    room.play(seats, 1)
    with pytest.raises(Refused, match="no longer open"):
        seats["blue"].ask("answer", proposal=asked, agrees=True)
    assert owner.ply == 2


def test_the_austrians_point_for_each_other_and_nobody_else_hears_of_it(room):
    owner, seats = room.table(HUNT)
    others = [seats["garibaldi"], owner, room.device(key_of(owner.page["owner"]["watch"]))]
    for device in others:
        device.ask("ping")
        device.heard.clear()
    seats["austria1"].ask("point", place="62")
    assert [each["places"] for each in seats["austria2"].page["table"]["pointers"]] == [["62"], []]
    for device in others:
        device.ask("ping")
        assert [message["kind"] for message in device.heard] == ["reply"]
    for seat, place in [("garibaldi", "62"), ("austria1", "a rude word")]:
        with pytest.raises(Refused, match="nothing to point at"):
            seats[seat].ask("point", place=place)


def test_the_owner_hands_an_abandoned_seat_to_a_bot(room):
    owner, seats = room.table(PAIR)
    seats["red"].close()
    owner.wait_for(lambda page: page["owner"]["seats"][0]["isAway"])
    owner.ask("hand_over", seat="red", sitter="easy")
    assert seats["blue"].wait_for(lambda page: page["can"]["move"])["stage"]["ply"] == 2


def test_a_new_link_shuts_the_old_one_out(room):
    owner, seats = room.table(PAIR)
    old, move = seats["red"], str(room.stored(owner).end.legal_moves()[0])
    owner.ask("hand_over", seat="red", sitter="remote")
    with pytest.raises(Refused, match="no longer works"):
        old.ask("move", move=move, ply=0)
    assert old.page["step"] == room.device(old.frame["key"]).page["step"] == "notice"
    room.device(seat_keys(owner)["red"]).move(move)
    assert owner.ply == 1


def test_the_owner_cannot_take_a_seat_to_see_its_secrets(room):
    owner, _seats = room.table(HUNT)
    with pytest.raises(Refused, match="A seat cannot be"):
        owner.ask("hand_over", seat="garibaldi", sitter="human")


def test_garibaldi_stays_covered_while_the_others_stand_at_his_screen_to_scan(room):
    owner, _seats = room.table("game=garibaldi&seed=7&seats=human,remote")
    assert owner.page["stage"]["curtain"]
    owner.ask("uncover")
    assert owner.page["can"]["move"]


def test_a_newcomer_who_scans_in_the_middle_of_a_game_sees_no_secret(room):
    def is_covered():
        return owner.page["stage"]["board"] == spectator.page["stage"]["board"]

    owner, _seats = room.table("game=garibaldi&seed=7&seats=human,remote")
    spectator = room.device(key_of(owner.page["owner"]["watch"]))
    owner.ask("uncover")
    while (position := room.stored(owner).end).to_move == ("garibaldi",):
        owner.move(position.legal_moves()[0])
    assert not is_covered()
    (seat,) = position.to_move
    owner.ask("hand_over", seat=seat, sitter="remote")
    assert is_covered()
    newcomer = room.device(seat_keys(owner)[seat])
    assert is_covered()
    newcomer.move(position.legal_moves()[0])
    assert not is_covered()


def test_the_record_and_a_rematch_come_after_the_end(room):
    _owner, seats = room.table(f"{PAIR}&cards_each=1")
    for kind in ("download", "rematch"):
        with pytest.raises(Refused, match="until the game is over"):
            seats["red"].ask(kind)
    end = finish(room, seats)
    assert Record.parse(seats["blue"].ask("download")["text"]).end == end
    seats["red"].ask("rematch")
    assert seats["red"].ply == len(end.history)
    agree(seats["blue"])
    assert seats["red"].ply == 0
    room.play(seats, 1)
    assert seats["blue"].ply == 1


def test_a_hint_goes_to_the_mover_alone(room):
    owner, seats = room.table(PAIR)
    assert seats["red"].ask("hint")["move"] in map(str, room.stored(owner).end.legal_moves())
    with pytest.raises(Refused, match="not your turn"):
        seats["blue"].ask("hint")


def test_a_closed_table_is_deleted_and_its_links_say_so(room):
    owner, seats = room.table(PAIR)
    table = owner.page["visit"]
    room.play(seats, 2)
    owner.ask("close_table")
    assert "no longer works" in seats["red"].page["text"]
    assert not room.rows("SELECT * FROM moves WHERE table_id = ?", table)
