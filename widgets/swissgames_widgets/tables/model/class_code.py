"""The short code by which pupils find their class."""

import secrets
import unicodedata
from collections.abc import Collection

# No vowels, so that a code spells nothing, and no two signs that look alike from the back of a room.
CODE_LETTERS = "CDFGHJKMNPQRTVWXZ3479"
CODE_LENGTH = 6


def new_code(taken: Collection[str]) -> str:
    while (code := "".join(secrets.choice(CODE_LETTERS) for _place in range(CODE_LENGTH))) in taken:
        pass
    return code


def read_code(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text[:100]))).upper()
