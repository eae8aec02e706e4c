"""A class on Binder, whose session ends without warning. check_installs.py tries Binder's own versions."""

import json
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser.binder import DASHBOARD, running_hub
from tests.support.browser.devices import PHONE, STILL
from tests.support.browser.explorer import downloaded
from tests.support.browser.notebooks import TOKEN
from tests.support.browser.pages import act, assert_usable, join
from tests.support.browser.servers import wait_until

ROOT = Path(__file__).parents[3]
JUPYTER = [sys.executable, "-m", "jupyter_server", f"--config={ROOT / 'binder/jupyter_server_config.py'}"]
SAMPLE = (ROOT / "tests/samples/results-1.json").read_text(encoding="utf-8")
ENTRY = "localStorage['swissgames/results/1']"


@pytest.fixture
def hub():
    with running_hub() as hub:
        yield hub


def start_session(hub, home, **options):
    (home / "notebooks").mkdir(parents=True)
    (home / "notebooks/app.ipynb").write_bytes((ROOT / "notebooks/app.ipynb").read_bytes())
    return hub.start_session(JUPYTER, home, home.name, **options)


def open_class(teacher, hub):
    teacher.goto(f"{hub.launch_link}?urlpath={DASHBOARD}%3Fpage%3Dclass")
    teacher.wait_for_selector("[data-copy=kept]")
    return teacher.get_attribute("[data-class-link]", "href")


def wait_for_copy(teacher, text, is_there=True):
    teacher.wait_for_function(f"([text, is]) => {ENTRY}.includes(text) === is", arg=[text, is_there])


def see_quiet_pupils_count_as_activity(page, session):
    def last_activity():
        return page.request.get(f"{session.root}api/status?token={TOKEN}").json()["last_activity"]

    wait_until(lambda: not session.kernels(), "the dashboard's kernel has ended")
    seen = set()
    wait_until(lambda: seen.add(last_activity()) or len(seen) > 2, "the time moves on twice", patience=20)


@pytest.mark.long
def test_a_quiet_class_stays_and_its_results_outlive_the_session(hub, new_page, tmp_path):
    teacher, phones = new_page(**STILL), {name: new_page(**PHONE, **STILL) for name in ("Zoé", "=Bo", "Cy")}
    teacher.on("dialog", lambda question: question.accept())
    with start_session(hub, tmp_path / "first") as first:
        invitation = open_class(teacher, hub)
        for name, phone in phones.items():
            phone.goto(invitation)
            join(phone, name)
        see_quiet_pupils_count_as_activity(teacher, first)
        teacher.click("[data-activity=labyrinth]")
        teacher.get_by_role("button", name="Start the game").click()
        wait_for_copy(teacher, "Cy,Labyrinth,unfinished")
        expect(teacher.get_by_text("six hours at most")).to_be_visible()
        teacher.click("[data-activity=lesson]")
        teacher.click("[data-source='labyrinth/walking']")
        phones["Zoé"].click("[data-square=c1][data-legal]")
        wait_for_copy(teacher, "Zoé,Labyrinth: Walking,unfinished,")
        wait_for_copy(teacher, ",,,,1,")
        assert phones["Zoé"].evaluate(ENTRY) is None

        teacher.locator("[data-pupil]", has_text="Cy").click()
        teacher.get_by_role("button", name="Remove from the class").click()
        wait_for_copy(teacher, "Cy,", is_there=False)
        act(teacher, "more")
        results = downloaded(teacher, "results", tmp_path).read_bytes()
        teacher.keyboard.press("Escape")

        # An address from the teacher's address bar leads to a launch, and not to a password form.
        stranger = phones["Cy"].request.get(f"{first.root}{DASHBOARD}?page=learn&token=wrong")
        assert stranger.url == f"{hub.launch_link}?urlpath={DASHBOARD}%3Fpage%3Dlearn"
        first.kill()
    assert downloaded(teacher, "kept-results", tmp_path).read_bytes() == results

    with start_session(hub, tmp_path / "second", port=first.port):
        phones["Zoé"].goto(open_class(teacher, hub))
        assert downloaded(teacher, "kept-results", tmp_path).read_bytes() == results
        assert_usable(teacher)
        teacher.get_by_role("button", name="Delete these results").click()
        wait_for_copy(teacher, "Zoé", is_there=False)

        teacher.evaluate(f"(sample) => {{ {ENTRY} = sample }}", SAMPLE)
        join(phones["Zoé"], "Di")
        wait_for_copy(teacher, "Di,")
        act(teacher, "more", "delete", "delete-for-good")
        teacher.get_by_role("heading", name="Play on several devices").wait_for()
        assert json.loads(teacher.evaluate(ENTRY)) == json.loads(SAMPLE)
        frozen = downloaded(teacher, "kept-results", tmp_path).read_text(encoding="utf-8-sig").splitlines()
        assert [line.split(",")[0] for line in frozen] == ["Nickname", "'=Bo", "'=Bo", "Zoé", "Zoé"]
