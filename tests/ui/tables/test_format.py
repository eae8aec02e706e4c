"""The file of tables: every version opens for ever, and what is not ours is left as it is."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from swissgames import Record
from swissgames_widgets.tables.storage.store import FILE_NAME, VERSION, Store, StoreError
from tests.support.devices import by_seat, school

SAMPLES = Path(__file__).parents[2] / "samples"
REMOVED_KEY = "0a5cc287e2a10e284a2832ce0134d631"  # of a pupil in tables-3.sql


def run_sql(folder, script):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(script)
        return sorted(database.execute("SELECT name, sql FROM sqlite_master"))


@pytest.mark.parametrize(("version", "sample"), [(1, "tables-1.sql"), (2, "tables-2.sql")])
def test_a_version_without_facts_plays_on(tmp_path, version, sample):
    run_sql(tmp_path / "data", (SAMPLES / sample).read_text(encoding="utf-8"))
    run_sql(tmp_path / "data", "UPDATE tables SET used = strftime('%s')")  # or it would be tidied away
    with school(tmp_path) as (_server, room):
        keys = [key for (key,) in room.rows("SELECT key FROM seats WHERE key NOT NULL")]
        if version > 1:
            assert "is taken" in room.device(keys[0], browser="another").page["text"]
        seats = by_seat(room.device(key, browser="sample") for key in keys)
        assert seats["red"].page["table"]["handOvers"] == version - 1
        assert [seats[seat].ply for seat in ("red", "yellow")] == [3, 3]
        teacher = room.teacher(key=room.rows("SELECT id FROM classes")[0][0])
        records = Record.parse_all(teacher.ask("records")["text"])
        assert [(each.start.game, len(each.moves)) for each in records] == [
            ("labyrinth", 2),
            ("garibaldi", 5),
        ]
        assert "Zoé,Walking,unfinished,,,,,1,5,1,0" in teacher.ask("results")["text"]
        moves = [(row["Nickname"], row["Moves"]) for row in teacher.results() if row["Moves"]]
        assert sorted(moves) == [("Ben", "0"), ("Ben", "3"), ("Zoé", "2"), ("Zoé", "2")]
        zoe, ben = (room.device(key, browser="sample") for (key,) in room.rows("SELECT key FROM pupils"))
        assert (zoe.lesson["step"], zoe.lesson["solved"], ben.lesson["step"]) == (1, [0], 0)
        teacher.ask("project", show="vote/0")
        assert [bar["count"] for bar in teacher.page["projection"]["bars"]] == [1]
        teacher.ask("end_task")
        pupils = by_seat([zoe, ben])
        room.play(pupils, 1)
        assert pupils["garibaldi"].ply == 6


def test_version_3_opens_with_its_facts_bookmarks_and_removals(tmp_path):
    run_sql(tmp_path / "data", (SAMPLES / "tables-3.sql").read_text(encoding="utf-8"))
    with school(tmp_path) as (_server, room):
        teacher = room.teacher(key=room.rows("SELECT id FROM classes")[0][0])
        rows = [
            (row["Nickname"], row["Result"], row["Moves"] or row["Mistakes"]) for row in teacher.results()
        ]
        assert rows == [
            *[("Ben", "handed over", "2"), ("Ben", "unfinished", "0")],
            *[("Cleo", "unfinished", "1"), ("Cleo", "absent", "")],
            *[("Zoé", "unfinished", "2"), ("Zoé", "unfinished", "2")],
        ]
        ((key,),) = room.rows("SELECT key FROM pupils WHERE nickname = 'Zoé'")
        page = room.device(key).lesson
        assert (page["step"], page["picked"], page["solved"]) == (2, ["a1", "b1"], [0])
        assert "removed" in room.device(REMOVED_KEY).page["text"]


def test_old_counters_become_facts_and_a_latecomer_inherits_no_move(tmp_path):
    run_sql(tmp_path / "data", (SAMPLES / "tables-2.sql").read_text(encoding="utf-8"))
    run_sql(
        tmp_path / "data",
        """INSERT INTO attempts SELECT 'more', task_id, pupil_id, 1, 'b1', 0, '', 4, 2, 0 FROM attempts;
        INSERT INTO hand_overs SELECT 'late', id, 4, 'austria1', 'pupil'
            FROM tables WHERE game = 'garibaldi'""",
    )
    with school(tmp_path) as (_server, room):
        teacher = room.teacher(key=room.rows("SELECT id FROM classes")[0][0])
        *_earlier, game, lesson = teacher.results()
        assert (game["Nickname"], game["Activity"], game["Moves"]) == ("Zoé", "Garibaldi", "1")
        assert [lesson[name] for name in ("Steps solved", "Mistakes", "Steps with a hint")] == ["1", "5", "1"]
        assert teacher.page["pupils"][-1]["standing"] == "stuck at step 2"


def test_a_fact_cannot_be_changed(tmp_path):
    run_sql(tmp_path, (SAMPLES / "tables-3.sql").read_text(encoding="utf-8"))
    for facts in ("game_facts", "lesson_facts"):
        with pytest.raises(sqlite3.IntegrityError, match="never changes"):
            run_sql(tmp_path, f"UPDATE {facts} SET kind = 'move'")


def test_version_1_is_brought_up_to_the_newest(tmp_path):
    run_sql(tmp_path / "old", (SAMPLES / "tables-1.sql").read_text(encoding="utf-8"))
    for name in ("old", "old", "new"):
        Store(tmp_path / name).close()
    assert run_sql(tmp_path / "old", "") == run_sql(tmp_path / "new", "")


def test_the_schema_changes_only_with_its_version(tmp_path):
    Store(tmp_path).close()
    frozen = (SAMPLES / f"tables-{VERSION}.sql").read_text(encoding="utf-8")
    assert run_sql(tmp_path, "") == run_sql(tmp_path / "frozen", frozen)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda folder: run_sql(folder, f"PRAGMA user_version = {VERSION + 1}"), "newer swissgames"),
        (lambda folder: (folder / FILE_NAME).write_text("A shopping list\n" * 99), "not a database"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(tmp_path, spoil, words):
    spoil(tmp_path)
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match=words):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before
