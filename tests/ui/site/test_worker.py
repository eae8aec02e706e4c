"""What runs in the site's workers, here without a browser."""

import asyncio
import json
import sys
from functools import partial

import pytest

from swissgames import InputError, labyrinth
from swissgames_widgets.core.links import SITE_VARIABLE
from swissgames_widgets.explorer.exchange import read_games
from swissgames_widgets.explorer.links import link
from swissgames_widgets.site.first_page import lobby_scenes
from swissgames_widgets.site.worker.late_parts import LateParts
from swissgames_widgets.site.worker.outlet import WorkerOutlet
from swissgames_widgets.site.worker.scheduler import WorkerScheduler, work


class Workers:
    """The page and the second worker, which works only when it is told to."""

    def __init__(self, loop):
        self.loop, self.jobs, self.posted = loop, [], []
        self.scheduler = WorkerScheduler(
            lambda seconds, number: loop.call_later(seconds, self.scheduler.ring, number), self.jobs.append
        )
        self.outlet = WorkerOutlet(lambda text: self.posted.append(json.loads(text)), self.scheduler, ["fr"])

    def send(self, kind, **fields):
        self.outlet.receive(json.dumps({"kind": kind, "id": 1, **fields}))
        self.loop.run_until_complete(asyncio.sleep(0.01))

    def finish(self):
        while self.jobs:
            self.scheduler.hear(work(self.jobs.pop(0)))

    @property
    def page(self):
        return [each["scene"] for each in self.posted if "scene" in each][-1]["page"]

    @property
    def reply(self):
        return [each["message"] for each in self.posted if each.get("message", {}).get("kind") == "reply"][-1]


@pytest.fixture
def workers():
    loop = asyncio.new_event_loop()
    yield Workers(loop)
    loop.close()


def test_a_bot_thinks_in_the_other_worker_and_its_late_move_is_dropped(workers):
    workers.send("go", query="?game=labyrinth&seed=7&seats=medium,human")
    assert (len(workers.jobs), workers.page["stage"]["ply"]) == (1, 0)
    workers.finish()
    assert workers.page["stage"]["ply"] == 2
    workers.send("go", query="?game=labyrinth&seed=7&seats=medium,human")
    workers.send("go", query="?game=labyrinth&seed=8&seats=human,medium")
    workers.finish()
    assert workers.page["stage"]["ply"] == 0


def test_jobs_are_done_here_once_the_other_worker_has_failed(workers):
    workers.send("go", query="?game=labyrinth&seed=7&seats=medium,human")
    workers.scheduler.work_alone()
    while workers.page["stage"]["ply"] < 2:
        workers.send("ping")
    assert len(workers.jobs) == 1


@pytest.mark.parametrize("game", ["labyrinth", "garibaldi"])
def test_an_analysis_travels_to_the_other_worker_and_back(workers, game):
    workers.send("go", query=f"?page=explore&game={game}&seed=7")
    workers.send("tab", tab="analysis")
    assert len(workers.jobs) == 2
    assert all(map(work, workers.jobs))


def test_a_refusal_comes_back_and_a_closure_stays_here(workers):
    refused = workers.scheduler.promise(partial(labyrinth.new_game, players=9))
    closure = workers.scheduler.promise(lambda: 5)
    workers.finish()
    workers.send("ping")
    assert isinstance(refused.exception(0), InputError)
    assert closure.result(0) == 5


def test_an_asset_is_sent_again_only_when_it_has_changed(workers):
    workers.send("go", query="")
    workers.send("language", lang="it")
    packs = [each["assets"]["pack:common"] for each in workers.posted if "assets" in each]
    assert [pack is None for pack in packs] == [False, True, False]


def test_the_first_page_links_to_the_notebooks_only_if_the_site_has_them():
    without, with_them = (lobby_scenes(has_notebooks)["fr"]["pages"] for has_notebooks in (False, True))
    assert (with_them[:-1], with_them[-1]["address"]) == (without, "lab/?lang=fr")


def test_a_link_to_a_site_has_its_position_after_the_hash_and_can_be_pasted(workers, monkeypatch):
    monkeypatch.setenv(SITE_VARIABLE, "https://games.example/5b/")
    position = labyrinth.new_game(seed=7)
    workers.send("go", query=link("explore", position))
    workers.send("share")
    shared = workers.reply["value"]["link"]
    assert shared.startswith("https://games.example/5b/#?page=explore&position=")
    assert str(read_games(shared)[0].start) == str(position)


def test_a_puzzle_has_a_link_and_a_mistyped_site_is_named(workers, monkeypatch):
    query = "?page=puzzles&lesson=daily/labyrinth/2030-08-04"
    workers.send("go", query=query)
    monkeypatch.setenv(SITE_VARIABLE, "https://games.example/5b")
    workers.send("link")
    assert workers.reply["value"] == f"https://games.example/5b/#{query}"
    monkeypatch.setenv(SITE_VARIABLE, "games.example")
    workers.send("link")
    assert SITE_VARIABLE in workers.reply["error"]


def test_a_part_is_fetched_by_its_first_import_and_again_after_a_failure(tmp_path, monkeypatch):
    asked = []

    def install(part):
        asked.append(part)
        return len(asked) > 1 and bool((tmp_path / "late_comer/__init__.py").write_text("ANSWER = 42"))

    (tmp_path / "late_comer").mkdir()  # as by another part, which has one of its modules
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path])
    LateParts({"late_comer": "one"}, install, tmp_path).join(sys.meta_path)
    with pytest.raises(InputError, match="download has failed"):
        __import__("late_comer")
    assert __import__("late_comer").ANSWER == 42
    assert asked == ["one", "one"]
    del sys.modules["late_comer"]
