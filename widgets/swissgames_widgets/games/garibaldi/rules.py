"""The rules in short, as the board's dialog shows them."""

from swissgames.words import _
from swissgames_widgets.core.presenter import Rule

RULES = (
    Rule(
        _("The flight"),
        _(
            "Garibaldi lands in secret on one of the dark spaces on the coast. He wins by reaching a red "
            "space. The Austrians win if a patrol ends a round on his space, or if 30 rounds go by. "
            "Escape comes first: if he ends a round on a red space, he wins even with a patrol on it."
        ),
        "garibaldi-hero",
    ),
    Rule(
        _("Cards move you"),
        _(
            "On foot you go one segment of road or path. A horse goes exactly two segments of road, and "
            "does not turn back: it cannot end where it began. A boat goes one segment of water."
        ),
        "garibaldi-horse",
    ),
    Rule(
        _("Garibaldi’s turn"),
        _(
            "He plays a movement card or stays, and may then play an event. Everybody sees his cards, but "
            "not where they take him. He never enters or crosses a patrol’s space."
        ),
        "garibaldi-foot",
    ),
    Rule(
        _("The Austrians’ turn"),
        _(
            "Each of the five patrols gets one card, in any order. A patrol stays only if its player holds "
            "no movement card that it can use. Patrols may share a space. Riding past Garibaldi does not "
            "catch him."
        ),
        "garibaldi-patrol",
    ),
    Rule(
        _("Traces"),
        _(
            "At the end of a round, a patrol finds a trace if Garibaldi was on its space in the last four "
            "rounds, this one included. The token shows the round in which it was found, not when he passed."
        ),
        "garibaldi-trace",
    ),
    Rule(
        _("Events"),
        _(
            "An event card says what it does. The Austrians may play one in a round between them, in place "
            "of a patrol’s move."
        ),
        "garibaldi-shoe",
    ),
    Rule(
        _("New cards"),
        _(
            "Your hand is filled up after your turn. To discard some cards first, switch on “Swap” "
            "before you make your last move."
        ),
        "garibaldi-boat",
    ),
)
