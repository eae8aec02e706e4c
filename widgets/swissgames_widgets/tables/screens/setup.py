"""The form for a new game on a server, where a worker checks an uploaded map or deck."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from swissgames_widgets.dashboard.setup import SetUpForm, check_file

Result = TypeVar("Result")


class ServerSetUpForm(SetUpForm):
    def on_check_file(self, game: str, option: str, data: str) -> Future[list[str]]:  # type: ignore[override]
        return self.scheduler.promise(partial(check_file, game, option, data, self.lang), lane="slow")

    def _after_dealing(
        self, files: Mapping[str, str], deal: Callable[[], Any], then: Callable[[Any], Result]
    ) -> Result | Future[Result]:
        """Without files, a deal is quicker than the way to a worker."""
        return self.scheduler.promise(deal, then, "slow") if files else then(deal())
