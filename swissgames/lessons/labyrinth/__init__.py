"""Labyrinth's part in the lessons. Its course is the files beside this one."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from swissgames import labyrinth
from swissgames.labyrinth import Position
from swissgames.labyrinth.analysis.puzzles import GRADES, most_turns
from swissgames.labyrinth.rules.grid import SIZE, SIZES
from swissgames.lessons.goals import SHARED_GOALS, Goal, Subject
from swissgames.lessons.labyrinth import dictation, goals, questions
from swissgames.lessons.lesson import Step
from swissgames.lessons.section import Section
from swissgames.words import _, ngettext

GOALS: dict[str, type[Goal]] = {
    "collect": goals.Collect,
    "reach": goals.Reach,
    "win": goals.Win,
    "carry": goals.Carry,
    "block": goals.Block,
    "play": dictation.Dictation,
    "show-reachable": questions.Reachable,
    "show-goal": questions.Sought,
    "show-home": questions.Home,
    "show-fixed": questions.Fixed,
    "show-blocked": questions.Blocked,
    **SHARED_GOALS,
}

_LEVEL_SETTINGS = [(turns, grade) for turns in (1, 2, 3, 4) for grade in (1, 2, 3)]
_WAYS = {1: _("many ways"), 2: _("a few ways"), 3: _("very few ways")}
LEVELS = tuple(
    ngettext("{n} turn, {ways}", "{n} turns, {ways}", turns, ways=_WAYS[grade])
    for turns, grade in _LEVEL_SETTINGS
)


def puzzle_step(level: int, seed: int, size: int = SIZE) -> Step:
    turns, grade = _LEVEL_SETTINGS[level - 1]
    made = labyrinth.puzzle(turns, seed, grade=grade, size=size)
    goal = goals.Collect(made.position, "red", Section({"turns": turns}, [], True))
    return Step(goal, goal.task, _("You play alone. Each turn is a push, and then a walk."))


def read_place(position: Position, text: str) -> str:
    grid = position.tabletop.grid
    return grid.places[grid.read_place(text)]


def set_up(section: Section) -> Position:
    """A deal if there is a `seed`, and otherwise a diagram."""
    open_cards = section.take("open_cards", bool, False)
    if "seed" in section:
        with section.blaming("seed"):
            return labyrinth.new_game(
                section.take("players", int, 2),
                section.take("seed", int),
                section.take("events", bool, False),
                open_cards,
                section.take("cards_each", int | list[int], None),
                size=section.take("size", int, SIZE),
            )
    diagram, spare = section.take("diagram", str), section.take("spare", str)
    given: dict[str, Any] = {"pawns": {"red": "a1"}, "open_cards": open_cards}
    kinds = {
        "pawns": dict[str, str],
        "souvenirs": dict[str, str],
        "cards": dict[str, list[str] | str],
        "backs": dict[str, str],
        "blocked": str,
    }
    section.take("pawns", kinds["pawns"])
    # One part at a time, so that a fault is laid at the right key.
    with section.blaming("diagram"):
        Position.from_diagram(diagram, "└", **given)
    with section.blaming("spare"):
        position = Position.from_diagram(diagram, spare, **given)
    for key, kind in kinds.items():
        if (value := section.take(key, kind, None)) is not None:
            given[key] = value
            with section.blaming(key):
                position = Position.from_diagram(diagram, spare, **given)
    with section.blaming("seen"):
        seen = {read_place(position, text) for text in section.items("seen")}
    tiles = tuple(
        tile._replace(back=position.backs.get(place)) if place in seen else tile
        for place, tile in zip(position.tabletop.grid.places, position.tabletop.tiles, strict=True)
    )
    is_walk = section.name("phase", ("push", "walk"), "push") == "walk"
    return replace(
        position, tabletop=position.tabletop._replace(tiles=tiles, step="walk" if is_walk else "push")
    )


SUBJECT = Subject(
    folder=Path(__file__).parent,
    goals=GOALS,
    set_up=set_up,
    read_place=read_place,
    puzzle_step=puzzle_step,
    levels=LEVELS,
    daily_levels=(2, 3, 4, 4, 5, 6, 7),
    other_sizes={
        str(size): (len(GRADES) * most_turns(size), partial(puzzle_step, size=size))
        for size in SIZES
        if size != SIZE
    },
)
