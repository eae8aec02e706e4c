"""A table in real browsers: a laptop, phones and a projector."""

from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.devices import PHONE, STILL
from tests.support.browser.fit import GAME_PARTS, misfits
from tests.support.browser.labyrinth import at_ply
from tests.support.browser.pages import act, assert_fits
from tests.support.browser.servers import LOBBY, Server, serve_command


def push(page, ply):
    page.locator("[data-arrow][data-legal]").first.click()
    at_ply(page.locator("[data-game]"), ply)


def test_from_the_first_page_to_a_table_where_the_austrians_point_and_a_bot_takes_over(
    dashboard_url, new_page
):
    laptop = new_page(**STILL)
    laptop.goto(dashboard_url)
    laptop.locator(LOBBY).get_by_text("Play on several devices").click()
    laptop.wait_for_selector("[data-activity=garibaldi]")
    assert_accessible(laptop)
    laptop.click("[data-activity=garibaldi]")
    laptop.get_by_role("button", name="3", exact=True).click()
    laptop.get_by_role("button", name="Start the game").click()
    expect(laptop.locator("a[data-seat-link]")).to_have_count(2)
    assert_accessible(laptop)

    first, second = phones = new_page(**PHONE, **STILL), new_page(**PHONE, **STILL, color_scheme="dark")
    for phone, seat in zip(phones, ("austria1", "austria2"), strict=True):
        phone.goto(laptop.get_attribute(f"a[data-seat-link={seat}]", "href"))
        at_ply(phone.locator("[data-game]"), 0)
    act(laptop, "uncover")
    first.locator('[data-space="62"]').click()
    expect(second.get_by_text("Austria 1 points at 62.")).to_be_visible()
    expect(second.locator(".sg-shape")).to_have_count(1)
    expect(laptop.locator(".sg-shape")).to_have_count(0)
    assert_accessible(second)
    assert_fits(second)

    act(laptop, "more")
    laptop.get_by_label("Who takes over Austria 1").select_option("easy")
    assert_accessible(laptop)
    laptop.get_by_role("button", name="Hand over").click()
    expect(first.get_by_text("This link no longer works")).to_be_visible()
    assert_accessible(first)

    act(laptop, "more")
    laptop.locator("dialog [data-watch-link]").click()
    first.goto(laptop.get_attribute(".tab-address", "href"))
    expect(first.get_by_text("You are watching.")).to_be_visible()
    assert_accessible(laptop)


def test_the_hosts_phone_keeps_a_wide_board_when_the_guest_has_come(dashboard_url, new_page):
    host, guest = new_page(**PHONE, **STILL), new_page(**PHONE, **STILL)
    host.goto(f"{dashboard_url}?game=labyrinth&size=13&seed=7&seats=human,remote")
    guest.goto(host.get_attribute("a[data-seat-link]", "href"))
    host.wait_for_selector("[data-settled]")
    assert not misfits(host, GAME_PARTS["labyrinth"])
    assert host.locator(".sg-table").bounding_box()["width"] > 340


def test_pages_carry_on_by_themselves_after_a_kill(tmp_path, new_page, request):
    server = Server(serve_command(), tmp_path)
    request.addfinalizer(server.stop)
    laptop, phone = new_page(**STILL), new_page(**PHONE, **STILL)
    laptop.goto(f"{server.url}?game=labyrinth&seed=7&seats=human,remote")
    phone.goto(laptop.get_attribute("a[data-seat-link]", "href"))
    push(laptop, 1)
    at_ply(phone.locator("[data-game]"), 1)
    for page in (laptop, phone):
        page.evaluate("window.wasNeverReloaded = true")

    server.kill()
    expect(phone.get_by_text("The connection is lost")).to_be_visible()
    assert_accessible(phone)
    laptop.locator("[data-square][data-legal]").first.click()  # it goes nowhere, and must not seem played
    with Server(serve_command(port=server.port), tmp_path):
        for page in (laptop, phone):
            expect(page.locator("[data-connected]")).to_be_visible()
            at_ply(page.locator("[data-game]"), 1)
        expect(phone.get_by_text("The connection is lost")).to_be_hidden()
        act(laptop, "undo")
        phone.wait_for_selector("[data-action=agree]")
        assert_accessible(phone)
        act(phone, "agree")
        at_ply(laptop.locator("[data-game]"), 0)
        push(laptop, 1)
        laptop.locator("[data-square][data-legal]").first.click()
        at_ply(phone.locator("[data-game]"), 2)
        assert all(page.evaluate("wasNeverReloaded") for page in (laptop, phone))


def test_a_phone_whose_socket_died_in_its_sleep_catches_up(dashboard_url, new_page):
    laptop, phone = new_page(**STILL), new_page(**PHONE, **STILL)
    dead, lines = set(), []

    def relay(line):
        """A dead line says nothing, not even that it is closed."""
        lines.append(line)
        server = line.connect_to_server()
        server.on_message(lambda message: line in dead or line.send(message))

    phone.route_web_socket("**/socket", relay)
    phone.clock.install()
    laptop.goto(f"{dashboard_url}?game=labyrinth&seed=7&seats=human,remote")
    phone.goto(laptop.get_attribute("a[data-seat-link]", "href"))
    at_ply(phone.locator("[data-game]"), 0)
    dead.update(lines)
    push(laptop, 1)
    at_ply(phone.locator("[data-game]"), 0)
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.clock.fast_forward(5000)
    at_ply(phone.locator("[data-game]"), 1)


def test_a_seat_stays_with_a_phone_that_cannot_store_and_all_see_its_hand_over(dashboard_url, new_page):
    laptop, phone = new_page(**STILL), new_page(**PHONE, **STILL)
    phone.add_init_script("Storage.prototype.setItem = () => { throw new Error('blocked') }")
    laptop.goto(f"{dashboard_url}?game=labyrinth&seed=7&seats=human,remote,easy")
    link = laptop.get_attribute("a[data-seat-link]", "href")
    expect(laptop.get_by_role("button", name="Red: hold to peek")).to_be_visible()
    phone.goto(link)
    at_ply(phone.locator("[data-game]"), 0)
    owners_tab = laptop.context.new_page()
    owners_tab.goto(link)
    expect(owners_tab.get_by_text("This seat is taken")).to_be_visible()
    phone.reload()
    at_ply(phone.locator("[data-game]"), 0)

    act(laptop, "more")
    laptop.get_by_label("Who takes over Blue").select_option("remote")
    laptop.get_by_role("button", name="Hand over").click()
    expect(phone.locator(".sg-notice")).to_contain_text("Blue was handed over to a new link")
