"""The rows of the file. A key is a secret that a link carries; an id opens nothing without the teacher."""

import secrets
from typing import Literal, NamedTuple


def new_key() -> str:
    return secrets.token_hex(16)  # no sign at which a chat program would cut a link short


class ClassRow(NamedTuple):
    id: str
    code: str
    invitation: str  # the key in the QR code
    wall_key: str
    created: float
    is_open: bool = True
    is_paused: bool = False
    has_hints: bool = True
    on_wall: str = ""
    task_id: str | None = None


class PupilRow(NamedTuple):
    id: str
    class_id: str
    key: str
    nickname: str
    holder: str | None = None  # the mark of the browser that has taken the key


class TableRow(NamedTuple):
    """One game. A rematch is a new row that takes over the keys."""

    id: str
    class_id: str | None
    number: int
    game: str
    start: str
    owner_key: str
    watch_key: str
    epoch: int  # counts undos and rematches, after which a ply's number comes again
    used: float
    is_open: bool = True  # a class keeps its closed tables for their records
    background: str | None = None  # the id of a `BackgroundRow`


class BackgroundRow(NamedTuple):
    id: str  # the hash of the content
    content: str  # the text of a `Background`


class SeatRow(NamedTuple):
    id: str
    table_id: str
    seat: str
    sitter: str  # `human` is the owner, `remote` has a key or is a pupil, anything else is a bot
    key: str | None = None
    pupil_id: str | None = None
    holder: str | None = None  # the mark of the browser that has taken the key


class HandOverRow(NamedTuple):
    id: str
    table_id: str
    ply: int
    seat: str
    taker: Literal["bot", "link", "pupil", "device"]


class TaskRow(NamedTuple):
    """A lesson or a puzzle that a class was sent."""

    id: str
    class_id: str
    source: str
    title: str
    steps: int
    sent: float | None = None  # these two are unknown for a task from before version 3
    rules: str | None = None  # JSON: the game, and for each step the rules that it teaches


class BookmarkRow(NamedTuple):
    """Where a pupil is in a lesson, so that it opens there again. No report reads it."""

    id: str
    task_id: str
    pupil_id: str
    state: str  # JSON: the snapshot and the place of a lesson's document


class RemovalRow(NamedTuple):
    """All that is left of a removed pupil, so that their page can say what has happened."""

    id: str  # the hash of their key
    class_id: str


class GameFact(NamedTuple):
    """Somebody took a seat after `ply`, made the move that led to it, or asked to go back to it."""

    table_id: str
    time: float
    kind: Literal["sit", "move", "undo"]
    ply: int
    seat: str  # empty for a move from before version 3
    sitter: str
    pupil_id: str | None
    move: str = ""


class LessonFact(NamedTuple):
    """A pupil opened a step, made a move that left it open, was judged, or got a hint or the answer."""

    task_id: str
    pupil_id: str
    time: float | None  # unknown before version 3
    kind: Literal["open", "move", "right", "wrong", "hint", "shown"]
    step: int
    answer: str = ""


Row = (
    ClassRow
    | PupilRow
    | TableRow
    | SeatRow
    | HandOverRow
    | TaskRow
    | BookmarkRow
    | RemovalRow
    | BackgroundRow
)
Fact = GameFact | LessonFact  # only ever added; they go when their table, pupil or class is deleted
TABLE_OF: dict[type, str] = {
    ClassRow: "classes",
    PupilRow: "pupils",
    TableRow: "tables",
    BackgroundRow: "backgrounds",
    SeatRow: "seats",
    HandOverRow: "hand_overs",
    TaskRow: "tasks",
    BookmarkRow: "bookmarks",
    RemovalRow: "removals",
    GameFact: "game_facts",
    LessonFact: "lesson_facts",
}
