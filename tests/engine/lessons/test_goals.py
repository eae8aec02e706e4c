"""The engine judges: every right answer is accepted, and each wrong one has its own reason."""

import pytest

from swissgames import InputError, NotationError, garibaldi, labyrinth, lessons
from swissgames.lessons import Lesson, Practice
from swissgames.lessons.exercise import Exercise


def attempt(name, step, answer):
    practice = Practice(lessons.find(name), step - 1)
    if isinstance(answer, list):
        return practice.answer(answer)
    return [practice.play(move) for move in answer.split()][-1]


def test_all_the_right_turns_of_a_step_are_accepted_and_no_others():
    lesson = lessons.find("labyrinth/must-push")
    start, accepted = lesson.steps[0].goal.start, 0
    for push in start.legal_moves():
        for walk in start.play(push).legal_moves():
            practice = Practice(lesson)
            judged = practice.play(push) or practice.play(walk)
            assert judged.right == ("matterhorn" in start.play(push).play(walk).found["red"])
            accepted += judged.right
    assert accepted == 33


@pytest.mark.parametrize(
    ("name", "step", "answer", "reason"),
    [
        ("labyrinth/souvenirs", 3, "e5", "You walked too far."),
        ("labyrinth/souvenirs", 3, "c1", "There you would find the Swiss flag."),
        ("labyrinth/souvenirs", 3, "g7", "You cannot get to g7"),
        ("labyrinth/souvenirs", 1, ["b6"], "There you would find the cow."),
        ("labyrinth/building", 2, "EW@a2", "the spare must be turned another way"),
        ("labyrinth/building", 2, "a3", "Push the spare in first."),
        ("labyrinth/must-push", 3, "EW@d1", "You cannot push at d1"),
        ("labyrinth/pushing", 1, "NS@b1", "That push moved another line."),
        ("labyrinth/pushing", 1, "NS@d7", "it slid the wrong way"),
        ("labyrinth/pushing", 4, ["b3"], "slides when somebody pushes at b1"),
        ("labyrinth/walking", 3, ["b1", "c1"], "2 places are missing"),
        ("labyrinth/train", 1, "EW@b1 c1 pass", "You let the train go"),
        ("labyrinth/open-cards", 2, "NE@b1", "Blue could still push at"),
        ("garibaldi/turn", 1, ["14"], "Patrol A stands on 14."),
        ("garibaldi/turn", 2, "foot:25", "Patrol E could catch you on 25"),
        ("garibaldi/turn", 3, "discard:boat,boat", "You have kept “By horse”"),
        ("garibaldi/route", 3, ["10"], "in round 1. That trace has faded."),
        ("garibaldi/check", 2, "A:horse:15-19", "You rode right through his space."),
        ("garibaldi/deduction", 4, ["15"], "patrol A barred the way at 15"),
        ("garibaldi/deduction", 6, ["3"], "the cards that he has played cannot"),
    ],
)
def test_a_wrong_answer_gets_its_own_reason(name, step, answer, reason):
    judged = attempt(name, step, answer)
    assert not judged.right
    assert reason in judged.reason.say()


@pytest.mark.parametrize(
    ("name", "step", "answer"),
    [
        ("labyrinth/walking", 3, ["C3", "c2", "c1", "b1", "a1", "b1"]),  # the pawn's own square is let pass
        ("labyrinth/pushing", 4, ["g5"]),
        ("labyrinth/planning", 1, "EW@d1 a1 EW@b1 e1"),
        ("garibaldi/friends", 4, "foot:15 event:bonnet:3"),
        ("garibaldi/friends", 4, "foot:2 event:bonnet:3"),
        ("garibaldi/check", 3, "foot:28"),
        ("garibaldi/deduction", 1, ["ravenna", "2"]),
    ],
)
def test_an_answer_unlike_the_demonstration_is_right_too(name, step, answer):
    assert attempt(name, step, answer).right


def test_what_is_no_answer_at_all_is_no_mistake():
    practice = Practice(lessons.find("labyrinth/walking"))
    with pytest.raises(NotationError):
        practice.play("north")
    with pytest.raises(InputError, match="asks for a move"):
        practice.answer(["a1"])
    assert practice.mistakes == 0


def test_a_hint_in_a_puzzle_follows_the_learners_own_line():
    practice = Practice(lessons.find("puzzle/labyrinth/4/1"))
    while not (judged := practice.play(practice.hint().move)):
        pass
    assert (judged.right, judged.hints, len(judged.answer)) == (True, 1, 4)


def test_other_pawns_stand_still_in_an_exercise_of_several_turns():
    start = labyrinth.new_game(3, seed=2)
    turns = labyrinth.solve(start).turns
    practice = Practice(Exercise(start, "collect", "Far", turns).solvable_lesson())
    assert turns > 1
    assert [practice.play(move) for move in practice.goal.solution][-1].right
    assert {played.seat for played in practice.position.history} == {"red"}


def test_a_teacher_is_told_how_many_turns_it_takes_or_that_there_is_no_way():
    with pytest.raises(InputError, match="It can in 3 turns"):
        Exercise(labyrinth.puzzle(3, 1).position, "collect", "Hard").solvable_lesson()
    patrols = {"A": 4, "B": 11, "C": 12, "D": 16, "E": 7}
    far = garibaldi.Position.from_route([1, 10], patrols, step="patrol", map="teaching", events=False)
    with pytest.raises(InputError, match="no way was found"):
        Exercise(far, "win", "Hopeless").solvable_lesson()
    unsolvable = Lesson.parse(Exercise(far, "win", "Hopeless").lesson().source)
    with pytest.raises(InputError, match="Step 1 cannot be solved"):
        unsolvable.check()


@pytest.mark.parametrize("seed", range(8))
def test_a_catch_is_found_exactly_when_a_patrol_can_stop_on_him(seed):
    position = garibaldi.puzzle(2, seed).position
    can = any(getattr(move, "path", ())[-1:] == (position.hideout,) for move in position.legal_moves())
    assert bool(Exercise(position, "win", "Catch").lesson().steps[0].goal.solution) == can


def test_a_wrong_space_among_several_is_named():
    reason = attempt("garibaldi/deduction", 2, [10, 4, 20]).reason
    assert str(reason).startswith("Space 4? Not here, because the cards")
