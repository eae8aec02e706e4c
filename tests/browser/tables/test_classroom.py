"""One lesson in real browsers, from the code on the wall to the button that deletes the class."""

import re
from pathlib import Path

from playwright.sync_api import expect

from swissgames import Record
from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.devices import PHONE, PROJECTOR, STILL
from tests.support.browser.labyrinth import at_ply
from tests.support.browser.pages import act, assert_fits, join

MARKUP = "=<img src=x>{n}"


def let_in(url, teacher, typist, scanner):
    code = teacher.get_attribute("[data-code]", "data-code")
    assert_accessible(teacher)
    typist.goto(f"{url}t")
    typist.fill("[name=code]", "AAAAAA")
    typist.keyboard.press("Enter")
    refusal = typist.get_by_text("No class has this code").bounding_box()
    assert 0 < refusal["y"] < typist.locator("[name=code]").bounding_box()["y"]  # clear of the keyboard
    assert_accessible(typist)
    typist.fill("[name=code]", code.lower())
    typist.keyboard.press("Enter")
    typist.wait_for_selector("[name=nickname]")
    assert_accessible(typist)
    join(typist, "Zoé")
    assert_accessible(typist)

    invitation = teacher.get_attribute("[data-class-link]", "href")
    scanner.goto(invitation)
    join(scanner, MARKUP)
    scanner.goto(invitation)  # the tab was closed, and the code scanned again
    scanner.get_by_role("button", name=f"Carry on as {MARKUP}").click()
    scanner.wait_for_selector("[data-step=waiting]")
    expect(teacher.locator("[data-pupil] b")).to_have_text([MARKUP, "Zoé"])


def play_and_pause(teacher, phones):
    teacher.click("[data-activity=labyrinth]")
    teacher.wait_for_selector(".setup > :first-child [name=who]")
    assert_accessible(teacher)
    teacher.get_by_role("button", name="Start the game").click()
    for phone in phones:
        at_ply(phone.locator("[data-game]"), 0)
    (red,) = [phone for phone in phones if phone.get_by_text("You play Red").count()]
    red.locator("[data-arrow][data-legal]").first.click()
    at_ply(teacher.locator("[data-table='1'] [data-game]"), 1)
    assert_accessible(teacher)
    assert_fits(red)

    act(teacher, "pause")
    expect(red.get_by_text("Please look to the front.")).to_be_visible()
    assert_accessible(red)
    act(teacher, "pause")
    act(teacher.locator("[data-table='1']"), "wall")
    red.locator("[data-square][data-legal]").first.click()
    at_ply(teacher.locator("[data-wall=table] [data-game]"), 2)
    assert_accessible(teacher)
    teacher.keyboard.press("Escape")


def teach_and_vote(teacher, wall, phones):
    act(teacher, "more")
    wall.goto(teacher.get_attribute("[data-wall-link]", "href"))
    assert_accessible(teacher)
    teacher.keyboard.press("Escape")
    wall.wait_for_selector("[data-code]")
    assert_accessible(wall)

    teacher.click("[data-activity=lesson]")
    teacher.wait_for_selector("[data-source]")
    assert_accessible(teacher)
    teacher.click("[data-source='labyrinth/walking']")
    for phone in phones:
        phone.wait_for_selector("text=Walking")
    phones[0].click("[data-square=c1][data-legal]")
    phones[1].click("[data-square=b1][data-legal]")
    phones[1].get_by_role("button", name="Try again").click()
    phones[1].click("[data-square=b1][data-legal]")
    expect(teacher.locator("[data-state=stuck]")).to_contain_text(MARKUP)
    teacher.locator("[data-action=vote]").first.click()
    act(teacher, "reveal")
    expect(wall.locator(".class-bars [data-right]")).to_have_text(re.compile(r"c1\.?1$"))
    expect(wall.locator(".sg-shape text")).to_have_text(["1×", "1×"])
    for page in (teacher, wall):
        assert_accessible(page)


def saved(teacher, action):
    with teacher.expect_download() as download:
        act(teacher, action)
    return Path(download.value.path()).read_text(encoding="utf-8")


def test_a_whole_lesson(start_server, new_page):
    dashboard_url = start_server().url  # on a shared one, the teacher would get back another test's class
    teacher, wall = new_page(**STILL), new_page(**PROJECTOR, **STILL)
    phones = new_page(**PHONE, **STILL), new_page(**PHONE, **STILL, color_scheme="dark")
    teacher.goto(f"{dashboard_url}?page=class")
    let_in(dashboard_url, teacher, *phones)
    play_and_pause(teacher, phones)
    teach_and_vote(teacher, wall, phones)

    act(teacher, "more")
    results = saved(teacher, "results")
    assert results.startswith("\ufeffNickname,")
    assert f"\n'{MARKUP},Labyrinth: Walking,unfinished" in results
    assert len(Record.parse(saved(teacher, "records")).moves) == 2
    act(teacher, "delete", "delete-for-good")
    for page in (*phones, wall):
        expect(page.get_by_text("This link no longer works")).to_be_visible()
    expect(teacher.get_by_role("heading", name="Play on several devices")).to_be_visible()
