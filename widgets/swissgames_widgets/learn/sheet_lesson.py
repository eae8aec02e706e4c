"""A worksheet's exercise on the board."""

from dataclasses import replace

from swissgames import lessons
from swissgames.registry import load
from swissgames_widgets.core.address import read_query
from swissgames_widgets.core.ways import Way, Ways
from swissgames_widgets.dashboard.pages import PAGES
from swissgames_widgets.learn.screen import LessonScreen, LessonState


class SheetLessonState(LessonState):
    """With the address that names the sheet and the exercise."""

    sheet: str


class SheetLesson(LessonScreen):
    """The puzzle of this name, under the sheet's level. It leads on through the sheet, and back to it."""

    def __init__(self, puzzle: str, ways: Ways) -> None:
        lesson = lessons.find(puzzle)
        super().__init__(replace(lesson, title=ways.title or lesson.title))
        self.address, self._ways = ways.address, ways

    @staticmethod
    def at(address: str) -> LessonScreen:
        """Return the one that an address of the page "To print" opens. Raises `InputError`."""
        opened: LessonScreen = load(PAGES["paper"].opener)(read_query(address))
        return opened

    def snapshot(self) -> SheetLessonState:
        return {**super().snapshot(), "sheet": self._ways.address}

    def exits(self) -> dict[str, Way]:
        return {"back": self._ways.back, "onward": self._ways.onward}
