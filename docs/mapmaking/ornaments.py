"""The frame, compass and cartouche, and the small signs for trees and reeds."""

from labels import Label
from plan import Plan

INK = "#4a3a28"
PAPER = "#f4ead2"

# A sign is a few strokes, each a relative path and its style. They are repeated in full, since a shared
# definition would need an id, and ids clash when a page shows the picture twice.
SIGNS = {
    "pine": {
        "v7m0-4 3-3m-6 7h7": 'stroke="#7b6a48" fill="none" stroke-width=".9"',
        "m-7 0q-1-4 3-4 4-5 8 0 4 0 3 4-7 2-14 0": 'fill="#9db07f" stroke="#6f8558" stroke-width=".7"',
    },
    "reed": {"m-6 2h12m-6-1v-6m-2 6-2-4m6 4 2-4": 'stroke="#7fa3a3" fill="none" stroke-width=".8"'},
    "tree": {"v5-3c-9-11 9-11 0 0": 'fill="#c2c998" stroke="#a3a578" stroke-width=".8"'},
}


def frame(plan: Plan) -> str:
    """A graduated neatline on a clean margin."""
    width, height = plan.size

    def ring(inset: float, style: str) -> str:
        return f'<path d="M{inset} {inset}H{width - inset}V{height - inset}H{inset}z" {style}/>'

    return (
        f'<g fill="none" stroke="{INK}">'
        + ring(7, f'stroke="{PAPER}" stroke-width="14"')
        + ring(5, 'stroke-width="1.8"')
        + ring(10, 'stroke-width=".7"')
        + ring(14, 'stroke-width=".7"')
        + ring(12, 'stroke-width="4" stroke-dasharray="40" opacity=".6"')
        + "</g>"
    )


def compass(plan: Plan) -> str:
    x, y, radius = plan.compass
    winds = "".join(
        f'<g transform="rotate({angle}) scale({0.66 if angle % 90 else 1})">'
        f'<path d="M0 0V-60L8-8z" fill="{INK}"/><path d="M0 0V-60L-8-8z" fill="{PAPER}"/></g>'
        for angle in (45, 135, 225, 315, 0, 90, 180, 270)
    )
    turned = f" rotate({plan.north})" if plan.north else ""
    return (
        f'<g transform="translate({x} {y}) scale({radius / 60:.2f}){turned}"'
        f' stroke="{INK}" stroke-width=".8" opacity=".85">'
        f'<circle r="47" fill="{PAPER}" fill-opacity=".6"/><circle r="41" fill="none"/>'
        '<circle r="44" fill="none" stroke-width="6" stroke-dasharray=".8 3.52"/>'
        f'{winds}<circle r="3" fill="{PAPER}"/>'
        f'<path d="M-5-65v-13l10 13v-13" fill="none" stroke-width="1.8" stroke-linejoin="bevel"/></g>'
    )


def cartouche(plan: Plan) -> str:
    """The title, in a panel with hollowed corners."""
    x, y, width, height = plan.cartouche
    middle = x + width / 2

    def panel(inset: int, style: str) -> str:
        across, down = width - 2 * inset - 24, height - 2 * inset - 24
        return (
            f'<path d="M{x + inset + 12} {y + inset}h{across}q0 12 12 12v{down}q-12 0-12 12h-{across}'
            f'q0-12-12-12v-{down}q12 0 12-12z" stroke="{INK}" {style}/>'
        )

    title = Label(
        "title",
        (plan.title.upper(),),
        round(width * 0.95 / len(plan.title)),
        0.12,
        (middle, y + height * 0.36),
    )
    subtitle = Label("title", (plan.subtitle,), round(height / 6.5), 0.03, (middle, y + height * 0.74))
    rule = f"M{middle - 70:.0f} {y + height * 0.575:.0f}h58m24 0h58m-76 0 6-3 6 3-6 3z"
    return (
        panel(0, 'fill="#f9f2df" stroke-width="1.8"')
        + panel(5, 'fill="none" stroke-width=".7"')
        + f'<g fill="{INK}"><path d="{rule}" stroke="{INK}" stroke-width=".8"/>{"".join(title.svg())}'
        + f'<g font-style="italic">{"".join(subtitle.svg())}</g></g>'
    )
