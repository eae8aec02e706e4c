"""Garibaldi in the dashboard, in a real Chromium."""

from playwright.sync_api import expect

from swissgames import Record, garibaldi
from swissgames.garibaldi import Map, Position
from swissgames.words import translate
from tests.support.browser.devices import PHONE, STILL
from tests.support.browser.garibaldi import choose, lit_spaces, next_decision, play_to_the_end
from tests.support.browser.pages import act
from tests.support.twins import on_foot

MARKUP = "<img src=x onerror=alert(1)> & 'Co'"
BROKEN_WORDS = """
titles => titles.flatMap((title) => [...title.textContent.matchAll(/\\p{L}+/gu)].filter((word) => {
  const range = new Range();
  range.setStart(title.firstChild, word.index);
  range.setEnd(title.firstChild, word.index + word[0].length);
  return range.getClientRects().length > 1 || title.scrollHeight > title.clientHeight + 1;
}).map(String))"""


def as_file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def test_a_whole_game_as_garibaldi_on_the_big_map_on_a_phone(new_page, dashboard_url):
    page = new_page(**PHONE, **STILL)
    page.goto(dashboard_url + "?game=garibaldi&seed=7&seats=human,easy")
    board = page.locator("[data-game=garibaldi]")
    start = next_decision(page)
    expect(board.locator("[data-piece=G]")).to_have_attribute("data-on", str(start.hideout))
    for half in dict.fromkeys(card.red for card in start.hands["garibaldi"]):
        board.locator(f"[data-card={half}]").first.tap()
        plays = [move for move in start.legal_moves() if getattr(move, "half", None) == half]
        assert lit_spaces(board) == {move.path[-1] for move in plays}

    world, touch = board.locator(".gar-world"), page.context.new_cdp_session(page)

    def gesture(*frames):
        for index, fingers in enumerate(frames):
            points = [{"x": x, "y": 300} for x in fingers]
            kind = "touchMove" if index else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.evaluate("new Promise(requestAnimationFrame)")
        return world.bounding_box()

    before = world.bounding_box()
    assert gesture([60], [110], [160])["x"] == before["x"] + 100
    assert gesture([150, 210], [130, 230], [120, 240])["width"] > 1.5 * before["width"]
    board.get_by_role("button", name="The whole map").click()
    expect(world).to_be_in_viewport(ratio=1)
    board.locator("[data-card][aria-pressed=true]").click()

    def tap(target):
        expect(target).to_be_in_viewport(ratio=0.99)
        target.tap()

    end = play_to_the_end(page, press=tap)
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]
    expect(board.locator(".sg-status")).to_contain_text("win")
    expect(board.locator("[data-masked]")).to_have_count(min(4, end.round + 1))


def test_a_whole_game_as_the_austrians_by_keyboard_and_its_replay(new_page, dashboard_url):
    page = new_page(**STILL)
    page.goto(dashboard_url)
    expect(page.get_by_role("button", name="Hunt as Austria")).to_be_visible()
    page.goto(dashboard_url + "?game=garibaldi&seed=3&seats=easy,human&map=teaching")
    board = page.locator("[data-game=garibaldi]")
    view = next_decision(page).view("austria1")
    expect(board.locator("[data-piece=G]")).to_have_count(0)
    expect(board.locator(".gar-halo")).to_have_count(len(view.possible()))
    space, reason = next(iter(view.exclusions().items()))
    board.locator(f'[data-space="{space}"]').hover()
    expect(board.locator(".gar-caption")).to_contain_text(reason.say())
    act(board, "heat")
    expect(board.locator(".gar-halo")).to_have_count(0)
    expect(board.locator(".gar-hand [aria-live].sg-unseen")).to_contain_text(f"A is at {view.patrols['A']}")

    act(board, "hint")
    expect(board.locator("[data-suggested]")).to_have_count(1)
    expect(board.locator(".play-advice")).to_contain_text(".")

    def enter(target):
        assert board.locator(":focus").count(), "the keyboard has lost its place"
        target.press("Enter")

    end = play_to_the_end(page, press=enter)
    expect(board.locator("[data-piece=G]")).to_have_attribute("data-on", str(end.hideout))
    expect(board.locator(".gar-token.gar-trace")).to_have_count(len({space for _round, space in end.traces}))
    expect(board.locator(".gar-token.gar-miss")).to_have_count(len(garibaldi.near_misses(end)))
    board.get_by_role("slider").press("Home")
    expect(board.locator("[data-piece=G]")).to_have_attribute("data-on", str(end.route[0][0]))
    expect(board.locator("[data-piece=A]")).to_have_attribute("data-on", str(end.map.patrols[0]))


def test_an_uploaded_map_and_deck_a_swap_and_the_choices_that_a_space_leaves_open(new_page, dashboard_url):
    page = new_page(**STILL)
    page.goto(dashboard_url)
    page.locator('[data-choice="garibaldi"]').get_by_text("Players and options").click()
    rows = [
        "space,name,x,y,role,region,road,path,water",
        f"1,{MARKUP},0,1,start,,2 3,,2",
        "2,,1,0,,,4,,",
        "3,,1,2,,,4,,",
        "4,,2,1,,,5,,",
        "5,,3,1,,,6,,",
        "6,,4,1,exit,,7,,",
        *(f"{7 + index},,{5 + index},1,patrol {name},,{8 + index},," for index, name in enumerate("ABCDE")),
        "12,,10,1,,,,,",
    ]
    page.locator("[data-file=map] input").set_input_files(as_file("bad.csv", "\n".join(rows[:-1])))
    expect(page.locator(".sg-notice")).not_to_be_empty()
    page.locator("[data-file=map] input").set_input_files(as_file("mine.csv", "\n".join(rows)))
    page.locator("[data-file=deck] input").set_input_files(
        as_file("feet.csv", "red;white;count\nfoot;foot;20")
    )
    expect(page.locator(".setup option:checked", has_text=".csv")).to_have_count(2)
    page.get_by_text("Start the game").click()
    board = page.locator("[data-game=garibaldi]")
    start = next_decision(page)
    assert (start.map, len(start.deck)) == (Map.parse("\n".join(rows)), 20)
    board.locator('[data-space="1"]').hover()
    expect(board.locator(".gar-caption")).to_contain_text(MARKUP)
    assert board.locator(".gar-world img").evaluate_all("all => all.map(img => img.naturalWidth > 0)") == [
        True
    ]

    act(board, "swap")
    choose(board, on_foot(start))
    board.locator("[data-move=pass]").click()
    expect(board.locator(".sg-status")).to_contain_text("pick cards to swap")
    for index in (0, 2):
        board.locator("[data-card]").nth(index).click()
    board.get_by_text("Discard and draw").click()
    expect(board.locator(".play-log")).to_contain_text("Garibaldi discarded 2 cards.")

    hands = {"garibaldi": ["foot", "horse", "boat", "bonnet"]}
    record = Record(Position.from_route([1], hands=hands, map=start.map), tags={"Seats": "human,easy"})
    page.get_by_role("button", name="More").click()
    page.locator(".sg-menu input").set_input_files(as_file("game.txt", str(record)))
    expect(board.locator("[data-card=horse]")).to_be_visible()
    board.locator('[data-space="2"]').click()
    expect(board.locator("[data-card][data-legal]")).to_have_text(["By boat", "On foot"])
    board.locator("[data-card=boat]").click()
    expect(board.locator(".play-log")).to_contain_text("by boat")
    act(board, "undo")
    expect(board).to_have_attribute("data-ply", "0")
    board.locator('[data-space="4"]').click()
    board.get_by_text("Through 3").click()
    expect(board.locator(".gar-track [aria-current] b")).to_have_text("3 4")
    board.locator("[data-card=bonnet]").click()
    expect(board.locator(".gar-prompt")).to_contain_text("clothes and a guide")


def test_a_phone_has_room_for_long_words_shows_the_hint_and_frees_a_stuck_garibaldi(new_page, dashboard_url):
    page = new_page(**PHONE, **STILL)
    page.goto(dashboard_url + "?lang=fr")
    page.locator('[data-choice="garibaldi"]').get_by_text(translate("Players and options", "fr")).click()
    limit = page.get_by_label(translate("Card limit", "fr"))
    for players, is_suggested in [("4", True), ("3", False), ("6", True)]:
        page.locator(".setup").get_by_role("button", name=players, exact=True).click()
        expect(limit).to_be_checked(checked=is_suggested)
    limit.uncheck()
    for players in "52":
        page.locator(".setup").get_by_role("button", name=players, exact=True).click()
        expect(limit).not_to_be_checked()
    deck = as_file("a long name " * 6, "red,white,count\nfoot,foot,20")
    page.locator("[data-file=deck] input").set_input_files(deck)
    expect(page.locator(".setup option:checked", has_text="a long name")).to_have_count(1)
    assert page.locator(".sg-dialog-body").evaluate("form => form.scrollWidth - form.clientWidth") == 0
    page.locator(".setup-start").click()
    next_decision(page)
    page.reload()
    expect(page.locator("[data-action=hint]")).to_have_text(translate("Hint", "fr"))
    page.locator("[data-action=hint]").evaluate("hint => { hint.scrollIntoView(); hint.click(); }")
    expect(page.locator("[data-suggested]")).to_be_in_viewport()
    expect(page.locator(".play-advice")).to_be_in_viewport(ratio=1)

    def open_game(position, seats):
        act(page, "more")
        record = Record(position, tags={"Seats": seats})
        page.locator(".sg-menu input").set_input_files(as_file("game.txt", str(record)))

    hands = {"garibaldi": ["shoe", "jufina"], "austria1": ["search", "bassi", "informer", "anita", "march"]}
    stuck = Position.from_route([1], hands=hands)
    open_game(stuck.play("pass").play("pass").play("pass"), "easy,human")
    expect(page.locator("[data-card=bassi]")).to_be_visible()
    for lang in ("de", "it", "fr"):
        page.locator(".dash-header select").select_option(lang)
        expect(page.locator("[data-action=hint]")).to_have_text(translate("Hint", lang))
        titles = "[...document.querySelectorAll('.gar-title')]"  # they are sized a frame after they are drawn
        page.wait_for_function(f"{titles}.length && !({BROKEN_WORDS})({titles}).length")

    open_game(stuck, "human,easy")
    page.locator("[data-action=stay-and-swap]").tap()
    expect(page.locator("[data-move=pass]")).to_have_text(translate("Keep my hand", "fr"))
    expect(page.locator("[data-game]")).to_have_attribute("data-ply", "2")


def test_a_hint_leads_to_its_swap_and_signs_lead_to_the_exits(new_page, dashboard_url):
    page = new_page(**PHONE, **STILL)
    page.goto(dashboard_url + "?game=garibaldi&seed=98&seats=human,easy")
    start = next_decision(page)
    sign = page.locator("[data-exit]:visible").first
    exit = page.locator(f'[data-space="{sign.get_attribute("data-exit")}"][data-role=exit]')
    expect(exit).not_to_be_in_viewport()
    sign.tap()
    expect(exit).to_be_in_viewport()

    expect(page.locator(".gar-prompt")).to_have_text("You have no movement card for here.")
    act(page, "hint")
    expect(page.locator(".play-advice")).to_contain_text("Then swap")
    page.locator("[data-suggested]").tap()
    page.locator('[data-move^="discard:"][data-suggested]').tap()
    expect(page.locator(".gar-track")).to_contain_text("Round 2 of")
    assert next_decision(page).hands["garibaldi"] != start.hands["garibaldi"]


def test_a_sign_leads_the_hunter_to_where_garibaldi_most_likely_is(new_page, dashboard_url):
    page = new_page(**PHONE, **STILL)
    page.goto(dashboard_url + "?game=garibaldi&seed=7&seats=easy,human&map=lagoons")
    odds = next_decision(page).view("austria1").whereabouts()
    sign, likeliest = (
        page.locator(".gar-suspicion"),
        page.locator(f'[data-space="{max(odds, key=odds.get)}"]'),
    )
    expect(sign).to_be_visible()
    expect(likeliest).not_to_be_in_viewport()
    sign.tap()
    expect(likeliest).to_be_in_viewport()
    expect(sign).to_be_hidden()
    page.locator(".gar-edge").get_by_text("A", exact=True).tap()
    expect(sign).to_be_visible()
    act(page, "heat")
    expect(sign).to_be_hidden()
