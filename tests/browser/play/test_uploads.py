"""A file of the user's, chosen on the page."""

from playwright.sync_api import expect

from tests.support.workbooks import rows_of, xlsx_parts, zipped


def test_the_form_for_a_game_opens_a_workbook_and_says_what_it_passed_over(page, dashboard_url):
    page.goto(dashboard_url)
    page.locator('[data-choice="garibaldi"]').get_by_text("Players and options").click()
    cards = zipped(xlsx_parts({"Cards": rows_of("red,white,count,note\nfoot,foot,20,slow")}))
    page.set_input_files(
        "[data-file=deck] input", {"name": "ours.xlsx", "mimeType": "application/zip", "buffer": cards}
    )
    expect(page.locator(".setup")).to_contain_text("ours.xlsx: Column passed over: “note”.")
    page.locator(".setup-start").click()
    page.locator("[data-game=garibaldi] [data-card]").first.wait_for()
