"""A game for a child who cannot read yet: its pictures, its sounds, and reading aloud."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import traffic
from tests.support.browser.devices import PROJECTOR, STILL
from tests.support.browser.fit import GAME_PARTS, UPRIGHT, misfits_upright, open_address
from tests.support.browser.labyrinth import saved_position
from tests.support.browser.library import newest
from tests.support.browser.pages import act, assert_usable
from tests.support.browser.servers import GAME

CHILDS_GAME = "?game=labyrinth&size=5&seats=human,novice&open_cards=1&seed=1"
FROZEN = Path(__file__).parents[2] / "samples" / "sound-1.json"
# The test's Chromium has no voices, so these stand in. The audio is its own, and its notes are counted.
DEVICE = """{
  Object.assign(window, { spoken: [], notes: 0, voices: [
    { name: "far", lang: "en-US", localService: false, default: true },
    { name: "near", lang: "en-GB", localService: true },
    { name: "fern", lang: "de-DE", localService: false },
  ] });
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (words) => { spoken.push([words.voice?.name, words.text]); words.onstart(); };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
}"""
MUTE = "delete window.AudioContext; delete window.speechSynthesis; delete window.SpeechSynthesisUtterance;"
AS_FROM_ANOTHER_TAB = """(choices) => {
  localStorage["swissgames/sound/1"] = choices;
  dispatchEvent(new Event("storage"));
}"""
SETTLED_MS = 500  # longer than the voice waits for the page to settle


def hears(page, words):
    page.wait_for_function("(words) => spoken.some(([, text]) => text.includes(words))", arg=words)


def switches(page, sounds, voice):
    for name, is_on in (("sounds", sounds), ("voice", voice)):
        expect(page.locator(f"[data-action={name}]")).to_have_attribute("aria-pressed", str(is_on).lower())


def packs(page):
    return page.evaluate("Object.keys(traffic.model.get('_assets'))")


def test_one_tap_starts_a_game_with_pictures_sounds_and_a_local_voice(new_page, dashboard_url):
    page = new_page(viewport=UPRIGHT[0], has_touch=True, is_mobile=True, **STILL)
    traffic.listen(page.context)
    page.add_init_script(DEVICE)
    page.goto(dashboard_url)
    expect(page.locator("[data-action=child]")).to_be_in_viewport(ratio=1)
    assert not {"pack:sound", "pack:record", "pack:labyrinth/guide"} & set(packs(page))
    page.tap("[data-action=child]")
    start = saved_position(page, lambda position: True)
    assert (start.size, newest(page).host.bots) == (5, {"blue": "novice"})
    assert start.view(None).cards["blue"], "the cards lie open"
    expect(page.get_by_role("img", name="Next: tap a yellow arrow.")).to_be_in_viewport(ratio=1)
    switches(page, sounds=True, voice=True)
    hears(page, "Goal: find your souvenirs")
    assert not misfits_upright(page, [*GAME_PARTS["labyrinth"], ".guide"])
    assert_usable(page)

    page.tap("[data-arrow=b1]")
    expect(page.locator("[data-arrow=b1]")).to_have_attribute("data-again", "")
    hears(page, "Tap the arrow again")
    assert page.evaluate("notes") == 0
    page.tap("[data-arrow=b1]")
    expect(page.locator(".guide")).to_have_attribute("data-next", "walk")
    hears(page, "walk to a lit square")
    assert page.evaluate("notes") > 0

    act(page, "sounds")
    switches(page, sounds=False, voice=True)
    page.evaluate("notes = 0")
    act(page, "stay")
    expect(page.locator(".guide")).to_have_attribute("data-next", "push")
    assert page.evaluate("notes") == 0

    # Garibaldi's hint is on the page, but the Austrians sit beside him.
    open_address(page, "?game=garibaldi&seed=3&seats=human,human&map=teaching")
    switches(page, sounds=False, voice=False)
    act(page, "voice")
    hears(page, "Next: Garibaldi")
    act(page, "uncover")
    page.wait_for_selector(".gar-hand[data-acting]")
    before = page.evaluate("spoken")
    act(page, "hint")
    page.wait_for_selector("[data-suggested]")
    page.click(".sg-status")
    page.wait_for_timeout(SETTLED_MS)
    assert page.evaluate("spoken") == before
    assert {voice for voice, _text in before} == {"near"}

    open_address(page, f"{GAME}&lang=de")
    switches(page, sounds=False, voice=False)
    act(page, "voice")
    expect(page.locator(".sg-notice")).to_contain_text("keine eigene Stimme")
    assert page.evaluate("spoken") == before

    page.evaluate(AS_FROM_ANOTHER_TAB, FROZEN.read_text(encoding="utf-8"))
    switches(page, sounds=True, voice=False)


def test_a_device_without_audio_or_voices_plays_on_and_says_why_it_is_silent(new_page, dashboard_url):
    page = new_page(**STILL)
    page.add_init_script(MUTE)
    page.goto(dashboard_url + CHILDS_GAME)
    page.click("[data-arrow=b1][data-legal]")
    expect(page.locator(".guide")).to_have_attribute("data-next", "walk")
    for name, cause in (("sounds", "cannot play sounds"), ("voice", "no voice of its own")):
        act(page, name)
        expect(page.locator(".sg-notice")).to_contain_text(cause)
    switches(page, sounds=False, voice=False)


def test_a_projector_shows_the_whole_picture_of_what_to_do(new_page, dashboard_url):
    page = new_page(**PROJECTOR, **STILL)
    page.goto(f"{dashboard_url}{CHILDS_GAME}&projector=1")
    expect(page.locator("[data-projector] .guide")).to_have_attribute("data-next", "push")
    box, row = (page.locator(part).bounding_box() for part in (".guide", ".guide-row"))
    assert row["x"] + row["width"] + 10 < box["x"] + box["width"], "the picture is whole"
