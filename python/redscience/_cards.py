"""The type of ``State.cards`` and ``View.cards``."""

from typing import TypedDict


class Cards(TypedDict):
    """Where the cards are. Each is written as in a move, or is None if it cannot be seen."""

    hands: list[list[str | None]]
    """By seat. A card that is played at once or passed stays here until it is shown or received."""
    trick: list[tuple[int, str | None]]
    """The seat, counted from 1, and the card of each play to the present trick."""
    table: list[str]
    pile: list[str]
    """Its top comes last."""
    named_suit: str | None
    turned_up: str | None
    trumps: str | None
    stake: list[str]
    """What goes with the next trick that is taken."""
    taken: list[list[str]]
    tricks: list[int]
    deck: int
    """How many cards it has."""
    pot: int
    folded: list[bool]
    deal: int
    """Which deal it is, from 1."""
