"""The two courses: every step can be solved and failed, and every rule has its lesson."""

import io
import re
from pathlib import Path

import pytest

from swissgames import lessons
from swissgames.garibaldi.rules.events import EVENTS
from swissgames.lessons import Practice
from swissgames.lessons.goals import Choose, Finish, MoveGoal, Question
from swissgames.registry import game_names
from swissgames.words import Message

ROOT = Path(__file__).parents[3]
LESSONS = [lesson for game in game_names() for lesson in lessons.course(game)]
STEPS = [
    pytest.param(lesson, number, id=f"{lesson.source}-{number + 1}")
    for lesson in LESSONS
    for number in range(len(lesson.steps))
]
NO_RULES = ("In Python", "Options in Python")


def give(practice, answer):
    if not isinstance(practice.goal, MoveGoal):
        return practice.answer(answer)
    *earlier, last = [practice.play(move) for move in answer]
    assert not any(earlier)
    return last


def wrong_moves(goal, now, moves=()):
    """The first line of legal moves that is judged wrong."""
    for move in now.legal_moves():
        line, verdict = goal.after(now, (*moves, move))
        if verdict and not verdict.right:
            return (*moves, move)
        if verdict is None and (found := wrong_moves(goal, line[-1], (*moves, move))):
            return found
    return None


def wrong_answer(goal):
    if isinstance(goal, Finish):
        return ["pass" if goal.start.step != "move" else "foot:30"]
    if isinstance(goal, MoveGoal):
        return wrong_moves(goal, goal.start)
    if isinstance(goal, Choose):
        return [next(number for number in goal.choices if number not in goal.solution)]
    places = ("a1", "b2", "f6") if goal.start.game == "labyrinth" else ("4", "11")
    return [next(place for place in places if place not in goal.answers | goal.spared)]


@pytest.mark.parametrize(("lesson", "number"), STEPS)
def test_every_step_can_be_failed_with_a_reason_and_then_solved(lesson, number):
    practice = Practice(lesson, number)
    failed = give(practice, wrong_answer(practice.goal))
    assert not failed.right
    assert failed.reason.say().endswith((".", "!"))

    practice.restart()
    if isinstance(practice.goal, Finish):
        attempt = None
        while attempt is None:
            attempt = practice.play(practice.hint().move)
        assert practice.position.winners
    else:
        assert practice.hint().words == practice.step.hint
        attempt = give(practice, practice.goal.solution)
    assert attempt.right


def headings(game):
    """Each rule has a heading: a third-level one, or a second-level one with none under it."""
    found = []
    for chapter in re.split(r"^## ", (ROOT / "docs" / f"{game}.md").read_text("utf-8"), flags=re.M)[1:]:
        title = chapter.partition("\n")[0]
        if title not in NO_RULES:
            found += re.findall(r"^### (.+)$", chapter, flags=re.M) or [title]
    return set(found) - set(NO_RULES)


@pytest.mark.parametrize(("game", "least"), [("labyrinth", 10), ("garibaldi", 8)])
def test_each_rule_on_the_rules_page_has_a_lesson(game, least):
    course = lessons.course(game)
    assert {rule for lesson in course for rule in lesson.rules} == headings(game)
    assert all({rule for step in each.steps for rule in step.rules} == set(each.rules) for each in course)
    assert len(course) > least
    assert all(isinstance(step.goal, Finish) for step in course[-1].steps)


def test_every_event_and_option_of_garibaldi_is_met_on_the_board():
    goals = [step.goal for lesson in lessons.course("garibaldi")[:-1] for step in lesson.steps]
    played = " ".join(move for goal in goals if isinstance(goal, MoveGoal) for move in goal.solution)
    played += " ".join(str(each.move) for goal in goals for each in goal.start.history)
    assert set(re.findall(r"event:(\w+)", played)) == set(EVENTS)
    for option in ("events", "short_horse", "patrols_may_stay", "hand_limits"):
        assert len({getattr(goal.start.options, option) for goal in goals}) > 1, option


@pytest.mark.parametrize(("lesson", "number"), STEPS)
def test_a_step_has_two_sentences_at_most_and_a_task(lesson, number):
    step = lesson.steps[number]
    for words in (step.say, step.task):
        assert 1 <= len(re.findall(r"[.?!](?: |$)", words.say())) <= 2


def test_a_catch_needs_no_luck():
    for lesson in lessons.course("garibaldi"):
        for goal in (step.goal for step in lesson.steps):
            if type(goal).__name__ == "Win" and goal.seat != "garibaldi":
                assert goal.start.view(goal.seat).possible() == {goal.start.hideout}


def messages(lesson):
    yield lesson.title
    yield from map(Message, lesson.rules)
    for step in lesson.steps:
        yield from (step.say, step.task, step.hint, step.done)
        if isinstance(step.goal, Choose):
            for text, verdict in step.goal.choices.values():
                yield from (text, verdict.reason)
        elif isinstance(step.goal, Question) and type(step.goal).__name__ == "Show":
            yield step.goal.why_not("")


def test_babel_extracts_exactly_the_words_that_the_lessons_say():
    from babel.messages.extract import extract

    extracted = {
        text
        for path in (ROOT / "swissgames" / "lessons").rglob("*.toml")
        for _line, text, *_rest in extract(
            "swissgames.lessons.extraction:extract", io.BytesIO(path.read_bytes())
        )
    }
    assert {Message(text) for text in extracted} == {each for it in LESSONS for each in messages(it) if each}
    assert not any(set(text) & set("{}") for text in extracted)
