"""A lesson goes on through a restart, a slow search and a deleted file, and Ctrl-C stops the server."""

import shutil
import signal
from contextlib import closing, suppress

import psutil
import pytest

from swissgames_widgets.tables.model.directory import Directory
from swissgames_widgets.tables.storage.store import FILE_NAME, StoreError
from tests.support.browser.servers import is_alive, wait_until
from tests.support.devices import by_seat, school
from tests.support.exercises import SLOW_CHECK, SLOW_HINT, SLOW_PUSH
from tests.support.outlet import upload

PAIR = "game=labyrinth&seed=7&seats=remote,remote"


def shown(pupil):
    page = pupil.lesson
    return page["step"], page["picked"], page["solved"], page["mistakes"], page["frames"][-1]["stage"]


def follow_the_guide(pupil):
    pupil.ask("move", move=pupil.ask("advice")["move"], ply=pupil.lesson["frames"][-1]["stage"]["ply"])


def test_a_restart_or_a_lost_connection_keeps_the_step_the_marks_and_the_guided_game(tmp_path):
    with school(tmp_path) as (server, room):
        teacher, (ada,) = room.classroom("Ada")
        teacher.ask("send", source="labyrinth/walking")
        ada.ask("step", step=4)
        ada.try_move("a1")
        ada.ask("step", step=2)
        ada.ask("pick", places=["b1", "a1"])
        teacher, (ben,) = room.classroom("Ben")
        teacher.ask("send", source="labyrinth/game")
        for _move in range(3):
            follow_the_guide(ben)
        keys, before = [ada.frame["key"], ben.frame["key"]], [shown(ada), shown(ben)]
        assert (before[0][:2], before[1][-1]["ply"]) == ((2, ["b1", "a1"]), 5)
        room.close()
        assert [shown(room.device(key)) for key in keys] == before
        server.kill()
    with school(tmp_path) as (_server, room):
        ada, ben = map(room.device, keys)
        assert [shown(ada), shown(ben)] == before
        follow_the_guide(ben)
        assert shown(ben)[-1]["ply"] > 5


def has_reply(device, number):
    device.ask("ping")
    return any(each["kind"] == "reply" and each["id"] == number for each in device.heard)


def test_nobody_waits_for_a_hint_or_a_check_and_ctrl_c_ends_both(tmp_path):
    """The searching workers are frozen, so whatever waited for them would wait for ever."""
    with school(tmp_path) as (server, room):
        teacher, (ada, ben) = room.classroom("Ada", "Ben")
        _owner, seats = room.table(PAIR)
        teacher.ask("send", source=SLOW_HINT)
        for pupil in (ada, ben):
            pupil.try_move(SLOW_PUSH)
        process = psutil.Process(server.process.pid)
        known = set(process.children())
        hint = ada.post("hint")
        (searcher,) = wait_until(lambda: set(process.children()) - known, "the search has begun")
        searcher.suspend()
        try:
            colleague = room.teacher()
            check = colleague.post("send_file", data=upload(SLOW_CHECK))
            colleague.post("send_file", data=upload(SLOW_CHECK))  # since nothing seems to happen
            assert len(teacher.results()) == 2
            room.play(seats, 2)
            ben.ask("again")
            ada.ask("again")
            assert not ben.lesson["hasMoved"]
            assert (has_reply(ada, hint), has_reply(colleague, check)) == (False, False)
            workers = process.children()
            assert server.stop(signal.SIGINT) == 0
            wait_until(lambda: not any(map(is_alive, workers)), "the workers have ended", patience=10)
        finally:
            with suppress(psutil.NoSuchProcess):
                searcher.kill()
        assert "Traceback" not in server.output


def test_a_large_maps_table_is_drawn_at_once_and_its_heat_map_follows(room):
    roles = {0: "start", 200: "exit"} | {100 + n: f"patrol {patrol}" for n, patrol in enumerate("ABCDE")}
    rows = (f"{n},{n % 20},{n // 20},{roles.get(n, '')},{n + 1} {n + 2}" for n in range(400))
    text = "\n".join(["space,x,y,role,road", *rows, "400,0,20,,", "401,1,20,,"])
    teacher, pupils = room.classroom("Ada", "Ben")
    teacher.ask("start", query="game=garibaldi&seed=1&seats=human,human", files={"map": upload(text)})
    seats = by_seat(pupils)
    drawn = (each["scene"]["page"] for each in pupils[0].heard if each["kind"] == "scene")
    assert next(page for page in drawn if "stage" in page)["stage"]["board"]["heat"]["odds"] == {}
    possible = set(map(str, room.play(seats, 3).view(None).possible()))
    assert len(possible) > 1
    seats["austria1"].wait_for(lambda page: set(page["stage"]["board"]["heat"]["odds"]) == possible)
    teacher.wait_for(lambda page: set(page["tables"][0]["stage"]["board"]["heat"]["odds"]) == possible)


def test_a_hint_is_searched_for_and_lapses_if_the_pupil_has_moved_on(room):
    teacher, (ada,) = room.classroom("Ada")
    teacher.ask("send", source="puzzle/labyrinth/2/100")
    ada.ask("hint")
    push = ada.lesson["hint"]["move"]
    ada.try_move(push)
    late = ada.post("hint")
    ada.ask("again")
    wait_until(lambda: has_reply(ada, late), "the hint has lapsed")
    assert ada.lesson["hint"] is None
    ada.try_move(push)
    ada.ask("hint")
    assert ada.lesson["hint"]["move"] not in (None, push)


def test_a_deleted_file_is_noticed_and_nothing_is_lost(tmp_path):
    with school(tmp_path) as (server, room):
        teacher, pupils = room.classroom("Ada", "Ben")
        teacher.ask("start", query="game=labyrinth&seats=human,human")
        position = room.play(by_seat(pupils), 2)
        (room.data / FILE_NAME).unlink()
        by_seat(pupils)["blue"].move(position.legal_moves()[0])
        first = teacher.page["rewritten"]
        assert first
        assert "was deleted" in server.output
        shutil.rmtree(room.data)  # and nobody moves afterwards
        teacher.wait_for(lambda page: page["rewritten"] != first)
        server.kill()
    with closing(Directory(tmp_path / "data")) as directory:
        (classroom,) = directory.classes.values()
        assert [pupil.nickname for pupil in classroom.pupils.values()] == ["Ada", "Ben"]
        assert classroom.table(1).host.node.ply == 3


@pytest.mark.parametrize("name", [FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", "tables.lock"])
def test_a_file_that_is_deleted_just_before_the_end_is_written_again(tmp_path, name):
    with closing(Directory(tmp_path)) as directory:
        classroom = directory.new_class()
        (tmp_path / name).unlink()
    with closing(Directory(tmp_path)) as directory:
        assert list(directory.classes) == [classroom.row.id]
    assert not (tmp_path / FILE_NAME).stat().st_mode & 0o077


def test_a_file_that_is_put_in_the_place_of_ours_is_set_aside(tmp_path):
    with closing(Directory(tmp_path)) as directory:
        first = directory.new_class()
        (tmp_path / "backup").write_text("Somebody's backup")
        (tmp_path / "backup").replace(tmp_path / FILE_NAME)
        second = directory.new_class()
    with closing(Directory(tmp_path)) as directory:
        assert list(directory.classes) == [first.row.id, second.row.id]
    assert [path.read_text() for path in tmp_path.glob("found-*")] == ["Somebody's backup"]


def test_nothing_is_confirmed_while_the_file_cannot_be_written_again(tmp_path):
    folder = tmp_path / "data"
    with closing(Directory(folder)) as directory:
        first = directory.new_class()
        shutil.rmtree(folder)
        folder.write_text("In the way")
        with pytest.raises(StoreError, match="this was not done"):
            directory.new_class()
        folder.unlink()
    with closing(Directory(folder)) as directory:
        assert list(directory.classes) == [first.row.id]
