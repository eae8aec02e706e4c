"""Which kernel our servers start, and when they end it."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakValueDictionary

import zmq
from ipykernel.kernelspec import RESOURCES, get_kernel_dict
from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from swissgames_widgets.notebook import kernel_requests

# Without the debugger, which no page can reach, and which would take an eighth of each kernel's memory.
_LAUNCH = (
    "import runpy, sys; sys.modules['debugpy'] = None; "
    "runpy.run_module('ipykernel_launcher', run_name='__main__')"
)


class OwnKernelSpecs(KernelSpecManager):
    """Offers the running interpreter alone: the user's own "python3" kernel may lack swissgames."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {NATIVE_KERNEL_NAME: str(RESOURCES)}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        options = ["-f", "{connection_file}", "--ext", kernel_requests.__name__]
        spec = get_kernel_dict() | {"argv": [sys.executable, "-P", "-c", _LAUNCH, *options]}
        return KernelSpec(name=NATIVE_KERNEL_NAME, resource_dir=str(RESOURCES), **spec)


class PageKernels(AsyncMappingKernelManager):
    """Ends a kernel once no page has been connected to it for a while.

    Jupyter's own rule counts from the last activity, which could end a kernel that was preheated long ago
    just as its page is loading. Voilà never asks about a kernel that is still waiting for a page.
    """

    patience = 60.0  # seconds that a kernel outlives its page's connection

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self.cull_idle_timeout = 1  # any positive value switches the culler on
        self.cull_interval = 2
        if zmq.has("curve"):  # else each kernel warns on the terminal that its sockets are plain
            self.transport_encryption = "auto"
        self._alone_since: dict[str, float] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def kept_alive(self, kernel_id: str) -> AsyncIterator[None]:
        """Within this block the kernel is either gone already, or stays."""
        lock = self._locks.setdefault(kernel_id, asyncio.Lock())
        async with lock:
            yield

    async def shutdown_kernel(self, kernel_id: str, now: bool = True, restart: bool = False) -> None:  # type: ignore[override]
        """End a kernel at once, if it is still there: its page asks twice as it leaves."""
        async with self.kept_alive(kernel_id):
            if kernel_id not in self:
                return
            kernel = self.get_kernel(kernel_id)
            kernel.stop_restarter()
            if kernel.provisioner:  # Jupyter would interrupt it first, and a busy one prints a traceback
                await kernel.provisioner.kill()
            await super().shutdown_kernel(kernel_id, now=True, restart=restart)  # type: ignore[no-untyped-call]

    async def shutdown_all(self, now: bool = True) -> None:  # type: ignore[override]
        """End every kernel. Jupyter's way skips `shutdown_kernel`, so it gets only those still starting."""
        await asyncio.gather(*(PageKernels.shutdown_kernel(self, each) for each in self.list_kernel_ids()))
        await super().shutdown_all(now=True)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        now = time.monotonic()
        if self._kernel_connections.get(kernel_id):
            self._alone_since.pop(kernel_id, None)
        elif now - self._alone_since.setdefault(kernel_id, now) > self.patience and kernel_id in self:
            await self.shutdown_kernel(kernel_id)

    def remove_kernel(self, kernel_id: str) -> Any:
        self._alone_since.pop(kernel_id, None)
        return super().remove_kernel(kernel_id)
