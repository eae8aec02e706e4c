"""On request: every step of both courses fits a phone and a tablet, in each language."""

import pytest

from swissgames import lessons
from swissgames.words import LANGUAGES
from tests.support.browser import traffic
from tests.support.browser.devices import STILL
from tests.support.browser.fit import UPRIGHT, lesson_parts, misfits, open_address


@pytest.mark.parametrize("viewport", UPRIGHT, ids=["phone", "tablet"])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_step_fits(lang, viewport, new_page, dashboard_url):
    page = new_page(viewport=viewport, has_touch=True, locale=lang, **STILL)
    traffic.listen(page.context)
    page.goto(dashboard_url)
    found = []
    for lesson in (*lessons.course("labyrinth"), *lessons.course("garibaldi")):
        open_address(page, f"?page=learn&lesson={lesson.source}&step=1")
        for step in range(len(lesson.steps)):
            if step:
                page.locator(".lesson-dots button").nth(step).dispatch_event("click")
            page.wait_for_selector(f".lesson[data-step='{step}']")
            found += [f"{lesson.source} {step + 1}: {each}" for each in misfits(page, lesson_parts(page))]
    assert not found, "\n".join(found)
