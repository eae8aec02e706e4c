"""Boards for Jupyter, and the dashboard."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from swissgames_widgets.dashboard.widget import Dashboard
    from swissgames_widgets.explorer.widget import Explorer
    from swissgames_widgets.learn.widget import Lesson
    from swissgames_widgets.maps.widget import MapEditor
    from swissgames_widgets.pictures.widget import Diagram, Stepper
    from swissgames_widgets.play.widget import Board

__all__ = ["Board", "Dashboard", "Diagram", "Explorer", "Lesson", "MapEditor", "Stepper"]

# Imported on first use, so that the command line and the server start without ipywidgets.
_PLACES = {
    "Board": "swissgames_widgets.play.widget:Board",
    "Dashboard": "swissgames_widgets.dashboard.widget:Dashboard",
    "Diagram": "swissgames_widgets.pictures.widget:Diagram",
    "Explorer": "swissgames_widgets.explorer.widget:Explorer",
    "Lesson": "swissgames_widgets.learn.widget:Lesson",
    "MapEditor": "swissgames_widgets.maps.widget:MapEditor",
    "Stepper": "swissgames_widgets.pictures.widget:Stepper",
}


def __getattr__(name: str) -> object:
    if name not in _PLACES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return resolve_name(_PLACES[name])


def __dir__() -> list[str]:
    return list(__all__)
