"""The reasons why a sum has no answer."""

from enum import StrEnum, auto

from gateway.errors import HearthError


class Problem(StrEnum):
    """Why there is no answer. Each value is the key of a reply in the pack's sums."""

    NOT_A_SUM = auto()
    TOO_BIG = auto()
    BY_ZERO = auto()
    UNDEFINED = auto()
    MISMATCH = auto()
    WHICH_INGREDIENT = auto()
    NO_GAS_MARK = auto()
    EXCHANGE_RATE = auto()


class SumError(HearthError):
    """Raised when the words are no sum, or the sum has no answer."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem
