"""Garibaldi on paper."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from html import escape

from markupsafe import Markup

from swissgames import garibaldi
from swissgames.garibaldi import Map, Puzzle, View
from swissgames.garibaldi.drawing import background
from swissgames.garibaldi.moves import Play
from swissgames.garibaldi.names import LINK_NAMES
from swissgames.garibaldi.tabletop import Played
from swissgames.garibaldi.tracker.routes import track
from swissgames.words import Message, _, ngettext
from swissgames_widgets.core.paper import Line, PrintedExercise, Side
from swissgames_widgets.core.presenter import Rule
from swissgames_widgets.core.ways import Ways
from swissgames_widgets.games.garibaldi import story
from swissgames_widgets.learn.sheet_lesson import SheetLesson
from swissgames_widgets.paper.document import drawing, svg

SIZES: dict[int, None] = {}
PER_PAGE = 2
LEVELS = (_("Cards alone"), _("With patrols"), _("With traces"), _("A longer flight"))
_PUZZLES = ((2, 1, 2), (2, 2, 4), (2, 3, 6), (3, 3, 7))  # rounds, grade, and the dashboard's level for them
SETTING_UP = Rule(
    _("Setting up"),
    _(
        "One player is Garibaldi. He draws his landing in secret, notes it on his route sheet and takes four "
        "cards, of which he uses the red halves. The others share out the patrols A to E, stand each on its "
        "letter and take five cards each. They use the white halves. Garibaldi begins every round. "
        "Printed in black and white, the red halves have a dark title and the red spaces are squares."
    ),
    "garibaldi-hero",
)
ON_PAPER = {
    _("New cards"): _(
        "After your turn, discard any cards you like and fill up your hand. When the deck runs out, shuffle "
        "the discards."
    ),
}
_LEGEND_HEIGHT = 44
_BADGE = "translate(-22 22) scale(.65)"  # beside its space, and clear of the names on the landscape


def instructions(level: int) -> Message:
    if level == 1:
        return _(
            "On foot: one segment of road or path. By horse: two segments of road, not back to the same "
            "space. By boat: one segment of water. He has not stopped on an exit before his last move."
        )
    return _(
        "On foot: one segment of road or path. By horse: two segments of road, not back to the same space. "
        "By boat: one segment of water. He never enters or crosses a patrol’s space, and he has not been "
        "caught, nor ended a round on an exit. At the end of a round, a patrol finds a trace if he has "
        "been on its space."
    )


def key_note(_level: int) -> Message:
    return _("Each line says where he can be after that clue. The circles mark the answer.")


def illustration(lang: str) -> Markup:
    """Exits are square as well as red, since a photocopy makes red and dark alike."""
    board = Map.built_in("teaching")
    exits = "".join(_at(space, _disc(space, is_exit=True, fill=background.RED)) for space in board.exits)
    patrols = shields(garibaldi.new_game(map=board).patrols, _BADGE)
    return map_picture(board, lang, background.shapes(board) + exits + patrols, exit_fill=background.RED)


def map_picture(board: Map, lang: str, shapes: str, exit_fill: str = "#fff") -> Markup:
    """With a legend."""
    width, height, _points, _background = background.layout(board)
    signs = [
        ("".join(f'<path d="M0 0h40" {stroke}/>' for stroke in background.STROKES[kind]), name)
        for kind, name in LINK_NAMES.items()
    ]
    signs += [
        ('<circle cx="28" r="12"/>', _("Start")),
        (f'<path d="M16-12h24v24H16z" fill="{exit_fill}" stroke="#000" stroke-width="2"/>', _("Exit")),
    ]
    legend = "".join(
        f'<g transform="translate({index * width / len(signs):g} {height + 24:g})">{sign}'
        f'<text x="48" y="6" font-size="18">{escape(name.say(lang))}</text></g>'
        for index, (sign, name) in enumerate(signs)
    )
    frame = f'<rect x="1" y="1" width="{width - 2:g}" height="{height - 2:g}" fill="none" stroke="#000"/>'
    return svg(width, height + _LEGEND_HEIGHT, shapes + frame + legend, "map", _("Map").say(lang))


def _disc(space: int, is_exit: bool, fill: str) -> str:
    outline = 'rect x="-20" y="-20" width="40" height="40"' if is_exit else 'circle r="19"'
    return (
        f'<{outline} fill="{fill}" stroke="#000" stroke-width="2"/>'
        f'<text dy=".36em" fill="{"#000" if fill == "#fff" else "#fff"}" font-size="20" font-weight="700" '
        f'text-anchor="middle">{space}</text>'
    )


def shields(patrols: dict[str, int], transform: str = "") -> str:
    return "".join(
        _at(
            space,
            f'<g transform="{transform}">'
            '<path d="M-15-50h30v22L0-15l-15-13z" fill="#fff" stroke="#000" stroke-width="3"/>'
            f'<text y="-27" font-size="22" font-weight="800" text-anchor="middle">{patrol}</text></g>',
        )
        for patrol, space in patrols.items()
    )


def _at(space: int, shapes: str) -> str:
    x, y = background.layout(Map.built_in("teaching")).points[space]
    return f'<g transform="translate({x:g} {y:g})">{shapes}</g>'


def _bare_map(view: View, lang: str, ringed: Collection[int] = ()) -> Markup:
    """Without the landscape, so that pencil shows, and with larger numbers."""
    discs = []
    for space in view.map.spaces:
        fill = "#000" if space in view.options.starts else "#fff"
        ring = '<circle r="30" fill="#bbb" stroke="#000" stroke-width="7"/>' if space in ringed else ""
        discs.append(_at(space, ring + _disc(space, space in view.map.exits, fill)))
    first = view.history[0].before
    patrols = shields({patrol: first.space_of(patrol) for patrol in view.patrols})
    return map_picture(view.map, lang, background.links(view.map) + "".join(discs) + patrols)


def is_varied(level: int, seeds: Sequence[int]) -> bool:
    """Return whether no answer comes twice. Only cards alone leave so few answers that it is likely."""
    return level > 1 or len({frozenset(_puzzle(level, seed).spaces) for seed in seeds}) == len(seeds)


@lru_cache(maxsize=64)
def _puzzle(level: int, seed: int) -> Puzzle:
    rounds, grade, _rung = _PUZZLES[level - 1]
    return garibaldi.puzzle(rounds, seed, grade=grade)


def puzzle_name(level: int, seed: int) -> str:
    """Return the name under which `lessons.find` has the exercise."""
    return f"puzzle/garibaldi/{_PUZZLES[level - 1][2]}/{seed}"


def board_screen(level: int, seed: int, ways: Ways, _step: int) -> SheetLesson:
    """Return the exercise as a puzzle."""
    return SheetLesson(puzzle_name(level, seed), ways)


def exercise(level: int, seed: int, lang: str) -> PrintedExercise:
    made = _puzzle(level, seed)
    view, starts = made.view, tuple(sorted(made.view.options.starts))
    opening = Line(
        ngettext(
            "He starts on the black space {spaces}. The shields show where the patrols start.",
            "He starts on one of the black spaces {spaces}. The shields show where the patrols start.",
            len(starts),
            spaces=starts,
        ),
        drawing("garibaldi-hero"),
    )
    clues = list(_clues(view, has_patrols=level > 1))
    worked = [
        line._replace(words=_("{clue} Possible: {spaces}.", clue=line.words, spaces=_possible(played)))
        for line, played in clues
    ]
    return PrintedExercise(
        _("Where can Garibaldi be now? Circle every possible space."),
        Side(_bare_map(view, lang), (opening, *(line for line, _played in clues))),
        Side(_bare_map(view, lang, made.spaces), (opening, *worked)),
    )


def _possible(played: Played) -> tuple[int, ...]:
    return tuple(sorted(track(played.after).possible()))


def _clues(view: View, has_patrols: bool) -> Iterator[tuple[Line, Played]]:
    """His cards, and between them what the patrols did and found."""
    march = None
    for played in view.history:
        if isinstance(played.move, Play) and played.move.patrol:
            march = story.log_line(played)
        elif isinstance(played.move, Play):
            yield Line(story.log_line(played), drawing(f"garibaldi-{played.move.half}")), played
        elif has_patrols and played.after.round != played.round:
            check = story.log_line(played)
            words = _("{deed} {outcome}", deed=march, outcome=check) if march else check
            yield Line(words, drawing("garibaldi-patrol")), played
            march = None
