"""A plan on the wall, with a clicker's real keys."""

from playwright.sync_api import expect

from swissgames_widgets.teach import plans
from tests.support.browser.devices import PROJECTOR, STILL
from tests.support.browser.pages import assert_usable, visit
from tests.support.browser.presentation import UNHURRIED, moment, press, walk_there_and_back


def test_a_clicker_runs_a_plan_from_its_page_to_the_end_and_back(new_page, dashboard_url):
    page = new_page(**STILL, **PROJECTOR)
    page.add_init_script(UNHURRIED)
    page.goto(dashboard_url + "?page=teach")
    page.get_by_role("link", name="Programming: the first function").click()
    page.locator(".plan").wait_for()
    assert_usable(page)
    page.keyboard.press("PageDown")
    there = walk_there_and_back(page, len(plans.sequence("course")))
    expect(page.locator("[data-projector] .slide-card")).to_contain_text("Write the function")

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

    visit(page, "?page=teach&plan=deduction", "Deduction with Garibaldi")
    page.get_by_role("link", name="The class hunts.").click()
    heat = page.locator("[data-action=heat][aria-pressed=true]")
    moment(page)
    expect(page.locator(".show-where")).to_have_text("4/5 · The class hunts")
    expect(heat).to_be_hidden()
    page.locator("[data-space='19']").click()  # the board now has the focus, and would take the arrow keys
    expect(page.locator(".lesson-picked")).to_contain_text("19")
    answered = press(page, "ArrowRight")
    expect(heat).to_be_visible()
    expect(page.get_by_text("five groups lead one patrol each")).to_be_hidden()
    page.focus(".dash-header select")  # as after a change of language
    page.keyboard.press("n")
    expect(page.locator(".show-notes")).to_contain_text("min left for this step")
    expect(page.get_by_text("five groups lead one patrol each")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight + 1")
    assert_usable(page)

    page.reload()
    assert moment(page) == answered
    page.go_back()
    page.get_by_role("link", name="Carry on at step 4").wait_for()
    page.keyboard.press("PageDown")
    assert moment(page) == answered
    expect(heat).to_be_visible()

    # A held button asks whether to leave the game, and so does a press when the time is up.
    question, game = page.locator(".show-leaving"), page.get_attribute(".show", "data-slide")
    page.keyboard.down("PageDown")
    expect(question).to_contain_text("Leave the game?")
    page.keyboard.up("PageDown")
    held = moment(page)
    page.keyboard.press("PageUp")
    expect(question).to_be_hidden()
    page.evaluate("() => { const later = Date.now() + 14 * 60_000; Date.now = () => later; }")
    page.keyboard.press("PageDown")
    expect(question).to_contain_text("The time for this step is up.")
    assert moment(page) == held
    press(page, "PageDown")
    expect(page.locator(".show")).to_have_attribute("data-slide", str(int(game) + 1))
