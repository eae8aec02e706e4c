"""The first answers of a class to one step, counted and without names."""

import re
from collections import Counter
from contextlib import suppress

from swissgames import InputError
from swissgames.lessons import Practice
from swissgames.lessons.goals import Choose, Goal, MoveGoal, Question
from swissgames.words import _
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.learn.scene import frame, words
from swissgames_widgets.tables.model.live_lesson import LiveLesson
from swissgames_widgets.tables.screens.scenes import Vote


def vote(live: LiveLesson, number: int, reveals: bool, lang: str) -> Vote:
    """Every answer has its bar. Leaving out the rare ones could hide the right one, or give it away."""
    task, step = live.task, live.lesson.steps[number]
    goal, practice = step.goal, Practice(live.lesson, number)
    tried = (task.progress[pupil_id].steps[number] for pupil_id in task.classroom.pupils)
    ballots = [(_ballot(goal, each.first_answer), each.is_first_right) for each in tried if each.first_answer]
    right = {answer for answer, is_right in ballots if is_right}
    counts = Counter(answer for answer, _is_right in ballots)
    places = Counter(place for answer, _is_right in ballots for place in _places(goal, answer))
    good = {place for answer in right for place in _places(goal, answer)}
    bars: list[tuple[tuple[str, ...], str]]
    if isinstance(goal, Choose):
        right = {(choice,) for choice, (_text, verdict) in goal.choices.items() if verdict.right}
        bars = [((choice,), text.say(lang)) for choice, (text, _verdict) in goal.choices.items()]
    else:
        bars = [(answer, live.in_words(number, answer).say(lang)) for answer, _count in counts.most_common()]
    if isinstance(goal, Question):
        good = set(goal.answers)
    colours = dict.fromkeys(places, "pen-yellow") | dict.fromkeys(
        sorted(good) if reveals else (), "pen-green"
    )
    is_over = reveals or isinstance(goal, MoveGoal)  # no move on offer, and no answer given away
    stage = frame(practice, 0, presenter(live.lesson.game), lang, is_over)["stage"]
    count = _("{n} of {all} have answered.", n=len(ballots), all=len(task.classroom.pupils))
    solution = None
    if goal.solution and not isinstance(goal, Choose):
        solution = _("One right answer: {answer}", answer=live.in_words(number, goal.solution))
    return {
        "kind": "vote",
        "id": f"{task.row.id}/{number}",
        "step": number,
        "reveals": reveals,
        "playsToWin": goal.plays_to_win,
        "isDeduction": bool(goal.clues()) and not isinstance(goal, MoveGoal),
        "stage": {**stage, "status": step.task.say(lang), "plain": True},
        "clues": [" ".join(clue.say(lang) for clue in paragraph) for paragraph in goal.clues()],
        "count": count.say(lang),
        "voters": len(ballots),
        "bars": [
            {"text": text, "count": counts[answer], "isRight": reveals and answer in right}
            for answer, text in bars
        ],
        "solution": solution.say(lang) if solution and reveals else "",
        "overlay": {
            **words(practice, lang)["overlay"],  # the rings and arrows that the pupils see
            # A bare count would read like the number of a space.
            "badges": {at: {"text": f"{places[at]}×", "colour": pen} for at, pen in colours.items()},
        },
    }


def _ballot(goal: Goal, answer: str) -> tuple[str, ...]:
    """Places are the same answer in any order."""
    items = answer.split()
    if isinstance(goal, Question):
        return tuple(sorted(items, key=lambda place: (len(place), place)))
    return tuple(items)


def _places(goal: Goal, answer: tuple[str, ...]) -> tuple[str, ...]:
    """Where an answer shows on the board. For moves, that is the place that the first one names last."""
    if isinstance(goal, Question):
        return answer
    if not isinstance(goal, Choose):
        with suppress(InputError):
            return (goal.place(re.split(r"\W", answer[0])[-1]),)
    return ()
