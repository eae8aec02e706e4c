"""Exercises with their key, and the rules on one page, for either game."""

import secrets
from dataclasses import dataclass, replace
from functools import lru_cache

from swissgames import InputError
from swissgames.chance import derive, settle_seed
from swissgames.errors import check_name, excerpt
from swissgames.registry import game_names
from swissgames.words import Message, _
from swissgames_widgets.core.game_ui import game_ui, presenter
from swissgames_widgets.core.paper import Exercises, Paper, PrintedExercise
from swissgames_widgets.paper.document import PrintedDocument, render

USUAL_LEVEL = 2
USUAL_COUNT, MAX_COUNT = 4, 24
_PUZZLE_SEEDS = 10**6
_SHORT_SEEDS = 10_000  # easy to copy from the foot of a page
_VARIED_AMONG = 4  # exercises in a row
_CANDIDATES = 10  # for a long sheet, which few seeds keep varied to its end


def on_paper(game: str) -> Paper:
    return game_ui(game).paper()


def _source(game: str, size: int | None) -> Exercises:
    return on_paper(game).SIZES.get(size or 0) or on_paper(game)


def _check_size(game: str, size: int) -> None:
    if not on_paper(game).SIZES:
        raise InputError(_("The board of {game} has only one size.", game=presenter(game).title))
    check_name(str(size), tuple(map(str, on_paper(game).SIZES)))


def levels(game: str) -> range:
    return range(1, len(on_paper(game).LEVELS) + 1)


def level_name(game: str, level: int) -> Message:
    return _("Level {level}: {name}", level=level, name=on_paper(game).LEVELS[level - 1])


@dataclass(frozen=True)
class Worksheet:
    """The same fields always give the same exercises, and a larger count only adds to them."""

    game: str
    level: int
    seed: int
    count: int = USUAL_COUNT
    size: int | None = None  # of the board, unless it is the usual one

    def __post_init__(self) -> None:
        most = levels(self.game)[-1]
        settle_seed(self.seed)
        if self.size is not None:
            _check_size(self.game, self.size)
            if on_paper(self.game).SIZES[self.size] is None:
                object.__setattr__(self, "size", None)
        if not 1 <= self.level <= most:
            raise InputError(
                _("The sheets have levels 1 to {most}, not {level}.", most=most, level=excerpt(self.level))
            )
        if not 1 <= self.count <= MAX_COUNT:
            raise InputError(
                _(
                    "A sheet has 1 to {most} exercises, not {count}.",
                    most=MAX_COUNT,
                    count=excerpt(self.count),
                )
            )

    @property
    def source(self) -> Exercises:
        return _source(self.game, self.size)

    def seeds(self) -> list[int]:
        """Return each exercise's own seed."""
        return [derive(self.seed, f"sheet/{number}") % _PUZZLE_SEEDS for number in range(self.count)]

    def varied_count(self) -> int:
        """Return how many exercises come before the first four whose answers are too much alike."""
        seeds = self.seeds()
        for first in range(0, self.count, _VARIED_AMONG):
            if not self.source.is_varied(self.level, seeds[first : first + _VARIED_AMONG]):
                return first
        return self.count

    def with_new_seed(self) -> "Worksheet":
        """Return it with a seed whose answers vary. The seed is chosen, so an old one keeps its sheet."""
        found: list[Worksheet] = []
        while len(found) < _CANDIDATES:
            sheet = replace(self, seed=secrets.randbelow(_SHORT_SEEDS))
            # The form keeps its seed for another level or game.
            own = replace(sheet, level=1, count=_VARIED_AMONG)
            others = (replace(own, game=game, size=None) for game in game_names())
            if own.varied_count() and all(other.varied_count() for other in others):
                if sheet.varied_count() == self.count:
                    return sheet
                found.append(sheet)
        return max(found, key=Worksheet.varied_count)

    def title_of(self, number: int) -> Message:
        """Return what the exercise of this `number`, from 1, is called on the board."""
        return _("Level {level}, exercise {number}", level=self.level, number=number)

    def exercises(self, lang: str) -> list[PrintedExercise]:
        return [_exercise(self.game, self.size, self.level, seed, lang) for seed in self.seeds()]

    def document(self, lang: str, is_key: bool = False) -> PrintedDocument:
        game, title = on_paper(self.game), presenter(self.game).title
        footer = _("Level {level}, seed {seed}", level=self.level, seed=self.seed)
        if self.size:
            footer = _("{sheet}, board {n} × {n} (our variant)", sheet=footer, n=self.size)
        name = f"{self.game}-size{self.size}" if self.size else self.game
        return render(
            "exercises",
            f"{name}-level{self.level}-seed{self.seed}{'-key' * is_key}",
            lang,
            title=_("{game}: answer key", game=title) if is_key else _("{game}: exercises", game=title),
            subtitle=level_name(self.game, self.level),
            footer=footer,
            name_field=None if is_key else _("Name"),
            lead=game.key_note(self.level) if is_key else game.instructions(self.level),
            per_page=game.PER_PAGE,
            exercises=[
                (number, each.task, each.answer if is_key else each.question)
                for number, each in enumerate(self.exercises(lang), 1)
            ],
        )


@lru_cache(maxsize=MAX_COUNT)
def _exercise(game: str, size: int | None, level: int, seed: int, lang: str) -> PrintedExercise:
    """Kept, since the key is asked for next."""
    return _source(game, size).exercise(level, seed, lang)


def rules_page(game: str, lang: str) -> PrintedDocument:
    shown, printed = presenter(game), on_paper(game)
    rules = [
        rule._replace(text=text)
        for rule in shown.rules
        if (text := printed.ON_PAPER.get(rule.heading, rule.text))
    ]
    return render(
        "rules",
        f"{game}-rules",
        lang,
        title=_("The rules of {game}", game=shown.title),
        subtitle=_("{least} to {most} players", least=shown.player_counts[0], most=shown.player_counts[-1]),
        footer=shown.credit,
        lead=shown.tagline,
        illustration=printed.illustration(lang),
        setting_up=printed.SETTING_UP,
        rules=rules,
    )
