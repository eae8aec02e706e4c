"""What a teacher is told about a pupil stays true in the ordinary mishaps of a lesson."""

import time
from random import Random

import pytest

from swissgames import Record, labyrinth
from tests.support.browser.servers import wait_until
from tests.support.devices import Refused, by_seat, pupil_ids
from tests.support.exercises import LONG_PATH, QUIZ

PAIRS = "game=labyrinth&seed=7&seats=human,human&cards_each=1"


def cells(teacher, *columns):
    return {row["Nickname"]: tuple(row[name] for name in columns) for row in teacher.results()}


def answer(pupil, step, choices):
    for choice in choices:
        pupil.ask("step", step=step)
        pupil.ask("answer", places=[choice])


def leave(teacher, pupil, nickname):
    pupil.close()
    teacher.wait_for(lambda page: any(p["isAway"] and p["nickname"] == nickname for p in page["pupils"]))


def play_to_the_end(room, seats):
    """Returns the winner's seat, and the number of each seat's moves."""
    position, rng, moves = room.stored(seats["red"]).end, Random(1), dict.fromkeys(seats, 0)
    while position.to_move:
        (seat,) = position.to_move
        move = labyrinth.bots.medium(position.view(seat), rng)
        seats[seat].move(move)
        position, moves[seat] = position.play(move), moves[seat] + 1
    return position.winners[0], moves


def test_a_question_about_one_class_cannot_delete_another(room):
    first, second = room.teacher(), room.teacher()
    with pytest.raises(Refused, match="nothing was deleted"):
        second.ask("delete", code=first.page["invitation"]["code"])
    assert second.ask("delete", code=second.page["invitation"]["code"])
    assert (first.page["screen"], second.page["step"]) == ("classroom/teacher.js", "notice")


@pytest.mark.parametrize("taker", ["Cleo", "easy"])
def test_the_win_and_the_moves_stay_the_winners_when_the_seat_is_handed_over(room, taker):
    teacher, pupils = room.classroom("Ada", "Ben")
    teacher.ask("start", query=PAIRS)
    names = {each["seat"]: each["sitter"] for each in teacher.page["tables"][0]["seats"]}
    seats = by_seat(pupils)
    winner, moves = play_to_the_end(room, seats)
    leave(teacher, seats.pop(winner), names[winner])
    cleo = room.pupil(teacher, "Cleo")
    teacher.ask("hand_over", number=1, seat=winner, sitter=pupil_ids(teacher).get(taker, taker))
    for device in (*seats.values(), *[cleo] * (taker == "Cleo")):
        with pytest.raises(Refused, match="no move that can be taken back"):
            device.ask("undo")
    assert cells(teacher, "Result", "Moves") == {
        **{names[seat]: ("won" if seat == winner else "lost", str(moves[seat])) for seat in names},
        "Cleo": ("", ""),
    }
    for stage in (teacher.page["tables"][0]["stage"], *(each.page["stage"] for each in seats.values())):
        assert stage["status"].endswith(f"{winner.title()} was played by: {names[winner]}.")
    tags = Record.parse(teacher.ask("records")["text"]).tags
    assert (tags[winner.title()], tags["Seats"]) == (names[winner], "human,human")


def test_rows_have_dates_and_count_a_pupils_own_moves_that_stand(room):
    days = {time.strftime("%Y-%m-%d")}
    teacher, pupils = room.classroom("Ada", "Ben")
    teacher.ask("start", query=PAIRS)
    seats = by_seat(pupils)
    red, blue = (each["sitter"] for each in teacher.page["tables"][0]["seats"])
    room.play(seats, 5)
    seats["red"].ask("undo")
    seats["blue"].ask("answer", proposal=seats["blue"].page["table"]["proposal"]["id"], agrees=True)
    seats["red"] = room.pupil(teacher, "Cleo")
    teacher.ask("hand_over", number=1, seat="red", sitter=pupil_ids(teacher)["Cleo"])
    room.play(by_seat(seats.values()), 3)
    expected = {red: ("handed over", "2"), blue: ("unfinished", "3"), "Cleo": ("unfinished", "2")}
    assert cells(teacher, "Result", "Moves") == expected
    assert Record.parse(teacher.ask("records")["text"]).tags["Red"] == f"{red}, Cleo (from ply 5)"
    teacher.ask("send", source=QUIZ)
    dates = [row["Date"] for row in teacher.results()]
    assert len(dates) == 6
    assert set(dates) <= days | {time.strftime("%Y-%m-%d")}


def test_a_removed_pupils_moves_are_not_put_down_to_the_bot_that_follows(room):
    teacher, pupils = room.classroom("Ada", "Ben")
    teacher.ask("start", query=PAIRS)
    room.play(by_seat(pupils), 2)
    red = teacher.page["tables"][0]["seats"][0]["sitter"]
    teacher.ask("remove", pupil=pupil_ids(teacher)[red])
    assert Record.parse(teacher.ask("records")["text"]).tags["Red"] == "?, easy (from ply 3)"


def test_mistakes_add_up_over_a_reload(room):
    teacher, (ada,) = room.classroom("Ada")
    teacher.ask("send", source=QUIZ)
    for _visit in range(2):
        answer(ada, 2, "12")
        ada.close()
        ada = room.device(ada.frame["key"])
    assert cells(teacher, "Mistakes") == {"Ada": ("4",)}


def test_a_pupil_is_stuck_where_they_are_and_not_at_the_furthest_step(room):
    teacher, (ada,) = room.classroom("Ada")
    teacher.ask("send", source=QUIZ)
    answer(ada, 2, "1")
    answer(ada, 1, "123")
    assert teacher.page["pupils"][0]["standing"] == "stuck at step 2"


def test_seating_a_latecomer_leaves_a_paused_lesson_as_it_is(room):
    teacher, (ada, _ben) = room.classroom("Ada", "Ben")
    teacher.ask("start", query=PAIRS)
    teacher.ask("send", source=QUIZ)
    answer(ada, 1, "6")
    teacher.ask("switch", name="paused", to=True)
    before, cleo = ada.page, room.pupil(teacher, "Cleo")
    teacher.ask("start", query=PAIRS, who="waiting")
    assert (ada.page, ada.frame["paused"]) == (before, True)
    assert [pupil["table"] for pupil in teacher.page["pupils"]] == [1, 1, 2]
    teacher.ask("end_task")
    assert cleo.page["table"]["you"].startswith("Table 2")


def test_a_lesson_that_was_ended_goes_on_where_each_pupil_left_it(room):
    teacher, (ada,) = room.classroom("Ada")
    teacher.ask("send", source=QUIZ)
    answer(ada, 1, "6")
    teacher.ask("start", query=PAIRS)
    (earlier,) = teacher.ask("earlier_lessons")
    teacher.ask("resume", task=earlier["id"])
    assert (ada.lesson["step"], ada.lesson["solved"], ada.lesson["state"]) == (1, [1], "right")


def test_a_vote_counts_six_different_answers_and_shows_the_right_one_and_the_ring(room):
    teacher, pupils = room.classroom(*"ABCDEFGH")
    teacher.ask("send", source=LONG_PATH)
    squares = ["a1", "a1", "b1", "b1", "c1", "d1", "e1", "g1"]
    for pupil, square in zip(pupils, squares, strict=True):
        pupil.try_move(square)
    teacher.ask("project", show="answer/0")
    vote = teacher.wait_for(lambda page: all(" " in bar["text"] for bar in page["projection"]["bars"]))
    bars, overlay = vote["projection"]["bars"], vote["projection"]["overlay"]
    assert [(bar["count"], bar["isRight"]) for bar in bars] == [
        *[(2, False)] * 2,
        *[(1, False)] * 3,
        (1, True),
    ]
    assert "g1" in bars[-1]["text"]
    assert overlay["marks"] == {"g1": "pen-green"}


def test_a_pupil_who_missed_a_lesson_is_absent(room):
    teacher, (_ada, ben) = room.classroom("Ada", "Ben")
    leave(teacher, ben, "Ben")
    teacher.ask("send", source=QUIZ)
    teacher.ask("end_task")
    room.pupil(teacher, "Cleo")
    assert cells(teacher, "Result", "Steps solved", "Steps") == {
        "Ada": ("unfinished", "0", "3"),
        "Ben": ("absent", "", ""),
        "Cleo": ("absent", "", ""),
    }


def test_a_table_left_to_bots_goes_on_with_nobody_looking(room):
    teacher, (ada,) = room.classroom("Ada")
    teacher.ask("start", query=PAIRS)
    assert ada.page["table"]["seats"] == ["red"]
    table = teacher.page["tables"][0]["id"]
    teacher.ask("hand_over", number=1, seat="red", sitter="easy")
    room.close()
    wait_until(lambda: len(room.game(table).moves) >= 2, "the bots have moved")
    room.teacher(key=teacher.frame["key"]).ask("delete")


def test_the_page_of_rules_tells_learnt_from_struggled_and_not_yet_met(room):
    teacher, (ada, ben, _cleo) = room.classroom("Ada", "Ben", "Cleo")
    rules = room.teacher(key=teacher.page["masteryKey"])

    def levels(rule):
        rules.wait_for(lambda page: page["games"])
        rows = [row for lesson in rules.page["games"][0]["lessons"] for row in lesson["rules"]]
        return [cell["level"] for row in rows if row["rule"] == rule for cell in row["cells"]]

    teacher.ask("send", source="labyrinth/walking")
    for pupil, squares in [(ada, ["b1", "c1"]), (ben, ["b1", "b1", "c1"])]:
        for square in squares:
            pupil.try_move(square)
    assert levels("Walking") == ["learnt", "struggled", "unmet"]
    assert levels("Other pawns") == levels("Pushing") == ["unmet"] * 3
    teacher.ask("send", source="labyrinth/walking")
    ben.try_move("c1")
    assert levels("Walking") == ["learnt", "learnt", "unmet"]
