"""A goal that names the very moves to play, for learning how they are written."""

from swissgames.errors import InputError
from swissgames.labyrinth import Position
from swissgames.labyrinth.moves import Push
from swissgames.labyrinth.wording import OPENINGS
from swissgames.lessons.goals import RIGHT, Feedback, MoveGoal, Moves, wrong
from swissgames.lessons.section import REQUIRED, Section
from swissgames.words import _


class Dictation(MoveGoal):
    start: Position

    def read(self, section: Section) -> None:
        with section.blaming("moves"):
            self.moves = tuple(map(self.start.parse_move, section.items("moves", REQUIRED)))
            if not self.moves:
                raise InputError(_("This is missing."))
            self._checked([str(move) for move in self.moves])
        self.task = _("Play these moves: {moves}.", moves=tuple(map(str, self.moves)))

    def judge(self, now: Position, moves: Moves) -> Feedback | None:
        played, asked = moves[-1], self.moves[len(moves) - 1]
        if played == asked:
            return RIGHT if len(moves) == len(self.moves) else None
        if not (isinstance(played, Push) and isinstance(asked, Push)):
            return wrong(
                _("You chose {played}, but the task says {asked}.", played=str(played), asked=str(asked))
            )
        if played.arrow != asked.arrow:
            reason = _(
                "You pushed at {played}, and not at {asked}. The square after the @ says where to push.",
                played=played.arrow,
                asked=asked.arrow,
            )
            return wrong(reason, played.arrow)
        return wrong(
            _(
                "That is the right arrow, but your spare opened {played}. "
                "{letters} means that it opens {asked}.",
                played=OPENINGS[played.sides],
                letters=asked.sides,
                asked=OPENINGS[asked.sides],
            )
        )

    def solve(self, now: Position, moves: Moves = ()) -> Moves:
        return self.moves[len(moves) :]
