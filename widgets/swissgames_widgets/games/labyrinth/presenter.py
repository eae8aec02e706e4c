"""Labyrinth's part in the shared screens."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from swissgames import InputError, labyrinth
from swissgames.labyrinth import Position, View
from swissgames.labyrinth.moves import Pass
from swissgames.labyrinth.names import SEAT_NAMES, SOUVENIRS
from swissgames.labyrinth.rules.grid import SEATS, SIZE, SIZES
from swissgames.labyrinth.setup.contents import card_count
from swissgames.labyrinth.tabletop import Events, Played
from swissgames.words import Message, _
from swissgames_widgets.core.presenter import Option, Presenter
from swissgames_widgets.games.labyrinth import scene, story
from swissgames_widgets.games.labyrinth.rules import RULES
from swissgames_widgets.games.labyrinth.thumbnail import thumbnail


def size_name(size: int) -> Message:
    if size == SIZE:
        return _("{n} × {n} (the box)", n=size)
    return _("{n} × {n} (our variant)", n=size)


class LabyrinthPresenter(Presenter):
    game = "labyrinth"
    title = _("Labyrinth")
    tagline = _("Push the hiking paths into place, collect your Swiss souvenirs, and be the first one home.")
    credit = _("Labyrinth is a game by Max J. Kobbert. This edition is unofficial.")
    player_counts = range(1, len(SEATS) + 1)
    quick_start = "seats=human,easy&cards_each=4"
    child_start = "size=5&seats=human,novice&open_cards=1&cards_each=3"
    rules = RULES
    has_curtain = False
    options = (
        Option(
            "cards_each",
            "per_seat",
            _("Cards"),
            _("Fewer cards make a shorter game. Give a beginner fewer than the others."),
            len(SOUVENIRS),
        ),
        Option(
            "size",
            "choice",
            _("Board"),
            _("The box has 7 × 7 squares. The other sizes are our own variant."),
            SIZE,
            tuple((str(size), size_name(size)) for size in SIZES),
            totals=tuple((str(size), card_count(size)) for size in SIZES),
        ),
        Option("events", "flag", _("Events"), _("Trains and signposts hide under some tiles."), False),
        Option(
            "open_cards",
            "flag",
            _("Young players"),
            _("All cards lie face up, and you find them in any order."),
            False,
        ),
    )

    def seats(self, players: int) -> tuple[str, ...]:
        return labyrinth.new_game(players, seed=0).seats

    def seat_name(self, seat: str) -> Message:
        return SEAT_NAMES[seat]

    def assets(self, view: View, lang: str) -> dict[str, object]:
        return {**super().assets(view, lang), **scene.assets(lang, view.size)}

    def board(self, view: View, moves: Sequence[Any], lang: str) -> scene.BoardScene:
        return scene.board(view, moves)

    def has_secret(self, view: View) -> bool:
        return not view.tabletop.open_cards and view.tabletop.player.cards_left > 0

    def secret(self, view: View, lang: str) -> scene.Secret:
        return {"goals": list(view.goals)}

    def finder(self, view: View, seats: Collection[str]) -> str | None:
        theirs = (each for each in reversed(view.history) if each.seat in seats and each.move != Pass())
        last = next(theirs, None)
        return last.seat if last and last.found and not view.tabletop.open_cards else None

    def discreet(self, reason: Message) -> Message:
        return replace(reason, blanks=reason.blanks | {"souvenir": _("your souvenir")})

    def thumbnail(self, view: View) -> str:
        return thumbnail(view)

    def variant(self, start: Position) -> dict[str, str]:
        tabletop = start.tabletop
        flags = {"events": tabletop.events is not None, "open_cards": tabletop.open_cards}
        counts = [str(player.cards_left + len(player.found)) for player in tabletop.players]
        cards = ", ".join(counts if len(set(counts)) > 1 else counts[:1])
        size = {} if start.size == SIZE else {"size": str(start.size)}
        return {**size, "cards_each": cards, **{name: "1" for name, is_on in flags.items() if is_on}}

    def status(self, view: View) -> Message:
        return story.status(view)

    def goal(self, view: View) -> Message:
        return _("Goal: find your souvenirs, then go home.")

    def guide(self, view: View) -> str:
        return "labyrinth/guide/guide.js" if view.tabletop.open_cards and view.size == min(SIZES) else ""

    def log_line(self, played: Played) -> Message:
        return story.log_line(played)

    def rematch(self, start: Position) -> Position:
        """The next seat starts. A position that no deal could give is played again as it was."""
        tabletop = start.tabletop
        try:
            deal = labyrinth.new_game(
                len(start.seats),
                events=tabletop.events is not None,
                open_cards=tabletop.open_cards,
                cards_each=[player.cards_left + len(player.found) for player in tabletop.players],
                first=start.seats[(tabletop.mover + 1) % len(start.seats)],
                size=start.size,
                **(tabletop.events or Events(0, 0))._asdict(),
            )
        except InputError:
            return start
        return deal if deal.seats == start.seats else start


PRESENTER = LabyrinthPresenter()
