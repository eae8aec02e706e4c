"""Who may be where, on a laptop that is open to the room. Pupils come from another address."""

import re
import socket

import psutil
import pytest
from websocket import WebSocketBadStatusException

from swissgames_widgets.server.school import read_public_url
from swissgames_widgets.tables.deployment import Deployment
from swissgames_widgets.tables.screens.seat import OwnerScreen, SeatScreen
from swissgames_widgets.tables.screens.teacher import TeacherScreen
from tests.support.devices import (
    PUPILS_ADDRESS,
    SCHOOL,
    TEACHERS_ADDRESS,
    Refused,
    by_seat,
    key_of,
    laptop,
    seat_keys,
)
from tests.support.namespace import other_host

PAIR = "game=labyrinth&seed=7&seats=remote,remote"
KERNEL = "/api/kernels/00000000-0000-0000-0000-000000000000"
TEACHERS_PATHS = [
    KERNEL,
    f"{KERNEL}/channels",
    "/api/kernels",
    "/voila/render/app.ipynb",
    "/voila/files/app.ipynb",
    "/voila/api/shutdown/0",
    "/voila/static/voila.js",
    "/t/../api/kernels",
    "/t/..%2f..%2fdata/tables.sqlite",
    "/t/assets/../../schema.sql",
    "//",
]
DISGUISES = [{}, {"Host": "localhost"}, {"X-Forwarded-For": "127.0.0.1", "X-Real-IP": "127.0.0.1"}]


@pytest.fixture(scope="module")
def lan(tmp_path_factory):
    with laptop(tmp_path_factory.mktemp("lan"), "--lan") as (server, room):
        yield server, room


def requests_of(screen):
    return {name.removeprefix("on_") for name in dir(screen) if name.startswith("on_")}


def test_only_lan_listens_to_the_room_and_it_says_so(lan, shared_school):
    def listens_on(server):
        lines = psutil.Process(server.process.pid).net_connections()
        return {line.laddr.ip for line in lines if line.status == psutil.CONN_LISTEN}

    assert listens_on(lan[0]) == {"0.0.0.0"}
    assert "Open to the room" in lan[0].output
    assert listens_on(shared_school[0]) == {Deployment().interface} == {"127.0.0.1"}


@pytest.fixture(scope="module", params=["second loopback address", "second network namespace"])
def pupils_room(request, lan):
    """The laptop as a pupil reaches it. From a network namespace, a pupil really is another host."""
    if "namespace" in request.param:
        with other_host(lan[1]) as room:
            yield room
    else:
        yield lan[1]


def test_no_request_of_a_pupil_reaches_the_dashboard_or_a_kernel(lan, pupils_room):
    server, room = lan[0], pupils_room
    kernels = server.kernels()
    assert room.status("/voila/static/voila.js", TEACHERS_ADDRESS) == 200
    for headers in DISGUISES:
        assert room.status("/?game=labyrinth", headers=headers) == 302
        assert room.status("/t/", headers=headers) == 200
        for path in TEACHERS_PATHS:
            assert room.status(path, headers=headers) == (404 if path.startswith("/t/") else 403), path
            assert room.status(path, method="POST", headers=headers) == 403, path
    with pytest.raises(WebSocketBadStatusException, match="403"):
        room.device(path=f"{KERNEL}/channels")
    assert server.kernels() == kernels


@pytest.mark.parametrize("header", ["X-Forwarded-For: 192.0.2.7", "Forwarded: for=192.0.2.7", "Via: 1.1 x"])
def test_a_proxy_on_the_laptop_does_not_make_its_clients_teachers(lan, header):
    _server, room = lan
    assert room.status("/", TEACHERS_ADDRESS, headers=dict([header.split(": ")])) == 302
    assert (
        room.device(address=TEACHERS_ADDRESS, headers=[header], query="page=class").page["step"] == "notice"
    )


def test_nor_does_nginx_with_no_settings_at_all(lan):
    with socket.create_connection(("127.0.0.1", lan[1].port)) as line:
        line.sendall(b"GET /voila/static/voila.js HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")
        assert b" 403 " in line.recv(100)


def test_the_teachers_pages_open_only_on_the_laptop_even_with_their_keys(pupils_room):
    room = pupils_room
    keys = [room.teacher(query).frame["key"] for query in ("page=class", "page=tables", PAIR)]
    keys.append(room.teacher().page["masteryKey"])
    tables = room.rows("SELECT id FROM tables")
    hellos = [{"key": key} for key in keys] + [{"query": query} for query in ("page=class", PAIR)]
    for hello in hellos:
        assert "only on the computer" in room.device(**hello).page["text"]
    assert room.rows("SELECT id FROM tables") == tables


def test_a_pupil_can_join_and_play_but_not_act_as_the_teacher(pupils_room):
    teacher = pupils_room.teacher(key=pupils_room.teacher().ask("new_class"))
    pupil = pupils_room.pupil(teacher, "Ada")
    teacher.ask("start", query="game=labyrinth&seats=human,easy")
    pupils_room.play(by_seat([pupil]), 1)
    for kind in ("delete", "results", "records", "end_task", "classes"):
        with pytest.raises(Refused, match="cannot be done here"):
            pupil.ask(kind)
    assert teacher.page["tables"][0]["stage"]["ply"] == 1


def test_without_lan_another_host_cannot_connect_at_all(room):
    with other_host(room) as far:
        assert far.status("/t/", TEACHERS_ADDRESS) == 200
        with pytest.raises(ConnectionRefusedError):
            far.status("/t/")


def test_behind_a_proxy_only_the_staff_key_makes_a_teacher(room):
    for staff in ("", "0" * 32, room.staff[:-1], "\ud800"):
        page = room.device(address=TEACHERS_ADDRESS, query="page=class", staff=staff).page
        assert "for teachers" in page["text"]
    assert room.device(query="page=class", staff=room.staff).page["screen"] == "classroom/teacher.js"
    assert room.status("/voila/static/voila.js", TEACHERS_ADDRESS) == 403


def test_no_other_page_takes_a_teachers_or_an_owners_request(room):
    teacher, (pupil,) = room.classroom("Ada")
    teacher.ask("start", query="game=labyrinth&seats=human,human")
    owner, seats = room.table(PAIR)
    links = [
        teacher.page["invitation"],
        {"href": teacher.page["projectorLink"]},
        owner.page["owner"]["watch"],
    ]
    devices = [pupil, seats["red"], room.device(), *(room.device(key_of(link)) for link in links)]
    for device in devices:
        for kind, fields in [
            *((kind, {}) for kind in ("delete", "records", "results", "close_table", "close_tables")),
            *((kind, {}) for kind in ("explore", "redo", "library", "new_class", "classes")),
            ("start", {"query": PAIR}),
            ("open_record", {"data": ""}),
            ("resume", {"task": ""}),
            ("seating", {"number": 1}),
            ("switch", {"name": "paused", "to": True}),
            ("hand_over", {"seat": "blue", "sitter": "easy"}),
        ]:
            assert kind in requests_of(TeacherScreen) | requests_of(OwnerScreen)
            with pytest.raises(Refused, match="cannot be done here"):
                device.ask(kind, **fields)
    assert {*SeatScreen.kinds, *SeatScreen.players_kinds} <= requests_of(SeatScreen)


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null", f"{SCHOOL}.other"])
def test_another_sites_page_gets_no_socket(lan, room, origin):
    for each in (lan[1], room):
        for address in (TEACHERS_ADDRESS, PUPILS_ADDRESS):
            with pytest.raises(WebSocketBadStatusException, match="403"):
                each.device(address=address, origin=origin)


def test_a_site_that_points_its_name_at_the_laptop_gets_nothing(lan):
    _server, room = lan
    for path in ("/", "/t/", "/t/socket"):
        assert room.status(path, TEACHERS_ADDRESS, headers={"Host": f"other.example:{room.port}"}) == 403


def test_keys_are_long_fresh_and_never_logged(lan):
    server, room = lan
    links = [seat["link"]["href"] for _ in range(2) for seat in room.teacher(PAIR).page["owner"]["seats"]]
    assert len(set(links)) == 4  # though the seed is the same
    assert all(re.fullmatch(r"http://[\d.:]+/t/#[0-9a-f]{32}", link) for link in links)
    key = seat_keys(room.teacher(PAIR))["red"]
    assert room.device(key[:-1]).page["step"] == "notice"
    assert room.status(f"/t/{key}") == 404  # a link whose # was lost
    with pytest.raises(Refused):
        room.device(key).move("nonsense")
    assert not re.search("[0-9a-f]{16}", server.output)


def test_the_data_and_the_teachers_link_are_their_owners_alone(shared_school):
    server, room = shared_school
    assert room.staff not in server.output
    for path in (room.data, room.data / "tables.sqlite", room.data / "teachers-link.txt"):
        assert not path.stat().st_mode & 0o077


@pytest.mark.parametrize("text", ["https://School.example:443/games", " https://school.example/games/ "])
def test_a_public_url_is_read_as_browsers_write_it(text):
    assert read_public_url(text) == "https://school.example/games/"


@pytest.mark.parametrize("text", ["", "school.example", "ftp://school.example", "https://school.example/?a"])
def test_a_bad_public_url_is_refused(text):
    with pytest.raises(ValueError, match="--public-url is an address such as"):
        read_public_url(text)
