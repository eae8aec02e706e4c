"""Keeps ipykernel 7.0 to 7.3, which Binder has, from overlooking a request, which leaves a page waiting.

They write a reply past the stream that reads the same socket, and so use up the signal of a request that
arrives just then. This is also an IPython extension, since a kernel's first request can be that one.
"""

import sys
from typing import Any


def load_ipython_extension(shell: Any) -> None:
    """Make the shell's kernel reply through the stream, as ipykernel 7.4 does."""
    kernel: Any = getattr(shell, "kernel", None)
    if getattr(kernel, "shell_channel_thread", None) and sys.modules["ipykernel"].version_info < (7, 4):
        kernel.shell_channel_thread.manager._shell_socket = kernel.shell_stream
