"""The rules of a turn. Each takes the tabletop, with the one secret that it needs, and returns the next."""

from collections.abc import Collection

from swissgames.errors import IllegalMove
from swissgames.labyrinth.moves import Move, Pass, Push, Walk
from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.rules.tiles import SHAPE, SIDES, SIGNPOSTS, TRAIN, TURNS
from swissgames.labyrinth.tabletop import Tabletop
from swissgames.words import _

_WRONG_SHAPE = {
    "straight": _("The spare is a straight path. You may turn it, but it keeps its shape."),
    "corner": _("The spare is a corner. You may turn it, but it keeps its shape."),
    "junction": _("The spare is a T-junction. You may turn it, but it keeps its shape."),
}


def check(tabletop: Tabletop, move: Move) -> None:
    """Raise the rule that forbids the move, if there is one."""
    if tabletop.step == "over":
        raise IllegalMove(_("The game is over."))
    match move:
        case Push():
            _check_push(tabletop, move)
        case Walk():
            _check_walk(tabletop, move)
        case Pass() if tabletop.step == "walk":
            raise IllegalMove(_("To stay where you are, choose your own square."))
        case Pass() if not tabletop.second_turn:
            raise IllegalMove(_("You must push the spare in. Only a train's second turn may be skipped."))


def _check_push(tabletop: Tabletop, move: Push) -> None:
    spare = tabletop.tiles[-1].sides
    if tabletop.step == "walk":
        raise IllegalMove(_("You have already pushed. Now walk, or stay where you are."))
    if move.arrow not in tabletop.grid.lines:
        raise IllegalMove(
            _("There is no arrow at {square}. The spare goes in at an arrow.", square=move.arrow)
        )
    if move.arrow == tabletop.blocked:
        raise IllegalMove(
            _("You cannot push at {arrow}: the tile came out there on the last push.", arrow=move.arrow)
        )
    if SIDES.get(move.sides) not in TURNS[spare]:
        raise IllegalMove(_WRONG_SHAPE[SHAPE[spare]])


def _check_walk(tabletop: Tabletop, move: Walk) -> None:
    if tabletop.step == "push":
        raise IllegalMove(_("Push the spare in first. You walk after that."))
    if tabletop.grid.index.get(move.square) in tabletop.paths():
        return
    if tabletop.event == SIGNPOSTS:
        raise IllegalMove(
            _(
                "You cannot get to {square}: the signposts let you cross the meadow only once.",
                square=move.square,
            )
        )
    raise IllegalMove(_("You cannot get to {square}: no unbroken path leads there.", square=move.square))


def push(tabletop: Tabletop, move: Push, expelled_back: str | None = None) -> Tabletop:
    """Slide the line with its pawns, and turn over the tile that comes out if its back is given."""
    grid = tabletop.grid
    entering = tabletop.tiles[-1]._replace(sides=SIDES[move.sides])
    tiles = maze.slide(tabletop.tiles, move.arrow, entering)
    if expelled_back:
        tiles = (*tiles[:-1], tiles[-1]._replace(back=expelled_back))
    players = tuple(
        player._replace(square=grid.carry(player.square, move.arrow)) for player in tabletop.players
    )
    return tabletop._replace(tiles=tiles, players=players, step="walk", blocked=grid.opposite[move.arrow])


def walk(tabletop: Tabletop, move: Walk, sought: Collection[str]) -> Tabletop:
    """Only the square where the walk ends counts, for a souvenir and for coming home."""
    player = tabletop.player._replace(square=tabletop.grid.index[move.square])
    comes_home = player.cards_left == 0 and player.square == tabletop.grid.homes[player.seat]
    souvenir = tabletop.tiles[player.square].souvenir
    if souvenir and souvenir in sought:
        player = player._replace(cards_left=player.cards_left - 1, found=(*player.found, souvenir))
    players = tuple(player if other.seat == player.seat else other for other in tabletop.players)
    walked = tabletop._replace(players=players)
    if comes_home:
        return walked._replace(step="over", second_turn=False)
    if tabletop.event == TRAIN:
        return walked._replace(step="push", second_turn=True)
    return end_turn(walked)


def end_turn(tabletop: Tabletop) -> Tabletop:
    return tabletop._replace(
        mover=(tabletop.mover + 1) % len(tabletop.players), step="push", second_turn=False
    )


def sought(tabletop: Tabletop, cards: tuple[str, ...]) -> tuple[str, ...]:
    """Which of a player's cards count now: the top one, or all of them if they lie face up."""
    return cards if tabletop.open_cards else cards[:1]
