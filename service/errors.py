"""How the core refuses input."""

from service.limits import LIMITS


class InputError(Exception):
    """Input that cannot be worked on. `pointer` is the JSON pointer to the part at fault."""

    def __init__(self, message: str, pointer: str = "") -> None:
        super().__init__(message)
        self.pointer = pointer


class UnreadableError(InputError):
    """Bytes that are not in the format that they should be."""


class TooLargeError(InputError):
    """More bytes than a limit allows."""


def past_limit(what: str, limit: str) -> str:
    """The message for more of something than the named field of LIMITS allows."""
    return f"There are more {what} than the limit of {getattr(LIMITS, limit):,} ({limit})."


def check_limit(amount: int, what: str, limit: str, pointer: str = "") -> None:
    if amount > getattr(LIMITS, limit):
        raise InputError(past_limit(what, limit), pointer)
