"""A teacher with five minutes: a plan, its sheets, and the class's wall."""

import re

from playwright.sync_api import expect

from swissgames_widgets.games.labyrinth.flooding import flood
from swissgames_widgets.paper.sheets import Worksheet
from tests.support.browser.devices import PHONE, PROJECTOR, STILL
from tests.support.browser.pages import act, assert_usable, go, visit


def test_a_plans_lesson_and_the_flood_fill_can_be_read_on_the_wall(new_page, dashboard_url):
    page = new_page(**STILL, **PROJECTOR)
    page.goto(dashboard_url)
    page.get_by_role("link", name="For teachers").click()
    page.locator(".teach-section").first.wait_for()
    assert_usable(page)
    go(page, "?page=learn&lesson=garibaldi/deduction&step=1&plan=deduction&projector=1")
    page.locator(".lesson-clues li").first.wait_for()
    page.wait_for_selector(".gar-hand", state="attached")
    expect(page.locator(".gar-hand")).to_be_hidden()  # the patrols' cards are no clues
    lesson = page.locator("[data-projector] .lesson")
    expect(lesson.locator("h1")).to_have_text("Where can he be?")
    expect(lesson.locator(".lesson-clues")).to_contain_text("By boat")
    answer = lesson.locator(".sg-shape[data-colour=green]")
    expect(answer).to_have_count(0)
    page.keyboard.press("PageDown")
    expect(answer).to_have_count(2)
    assert lesson.locator(".lesson-task").evaluate("(it) => parseFloat(getComputedStyle(it).fontSize)") > 20
    assert lesson.locator(".gar-board").bounding_box()["width"] > 600
    assert_usable(page)
    page.reload()
    page.get_by_role("button", name="Back to the plan").click()
    page.locator(".plan").wait_for()

    visit(page, "?page=flood&seed=3", "The flood fill")
    numbers, shown = flood(3).numbers.values(), page.locator("[data-overlay=notes] text")
    page.locator(".flood[data-step='0']").wait_for()
    for wave in range(max(numbers) + 1):
        page.keyboard.press("PageDown")
        expect(shown).to_have_text([str(number) for number in numbers if number <= wave])
    assert_usable(page)
    page.keyboard.press("PageDown")
    expect(page.locator(".lesson-say")).to_contain_text("The flood stops")
    page.keyboard.press("PageDown")
    expect(page.locator(".lesson-task")).to_have_text(str(flood(3).verdict))
    page.keyboard.press("PageDown")
    page.locator(".flood[data-step='0']").wait_for()


def test_the_dashboard_prints_and_saves_the_sheet_that_the_form_names(new_page, dashboard_url):
    page = new_page(**STILL, **PHONE)
    page.goto(dashboard_url + "?page=teach")
    page.get_by_role("link", name="Worksheets").click()
    page.select_option("[name=game]", "garibaldi")
    page.select_option("[name=level]", "3")
    page.fill("[name=seed]", "42")
    page.get_by_label("Answer key").check()
    wanted = Worksheet("garibaldi", 3, 42).document("en", is_key=True)
    page.locator(f".paper-preview[data-file='{wanted.name}'][aria-busy=false]").wait_for()
    assert_usable(page)
    with page.expect_download() as download:
        act(page, "download")
    assert download.value.suggested_filename == wanted.name
    assert download.value.path().read_text("utf-8") == wanted.html

    page.evaluate("frames[0].print = () => { window.printed = frames[0].document.title; }")
    act(page, "print")
    page.wait_for_function("window.printed === 'Garibaldi: answer key'")

    page.fill("[name=count]", "99")
    page.keyboard.press("Tab")
    expect(page.locator(".sg-notice")).to_contain_text("1 to 24 exercises, not 99")
    page.get_by_role("link", name="Exercise 1 on the board").click()
    expect(page.locator(".lesson-task")).to_contain_text("Where can Garibaldi be?")
    expect(page.locator(".lesson h1")).to_have_text("Level 3, exercise 1")
    act(page, "back")
    page.locator(f".paper-preview[data-file='{wanted.name}'][aria-busy=false]").wait_for()


def test_the_browsers_own_print_gives_the_sheet_whose_key_comes_after_any_detour(new_page, dashboard_url):
    def wait_for(name):
        page.locator(f".paper-preview[data-file='{name}.html'][aria-busy=false]").wait_for()

    def printed_pages():
        return re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", page.pdf(prefer_css_page_size=True))

    page = new_page(**STILL, color_scheme="dark")
    page.goto(dashboard_url + "?page=paper&game=garibaldi&level=1")
    page.locator(".paper-preview[aria-busy=false]").wait_for()
    seed = page.input_value("[name=seed]")
    page.fill("[name=seed]", "")
    page.keyboard.press("Tab")
    expect(page.locator("[name=seed]")).to_have_value(seed)
    wait_for(f"garibaldi-level1-seed{seed}-en")
    assert printed_pages() == [(b"594", b"841")] * 2
    page.emulate_media(media="print")
    expect(page.locator(".paper-form")).to_be_hidden()
    expect(page.locator(".paper-printed footer").last).to_be_visible()
    page.emulate_media(media="null")

    page.select_option(".dash-header select", "de")
    wait_for(f"garibaldi-level1-seed{seed}-de")
    visit(page, "?page=teach", "Für Lehrpersonen")
    expect(page.locator(".paper-printed")).to_have_count(0)
    page.get_by_role("link", name="Arbeitsblätter").click()
    page.check("[value=key]")
    wait_for(f"garibaldi-level1-seed{seed}-key-de")
