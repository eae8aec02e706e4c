"""A game of Labyrinth in words: who must do what, and what has happened."""

from swissgames.labyrinth import View
from swissgames.labyrinth.moves import Push, Walk
from swissgames.labyrinth.names import SEAT_NAMES, SOUVENIRS
from swissgames.labyrinth.rules.tiles import SIGNPOSTS, TRAIN
from swissgames.labyrinth.tabletop import Played
from swissgames.words import Message, _, ngettext


def status(view: View) -> Message:
    tabletop = view.tabletop
    seat = SEAT_NAMES[tabletop.player.seat]
    if view.winners and len(view.seats) == 1 and view.history:
        turns = sum(isinstance(played.move, Walk) for played in view.history)
        return ngettext("{seat} is home after {n} turn!", "{seat} is home after {n} turns!", turns, seat=seat)
    if view.winners:
        return _("{seat} is home and wins!", seat=seat)
    if view.step == "push" and tabletop.second_turn:
        return _("{seat}: the train gives you a second turn. Push again, or skip it.", seat=seat)
    if view.step == "push":
        return _("{seat}: turn the spare tile, then push it in at an arrow.", seat=seat)
    if tabletop.event == SIGNPOSTS:
        return _("{seat}: signposts! Walk to a lit square. You may cross the meadow once.", seat=seat)
    if tabletop.event == TRAIN:
        return _("{seat}: a train! Walk to a lit square, then take a second turn.", seat=seat)
    return _("{seat}: walk to a lit square, or stay where you are.", seat=seat)


def log_line(played: Played) -> Message:
    seat, move = SEAT_NAMES[played.seat], played.move
    if isinstance(move, Push):
        if played.after.event == TRAIN:
            return _("{seat} pushed at {arrow} and turned over a train.", seat=seat, arrow=move.arrow)
        if played.after.event == SIGNPOSTS:
            return _("{seat} pushed at {arrow} and turned over signposts.", seat=seat, arrow=move.arrow)
        return _("{seat} pushed at {arrow}.", seat=seat, arrow=move.arrow)
    if not isinstance(move, Walk):
        return _("{seat} let the train go.", seat=seat)
    if played.after.step == "over":
        return _("{seat} came home.", seat=seat)
    if played.found:
        souvenir = SOUVENIRS[played.found].phrase
        return _("{seat} found {souvenir} on {square}!", seat=seat, souvenir=souvenir, square=move.square)
    if move.square == played.before.grid.squares[played.before.player.square]:
        return _("{seat} stayed on {square}.", seat=seat, square=move.square)
    return _("{seat} walked to {square}.", seat=seat, square=move.square)
