"""What static/common/overlay.js takes from the engine, so that a live board is painted like a picture."""

from swissgames.drawing import colours, paint
from swissgames.drawing.sheet import Look


class Paints(Look):
    pens: dict[str, colours.Pen]
    plainPen: colours.Pen  # for a CSS colour
    shades: tuple[str, ...]  # of heat, the least first
    leastLine: float  # in pixels
    leastText: float


def paints(look: Look) -> Paints:
    return {
        **look,
        "pens": colours.PENS,
        "plainPen": colours.Pen(""),
        "shades": colours.SHADES,
        "leastLine": paint.LEAST_LINE,
        "leastText": 12,  # as all text on a page
    }
