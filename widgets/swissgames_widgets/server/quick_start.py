"""Spares a server's start the two seconds in which jsonschema has a grammar of IRIs built."""

import sys
from contextlib import suppress
from importlib import import_module

_GRAMMAR = "rfc3987_syntax"


def import_jsonschema() -> None:
    """Call it before Jupyter is imported. The grammar is optional, and no schema of Jupyter's needs it."""
    if _GRAMMAR not in sys.modules:
        sys.modules[_GRAMMAR] = None  # type: ignore[assignment]  # Python's way to refuse an import
        try:
            with suppress(ImportError):
                import_module("jsonschema")
        finally:
            del sys.modules[_GRAMMAR]
