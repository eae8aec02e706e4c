"""What several screens send to the page. tests/scene_types.py turns every TypedDict into a front-end type."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict


class Scene(TypedDict):
    """Every screen's scene extends this."""

    screen: str  # the module that draws it
    mount: NotRequired[str]  # the module is mounted anew when this changes


class Pack(TypedDict):
    """A folder of static/."""

    modules: dict[str, str]  # by path
    css: str
    words: dict[str, str]  # by their English


class Stage(TypedDict):
    """A board with its status line, as common/stage.js draws it."""

    game: str
    ply: int
    seat: str | None  # who is to move, or has won
    over: bool
    status: str
    said: str  # the latest move in words
    board: Mapping[str, object]  # the game's `BoardScene`
    sitters: NotRequired[Mapping[str, str]]  # who plays each seat
    names: NotRequired[Mapping[str, str]]  # of the people who have one, by seat
    peek: NotRequired[Sequence[str]]  # the seats that may ask to see their secret
    autoPass: NotRequired[bool]  # whether a move may ask for its formalities to be played too
    plies: NotRequired[int]  # how many moves this stage adds, if they are several
    curtain: NotRequired[str]  # the seat that the device must be handed to
    sight: NotRequired[Sequence[str]]  # the places to keep in sight
    plain: NotRequired[bool]  # without the board's own tools
    studied: NotRequired[bool]  # the whole board stays in sight, with what can be deduced


class Link(TypedDict):
    label: str
    address: str


class Download(TypedDict):
    """A text file for the browser to save."""

    name: str
    text: str
