"""Using the map editor as a person does."""

import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from swissgames.drawing.png import png
from swissgames.garibaldi.drawing import background
from tests.support.browser.pages import act
from tests.support.maps import jpeg

PHOTO = (1600, 1200)
CORNERS = [(0.13, 0.1), (0.9, 0.07), (0.95, 0.94), (0.06, 0.9)]  # of the board, as shares of the photograph


def photograph(board):
    """Of a built-in map on a table, seen askew. The camera lay on its side, and has noted that."""
    width, height, _points, _artwork = background.layout(board)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
    sheet = Image.open(io.BytesIO(png(f"{svg}{background.shapes(board)}</svg>", int(width)))).convert("RGB")
    own = [(0, 0), (width, 0), (width, height), (0, height)]
    rows = []
    for (x, y), (u, v) in zip(np.multiply(CORNERS, PHOTO), own, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    terms = np.linalg.solve(rows, np.ravel(own))
    seen = sheet.transform(
        PHOTO, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR, fillcolor="#654"
    )
    data = jpeg(seen.rotate(90, expand=True), orientation=6)
    return {"name": "board.jpg", "mimeType": "image/jpeg", "buffer": data}, sheet


def drag(page, start, *way):
    page.mouse.move(*start)
    page.mouse.down()
    for point in way:
        page.mouse.move(*point)
    page.mouse.up()


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def within(target):
    """A function from shares of an element's width and height to a point of the page."""
    box = target.bounding_box()
    return lambda x, y: (box["x"] + x * box["width"], box["y"] + y * box["height"])


def drag_corners(page, photo):
    page.set_input_files("[data-file=photo] input", photo)
    point = within(page.locator(".map-photo"))
    for index, corner in enumerate(CORNERS):
        drag(page, centre(page.locator(f"[data-corner='{index}']")), point(*corner))


def square_up(page, photo):
    drag_corners(page, photo)
    act(page, "use")
    expect(page.locator(".map-sheet image")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(0)


def downloaded(page, part):
    act(page, "files")
    with page.expect_download() as download:
        act(page, f"download-{part}")
    return download.value.path().read_bytes()


def has(page, spaces, links):
    expect(page.locator(".map-status")).to_contain_text(f"Spaces: {spaces}. Links: {links}.")
