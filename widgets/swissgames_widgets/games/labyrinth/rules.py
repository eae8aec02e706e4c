"""The rules in short, for the page and the printed summary."""

from swissgames.words import _
from swissgames_widgets.core.presenter import Rule

RULES = (
    Rule(
        _("Your goal"),
        _("Your secret card shows a souvenir. Reach it, take your next card, and go on until none is left."),
        "edelweiss",
    ),
    Rule(
        _("First, push"),
        _(
            "Turn the spare tile any way you like and push it in at an arrow. The far tile drops out and "
            "is the new spare. You must push in every turn."
        ),
        "tile-corner",
    ),
    Rule(
        _("No pushing back"),
        _("The spare may not go in where it has just come out. That arrow is crossed out."),
        "tile-straight",
    ),
    Rule(
        _("Pushed off the board"),
        _("A pawn that is pushed out comes round and lands on the tile that went in."),
        "pawn-blue",
    ),
    Rule(
        _("Then, walk"),
        _("Walk as far as you like along an unbroken path, or stay where you are. Other pawns never block."),
        "boots",
    ),
    Rule(
        _("Finding a souvenir"),
        _("Your own walk must end on it. Passing over it does not count, nor does being pushed onto it."),
        "marmot",
    ),
    Rule(
        _("Winning"),
        _("When you have found all your souvenirs, end a later turn on your home corner."),
        "home-red",
    ),
    Rule(
        _("Events: the train"),
        _("If the tile you push out has a train on its back, you may take a second turn, but never a third."),
        "back-train",
    ),
    Rule(
        _("Events: the signposts"),
        _("If it has signposts, this walk may cross once to the next tile, even where no path leads."),
        "back-signposts",
    ),
    Rule(
        _("Young players"),
        _("All cards lie face up. Find your souvenirs in any order, one in each turn."),
        "card-back",
    ),
    Rule(
        _("Other sizes"),
        _("The box has 7 × 7 squares. The other sizes are our own variant."),
        "tile-junction",
    ),
)
