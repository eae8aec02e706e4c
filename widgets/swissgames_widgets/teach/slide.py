"""One screen of a presentation, as the clicker sees it."""

from abc import ABC, abstractmethod
from typing import ClassVar

from swissgames_widgets.core.documents import State, checked
from swissgames_widgets.core.screen import Screen


class Slide(ABC):
    """A `screen` that goes through `phases`, such as a question and then its answer."""

    screen: Screen
    phases: int
    is_kept: ClassVar[bool] = False  # whether it waits as it was left, and does not begin anew

    @property
    @abstractmethod
    def phase(self) -> int:
        """Where it is, from 0. Each press changes this."""

    @abstractmethod
    def show(self, phase: int) -> None:
        """Go to this phase. The screen is open."""

    def enter(self, way: int) -> None:
        """Begin at the start if `way` is 1, and at the end if it is -1."""
        self.show(0 if way > 0 else self.phases - 1)

    def turn(self, way: int) -> bool:
        """Go one phase on or back. Return False if there is none, so that the next slide is due."""
        if self.phase + way not in range(self.phases):
            return False
        self.show(self.phase + way)
        return True

    def snapshot(self) -> State:
        """Return what the class has made here, as JSON values."""
        return {}

    def place(self) -> State:
        """Return where the class is, as JSON values."""
        return {"phase": self.phase}

    def take_up(self, snapshot: State, place: State) -> None:
        """Be as `snapshot` and `place` say, before the screen opens. Raises `InputError` if damaged."""
        self.show(min(max(checked(place.get("phase", 0), int), 0), self.phases - 1))
