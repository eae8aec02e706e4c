"""A file of the user's, chosen on the page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE
from tests.support.browser.pages import act
from tests.support.browser.site import GIVEN_SITE
from tests.support.valley import MAP
from tests.support.workbooks import rows_of, xlsx_parts, zipped


def test_the_form_for_a_game_opens_a_workbook_and_says_what_it_passed_over(page, dashboard_url):
    page.goto(dashboard_url)
    page.locator('[data-choice="garibaldi"]').get_by_text("Players and options").click()
    form = page.locator(".setup")

    def choose(option, name, data):
        page.set_input_files(
            f"[data-file={option}] input", {"name": name, "mimeType": "text/plain", "buffer": data}
        )

    text = str(MAP).replace(",", ";") + "80;;9;9;;;;;\n"
    choose("map", "old.csv", text.encode("mac_roman"))
    expect(page.get_by_text("Save it as UTF-8")).to_be_visible()
    choose("map", "town.csv", text.replace("Città", "Kaštel").replace("4 8", "4,8").encode("cp1252"))
    expect(form).to_contain_text("town.csv: Row in which a comma was read as a blank between neighbours: 4.")
    cards = zipped(xlsx_parts({"Cards": rows_of("red,white,count,note\nfoot,foot,20,slow")}))
    choose("deck", "ours.xlsx", cards)
    if GIVEN_SITE:
        expect(page.get_by_text("a workbook cannot be opened. Save it as CSV.")).to_be_visible()
    else:
        expect(form).to_contain_text("ours.xlsx: Column passed over: “note”.")
    page.locator(".setup-start").click()
    page.locator("[data-game=garibaldi] [data-card]").first.wait_for()


@pytest.mark.long
def test_the_map_editor_shows_what_it_passed_over_even_on_a_phone(new_page, dashboard_url):
    page = new_page(**PHONE)
    page.goto(dashboard_url + "?page=map")
    act(page, "files")
    data = f"Our town\n{MAP}".encode()
    page.set_input_files("[data-file=map] input", {"name": "t.csv", "mimeType": "text/csv", "buffer": data})
    expect(page.locator("[data-passed-over]")).to_have_text("Row passed over: 1.")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.get_by_role("alert").filter(has_text="Row passed over: 1.")).to_be_in_viewport()
