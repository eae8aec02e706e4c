"""A plan on the wall, with a clicker's real keys."""

from playwright.sync_api import expect

from swissgames_widgets.teach import plans
from tests.support.browser.devices import PHONE, PROJECTOR, STILL
from tests.support.browser.pages import act, assert_usable, join, visit

# The page tells a doubled press by its time, so the test's presses come a second apart on that clock.
UNHURRIED = """let now = 0;
addEventListener("keydown", (event) => {
  if (!window.isHurried) Object.defineProperty(event, "timeStamp", { value: (now += 1000) });
}, true);"""
AT_REST = ".show[data-moment]:not(:has([aria-busy=true], .slide-game:not([data-waiting])))"


def moment(page):
    return page.locator(AT_REST).get_attribute("data-moment")


def press(page, key, on=None):
    before = moment(page)
    (on or page).keyboard.press(key)
    page.wait_for_selector(f"{AT_REST}:not([data-moment='{before}'])")
    return moment(page)


def test_a_clicker_runs_a_plan_from_its_page_to_the_end_and_back(new_page, dashboard_url):
    page = new_page(**STILL, **PROJECTOR)
    page.add_init_script(UNHURRIED)
    page.goto(dashboard_url + "?page=teach")
    page.get_by_role("link", name="Deduction with Garibaldi").click()
    page.locator(".plan").wait_for()
    assert_usable(page)
    page.keyboard.press("PageDown")
    there, show, last = (
        [moment(page)],
        page.locator("[data-projector] .show"),
        len(plans.sequence("deduction")) - 1,
    )
    heat = page.locator("[data-action=heat][aria-pressed=true]")

    while not page.locator(".slide-game").count():
        there.append(press(page, "PageDown"))
    expect(page.locator(".show-where")).to_have_text("4/5 · The class hunts")
    expect(heat).to_be_hidden()
    page.locator("[data-space='19']").click()  # the board now has the focus, and would take the arrow keys
    expect(page.locator(".lesson-picked")).to_contain_text("19")
    there.append(press(page, "ArrowRight"))
    expect(heat).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight + 1")
    assert_usable(page)

    page.reload()
    assert moment(page) == there[-1]
    page.go_back()
    page.get_by_role("link", name="Carry on at step 4").wait_for()
    page.keyboard.press("PageDown")
    assert moment(page) == there[-1]
    expect(heat).to_be_visible()

    while show.get_attribute("data-slide") != str(last):
        there.append(press(page, "ArrowRight"))
    assert [press(page, "PageUp") for _press in there[1:]] == there[-2::-1]

    # A held key, and then a doubled one, are one press each.
    for _repeat in range(4):
        page.keyboard.down("PageDown")
        page.wait_for_selector(f".show[data-moment='{there[1]}']")
    page.keyboard.up("PageDown")
    assert moment(page) == there[1]
    page.evaluate("window.isHurried = true")
    for _press in range(2):
        page.keyboard.press("ArrowRight")
    page.evaluate("window.isHurried = false")
    page.wait_for_selector(f".show[data-moment='{there[2]}']")
    assert press(page, "PageUp") == there[1]


def test_the_notes_stay_off_the_wall_and_follow_it_in_their_own_window(new_page, dashboard_url):
    page = new_page(**STILL, **PROJECTOR)
    page.context.add_init_script(UNHURRIED)
    page.goto(dashboard_url + "?page=teach&plan=paths")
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


def test_with_a_class_open_a_slide_goes_to_the_pupils_devices(new_page, start_server):
    url, wall, phone = start_server().url, new_page(**STILL), new_page(**STILL, **PHONE)
    wall.goto(url + "?page=teach&plan=rules&slide=4")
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
