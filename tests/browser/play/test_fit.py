"""On a phone and a tablet, a turn needs no scrolling. check_fit.py tries every step in every language."""

from urllib.parse import unquote

from playwright.sync_api import expect

from swissgames.words import LANGUAGES, translate
from tests.support.browser import traffic
from tests.support.browser.devices import STILL
from tests.support.browser.fit import (
    GAME_PARTS,
    UPRIGHT,
    lesson_parts,
    misfits,
    misfits_upright,
    open_address,
)
from tests.support.browser.pages import act, go

WORDIEST = {
    "de": ("labyrinth/signposts", "garibaldi/deduction"),
    "fr": ("labyrinth/building", "garibaldi/hunt"),
}
SIDES = {"de": "easy,human", "fr": "human,easy&map=lagoons"}


def test_games_and_lessons_fit_an_upright_screen_in_the_longest_languages(new_page, dashboard_url):
    page = new_page(viewport=UPRIGHT[0], has_touch=True, **STILL)
    traffic.listen(page.context)
    page.goto(dashboard_url)
    for lang, lessons in WORDIEST.items():
        go(page, f"?lang={lang}")
        expect(page.locator("h1")).to_have_text(translate("What shall we play?", lang))
        assert not misfits_upright(page, [".lobby-game", ".lobby-links a"])
        open_address(page, f"?lang={lang}&game=labyrinth&seed=7&seats=human,easy,easy,easy")
        expect(page.locator(".play-goal")).to_have_text(
            translate("Goal: find your souvenirs, then go home.", lang)
        )
        page.tap("[data-arrow=d1]")
        expect(page.get_by_text(translate("Tap the arrow again to push", lang))).to_be_in_viewport(ratio=1)
        assert not misfits_upright(page, [*GAME_PARTS["labyrinth"], ".lab-turning .sg-round"])
        for game, seats in (("labyrinth", "human,easy"), ("garibaldi", SIDES[lang])):
            open_address(page, f"?game={game}&seed=3&seats={seats}")
            act(page.locator("[data-game]:has([data-legal])"), "hint")
            page.wait_for_selector("[data-suggested]")
            assert not misfits_upright(page, [*GAME_PARTS[game], ".play-advice"])
        for lesson in lessons:
            open_address(page, f"?page=learn&lesson={lesson}&step=1")
            act(page, "hint")
            page.wait_for_selector("[data-action=demonstrate]")
            assert not misfits_upright(page, lesson_parts(page))
    page.set_viewport_size({"width": 390, "height": 400})
    assert misfits(page, lesson_parts(page)), "the measure must be able to fail"


def test_a_maps_names_are_legible_at_every_zoom(new_page, dashboard_url):
    page = new_page(viewport=UPRIGHT[0], has_touch=True, **STILL)
    page.goto(dashboard_url + "?game=garibaldi&seed=98&seats=human,easy")
    town, region = (page.locator(".gar-names").get_by_text(name) for name in ("Pomposa", "FERRARESE"))
    expect(town).to_be_visible()
    assert not misfits(page, [])
    assert "Pomposa</text>" not in unquote(page.get_attribute(".gar-world > img", "src"))
    for zooms in range(4):
        page.get_by_role("button", name="Zoom out").tap()
        assert not misfits(page, [])
        expect(town).to_be_hidden()
        if not zooms:
            expect(region).to_be_visible()


def test_the_form_keeps_card_counts_and_the_keyboard_browses_the_languages(new_page, dashboard_url):
    page = new_page(**STILL)
    page.goto(dashboard_url)
    page.locator('[data-choice="labyrinth"]').get_by_text("Players and options").click()
    counts = page.locator(".setup-seat input")

    def with_players(players):
        page.get_by_role("button", name=str(players), exact=True).click()
        return counts.evaluate_all("all => all.map((each) => +each.value)")

    assert with_players(3) == [8, 8, 8]
    for field, cards in zip(counts.all(), "359", strict=True):
        field.fill(cards)
    assert [with_players(2), with_players(4)] == [[3, 5], [3, 5, 9, 7]]
    page.keyboard.press("Escape")

    page.locator(".dash-header select").focus()
    for lang in reversed(list(LANGUAGES)[:-1]):
        page.keyboard.press("ArrowUp")
        expect(page.locator("h1")).to_have_text(translate("What shall we play?", lang))
        expect(page.locator(".dash-header select")).to_be_focused()
    for _ in range(3):  # faster than Python answers
        page.keyboard.press("ArrowDown")
    expect(page.locator("h1")).to_have_text("What shall we play?")
    expect(page.locator(".dash-header select:focus")).to_have_value("en")
