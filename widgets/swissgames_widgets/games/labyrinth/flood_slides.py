"""The flood fill as slides of a plan."""

from collections.abc import Callable
from functools import partial

from swissgames.lessons.exercise import Exercise
from swissgames.words import Message, _
from swissgames_widgets.games.labyrinth.flood_page import FloodPage
from swissgames_widgets.games.labyrinth.flooding import flood
from swissgames_widgets.teach.plan import Handout, Part
from swissgames_widgets.teach.slide import Slide

Choose = Callable[[range], list[int]]  # of all the steps, those that are shown


class FloodSlide(Slide):
    """The maze of a `seed`, at the steps that `choose` picks."""

    screen: FloodPage

    def __init__(self, seed: int, choose: Choose, title: Message | None = None) -> None:
        self.screen = FloodPage(seed, None, title=title)
        self._steps = choose(range(self.screen.steps))
        self.phases = len(self._steps)
        self.show(0)

    @property
    def phase(self) -> int:
        return sum(step < self.screen.step for step in self._steps)

    def show(self, phase: int) -> None:
        self.screen.turn_to(self._steps[phase])


def _handout(seed: int, lang: str) -> Handout:
    exercise = Exercise(flood(seed).position, "show-reachable", _("The flood fill").say(lang))
    return {"kind": "lesson", "text": exercise.lesson().source}


def maze(seed: int, first: int = 0) -> Part:
    """Return a part that floods a maze wave by wave, from its `first` step."""
    make = partial(FloodSlide, seed, lambda steps: list(steps[first:]))
    return Part(f"flood/{seed}", make, partial(_handout, seed))


def dry_maze(seed: int) -> Part:
    """Return a part that only asks whether the pawn can get there."""
    return Part(f"maze/{seed}", partial(FloodSlide, seed, lambda _steps: [0]), partial(_handout, seed))


def sheet_mazes(seed: int, count: int = 4) -> list[Part]:
    """Return a part for each maze of the level 1 sheet of this `seed`: the question, and then the key."""

    def of_the_sheet(number: int) -> tuple[int, Message]:
        from swissgames_widgets.paper.sheets import Worksheet  # late, for start-up time

        sheet = Worksheet("labyrinth", 1, seed, number)
        return sheet.seeds()[-1], sheet.title_of(number)

    def make(number: int) -> Slide:
        own_seed, title = of_the_sheet(number)
        return FloodSlide(own_seed, lambda steps: [0, steps[-1]], title)

    def handout(number: int, lang: str) -> Handout:
        return _handout(of_the_sheet(number)[0], lang)

    return [Part(f"sheet/{n}", partial(make, n), partial(handout, n)) for n in range(1, count + 1)]
