"""What one server takes. docs/limits.md states these figures."""

import time

MESSAGE_BYTES = 16_000
TEACHERS_MESSAGE_BYTES = 6_000_000  # a map and a deck from files
MESSAGE_BURST, MESSAGES_A_SECOND = 120, 20
MESSAGES_UNSENT = 500  # that a page has not taken
SOCKETS, SOCKETS_AN_ADDRESS, DEVICES_A_SEAT = 2000, 1000, 8
HELLO_SECONDS = 10
# Thirty pupils behind one address can each mistype the code five times in the same moment.
GUESS_BURST, GUESSES_A_SECOND = 150, 0.5
ADDRESSES_GUESSING = 10  # all addresses together get the allowance of this many
TABLES = 500
MOVES_A_GAME = 5000
POINTERS_A_SEAT = 3
CLASSES = 100
PUPILS_A_CLASS = 200
GAMES_A_CLASS = 400
TASKS_A_CLASS = 200
LESSON_REQUESTS_WAITING = 60  # of one pupil
NICKNAME_LENGTH = 20
SECONDS_TO_RETURN = 300  # by nickname, for a pupil whom the teacher moves to another device
TICKET_LENGTH = 16  # at least
DAYS_A_TABLE_IS_KEPT = 30  # after its last move; a class keeps its tables until it is deleted


class Allowance:
    """A token bucket."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._counted_at = burst, time.monotonic()

    @property
    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left

    def spend(self) -> bool:
        """Use one up, if there is one."""
        if self.left < 1:
            return False
        self._left -= 1
        return True


class Guesses:
    """Wrong class codes, by address. Only a wrong code makes an entry, so their number is limited too."""

    def __init__(self) -> None:
        self._everybody = Allowance(ADDRESSES_GUESSING * GUESS_BURST, ADDRESSES_GUESSING * GUESSES_A_SECOND)
        self._by_address: dict[str, Allowance] = {}

    def may_try(self, address: str) -> bool:
        own = self._by_address.get(address, self._everybody)
        return min(own.left, self._everybody.left) >= 1

    def missed(self, address: str) -> None:
        self._by_address = {each: own for each, own in self._by_address.items() if own.left < GUESS_BURST}
        self._by_address.setdefault(address, Allowance(GUESS_BURST, GUESSES_A_SECOND)).spend()
        self._everybody.spend()
