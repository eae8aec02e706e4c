"""Romagna, entered from a photograph as an owner of the box would."""

import base64
import json
import math
from collections import Counter

import numpy as np
import pytest
from playwright.sync_api import expect

from swissgames import garibaldi
from tests.support.browser.devices import STILL
from tests.support.browser.maps import downloaded, drag, has, photograph, square_up, within
from tests.support.maps import picture_in

ROMAGNA = garibaldi.Map.built_in("romagna")
COUNT_PRESSES = """(sheet) => {
  window.presses = [];
  const tool = () => document.querySelector("[data-tool][aria-pressed=true]").dataset.tool;
  sheet.addEventListener("pointerdown", () => presses.push(tool()));
}"""
PERFORM = """(ways) => {
  for (const way of ways) {
    const target = document.elementFromPoint(...way[0]);
    const fire = (kind, [clientX, clientY]) => target.dispatchEvent(
      new PointerEvent(kind, { clientX, clientY, pointerId: 1, pointerType: "mouse", bubbles: true }),
    );
    fire("pointerdown", way[0]);
    for (const point of way.slice(1)) fire("pointermove", point);
    fire("pointerup", way.at(-1));
  }
}"""


def gestures(page, ways):
    """The mouse makes the first. The page makes the events of the others, which saves a frame for each."""
    drag(page, *ways[0])
    page.evaluate(PERFORM, ways[1:])


def hull(points):
    """A loop a little way around these points."""
    around = np.array([(x + dx, y + dy) for x, y in points for dx in (-6, 6) for dy in (-6, 6)])
    directions = [(math.cos(turn * math.pi / 8), math.sin(turn * math.pi / 8)) for turn in range(16)]
    return [tuple(around[np.argmax(around @ direction)]) for direction in directions]


@pytest.mark.long
def test_romagna_is_traced_with_one_gesture_a_space_and_one_a_link(new_page, dashboard_url):
    page, (photo, original) = new_page(**STILL), photograph(ROMAGNA)
    page.goto(dashboard_url + "?page=map")
    square_up(page, photo)
    point = within(page.locator(".map-sheet image"))
    at = {space: point(p.x / original.width, p.y / original.height) for space, p in ROMAGNA.places.items()}
    page.locator(".map-sheet").evaluate(COUNT_PRESSES)

    gestures(page, [[point] for point in at.values()])
    has(page, 190, 0)
    for kind in ("road", "path", "water"):
        page.click(f"[data-tool={kind}]")
        gestures(page, [[at[one], at[other]] for one, other, its in ROMAGNA.links() if its == kind])
    links = len(list(ROMAGNA.links()))
    has(page, 190, links)
    assert page.evaluate("presses.length") == 190 + links

    for tool, spaces in (("start", ROMAGNA.starts), ("exit", ROMAGNA.exits), ("patrol", ROMAGNA.patrols)):
        page.click(f"[data-tool={tool}]")
        gestures(page, [[at[space]] for space in spaces])
    page.click("[data-tool=region]")
    for region, spaces in sorted(ROMAGNA.regions.items(), key=lambda each: -len(each[1])):
        page.fill("[name=loop]", region)
        page.evaluate(PERFORM, [hull(at[space] for space in spaces)])
    for space, *_rest, region in json.loads(downloaded(page, "all"))["spaces"]:
        if region != ROMAGNA.places[space].region:  # a loop has taken it in by mistake
            page.fill("[name=loop]", ROMAGNA.places[space].region)
            page.mouse.click(*at[space])
    expect(page.locator(".map-status")).to_contain_text("The map can be played.")
    presses = Counter(page.evaluate("presses"))
    print("Gestures:", dict(presses), "Regions:", len(ROMAGNA.regions))
    assert presses.total() - presses["region"] == 190 + links + 18
    assert presses["region"] <= 2 * len(ROMAGNA.regions)

    traced, background = (
        garibaldi.Map.parse(downloaded(page, "map")),
        json.loads(downloaded(page, "all"))["background"],
    )
    _left, _top, width, height = background["box"]
    assert list(traced.links()) == list(ROMAGNA.links())
    for space, place in ROMAGNA.places.items():
        own = traced.places[space]
        assert (own.role, own.region) == (place.role, place.region)
        assert math.dist((own.x / width * original.width, own.y / height * original.height), place[1:3]) < 3

    assert len(base64.b64decode(background["jpeg"])) <= 500_000
    small = [np.array(each.resize((200, 160)), float) for each in (picture_in(background["jpeg"]), original)]
    assert np.abs(small[0] - small[1]).mean() < 6  # a shift by one space gives over 12
