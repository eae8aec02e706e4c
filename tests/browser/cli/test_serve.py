"""`swissgames serve`: its page, its kernels and whom it answers."""

import http.client
import signal
import sys
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.browser.button import BUTTON, click_and_see_the_answer
from tests.support.browser.devices import PHONE
from tests.support.browser.servers import LOBBY, Server, is_alive, wait_until

PAGE_COLOURS = {"light": "rgb(245, 241, 230)", "dark": "rgb(23, 29, 27)"}


def ask(server, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path, headers={name.replace("_", "-"): text for name, text in headers.items()})
    status = connection.getresponse().status
    connection.close()
    return status


@pytest.mark.long
def test_ten_reloads_leave_no_extra_kernel_and_ctrl_c_leaves_none(start_server, page):
    server = start_server()
    page.goto(server.url)
    page.wait_for_selector(LOBBY)
    for reload in range(10):
        page.reload()
        if reload % 3 == 0:  # the others come while the page is still starting
            page.wait_for_selector(LOBBY)
    # Sooner than the server's own patience with a silent page, so the pages ended their kernels.
    wait_until(lambda: len(server.kernels()) == 2, "the page's kernel and the next one are left", patience=30)
    kernels = server.kernels()
    page.wait_for_timeout(2000)
    assert server.kernels() == kernels

    page.context.set_offline(True)
    assert server.stop(signal.SIGINT) == 0
    assert not any(map(is_alive, kernels))
    assert server.output == f"swissgames is at {server.url}\nPress Ctrl-C to stop it.\n"


def test_the_kernel_of_a_page_that_vanished_is_ended(start_server, page):
    server = start_server([BUTTON])
    page.goto(server.url)
    click_and_see_the_answer(page)
    kernel = server.kernels()[0]
    server.process.send_signal(signal.SIGUSR1)  # no more patience
    page.wait_for_timeout(4500)  # two rounds of the culler
    assert is_alive(kernel)

    page.evaluate("navigator.sendBeacon = () => false")
    page.close()
    wait_until(lambda: not is_alive(kernel), "the kernel ends")
    assert len(server.kernels()) == 1


def test_the_page_is_the_widget_alone_and_only_this_computer_gets_it(start_server, new_page):
    server = start_server([BUTTON])
    page = new_page(**PHONE)
    page.goto(server.url + "?theme=dark&template=lab")
    click_and_see_the_answer(page)
    expect(page.locator("#loading")).to_have_count(0)
    box = page.locator("div:has(> [data-clicks])").bounding_box()
    assert (box["x"], box["y"], box["width"]) == (0, 0, 360)
    for scheme, colour in PAGE_COLOURS.items():
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("html")).to_have_css("background-color", colour)

    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    assert ask(server, "/", Host="games.example") == 403
    assert ask(server, "/", Origin="http://games.example") == 403
    assert ask(server, "/", Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="iframe") == 403
    assert ask(server, "/voila/files/server.log") == 404


def test_a_widget_whose_state_comes_just_as_the_wait_for_it_ends_is_drawn(page, dashboard_url):
    # Jupyter looks for it every 100 ms for two seconds. Here it comes during the last pause.
    page.add_init_script("""const wait = setTimeout;
        setTimeout = (deed, ms, ...rest) => wait(deed, ms === 100 ? 2500 : ms, ...rest)""")
    page.goto(dashboard_url)
    page.locator(LOBBY).or_(page.get_by_text("model not found")).wait_for(state="attached")
    assert page.locator(LOBBY).count()


def test_a_device_that_takes_seconds_to_load_the_widgets_module_still_gets_the_page(page, dashboard_url):
    page.add_init_script("""const address = URL.createObjectURL;
        URL.createObjectURL = (blob) => {
          URL.createObjectURL = address;
          const pause = "await new Promise((resolve) => setTimeout(resolve, 2200));";
          return address(new Blob([pause, blob], { type: blob.type }));
        };""")
    page.goto(dashboard_url)
    page.wait_for_selector(LOBBY)


def test_a_widget_that_its_kernel_has_lost_says_so(start_server, page):
    server = start_server(["import ipywidgets; lost = ipywidgets.Button(); display(lost); lost.close()"])
    page.goto(server.url)
    page.get_by_role("button", name="Try again").wait_for()


def test_a_dashboard_that_cannot_start_says_so(start_server, page):
    page.goto(start_server(["raise RuntimeError"]).url)
    expect(page.get_by_role("status")).to_contain_text("The games could not start.", use_inner_text=True)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()


@pytest.mark.parametrize(
    ("script", "problem"),
    [
        ("setTimeout(() => { throw new Error('ours') })", "ours"),
        ("new Image().src = 'http://games.example/tile.png'", "request to another host"),
    ],
)
def test_the_page_fixture_notices(script, problem, page, page_problems):
    page.route("**/*", lambda route: route.abort())
    page.evaluate(script)
    wait_until(lambda: page.wait_for_timeout(50) or page_problems, "the problem is noticed")
    assert problem in page_problems.pop()


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(tmp_path):
    program = (
        "import mimetypes; mimetypes.add_type('text/plain', '.js');"
        "from swissgames_widgets.server import serve; serve(port=0, open_browser=False)"
    )
    with (
        Server([sys.executable, "-c", program], tmp_path) as server,
        build_opener(ProxyHandler({})).open(f"{server.url}voila/static/voila.js") as reply,
    ):
        assert reply.headers.get_content_type() == "text/javascript"
