"""The form for a new game on a server, where a worker checks an uploaded map or deck."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.core.new_game import read_files
from swissgames_widgets.dashboard.setup import SetUpForm

Result = TypeVar("Result")


class ServerSetUpForm(SetUpForm):
    def on_check_file(self, game: str, option: str, data: str) -> Future[bool]:  # type: ignore[override]
        return self.scheduler.promise(partial(_check, game, {option: data}), lane="slow")

    def _after_dealing(
        self, files: Mapping[str, str], deal: Callable[[], Any], then: Callable[[Any], Result]
    ) -> Result | Future[Result]:
        """Without files, a deal is quicker than the way to a worker."""
        return self.scheduler.promise(deal, then, "slow") if files else then(deal())


def _check(game: str, files: Mapping[str, str]) -> bool:
    read_files(presenter(game), files)
    return True
