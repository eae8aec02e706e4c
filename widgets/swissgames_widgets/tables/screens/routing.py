"""Which screen a key opens, and for whom. Every decision about who may be where is made here."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from swissgames import InputError
from swissgames.words import Message, _
from swissgames_widgets.core import new_game
from swissgames_widgets.core.address import Query
from swissgames_widgets.core.records import HUMAN
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.tables.model.audience import Audience
from swissgames_widgets.tables.model.classroom import PROJECTOR, Classroom, removal_id
from swissgames_widgets.tables.model.table import Table
from swissgames_widgets.tables.screens.client import Client
from swissgames_widgets.tables.screens.entrance import CodeScreen, JoinScreen, Loading, Notice, WaitingScreen
from swissgames_widgets.tables.screens.home import HomeScreen
from swissgames_widgets.tables.screens.mastery import MasteryScreen
from swissgames_widgets.tables.screens.projector import ProjectorScreen
from swissgames_widgets.tables.screens.seat import OwnerScreen, SeatScreen
from swissgames_widgets.tables.screens.teacher import TeacherScreen
from swissgames_widgets.tables.storage.rows import RemovalRow

HOME = "tables"  # in place of a key
OVERVIEW_SECONDS = 0.4  # a page with many boards need not follow each move singly


class Route(NamedTuple):
    name: str  # changes when the screen must; the page sees it, so it holds no key
    make: Callable[[], Screen]
    audiences: Sequence[tuple[Audience, Collection[str]]] = ()
    pupil_of: Classroom | None = None
    seconds_between_scenes: float = 0.0


def notice(message: Message) -> Route:
    return Route(f"notice/{message}", partial(Notice, message))


def key_for(client: Client, query: Query, last_class: str) -> str:
    """Do what an address without a key asks for, and return the key that leads there from now on."""
    page = query.get("page", "").lower()
    if page not in ("class", HOME) and not query.keys() & set(new_game.PARAMETERS):
        return ""
    _check_teacher(client)
    if page == HOME:
        return HOME
    directory = client.directory
    if page != "class":
        return directory.new_table(*new_game.deal(query)).row.owner_key
    if last_class in directory.classes:
        return last_class
    is_shared = client.deployment.public_url is not None  # the newest class would be a colleague's
    return directory.new_class().row.id if is_shared or not directory.classes else list(directory.classes)[-1]


def route_for(client: Client, key: str, browser: str) -> Route:
    """`browser` is the secret by which a player's link knows who has taken it."""
    if not key:
        return Route("code", partial(CodeScreen, client))
    if key == HOME:
        _check_teacher(client)
        return Route(HOME, partial(HomeScreen, client))
    directory = client.directory
    access = directory.access(key)
    if access is None:
        if directory.store.all(RemovalRow, id=removal_id(key)):
            raise InputError(_("Your teacher has removed you from the class."))
        raise InputError(_("This link no longer works, or a part of it is missing. Ask for a new one."))
    if access.kind in ("owner", "teacher", "mastery"):
        _check_teacher(client)  # so these keys may show in the address bar of a projected screen
    match access.kind:
        case "seat":
            directory.tables[access.id].admit(access.who, browser)
            return _at_table(directory.tables[access.id], (access.who,))
        case "watch":
            return _at_table(directory.tables[access.id], ())
        case "owner":
            table = directory.tables[access.id]
            seats = tuple(seat for seat, row in table.seats.items() if row.sitter == HUMAN)
            return _at_table(table, seats)._replace(make=partial(OwnerScreen, table, seats, client.links))
    classroom = directory.classes[access.id]
    if classroom.task:
        classroom.task.prepare()
    match access.kind:
        case "teacher":
            make: Callable[[], Screen] = partial(TeacherScreen, classroom, client.links)
            return Route("teacher", make, [(classroom.teacher_pages, ())], None, OVERVIEW_SECONDS)
        case "mastery":
            make = partial(MasteryScreen, classroom)
            return Route("mastery", make, [(classroom.teacher_pages, ())], None, OVERVIEW_SECONDS)
        case "projector":
            return Route(
                PROJECTOR,
                partial(ProjectorScreen, classroom, client.links),
                [(classroom.teacher_pages, (PROJECTOR,))],
            )
        case "invitation":
            return Route("join", partial(JoinScreen, classroom))
    classroom.admit(access.who, browser)
    return _in_class(classroom, access.who)


def _check_teacher(client: Client) -> None:
    if not client.is_teacher:
        raise InputError(
            _("This page is for teachers. Open the teachers’ link of your school first.")
            if client.deployment.public_url
            else _("This page opens only on the computer that runs swissgames.")
        )


def _at_table(table: Table, seats: tuple[str, ...]) -> Route:
    return Route(
        "/".join((table.row.id, *seats)), partial(SeatScreen, table, seats), [(table.audience, seats)]
    )


def _in_class(classroom: Classroom, pupil_id: str) -> Route:
    if (task := classroom.task) and task.live:
        # Late, for start-up time.
        from swissgames_widgets.tables.screens.pupil_lesson import PupilLessonScreen

        route = Route(
            f"{task.row.id}/{task.live.of(pupil_id).visit}", partial(PupilLessonScreen, task.live, pupil_id)
        )
    elif task:
        route = Route("loading", Loading)
    elif seated := classroom.seated().get(pupil_id):
        route = _at_table(seated[0], (seated[1],))
    else:
        route = Route("waiting", partial(WaitingScreen, classroom.pupils[pupil_id].nickname))
    return route._replace(audiences=[(classroom.online, (pupil_id,)), *route.audiences], pupil_of=classroom)
