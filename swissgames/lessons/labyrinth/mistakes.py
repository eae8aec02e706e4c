"""What went wrong in a learner's last push or walk. `aim` is what they were to reach, with its article."""

from collections.abc import Collection
from functools import lru_cache

from swissgames.labyrinth import turn
from swissgames.labyrinth.moves import Push, Walk
from swissgames.labyrinth.names import SOUVENIRS
from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.rules.tiles import SIGNPOSTS, TRAIN
from swissgames.labyrinth.tabletop import Played, Tabletop
from swissgames.words import Message, _

ANY_SOUVENIR = _("one of your souvenirs")


def of_push(played: Played, wanted: Collection[int], aim: Message, is_first_turn: bool) -> Message:
    """After it, no path leads to any of the places `wanted`."""
    push, before, _after = played
    assert isinstance(push, Push)
    grid = before.grid
    were = tuple(grid.slid(wanted, grid.opposite[push.arrow]))
    helpful = _helpful_pushes(before, were)
    if not (helpful or is_first_turn):
        return _("No push could open the way any more. Try something else in an earlier turn.")
    if list(wanted) == [grid.spare]:
        return _("After that push, the tile that you need is off the board.")
    if push.arrow in helpful:
        return _("That arrow can work, but the spare must be turned another way first.")
    if not maze.paths(before.tiles, before.player.square).keys().isdisjoint(were):
        return _("Your way was open, but that push broke it. Push a line that your path does not need.")
    if helpful and set(helpful.values()) == {SIGNPOSTS}:
        return _("After that push you cannot reach {aim}. You need to push out the signposts.", aim=aim)
    if aim is ANY_SOUVENIR:
        return _("After that push you cannot reach any of your souvenirs: each path still has a gap.")
    return _("After that push you cannot reach {aim}: the path still has a gap.", aim=aim)


@lru_cache(maxsize=16)
def _helpful_pushes(before: Tabletop, wanted: tuple[int, ...]) -> dict[str, str | None]:
    """By arrow, with its known event. A search for a solution asks again for each push that it tries."""
    helpful = {}
    for push in before.legal_moves():
        if isinstance(push, Push):
            after = turn.push(before, push)
            if not after.paths().keys().isdisjoint(before.grid.slid(wanted, push.arrow)):
                helpful[push.arrow] = after.event
            elif after.event == TRAIN:
                helpful[""] = TRAIN  # It may help, but not by how the spare is turned.
    return helpful


def of_walk(played: Played, wanted: Collection[int], aim: Message, seeks_souvenir: bool) -> Message:
    """It has ended on none of the places `wanted`."""
    walk, before, _after = played
    assert isinstance(walk, Walk)
    end, paths = before.grid.index[walk.square], before.paths()
    if paths.keys().isdisjoint(wanted):
        return _("You could not reach {aim}: the path still had a gap.", aim=aim)
    if before.player.square in wanted:
        return _("You were already there, and walked away. To stay, choose your own square.")
    if end == before.player.square:
        return _("You stayed where you were. Choose the square that you want to walk to.")
    if not set(paths[end]).isdisjoint(wanted):
        return _("You walked too far. Only the square where you stop counts.")
    if seeks_souvenir and (souvenir := before.tiles[end].souvenir):
        return _(
            "There you would find {souvenir}. Look at your card again.", souvenir=SOUVENIRS[souvenir].phrase
        )
    if any(end in paths[place] for place in wanted if place in paths):
        return _("You stopped too soon. You may walk all the way in one go.")
    return _("You could have reached {aim}, but you walked to {square}.", aim=aim, square=walk.square)
