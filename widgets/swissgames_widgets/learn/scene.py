"""A learner's practice of one step, as static/lesson/ draws it."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from swissgames.drawing.overlay import Overlay
from swissgames.lessons import Practice
from swissgames.lessons.goals import Choose, Finish, MoveGoal, Question, place_name
from swissgames.words import Message, _
from swissgames_widgets.core.presenter import Presenter
from swissgames_widgets.core.scenes import Link, Scene, Stage

Kind = Literal["place", "places", "choice", "game", "moves"]
State = Literal["open", "right", "wrong", "shown"]


class StepScene(Scene):
    step: int
    kind: Kind
    state: State
    say: str
    task: str
    asides: list[str]
    clues: list[list[str]]  # paragraphs of sentences
    choices: list[str]
    feedback: list[str]
    playsToWin: bool
    isOver: bool
    hasMoved: bool
    hints: int
    mistakes: int
    overlay: Overlay


class LessonFrame(TypedDict):
    stage: Stage
    move: str | None


class Tip(TypedDict):
    """A hint, or the guide's advice."""

    words: str
    move: str | None


class LessonScene(StepScene):
    key: str  # of its progress in the browser
    title: str
    steps: int
    solved: list[int]
    hint: Tip | None
    playback: int  # changes when `frames` are to be played
    cut: bool  # whether the board jumps to the first frame
    frames: list[LessonFrame]
    picked: list[str]
    back: Link | None  # without an address, `on_leave` knows the way
    onward: Link | None
    hasLink: bool  # whether to offer `on_link`
    wantsProgress: bool  # whether the page is to send what the browser has solved


def words(practice: Practice, lang: str) -> StepScene:
    """Everything but the board itself."""
    step, goal = practice.step, practice.goal
    progress = goal.progress(practice.position) if isinstance(goal, MoveGoal) else None
    choices = goal.choices.values() if isinstance(goal, Choose) else ()
    return {
        "screen": "lesson/screen.js",
        "step": practice.number,
        "kind": _kind(practice),
        "state": _state(practice),
        "say": step.say.say(lang) if step.say else "",
        "task": step.task.say(lang),
        "asides": [each.say(lang) for each in (progress, *_shapes_in_words(practice)) if each],
        "clues": [[clue.say(lang) for clue in paragraph] for paragraph in goal.clues()],
        "choices": [text.say(lang) for text, _verdict in choices],
        "feedback": [each.say(lang) for each in _feedback(practice) if each],
        "playsToWin": goal.plays_to_win,
        "isOver": practice.is_over,
        "hasMoved": bool(practice.moves),
        "hints": practice.hints,
        "mistakes": practice.mistakes,
        "overlay": {
            "marks": {place: f"pen-{colour}" for place, colour in _marks(practice).items()},
            "arrows": [(start, end, "pen-green") for start, end in _arrows(practice)],
        },
    }


def frame(practice: Practice, index: int, presenter: Presenter, lang: str, is_over: bool) -> LessonFrame:
    """One position of the line as the learner sees it, and the move that a demonstration plays there."""
    goal, position = practice.goal, practice.line[index]
    view = position.view(goal.seat)
    move = practice.chosen.get(index) if practice.shown else None
    is_live = isinstance(goal, MoveGoal) and position is practice.position and not is_over
    stage = presenter.stage(view, view.legal_moves() if move or is_live else (), lang)
    if not (isinstance(goal, Finish) or (isinstance(goal, Question) and is_over)):
        stage = {**stage, "board": {**stage["board"], **dict.fromkeys(presenter.spoilers)}}
    if not isinstance(goal, MoveGoal):
        stage = {**stage, "status": "", "sight": []}
    elif marked := [*practice.step.marks, *goal.targets(position)]:
        stage = {**stage, "sight": marked}
    return {"stage": stage, "move": move}


def _kind(practice: Practice) -> Kind:
    goal = practice.goal
    if isinstance(goal, Question):
        return "place" if goal.wants_one else "places"
    if isinstance(goal, Choose):
        return "choice"
    return "game" if isinstance(goal, Finish) else "moves"


def _state(practice: Practice) -> State:
    if practice.shown:
        return "shown"
    if practice.feedback is None:
        return "open"
    return "right" if practice.feedback.right else "wrong"


def _feedback(practice: Practice) -> Iterator[Message | None]:
    goal, verdict, shown = practice.goal, practice.feedback, practice.shown
    if verdict:
        yield verdict.reason
    if shown and isinstance(goal, MoveGoal):
        yield _("Here is one way. {moves}", moves=goal.in_words(shown))
    elif shown and isinstance(goal, Choose):
        text, its_verdict = goal.choices[shown[0]]
        yield from (_("The answer is: {answer}", answer=text), its_verdict.reason)
    elif shown:
        yield _("The answer is marked: {places}.", places=goal.in_words(shown))
    if shown or (verdict and verdict.right):
        yield practice.step.done


def _marks(practice: Practice) -> dict[str, str]:
    """By place, a colour. Once the board has changed, the step's own marks would be on the wrong things."""
    goal, verdict = practice.goal, practice.feedback
    marks = dict.fromkeys(() if practice.moves else practice.step.marks, "yellow")
    if isinstance(goal, MoveGoal):
        marks |= dict.fromkeys(goal.targets(practice.position), "green")
    elif isinstance(goal, Question):
        marks |= dict.fromkeys(practice.shown, "green")
    blamed = verdict.places if verdict and not practice.shown else ()
    # The task and the reason still speak of a green ring.
    return marks | {place: "red" for place in blamed if marks.get(place) != "green"}


def _arrows(practice: Practice) -> tuple[tuple[str, str], ...]:
    return () if practice.moves else practice.step.arrows


def _shapes_in_words(practice: Practice) -> Iterator[Message]:
    """For those who cannot see the board, or tell its colours apart."""
    goal = practice.goal
    if isinstance(goal, MoveGoal) and (targets := goal.targets(practice.position)):
        yield _("Green ring: {places}", places=tuple(map(place_name, targets)))
    if practice.step.marks and _kind(practice) == "places":  # there, it is the pupil who marks
        yield _("Orange ring: {places}", places=practice.step.marks)
    elif practice.step.marks:
        yield _("Marked at the start: {places}", places=practice.step.marks)
    for start, end in practice.step.arrows:
        yield _("Green arrow: from {start} to {end}", start=start, end=end)
