"""`?page=paper&…&board=2`: a sheet's exercise on the board, with the ways back to the sheet and on."""

from swissgames import InputError
from swissgames.errors import excerpt
from swissgames.words import _
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.core.ways import Ways
from swissgames_widgets.paper.order import Order


def board_address(order: Order, number: int) -> str:
    """Return the address of the exercise of this `number`, from 1."""
    return f"{order.address}&board={number}"


def on_board(order: Order, number: int, step: int) -> Screen:
    """Return the screen for the exercise of this `number`, from 1. Raises `InputError` if there is none."""
    sheet = order.worksheet
    if not 1 <= number <= sheet.count:
        raise InputError(
            _("This sheet has exercises 1 to {most}, not {number}.", most=sheet.count, number=excerpt(number))
        )
    back = _("Back to the sheet"), order.address
    onward = (_("Next exercise"), board_address(order, number + 1)) if number < sheet.count else back
    ways = Ways(board_address(order, number), back, onward, sheet.title_of(number))
    return sheet.source.board_screen(sheet.level, sheet.seeds()[number - 1], ways, step)
