"""The plan that teaches the rules."""

from swissgames.words import _
from swissgames_widgets.learn.slides import lesson, sheet_puzzles
from swissgames_widgets.teach.card import Card
from swissgames_widgets.teach.class_game import class_game
from swissgames_widgets.teach.plan import Activity, Background, Plan, PlanLink, game_for_pupils, sheet

_FOR_TWO = "game=labyrinth&seats=human,human&cards_each=3"
_IN_PAIRS = Card(
    _("In pairs."),
    (
        _("Solve the sheet. One of you proposes a push, and the other checks it with a finger."),
        _("Finished? Play each other, with three cards each."),
    ),
    "tile-corner",
)

PLAN = Plan(
    "labyrinth",
    _("The rules of Labyrinth"),
    "tile-corner",
    _(
        "Pupils play a correct turn, push and then walk, and can say what a push will change before it "
        "is made."
    ),
    _(
        "A projector. For each pair: the rules page, a sheet of level 2, and a device or a box of the game "
        "if you have them. The answer key for you."
    ),
    (
        sheet(_("Rules on one page"), "sheet=rules&game=labyrinth"),
        sheet(_("Exercises"), "game=labyrinth&level=2&seed=1"),
        sheet(_("Answer key"), "sheet=key&game=labyrinth&level=2&seed=1"),
    ),
    (
        Activity(
            7,
            _("Walk."),
            _(
                "Show the lessons on walking and on souvenirs. Read each task aloud and let a pupil answer "
                "at the board. One press of the clicker shows the answer, and the next goes on."
            ),
            (lesson("labyrinth/walking"), lesson("labyrinth/souvenirs")),
        ),
        Activity(
            10,
            _("Push."),
            _(
                "Show the lessons on pushing. Before each push, ask which tile will drop out. "
                "Switch on slow motion when a pawn is pushed off the board."
            ),
            (lesson("labyrinth/pushing"), lesson("labyrinth/must-push"), lesson("labyrinth/riding")),
        ),
        Activity(
            10,
            _("The class against the computer."),
            _(
                "Play a short game with open cards. The class votes on each push and says where the pawn "
                "can walk. One press of the clicker suggests a move, and the next plays it."
            ),
            (class_game("game=labyrinth&seats=human,easy&cards_each=2&open_cards=1&seed=1"),),
        ),
        Activity(
            13,
            _("In pairs."),
            _(
                "Pairs solve the sheet: one proposes a push, and the other checks it with a finger. "
                "Those who finish play each other with three cards each."
            ),
            (_IN_PAIRS.part("pairs")._replace(handout=game_for_pupils(_FOR_TWO)),),
            (PlanLink(_("A game for two"), f"?{_FOR_TWO}"),),
        ),
        Activity(
            5,
            _("Look back."),
            _("Compare the answers with the key, and ask the questions below."),
            (*sheet_puzzles("labyrinth", 2, seed=1),),
        ),
    ),
    (
        (
            _("May you walk without pushing?"),
            _("No. You must push in every turn. It is the walk that you may leave out."),
        ),
        (
            _("Why may the spare not go back in where it came out?"),
            _("That would undo the last push, and two players could go back and forth for ever."),
        ),
        (_("What happens to a pawn that is pushed out?"), _("It lands on the tile that has just gone in.")),
        (
            _("You walk over your souvenir and stop further on. Have you found it?"),
            _("No. Your walk must end on it."),
        ),
        (
            _("How many tiles never move?"),
            _("Sixteen: those with no arrow at the end of their row or their column."),
        ),
    ),
    Background(
        _("If you have never played"),
        _(
            "The board is a maze of path tiles, and one tile is left over. In your turn you push that spare "
            "tile into a row or a column, which shifts the paths, and then walk as far as you like. Your "
            "card shows the souvenir to reach next. Whoever has found all theirs and gets home first wins."
        ),
    ),
)
