"""A class, from the code on the wall to the button that deletes it."""

import base64
import csv
import io
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from swissgames import InputError, Record
from swissgames_widgets.tables import limits
from swissgames_widgets.tables.model import nicknames
from swissgames_widgets.tables.model.directory import Directory
from tests.support.devices import Refused, by_seat, key_of

PAIRS = "game=labyrinth&seats=human,human"
EXERCISE = base64.b64encode((Path(__file__).parents[2] / "samples/lesson.toml").read_bytes()).decode()
TICKET = "a ticket that is long enough"
FORMULAS = ["=1+1", "+41", "-2", "@SUM(A1)", "a;=1+1", 'a,"=1+1', "＝3+3", "\t=2+2"]


def door_of(room, teacher):
    return room.device(key_of(teacher.page["invitation"]))


def standings(teacher):
    return {pupil["nickname"]: pupil["state"] for pupil in teacher.page["pupils"]}


def test_the_short_code_forgives_case_and_spaces(room):
    invitation = room.teacher().page["invitation"]
    code = invitation["code"]
    for spelling in (code, f" {code[:3].lower()} {code[3:]}\n", "-".join(code)):
        assert room.device().ask("code", code=spelling) == key_of(invitation)


def test_joining_twice_after_a_lost_reply_makes_one_pupil(room):
    teacher = room.teacher()
    assert len({door_of(room, teacher).ask("join", nickname="Zoé", ticket=TICKET) for _ in range(2)}) == 1
    assert list(standings(teacher)) == ["Zoé"]


@pytest.mark.parametrize(
    "nickname", ["Zoé", " zoé ", "ZOE\u0301", "Z\u200boé", "Z\u043eé", "Z0é", "Zoé\u034f"]
)
def test_nobody_gets_in_under_a_nickname_that_is_taken(room, nickname):
    teacher, _pupils = room.classroom("Zoé")
    with pytest.raises(Refused, match="already has this nickname"):
        door_of(room, teacher).ask("join", nickname=nickname, ticket=TICKET)


@pytest.mark.parametrize(
    "nickname",
    [
        "",
        "  ",
        "\u3164",
        "\u202e",
        "\ud800",
        "\u034f",
        "\ufe0f\u17b4",
        "\u0301",
        "\u2800",
        "\ue000",
        "x" * 21,
    ],
)
def test_a_nickname_can_be_seen_and_is_short(nickname):
    with pytest.raises(InputError, match="1 to 20"):
        nicknames.read_nickname(nickname)


@pytest.mark.parametrize(
    ("first", "second", "is_alike"),
    [
        *[("Ada", "\u0410d\u0430", True), ("BEN", "\u0392\u0395\u039d", True), ("Ian", "lan", True)],
        *[("Ian", "IAN", True), ("Tim", "Tirn", True), ("Ada", "𝐀𝐝𝐚", True), ("Ali", "A\u05d5i", True)],
        *[("Lea", "Léa", False), ("Lia", "Lina", False), ("Mia 1", "Mia 2", False), ("李", "王", False)],
    ],
)
def test_nicknames_are_alike_if_their_shapes_are(first, second, is_alike):
    assert nicknames.look_alike(*map(nicknames.read_nickname, (first, second))) == is_alike


def test_a_closed_class_lets_only_its_own_pupils_back_in(room):
    teacher, (ada,) = room.classroom("Ada")
    teacher.ask("switch", name="open", to=False)
    with pytest.raises(Refused, match="closed the class"):
        room.pupil(teacher, "Ben")
    assert room.device(ada.frame["key"]).page["nickname"] == "Ada"


def test_the_deal_seats_everybody_once_and_bots_take_what_is_left(room):
    teacher, pupils = room.classroom(*"ABCDEFG")
    teacher.ask("start", query="game=garibaldi&seats=human,human,human")
    places = [pupil.page["visit"] for pupil in pupils]
    assert len(set(places)) == 7
    assert sorted(Counter(place.partition("/")[0] for place in places).values()) == [2, 2, 3]
    kinds = Counter(seat["kind"] for table in teacher.page["tables"] for seat in table["seats"])
    assert kinds == {"remote": 7, "easy": 2}


def test_a_latecomer_gets_a_new_table_or_a_bots_seat_and_the_others_play_on(room):
    teacher, pupils = room.classroom("Ada", "Ben")
    teacher.ask("start", query=PAIRS)
    room.play(by_seat(pupils), 1)
    cleo = room.pupil(teacher, "Cleo")
    teacher.ask("start", query=PAIRS, who="waiting")
    dan = room.pupil(teacher, "Dan")
    teacher.ask("hand_over", number=2, seat="blue", sitter=teacher.page["pupils"][-1]["id"])
    room.play(by_seat([cleo, dan]), 3)
    assert [table["stage"]["ply"] for table in teacher.page["tables"]] == [1, 3]


def test_a_paused_class_takes_no_move(room):
    teacher, pupils = room.classroom("Ada", "Ben")
    teacher.ask("start", query=PAIRS)
    seats = by_seat(pupils)
    teacher.ask("switch", name="paused", to=True)
    with pytest.raises(Refused, match="paused"):
        room.play(seats, 1)
    assert seats["red"].frame["paused"]
    teacher.ask("switch", name="paused", to=False)
    assert len(room.play(seats, 1).history) == seats["blue"].ply == 1


def test_the_teacher_can_switch_hints_off(room):
    teacher, pupils = room.classroom("Ada", "Ben")
    teacher.ask("start", query=PAIRS)
    teacher.ask("switch", name="hints", to=False)
    with pytest.raises(Refused, match="hints off"):
        by_seat(pupils)["red"].ask("hint")


def test_the_wall_follows_the_table_that_the_teacher_chooses(room):
    teacher, pupils = room.classroom("Ada", "Ben")
    wall = room.device(teacher.page["projectorLink"].partition("#")[2])
    assert wall.page["projection"]["kind"] == "invitation"
    teacher.ask("start", query=PAIRS)
    teacher.ask("project", show="table/1")
    room.play(by_seat(pupils), 2)
    assert wall.page["projection"]["stage"]["ply"] == 2


def test_a_pupil_moves_to_another_device_and_the_old_one_is_shut_out(room):
    teacher, (old,) = room.classroom("Ada")
    teacher.ask("start", query=PAIRS)
    seat = old.page["visit"]
    link = teacher.ask("pupil_link", pupil=teacher.page["pupils"][0]["id"])
    assert room.device(key_of(link)).page["visit"] == seat
    assert old.page["step"] == "notice"


def test_a_pupil_whom_the_teacher_moves_gets_back_in_by_nickname_and_nobody_after_them(room):
    teacher, (old,) = room.classroom("Ada")
    teacher.ask("start", query=PAIRS)
    teacher.ask("switch", name="open", to=False)
    seat, door = old.page["visit"], door_of(room, teacher)
    with pytest.raises(Refused, match="Move to another device"):
        door.ask("join", nickname="Ada", ticket=TICKET)
    teacher.ask("pupil_link", pupil=teacher.page["pupils"][0]["id"])
    key = door.ask("join", nickname="ada", ticket=TICKET)
    assert room.device(key, browser="wiped").page["visit"] == seat
    with pytest.raises(Refused, match="already has this nickname"):
        door.ask("join", nickname="Ada", ticket=TICKET)
    assert list(standings(teacher)) == ["Ada"]


def test_a_nickname_leads_back_in_only_for_a_while(tmp_path, monkeypatch):
    with closing(Directory(tmp_path)) as directory:
        classroom = directory.new_class()
        key = classroom.give_new_key(classroom.join("Ada", TICKET))
        assert classroom.join("Ada", TICKET).key == key
        monkeypatch.setattr(limits, "SECONDS_TO_RETURN", 0)
        with pytest.raises(InputError, match="already has this nickname"):
            classroom.join("Ada", TICKET)


def test_a_removed_pupil_is_told_so_and_leaves_a_bot_and_no_result(room):
    teacher, (ada, _ben) = room.classroom("Ada", "Ben")
    teacher.ask("start", query=PAIRS)
    teacher.ask("remove", pupil=teacher.page["pupils"][0]["id"])
    for device in (ada, room.device(ada.frame["key"])):
        assert device.page["text"] == "Your teacher has removed you from the class."
    assert {seat["sitter"] for seat in teacher.page["tables"][0]["seats"]} == {"Ben", "Easy bot"}
    assert [row["Nickname"] for row in teacher.results()] == ["Ben"]


def test_the_records_hold_every_game_with_its_nicknames(room):
    teacher, pupils = room.classroom('A "]\\', "Ben")
    ends = []
    for query in (PAIRS, "game=garibaldi&seats=human,human"):
        teacher.ask("start", query=query)
        ends.append(room.play(by_seat(pupils), 5))
    records = Record.parse_all(teacher.ask("records")["text"])
    assert [record.end for record in records] == ends
    assert {records[0].tags["Red"], records[0].tags["Blue"]} == {'A "]\\', "Ben"}


def test_a_lesson_shows_who_is_stuck_and_the_vote_counts_first_answers(room):
    teacher, (ada, ben, cleo, _dan) = room.classroom("Ada", "Ben", "Cleo", "Dan")
    teacher.ask("send_file", data=EXERCISE)
    for pupil, choices in [(ada, "2"), (ben, "11"), (cleo, "12")]:
        pupil.ask("step", step=2)
        for choice in choices:
            pupil.ask("answer", places=[choice])
    assert standings(teacher) == {"Ada": "working", "Ben": "stuck", "Cleo": "working", "Dan": "idle"}
    for show, is_right in [("vote/2", False), ("answer/2", True)]:
        teacher.ask("project", show=show)
        bars = [(bar["text"], bar["count"], bar["isRight"]) for bar in teacher.page["projection"]["bars"]]
        assert bars == [("Seven", 2, False), ("Twelve", 1, is_right)]
    rows = [(row["Nickname"], row["Steps solved"], row["Mistakes"]) for row in teacher.results()]
    assert rows == [("Ada", "1", "0"), ("Ben", "0", "2"), ("Cleo", "1", "1"), ("Dan", "0", "0")]


def test_a_vote_on_moves_is_drawn_on_the_board(room):
    teacher, pupils = room.classroom("Ada", "Ben", "Cleo")
    teacher.ask("send", source="labyrinth/walking")
    for pupil, square in zip(pupils, ["c1", "b1", "c1"], strict=True):
        pupil.try_move(square)
    teacher.ask("project", show="answer/0")
    assert teacher.page["projection"]["overlay"]["badges"] == {
        "c1": {"text": "2×", "colour": "pen-green"},
        "b1": {"text": "1×", "colour": "pen-yellow"},
    }


@pytest.mark.parametrize("game", [0, 1])
def test_every_lesson_and_a_puzzle_can_be_sent_and_voted_on(room, game):
    first, (pupil,) = room.classroom("Ada")
    offer = first.ask("library")[game]
    for source, _title in [*offer["lessons"], offer["puzzles"][0]]:
        teacher = room.teacher(key=first.frame["key"])  # no person clicks as fast
        teacher.ask("send", source=source)
        assert pupil.page["key"] == source
        for step in range(pupil.page["steps"]):
            for kind in ("vote", "answer"):
                teacher.ask("project", show=f"{kind}/{step}")
                assert teacher.frame["page"]["projection"]["step"] == step
        teacher.close()


def test_after_a_lesson_the_games_go_on_where_they_were(room):
    teacher, pupils = room.classroom("Ada", "Ben")
    teacher.ask("start", query=PAIRS)
    room.play(by_seat(pupils), 3)
    teacher.ask("send", source="puzzle/labyrinth/1/100")
    assert pupils[0].page["screen"] == "lesson/screen.js"
    teacher.ask("end_task")
    assert [pupil.ply for pupil in pupils] == [3, 3]


def test_a_bad_exercise_is_refused_and_the_class_notices_nothing(room):
    teacher, (ada,) = room.classroom("Ada")
    with pytest.raises(Refused, match="chess"):
        teacher.ask("send_file", data=base64.b64encode(b'format = "lesson/1"\ngame = "chess"').decode())
    assert ada.page["step"] == "waiting"


@pytest.mark.parametrize(("lang", "meant"), [("en", ","), ("de", ";")])
def test_no_nickname_becomes_a_formula_however_the_file_is_split(room, lang, meant):
    teacher, _pupils = room.classroom(*FORMULAS, "Zoé")
    teacher.ask("start", query=PAIRS)
    teacher.ask("language", lang=lang)
    text = teacher.ask("results")["text"]
    for separator in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.strip('" ').startswith(tuple("=+-@＝"))]
    assert {"'=1+1", "Zoé"} < {row[0] for row in csv.reader(io.StringIO(text), delimiter=meant)}


def test_deleting_a_class_leaves_no_byte_of_it_and_spares_the_others(room):
    def on_disk():
        return b"".join(path.read_bytes() for path in room.data.iterdir())

    _colleague, (kept,) = room.classroom("Kunigunde")
    teacher, pupils = room.classroom("Walpurga", "Eustachius")
    teacher.ask("start", query=PAIRS)
    room.play(by_seat(pupils), 2)
    traces = ["Walpurga", "Eustachius", teacher.frame["key"], pupils[0].page["visit"][:32]]
    teacher.ask("send", source="labyrinth/walking")
    pupils[0].try_move("c1")
    late = door_of(room, teacher)
    assert all(trace.encode() in on_disk() for trace in traces)
    teacher.ask("delete")
    assert not [trace for trace in traces if trace.encode() in on_disk()]
    assert {device.page["step"] for device in (*pupils, late)} == {"notice"}
    assert kept.page["nickname"] == "Kunigunde"
