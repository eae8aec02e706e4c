"""The plan that teaches the flood fill."""

from swissgames.words import _
from swissgames_widgets.games.labyrinth.flood_slides import dry_maze, maze, sheet_mazes
from swissgames_widgets.learn.slides import lesson
from swissgames_widgets.teach.card import Card
from swissgames_widgets.teach.plan import Activity, Background, Plan, sheet

_RECIPE = Card(
    _("How do you flood a maze?"),
    (
        _("Write 0 under the pawn."),
        _("Give the next number to every empty square that a path joins to one with the latest number."),
        _("Repeat until no square is added."),
    ),
    "garibaldi-boat",
    hidden=3,
    is_numbered=True,
)
_ON_PAPER = Card(
    _("On paper."),
    (_("Flood the four mazes on your sheet."), _("Then swap sheets, and check each other’s numbers.")),
    "boots",
)

PLAN = Plan(
    "labyrinth",
    _("Finding a path"),
    "boots",
    _(
        "Pupils carry out an algorithm by hand, the flood fill, and explain why it finds a shortest path or "
        "proves that there is none."
    ),
    _("A projector. For each pupil: a sheet of level 1 and a pencil. The answer key for you."),
    (
        sheet(_("Exercises"), "game=labyrinth&level=1&seed=1"),
        sheet(_("Answer key"), "sheet=key&game=labyrinth&level=1&seed=1"),
    ),
    (
        Activity(
            5,
            _("Can it get there?"),
            _(
                "Show a maze and let the class vote. Ask how a computer could know, when it can look at "
                "only one square and its neighbours at a time."
            ),
            (dry_maze(3),),
        ),
        Activity(
            12,
            _("Flood the maze."),
            _(
                "Step on with the clicker. Before each wave, pupils name the squares that get the next "
                "number. At the end, count down from the souvenir to find the path. Then flood a second "
                "maze, whose souvenir stays dry."
            ),
            (maze(3, first=1), maze(5)),
        ),
        Activity(
            6,
            _("Write the recipe."),
            _(
                "The class dictates it. Write 0 under the pawn. Give the next number to every empty square "
                "that a path joins to one with the latest number. Repeat until no square is added."
            ),
            (_RECIPE.part("recipe"),),
        ),
        Activity(
            12,
            _("On paper."),
            _("Each pupil floods the four mazes. Neighbours swap sheets and check each other’s numbers."),
            (_ON_PAPER.part("paper"), *sheet_mazes(seed=1)),
        ),
        Activity(
            10,
            _("Now the walls move."),
            _(
                "Show how one push changes what can be reached. A computer tries every push and floods each "
                "new maze. End with the questions below."
            ),
            (lesson("labyrinth/building"),),
        ),
    ),
    (
        (_("What does the number on a square mean?"), _("The fewest steps from the pawn to that square.")),
        (
            _("Why can no shorter path turn up later?"),
            _("Every square that is nearer got its number in an earlier wave."),
        ),
        (
            _("Why does the recipe always stop?"),
            _("Each wave numbers at least one new square, and there are only 49."),
        ),
        (
            _("The souvenir has no number at the end. What do you know?"),
            _("That no path leads there. You need not try any other way."),
        ),
        (
            _("How many pushes must a computer try with a corner tile?"),
            _("Four ways to turn it at each of 12 arrows make 48, or 44 when an arrow is forbidden."),
        ),
    ),
    Background(
        _("The idea behind it"),
        _(
            "Picture water poured out under the pawn: it runs along every path at the same speed, so it "
            "reaches near squares first. Computer scientists call this a breadth-first search. The board "
            "uses it to light up the squares that you can walk to. Pupils need no other rule of the game "
            "than that a path must be open on both tiles."
        ),
    ),
)
