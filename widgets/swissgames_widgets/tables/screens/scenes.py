"""What the pages of tables and classes are sent. Several screens share each part."""

from typing import Literal, NotRequired, TypedDict

from swissgames.drawing.overlay import Overlay
from swissgames_widgets.core.assets import drawing_url
from swissgames_widgets.core.scenes import Scene, Stage
from swissgames_widgets.dashboard.cards import GameTitle, PageCard
from swissgames_widgets.dashboard.shell import FrameScene, InnerPage
from swissgames_widgets.play.screen import PlayScene
from swissgames_widgets.tables.screens.results_copy import BinderSession, ResultsCopy

EntranceStep = Literal["notice", "code", "join", "waiting", "loading"]
ReachKind = Literal["web", "binder", "room", "offline", "computer"]


class Drawing(TypedDict):
    url: str


def drawings(*names: str) -> dict[str, Drawing]:
    """These drawings as assets, so that they are not sent again with each scene."""
    return {f"drawing:{name}": {"url": drawing_url(name)} for name in names}


class SessionScene(FrameScene):
    key: str
    home: str | None  # the address of a teacher's first page
    isPupil: bool
    paused: bool
    binder: BinderSession | None  # for a teacher on Binder
    page: InnerPage


class SceneMessage(TypedDict):
    kind: Literal["scene"]
    scene: SessionScene
    assets: dict[str, str]  # the path of each
    release: str


class EntranceScene(Scene):
    step: EntranceStep
    drawing: str
    text: NotRequired[str]  # of a notice
    longest: NotRequired[int]  # the most characters in a nickname
    nickname: NotRequired[str]


class QrLink(TypedDict):
    href: str
    qr: str  # a picture's URL


class Reach(TypedDict):
    """Who can open the links."""

    to: ReachKind
    addresses: list[str]
    session: str | None  # Binder's


class Sitter(TypedDict):
    """Who has a seat."""

    seat: str
    name: str
    kind: str
    sitter: str
    isAway: bool
    hasArrived: bool


class LinkedSitter(Sitter):
    link: QrLink | None


class Seating(TypedDict):
    """What somebody needs who may hand the seats over."""

    seats: list[LinkedSitter]
    bots: list[tuple[str, str]]  # a name and its label
    watch: QrLink


class OwnersSeating(Seating):
    reach: Reach


class Proposed(TypedDict):
    id: str
    text: str
    isAsked: bool


class Pointer(TypedDict):
    name: str
    isOwn: bool
    places: list[str]


class AtTable(TypedDict):
    """What a table adds to a game at one screen."""

    epoch: int
    seats: list[str]
    you: str
    devices: int  # on which the viewer's seat is open
    proposal: Proposed | None
    declined: bool
    handOvers: int  # how many there have been
    lastHandOver: str
    pointers: list[Pointer] | None  # None for a viewer who has nobody to point for


class SeatScene(PlayScene):
    table: AtTable
    owner: OwnersSeating | None


class ListedTable(TypedDict):
    key: str
    title: str
    used: float  # when, in seconds since 1970
    seats: list[str]


class HomeScene(Scene):
    games: list[GameTitle]
    reach: Reach
    classPage: PageCard
    kept: str
    tables: list[ListedTable]


class Invitation(QrLink):
    code: str
    typed: str  # the address at which the code is typed
    pupils: int


class ClassTable(TypedDict):
    id: str
    number: int
    stage: Stage
    seats: list[Sitter]


class VoteBar(TypedDict):
    text: str
    count: int
    isRight: bool


class Vote(TypedDict):
    kind: Literal["vote"]
    id: str
    step: int
    reveals: bool
    playsToWin: bool
    isDeduction: bool  # whether it is answered from the clues alone, without a move
    stage: Stage
    clues: list[str]
    count: str
    voters: int
    bars: list[VoteBar]
    solution: str
    overlay: Overlay


class ProjectedTable(ClassTable):
    kind: Literal["table"]


class ProjectedInvitation(TypedDict):
    kind: Literal["invitation"]
    id: str


Projection = ProjectedInvitation | ProjectedTable | Vote


class ProjectorScene(Scene):
    projection: Projection
    invitation: Invitation


class Switches(TypedDict):
    open: bool
    paused: bool
    hints: bool


class ListedPupil(TypedDict):
    id: str
    nickname: str
    isAway: bool
    table: int | None
    state: str
    standing: str


class TaskStep(TypedDict):
    task: str
    solved: int  # by how many pupils


class TaskProgress(TypedDict):
    title: str
    steps: list[TaskStep]


class TeacherScene(ProjectorScene):
    id: str
    games: list[GameTitle]
    reach: Reach
    projectorLink: str
    masteryKey: str
    hasProjectorWindow: bool
    projected: str  # empty unless the teacher has put something there
    switches: Switches
    copy: ResultsCopy | None  # on Binder, for the browser to keep
    pupils: list[ListedPupil]
    tables: list[ClassTable]
    task: TaskProgress | None
    created: float
    rewritten: float | None  # when the server found its file deleted


class GameLessons(TypedDict):
    title: str
    lessons: list[tuple[str, str]]  # a source and its title
    puzzles: list[tuple[str, str]]


class SentLesson(TypedDict):
    id: str
    title: str
    sent: float | None


class ListedClass(TypedDict):
    id: str
    code: str
    created: float
    pupils: int
