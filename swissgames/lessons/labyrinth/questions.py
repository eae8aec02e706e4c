"""The squares that a learner may be asked to show in Labyrinth."""

from swissgames.labyrinth.names import SEAT_NAMES, SOUVENIRS
from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.rules.grid import Grid
from swissgames.labyrinth.rules.tiles import SIGNPOSTS
from swissgames.lessons.goals import Question
from swissgames.lessons.section import Section
from swissgames.words import Message, _


class _GridQuestion(Question):
    @property
    def grid(self) -> Grid:
        grid: Grid = self.start.tabletop.grid
        return grid


class Reachable(_GridQuestion):
    """The pawn's own square may be shown or left out."""

    label = _("Show every square that the pawn can walk to")
    task = _("Show every square that you can walk to.")
    hides_count = True

    def read(self, section: Section) -> None:
        tabletop, own = self.start.tabletop, self.start.pawns[self.seat]
        paths = (
            tabletop.paths()
            if self.seat in self.start.to_move
            else maze.paths(tabletop.tiles, self.grid.index[own])
        )
        self.spared = frozenset([own])
        self.answers = frozenset(self.grid.squares[square] for square in paths) - self.spared or self.spared

    def why_not(self, place: str) -> Message:
        if place == "spare":
            return _("Nobody can walk to the spare: it is not on the board.")
        if self.seat in self.start.to_move and self.start.tabletop.event == SIGNPOSTS:
            return _(
                "You cannot get to {square}: the signposts let you cross the meadow only once.", square=place
            )
        return _("You cannot get to {square}: no unbroken path leads there.", square=place)


class Sought(_GridQuestion):
    task = _("Show where you need to go.")

    def read(self, section: Section) -> None:
        self.answers = frozenset(
            self.grid.places[place] for place in self.start.view(self.seat).goal_places()
        )

    def why_not(self, place: str) -> Message:
        if souvenir := self.start.tabletop.tiles[self.grid.index[place]].souvenir:
            return _(
                "There you would find {souvenir}. Look at your card again.",
                souvenir=SOUVENIRS[souvenir].phrase,
            )
        return _("There is no souvenir on that tile.")


class Home(_GridQuestion):
    def read(self, section: Section) -> None:
        owner = section.name("piece", self.grid.homes, self.seat)
        self.answers = frozenset([self.grid.squares[self.grid.homes[owner]]])
        self.task = _("Show the home of {seat}.", seat=SEAT_NAMES[owner])

    def why_not(self, place: str) -> Message:
        for seat, square in self.grid.homes.items():
            if self.grid.squares[square] == place:
                return _("That is the home of {seat}.", seat=SEAT_NAMES[seat])
        if place in self.start.pawns.values():
            return _("A pawn stands there now, but its home is a corner of the board.")
        return _("A home is always a corner of the board.")


class Fixed(_GridQuestion):
    task = _("Show the tiles that can never move.")

    def read(self, section: Section) -> None:
        self.answers = frozenset(self.grid.squares[square] for square in self.grid.fixed)

    def why_not(self, place: str) -> Message:
        for arrow, line in self.grid.lines.items():
            if self.grid.index[place] in line:
                return _("That tile slides when somebody pushes at {arrow}.", arrow=arrow)
        return _("That is the spare, the loosest tile of all.")


class Blocked(_GridQuestion):
    task = _("Show the square where the spare may not go in now.")

    def read(self, section: Section) -> None:
        self.answers = frozenset(filter(None, [self.start.blocked]))

    def why_not(self, place: str) -> Message:
        if place == "spare":
            return _("That is the spare itself. Choose a square at the edge of the board.")
        if place in self.grid.lines:
            return _("You may push at {arrow}: no tile has just come out there.", arrow=place)
        return _("There is no arrow at {square}. The spare goes in at an arrow.", square=place)
