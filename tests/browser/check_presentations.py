"""Every plan with real keys, the notes' window and a class. This takes minutes, so it runs on request."""

import pytest
from playwright.sync_api import expect

from swissgames_widgets.teach import plans
from tests.support.browser.devices import PHONE, PROJECTOR, STILL
from tests.support.browser.pages import act, assert_usable, go, join, visit
from tests.support.browser.presentation import UNHURRIED, moment, press, walk_there_and_back


@pytest.mark.parametrize("plan", plans.plans())
def test_a_clicker_walks_the_plan(new_page, dashboard_url, plan):
    page = new_page(**STILL, **PROJECTOR)
    page.add_init_script(UNHURRIED)
    page.goto(dashboard_url + plans.address_of(plan))
    page.locator(".plan").wait_for()
    page.keyboard.press("PageDown")
    walk_there_and_back(page, len(plans.sequence(plan)))


def read_the_notes(page):
    """They stay off the wall until they are asked for, and follow it in their own window."""
    page.get_by_role("link", name="Write the recipe.").click()
    words = page.get_by_text("The class dictates it.")
    moment(page)
    expect(words).to_be_hidden()
    page.keyboard.press("n")
    expect(words).to_be_visible()
    expect(page.locator(".notes-clock p")).to_have_text("17 of 45 min6 min left for this step")
    assert_usable(page)

    with page.expect_popup() as opened:
        act(page, "notes-window")
    notes = opened.value
    expect(words).to_be_hidden()
    expect(notes.get_by_text("The class dictates it.")).to_be_visible()
    press(page, "PageUp", on=notes)
    expect(notes.get_by_role("heading", name="2. Flood the maze")).to_be_visible()
    expect(notes.locator(".notes-clock b")).to_have_text("17 of 45 min")
    expect(page.locator(".lesson-task")).to_have_text("No: no path leads there.")
    visit(page, "?page=teach", "For teachers")
    expect(notes.get_by_text("Start the presentation in another window")).to_be_visible()
    notes.close()


def test_a_teacher_has_the_notes_at_hand_and_sends_a_slide_to_the_pupils_devices(new_page, start_server):
    url, wall, phone = start_server().url, new_page(**STILL), new_page(**STILL, **PHONE)
    wall.context.add_init_script(UNHURRIED)
    wall.goto(url + "?page=teach&plan=paths")
    read_the_notes(wall)

    go(wall, "?page=teach&plan=rules&slide=4")
    moment(wall)
    expect(wall.locator("[data-action=devices]")).to_be_hidden()
    teacher = wall.context.new_page()
    teacher.goto(url + "?page=class")
    phone.goto(teacher.get_attribute("[data-class-link]", "href"))
    join(phone, "Zoé")
    teacher.close()

    act(wall, "devices")
    expect(wall.locator("dialog")).to_contain_text("Pupils connected: 1")
    assert_usable(wall)
    act(wall, "hand-out")
    expect(phone.locator(".lesson-head")).to_contain_text("Pushing")
    act(wall, "devices", "pause")
    expect(phone.get_by_text("Please look to the front.")).to_be_visible()
    wall.get_by_role("button", name="3. The class against the computer").click()
    wall.locator(".slide-game").wait_for()
    act(wall, "devices", "hand-out")
    phone.locator("[data-arrow][data-legal]").first.click()
    expect(phone.locator("[data-game]")).to_have_attribute("data-ply", "1")
