"""The plan for the first lesson of the programming course."""

from functools import cache

from swissgames import draw, labyrinth
from swissgames.words import _
from swissgames_widgets.games.labyrinth.flood_slides import maze
from swissgames_widgets.learn.slides import lesson
from swissgames_widgets.teach.card import Card
from swissgames_widgets.teach.plan import Activity, Background, Plan

_NOTEBOOKS_BOARD = labyrinth.new_game(players=1, seed=52)


def _neighbours_of(square: str) -> Card:
    found = sorted(_NOTEBOOKS_BOARD.neighbours(square))

    @cache
    def picture(phase: int) -> str:
        return str(draw(_NOTEBOOKS_BOARD, marks=[square], fill=found if phase else []))

    lines = (
        _("Two squares side by side are neighbours if both tiles are open towards each other."),
        f'neighbours(position, "{square}")\n# {{{", ".join(map(repr, found))}}}'.replace("'", '"'),
    )
    return Card(_("Which are the neighbours of {square}?", square=square), lines, hidden=1, picture=picture)


PLAN = Plan(
    "labyrinth",
    _("Programming: the first function"),
    "crystal",
    _("Pupils write a Python function that finds the neighbours of a square, and mend it with a check."),
    _(
        "A projector, and for each pupil or pair a computer with the course’s notebooks: run "
        "“swissgames lab” there, or choose “Notebooks” on the first page of a site. For you, "
        "“swissgames solutions” writes the filled ones. Pupils should know loops and lists."
    ),
    (),
    (
        Activity(
            7,
            _("One step."),
            _(
                "Show how a pawn walks. Then let the class name the neighbours of two squares, and say how "
                "they know. Insist on both tiles: testing only one is today’s commonest mistake."
            ),
            (
                lesson("labyrinth/walking"),
                *(_neighbours_of(at).part(f"neighbours/{at}") for at in ("c3", "g4")),
            ),
        ),
        Activity(
            8,
            _("Open the notebook."),
            _(
                "Pupils run the short cells, which bring in dicts and sets. Have them guess each result "
                "first. Check that everybody sees the board."
            ),
            (
                Card(
                    _("Open the notebook."),
                    (
                        _("In the folder course/en, open 1-neighbours.ipynb."),
                        _("Guess what each cell gives. Then run it with Shift+Enter."),
                        _("Stop at “Your function”."),
                    ),
                    "backpack",
                    is_numbered=True,
                ).part("notebook"),
            ),
        ),
        Activity(
            20,
            _("Write the function."),
            _(
                "Let the class find the three steps before the clicker shows them, and leave them on the "
                "wall. Have those who are stuck click a corner under “Watch it”. Quick pupils go on to the "
                "last section."
            ),
            (
                Card(
                    _("For each open side of the tile…"),
                    (
                        _("Work out the row and the column on that side."),
                        _("Is that still on the board?"),
                        _("Is the tile there open on the opposite side? Then it is a neighbour."),
                    ),
                    "tile-junction",
                    hidden=3,
                    is_numbered=True,
                ).part("function"),
            ),
        ),
        Activity(
            6,
            _("Check it."),
            _(
                "The check draws the smallest case that fails. Ask pupils to explain the picture before they "
                "change their code. Collect the notebooks: “swissgames grade neighbours FOLDER” marks them."
            ),
            (
                Card(
                    _("Check it."),
                    (
                        'assignments.check("neighbours", neighbours)',
                        _("If a case fails, look at its picture. Which square is wrong, and why?"),
                    ),
                    "knife",
                ).part("check"),
            ),
        ),
        Activity(
            4,
            _("What comes next."),
            _("Flood a maze: it asks for nothing but neighbours. Pupils program that next time."),
            (maze(3),),
        ),
    ),
    (
        (
            _("Why must the function look at two tiles?"),
            _("A path that is open on one tile can end at a wall on the next."),
        ),
        (
            _("What does rows[-1] give, and why is that a trap?"),
            _("The last row, with no error. A square at the top would get a neighbour at the bottom."),
        ),
        (
            _("The check passes. Is the function right on every board?"),
            _("That is likely, but not proved. A check tries only some cases."),
        ),
    ),
    Background(
        _("The seven lessons"),
        _(
            "The course has seven notebooks: neighbours, flood fill, the shortest path, the right push, a "
            "bot, where Garibaldi can be, and the odds. Each runs like this one: 15 minutes for the picture "
            "and the short cells, 20 for the function, and 10 for the check and a discussion. None needs an "
            "earlier one’s code, so a pupil who missed a lesson can join in."
        ),
    ),
    age=15,
)
