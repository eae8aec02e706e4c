"""`?page=flood&seed=…`: the flood fill on the board. Each step answers one question and asks the next."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypedDict

from swissgames import InputError
from swissgames.chance import settle_seed
from swissgames.labyrinth.names import SOUVENIRS
from swissgames.labyrinth.rules.grid import SIZE
from swissgames.words import Message, _, ngettext
from swissgames_widgets.core import address
from swissgames_widgets.core.address import Query
from swissgames_widgets.core.assets import packs
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.core.scenes import Link, Scene, Stage
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.core.ways import Way, Ways
from swissgames_widgets.games.labyrinth.flooding import Flood, flood
from swissgames_widgets.teach import plans


def open_page(query: Query) -> Screen:
    address.refuse_misspelt(query, ("page", "lang", "seed", "plan", "step"))
    seed = settle_seed(address.read_number("seed", query.get("seed") or "3"))
    plan = query.get("plan", "").lower()
    here = f"?page=flood&seed={seed}{plan and f'&plan={plan}'}"
    if plan:
        ways = Ways(here, plans.way_back(plan), plans.way_on(plan, f"flood/{seed}"))
    else:
        ways = Ways(
            here, (_("For teachers"), "?page=teach"), (_("Another maze"), f"?page=flood&seed={seed + 1}")
        )
    return FloodPage(seed, ways, address.read_number("step", query.get("step", "1")) - 1)


class _Step(NamedTuple):
    say: Message
    task: Message
    wave: int  # the latest number on the board
    path: tuple[int, ...] = ()


def slides(made: Flood) -> Iterator[_Step]:
    numbers, souvenir = made.numbers, SOUVENIRS[made.souvenir].phrase
    names = made.position.squares
    last = max(numbers.values())
    yield _Step(
        _("A computer cannot take in a maze at a glance. It looks at one square and its neighbours."),
        _("Can the pawn reach {souvenir}?", souvenir=souvenir),
        -1,
    )
    for wave in range(last + 1):
        squares = tuple(sorted(names[square] for square, steps in numbers.items() if steps == wave))
        if wave:
            say = ngettext(
                "The water reaches {squares}. This square gets the number {wave}.",
                "The water reaches {squares}. These squares get the number {wave}.",
                len(squares),
                squares=squares,
                wave=wave,
            )
        else:
            say = _(
                "Pour out water under the pawn, on {square}. That square gets the number 0.", square=squares
            )
        yield _Step(say, _("Which squares get the number {wave}?", wave=wave + 1), wave)
    yield _Step(
        _("None: no path leads on to a square without a number. The flood stops."),
        _("What do the numbers tell you about {souvenir}?", souvenir=souvenir),
        last + 1,
    )
    if path := made.paths.get(made.goal, ()):
        say = _(
            "Count down from the souvenir to 0, and you have a shortest path: {squares}.",
            squares=tuple(names[square] for square in reversed(path)),
        )
    else:
        say = _("Every square that the pawn can reach has a number. The souvenir’s square has none.")
    yield _Step(say, made.verdict, last + 1, path)


class FloodedSquare(TypedDict):
    place: str
    number: int
    isNew: bool
    isTaken: bool  # by the pawn or the souvenir


class FloodScene(Scene):
    title: str
    back: Link | None
    onward: Link | None  # in a presentation there are no ways, since its own lead on
    stage: Stage
    step: int
    steps: int
    say: str
    task: str
    wet: list[FloodedSquare]
    path: list[str]


class FloodPage(Screen):
    """The maze of a `seed`, at a `step` from 0. Raises `InputError` if it has no such step."""

    def __init__(
        self, seed: int, ways: Ways | None, step: int = 0, title: Message | None = None, size: int = SIZE
    ) -> None:
        self._ways, self._title = ways, title or (ways and ways.title) or _("The flood fill")
        self._flood = flood(seed, size)
        self._slides = list(slides(self._flood))
        self.steps = len(self._slides)
        self.turn_to(step)
        self._presenter = presenter("labyrinth")
        self._view = self._flood.position.view("red")

    def assets(self) -> Mapping[str, object]:
        return packs(self.lang, "teach") | self._presenter.assets(self._view, self.lang)

    def scene(self) -> FloodScene:
        slide, ways = self._slides[self.step], self._ways
        return {
            "screen": "teach/flood.js",
            "title": self.say(self._title),
            "back": self._link(ways.back) if ways else None,
            "onward": self._link(ways.onward) if ways else None,
            "stage": {
                **self._presenter.stage(self._view, (), self.lang),
                "status": "",
                "sight": [],
            },
            "step": self.step,
            "steps": len(self._slides),
            "say": self.say(slide.say),
            "task": self.say(slide.task),
            "wet": [
                {
                    "place": self._view.squares[square],
                    "number": steps,
                    "isNew": steps == slide.wave,
                    "isTaken": not steps or square == self._flood.goal,
                }
                for square, steps in self._flood.numbers.items()
                if steps <= slide.wave
            ],
            "path": [self._view.squares[square] for square in slide.path],
        }

    def _link(self, way: Way) -> Link:
        return {"label": self.say(way[0]), "address": way[1]}

    def on_step(self, step: int) -> None:
        self.turn_to(step)
        self.outlet.changed()

    def turn_to(self, step: int) -> None:
        """Go to a `step`, from 0. Raises `InputError` if there is none."""
        if step not in range(len(self._slides)):
            raise InputError(_("This lesson has steps 1 to {most}.", most=len(self._slides)))
        self.step = step
        if self._ways:
            self.address = f"{self._ways.address}&step={step + 1}"
