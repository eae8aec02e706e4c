"""The plan that teaches deduction."""

from swissgames.words import _
from swissgames_widgets.learn.slides import lesson, sheet_puzzles
from swissgames_widgets.teach.card import Card
from swissgames_widgets.teach.class_game import class_game
from swissgames_widgets.teach.plan import Activity, Background, Plan, sheet

_STORY = Card(
    _("August 1849"),
    (
        _("Garibaldi lands in secret on the coast. Friends hide him, and he makes for the mountains."),
        _("Five Austrian patrols hunt him. They see how he travels, but not where."),
    ),
    "garibaldi-hero",
)
_IN_PAIRS = Card(
    _("In pairs."),
    (_("Solve the sheet. After each clue, list all the spaces where he can still be."),),
    "garibaldi-trace",
)
_HUNT = class_game("game=garibaldi&seats=easy,human&map=teaching&events=0&seed=3", _("Where can he be now?"))

PLAN = Plan(
    "garibaldi",
    _("Deduction with Garibaldi"),
    "garibaldi-trace",
    _("Pupils keep track of every place where a hidden player can be, and say which clue rules a place out."),
    _(
        "A projector. For each pair: a sheet of level 2 and a pencil. The answer key for you. To play on "
        "another day: the rules page and a printed game for each group."
    ),
    (
        sheet(_("Exercises"), "game=garibaldi&level=2&seed=1"),
        sheet(_("Answer key"), "sheet=key&game=garibaldi&level=2&seed=1"),
        sheet(_("Rules on one page"), "sheet=rules&game=garibaldi"),
        sheet(_("Garibaldi to print and play"), "sheet=kit"),
    ),
    (
        Activity(
            5,
            _("Tell the story."),
            _(
                "Read out what happened in 1849. In the game, Garibaldi moves in secret towards a red exit, "
                "and five patrols hunt him. They see his cards, but not where the cards take him."
            ),
            (_STORY.part("story"), lesson("garibaldi/flight")),
        ),
        Activity(
            12,
            _("Read the clues."),
            _(
                "Show how the cards move him, then how to work out where he can be. Let pupils name the "
                "spaces before the clicker shows them."
            ),
            (lesson("garibaldi/moving"), lesson("garibaldi/deduction")),
        ),
        Activity(
            10,
            _("In pairs."),
            _("Pairs solve the sheet. After each clue, they list all the spaces that are still possible."),
            (_IN_PAIRS.part("pairs"),),
        ),
        Activity(
            13,
            _("The class hunts."),
            _(
                "The computer flees, and five groups lead one patrol each. After each of his moves, the "
                "class names the spaces where he can be, and one press shows them. Then move the patrols as "
                "the groups say, or let each press move one."
            ),
            (_HUNT,),
        ),
        Activity(
            5,
            _("Look back."),
            _("Compare the answers with the key, and ask the questions below."),
            (*sheet_puzzles("garibaldi", 2, seed=1),),
        ),
    ),
    (
        (
            _("A patrol finds no trace. Have you learnt anything?"),
            _("Yes. Every route that used its space in the last four rounds is ruled out."),
        ),
        (
            _("Does a trace say where he is?"),
            _("No, only that he was there in one of the last four rounds."),
        ),
        (
            _("Which card usually gives most away?"),
            _("The boat, because there are fewer waterways than roads and paths."),
        ),
        (
            _("Is a possible space also a likely one?"),
            _("Not always. The clues say what is possible; what is likely depends on what he wants."),
        ),
    ),
    Background(
        _("What happened in 1849"),
        _(
            "When the Roman Republic fell in the summer of 1849, Giuseppe Garibaldi set out to help the "
            "republicans of Venice. On 2 August he sailed from Cesenatico, but the Austrian "
            "navy stopped his boats, and he came ashore near Magnavacca. His wife Anita, pregnant and ill "
            "with fever, died at Mandriole on 4 August. For thirteen days a secret network of patriots, the "
            "“trafila”, hid him and passed him on. He left the Papal States in the night of 15 August, and "
            "the priest Giovanni Verità later helped him across the Apennines."
        ),
        (
            (
                "Biblioteca Salaborsa, “La ‘Trafila Romagnola’ di Garibaldi”",
                "https://www.bibliotecasalaborsa.it/bolognaonline/cronologia-di-bologna/1849/"
                "la_trafila_romagnola_di_garibaldi",
            ),
            (
                "Chiamamicitta, “San Marino: dal 14 al 17 settembre sulle orme di Garibaldi”",
                "https://archivio.chiamamicitta.it/"
                "san-marino-dal-14-al-17-settembre-sulle-orme-garibaldi-rievocando-la-trafila",
            ),
        ),
    ),
)
