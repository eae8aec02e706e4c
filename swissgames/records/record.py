"""A game that can be saved: its start, its moves and some tags."""

import gc
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

from swissgames.errors import InputError
from swissgames.files import textfile
from swissgames.game import Move, Position
from swissgames.records import writer
from swissgames.records.tree import Node
from swissgames.words import _


class Record:
    """A game that can be saved: the position `start`, the `moves` played from it, and `tags` such as a date.

    Moves are objects or text, and a bad one raises `NotationError` or `IllegalMove`. `root` is the first node
    of the whole tree, with its variations and comments. `str(record)` is the text of its file.

    >>> from swissgames import Record, labyrinth
    >>> record = Record(labyrinth.new_game(seed=7), ["NE@b1", "a1"])
    >>> record.end.to_move
    ('blue',)
    >>> Record.parse(str(record)) == record
    True
    """

    def __init__(
        self, start: Position, moves: Iterable[Move | str] = (), tags: Mapping[str, str] | None = None
    ) -> None:
        self.root = Node(start)
        self.tags = dict(tags or {})
        node = self.root
        for move in moves:
            node = node.play(move)

    @property
    def start(self) -> Position:
        """The position before the first move."""
        return self.root.position

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves of the main line, in order."""
        return tuple(node.move for node in self.root.line() if node.move is not None)

    @property
    def end(self) -> Position:
        """The position after the last move of the main line."""
        *_earlier, last = self.root.line()
        return last.position

    @property
    def positions(self) -> tuple[Position, ...]:
        """The positions of the main line, the start included, so there is one more than there are moves."""
        return tuple(node.position for node in self.root.line())

    @classmethod
    def parse_all(cls, text: str) -> list["Record"]:
        """Return a record for each game in `text`. Raises `InputError`, which names the line at fault."""
        from swissgames.records import reader  # late, for start-up time

        # A long game makes many lasting objects, and the collector would go through them again and again.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            return [cls._of(root, tags) for root, tags in reader.read(text)]
        finally:
            if was_collecting:
                gc.enable()

    @classmethod
    def parse(cls, text: str) -> "Record":
        """Return the one game in `text`. Raises `InputError` if it is unreadable or holds several games."""
        first, *others = cls.parse_all(text)
        if others:
            raise InputError(
                _("This text holds {n} games. Read them with Record.load_all.", n=len(others) + 1)
            )
        return first

    @classmethod
    def load_all(cls, path: textfile.FilePath) -> list["Record"]:
        """Return a record for each game in the file at `path`. Raises `OSError` or `InputError`."""
        return cls.parse_all(textfile.read_text(path))

    @classmethod
    def load(cls, path: textfile.FilePath) -> "Record":
        """Return the one game in the file at `path`.

        Raises `OSError` if the file cannot be opened, and `InputError` if it is unreadable or holds several
        games.
        """
        return cls.parse(textfile.read_text(path))

    def save(self, path: textfile.FilePath) -> None:
        """Write the record, with every secret, to the file at `path`.

        Raises `InputError` if it is too large to be loaded again, and `OSError` if it cannot be written. In
        both cases an older file stays as it was.
        """
        text = str(self)
        textfile.check_size(len(text.encode()))
        writer.check_moves(sum(len(node.children) for node in self.root.subtree()))
        textfile.write_text(path, text)

    def to_rows(self) -> list[dict[str, Any]]:
        """Return a dict for each move of the main line, for pandas: `ply`, `seat`, `move` and `comment`."""
        return [
            {
                "ply": node.ply,
                "seat": before.position.to_move[0],
                "move": str(node.move),
                "comment": node.comment,
            }
            for before, node in pairwise(self.root.line())
        ]

    @classmethod
    def _of(cls, root: Node, tags: Mapping[str, str]) -> "Record":
        record = cls(root.position, tags=tags)
        record.root = root
        return record

    def __str__(self) -> str:
        return writer.write(self.root, self.tags)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and str(self) == str(other)

    def __reduce__(self) -> tuple[Any, tuple[str]]:
        # Pickling the tree itself would recurse once for each move.
        return Record.parse, (str(self),)

    def _repr_svg_(self) -> str:
        from swissgames.drawing.moments import overview  # late, as a display hook

        return str(overview(list(self.root.line())))

    def __repr__(self) -> str:
        winners = self.end.winners
        outcome = f"won by {', '.join(winners)}" if winners else "unfinished"
        return f"<Record of {self.start.game}: {len(self.moves)} moves, {outcome}>"
