"""Every answer that a child can give to a step of the courses, and what is said to it."""

import re
from itertools import islice

import pytest

from swissgames import IllegalMove, lessons
from swissgames.lessons import Lesson, Practice
from swissgames.lessons.goals import Finish, MoveGoal, Question
from swissgames.registry import find_game, game_names

NOTATION = re.compile(r"[NESW]{2,3}@|\w:\w|\b(pass|spare|None)\b|[{}]")
MOST_LINES = 200  # of one step; the two-turn steps have thousands


def judged_lines(goal, now, moves=()):
    """Every legal line, and on Labyrinth's board a tap on each square."""
    taps = now.tabletop.grid.squares if now.game == "labyrinth" and not moves else ()
    for move in dict.fromkeys([*now.legal_moves(), *map(now.parse_move, taps)]):
        try:
            line, verdict = goal.after(now, (*moves, move))
        except IllegalMove as error:
            yield error.message
            continue
        assert not line[-1].winners or goal.plays_to_win or now.game == "garibaldi"
        if verdict is None:
            yield from islice(judged_lines(goal, line[-1], (*moves, move)), MOST_LINES // 10)
        elif not verdict.right:
            yield verdict.reason


def reasons(goal):
    if isinstance(goal, Question):
        verdicts = (goal.judge([place]) for place in find_game(goal.start.game).places(goal.start))
        return [verdict.reason for verdict in verdicts if not verdict.right]
    if isinstance(goal, MoveGoal):
        return list(islice(judged_lines(goal, goal.start), MOST_LINES))
    return [verdict.reason for _text, verdict in goal.choices.values() if not verdict.right]


@pytest.mark.parametrize("game", game_names())
def test_every_wrong_answer_and_every_demonstration_is_put_in_a_childs_words(game):
    for lesson in lessons.course(game):
        for goal in (step.goal for step in lesson.steps if not isinstance(step.goal, Finish)):
            said = reasons(goal)
            assert said
            for reason in [*said, goal.in_words(goal.solution)]:
                german = reason.say("de")
                assert not NOTATION.search(german), (lesson.source, german)
                assert "game" not in reason.say() or goal.plays_to_win
            assert all(reason.say("de") != reason.say() for reason in said)


@pytest.mark.parametrize(
    ("name", "step", "answer", "reason"),
    [
        ("labyrinth/walking", 1, "a1", "You stayed where you were."),
        ("labyrinth/walking", 2, "c1", "You stopped too soon."),
        ("labyrinth/souvenirs", 4, "c3", "You were already there"),
        ("labyrinth/pushing", 3, "NE@d1", "The spare landed on d1"),
        ("labyrinth/building", 1, "NS@d1", "you cannot reach the Swiss flag"),
        ("labyrinth/must-push", 1, "NE@b1", "Your way was open, but that push broke it."),
        ("labyrinth/planning", 1, "NS@f1 a1 EW@b1", "Try something else in an earlier turn."),
        ("labyrinth/signposts", 4, "NS@b1", "push out the signposts"),
        ("labyrinth/winning", 1, ["e3"], "A pawn stands there now"),
        ("labyrinth/walking", 3, ["a1"], "That is where you stand now."),
        ("labyrinth/notation", 2, "SW@g4", "opened down and left. NE means that it opens up and right."),
        ("labyrinth/notation", 2, "NE@a4", "You pushed at a4, and not at g4."),
        ("labyrinth/notation", 3, "EW@b1 b1", "You chose b1, but the task says c1."),
        ("garibaldi/flight", 3, "pass", "You stayed where you were."),
        ("garibaldi/flight", 3, "boat:2", "You went to 2, but the green ring is on 10."),
        ("garibaldi/moving", 1, ["3"], "On foot you need a road or a path"),
        ("garibaldi/moving", 1, ["30"], "too far away"),
        ("garibaldi/moving", 4, ["15"], "A horse cannot stop halfway."),
        ("garibaldi/moving", 4, ["19"], "cannot end where it began"),
        ("garibaldi/friends", 1, "foot:25 pass", "Your event card could have taken you on"),
        ("garibaldi/options", 2, "horse:14-8", "right through the green ring"),
        ("garibaldi/check", 1, "A:boat:3", "Space 3? Not here, because the cards"),
    ],
)
def test_the_reason_names_the_mistake(name, step, answer, reason):
    practice = Practice(lessons.find(name), step - 1)
    is_question = isinstance(answer, list)
    judged = practice.answer(answer) if is_question else list(map(practice.play, answer.split()))[-1]
    assert not judged.right
    assert reason in judged.reason.say()


def test_waiting_at_home_for_a_turn_does_not_end_an_exercise():
    head = 'format = "lesson/1"\ngame = "labyrinth"\ntitle = "Wait"\n[[step]]\ngoal = "reach"\nturns = 2\n'
    board = f'places = "c1"\ndiagram = "{"/".join(["───────"] * 7)}"\nspare = "─"\npawns = {{ red = "a1" }}'
    practice = Practice(Lesson.parse(head + board))
    assert [practice.play(move) for move in ("EW@a2", "a1", "EW@a2")] == [None] * 3
    assert practice.play("c1").right
