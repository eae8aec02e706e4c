"""A stored try at a lesson, on the page that it was made on."""

from swissgames.lessons import find
from swissgames_widgets.core.documents import DocumentScreen, State, checked
from swissgames_widgets.learn.maker import Trial
from swissgames_widgets.learn.pages import LessonPage, PlannedLesson
from swissgames_widgets.learn.screen import LessonScreen, LessonState
from swissgames_widgets.learn.sheet_lesson import SheetLesson


def restore_lesson(snapshot: State, place: State, parent: DocumentScreen | None) -> LessonScreen:
    """Return the screen. Its `parent` is the form of an exercise, if any. Raises `InputError` if damaged."""
    state = checked(snapshot, LessonState)
    if "sheet" in snapshot:
        page = SheetLesson.at(checked(snapshot["sheet"], str))
    elif state["plan"]:
        page = PlannedLesson(find(state["source"]), 0, state["plan"])
    else:
        page = (Trial if parent else LessonPage)(find(state["source"]), 0)
    page.take_up(state, place)
    return page
