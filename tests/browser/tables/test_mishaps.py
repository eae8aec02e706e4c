"""What the pages of a class show after a switch of classes, a lost network, a restart and a deleted file."""

import socket

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, STILL
from tests.support.browser.explorer import downloaded
from tests.support.browser.pages import act, assert_usable
from tests.support.devices import pupil_ids, school
from tests.support.exercises import LONG_PATH

# Going offline leaves Chromium's open sockets alone, so the page's own are closed and led astray.
NETWORK = """window.WebSocket = class extends WebSocket {
  constructor(url) { super(window.isOffline ? url + "-unplugged" : url); window.line = this; }
}"""


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def opened(new_page, room, key, **options):
    page = new_page(**STILL, **options)
    page.add_init_script(NETWORK)
    page.goto(f"{room.origin}/t/#{key}")
    return page


def teachers_page(new_page, room, key):
    page = opened(new_page, room, f"staff={room.staff}")
    page.wait_for_selector("[name=code]")
    page.goto(f"{room.origin}/t/#{key}")
    return page


def set_online(page, is_online):
    page.evaluate("(is) => { window.isOffline = !is; is || line.close(); }", is_online)
    page.wait_for_selector(".sg[data-connected]" if is_online else ".sg:not([data-connected])")


def spaced_code(teacher):
    code = teacher.page["invitation"]["code"]
    return f"{code[:3]} {code[3:]}"


def switch_classes_and_delete(page, first, second, folder):
    act(page, "more")
    page.get_by_role("button", name=f"Class {spaced_code(second)} of").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Class {spaced_code(second)}")
    act(page, "more", "delete")
    question = page.get_by_role("dialog", name=f"Delete class {spaced_code(second)}?")
    expect(question).not_to_contain_text(spaced_code(first))
    assert_usable(page)
    assert "Otto" in downloaded(page, "results", folder).read_text(encoding="utf-8")
    act(question, "delete-for-good")
    page.get_by_role("heading", name="Play on several devices").wait_for()
    assert (first.page["screen"], second.page["step"]) == ("classroom/teacher.js", "notice")


def press_a_switch_offline(page, teacher):
    act(page, "more")
    box = page.get_by_label("Let new pupils in")
    box.wait_for()
    set_online(page, False)
    box.click()
    set_online(page, True)
    expect(box).to_be_checked()
    assert teacher.page["switches"]["open"]
    teacher.ask("switch", name="open", to=False)  # from another page, while the dialog is open
    expect(box).not_to_be_checked()
    page.keyboard.press("Escape")
    teacher.ask("switch", name="open", to=True)


def vote(page, teacher, pupils):
    teacher.ask("send", source=LONG_PATH)
    for pupil, square in zip(pupils, ["a1", "b1", "c1", "d1", "e1", "g1"], strict=True):
        pupil.try_move(square)
    act(page, "vote")
    expect(page.locator(".class-bars li")).to_have_count(6)
    act(page, "reveal")
    expect(page.locator(".class-bars [data-right]")).to_contain_text("g1")
    expect(page.locator(".sg-shape")).to_have_count(6 + 1)  # the answers, and the task's ring
    expect(page.get_by_text("Go home!")).to_be_hidden()  # which is not the task
    teacher.ask("send", source="garibaldi/deduction")
    teacher.ask("project", show="vote/0")
    expect(page.locator(".class-projector .gar-board")).to_be_visible()
    expect(page.locator(".class-projector .gar-hand")).to_be_hidden()  # the patrols' cards are no clues
    act(page, "back")


def test_the_pages_stay_true(tmp_path, port, new_page):
    with school(tmp_path, port, f"http://127.0.0.1:{port}") as (server, room):
        teacher, pupils = room.classroom(*"ABCDEF")
        page = teachers_page(new_page, room, teacher.frame["key"])
        switch_classes_and_delete(page, teacher, room.classroom("Otto")[0], tmp_path)
        page.goto(f"{room.origin}/t/#{teacher.frame['key']}")
        press_a_switch_offline(page, teacher)
        vote(page, teacher, pupils)

        phone = opened(new_page, room, room.pupil(teacher, "Zoé").frame["key"], **PHONE)
        teacher.ask("send", source="labyrinth/walking")
        phone.get_by_role("heading", name="Walking").wait_for()
        phone.click("[data-square=c1][data-legal]")
        zoe = room.device(phone.url.partition("#")[2], browser=phone.evaluate("history.state.browser"))
        phone.wait_for_selector("[data-state=right]")
        zoe.ask("step", step=2)
        for square in ("a1", "b1"):
            phone.locator("[data-kind=places]").locator(f"[data-square={square}]").click()
        zoe.wait_for(lambda page: len(page["picked"]) == 2)
        for is_online in (False, True):
            set_online(phone, is_online)
        expect(phone.locator("[data-step='2']")).to_contain_text("Marked: a1, b1")

        (room.data / "tables.sqlite").unlink()
        expect(page.locator("[data-rewritten]")).to_contain_text("nothing is lost")
        phone.evaluate("document.querySelector('.lesson').dataset.old = ''")
        server.kill()
    with school(tmp_path, port, f"http://127.0.0.1:{port}") as (_server, room):
        expect(phone.locator(".lesson:not([data-old])[data-step='2']")).to_contain_text("Marked: a1, b1")
        expect(page.locator("[data-rewritten]")).to_be_hidden()
        act(page, "more", "mastery")
        walking = page.locator("[data-rule=Walking]")
        expect(walking.get_by_role("img", name="Zoé: learnt (steps solved: 1 of 3)")).to_be_visible()
        assert_usable(page)
        teacher = room.teacher(key=teacher.frame["key"])
        teacher.ask("remove", pupil=pupil_ids(teacher)["Zoé"])
        expect(phone.get_by_text("Your teacher has removed you from the class.")).to_be_visible()
        expect(walking.locator("[data-level]")).to_have_count(6)
