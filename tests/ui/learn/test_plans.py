"""The teacher's plans add up, lead somewhere and say what is so; the flood fill is a true one."""

from collections import Counter
from pathlib import Path

import nbformat
import networkx
import pytest

from swissgames import garibaldi, lessons
from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.rules.grid import SPARE
from swissgames.registry import game_names
from swissgames_widgets.games.labyrinth.flooding import flood
from swissgames_widgets.teach import plans
from tests.support.documents import Tab


@pytest.mark.parametrize("name", plans.plans())
def test_a_plan_fills_45_minutes_and_each_of_its_links_opens(name):
    plan = plans.find_plan(name)
    assert sum(step.minutes for step in plan.steps) == 45
    for link in (*plan.sheets, *(link for step in plan.steps for link in step.links)):
        assert Tab().go(link.address).page["screen"] != "dashboard/lobby.js"


def test_there_are_fewer_waterways_than_roads_as_the_plan_says():
    kinds = Counter(kind for _a, _b, kind in garibaldi.Map.built_in("teaching").links())
    assert kinds["water"] < min(kinds["road"], kinds["path"])


@pytest.mark.parametrize("seed", range(10))
def test_the_floods_numbers_are_the_fewest_steps(seed):
    made = flood(seed)
    tabletop = made.position.tabletop
    graph = networkx.Graph({square: list(maze.joined(tabletop.tiles, square)) for square in range(SPARE)})
    assert made.numbers == networkx.single_source_shortest_path_length(graph, tabletop.player.square)


@pytest.mark.parametrize("game", game_names())
def test_the_courses_notebook_has_every_lesson_in_order(game):
    cells = nbformat.read(Path(__file__).parents[3] / "notebooks/learn" / f"{game}.ipynb", 4).cells
    shown = [cell.source for cell in cells if cell.source.startswith("Lesson(")]
    assert shown == [f'Lesson("{lesson.source}")' for lesson in lessons.course(game)]
