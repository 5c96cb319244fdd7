"""Events: what happened, as data with an audience."""

from typing import ClassVar

import msgspec

from rules.engine.seats import Seat


class Event(msgspec.Struct, frozen=True):
    """Fields must be immutable values, because the sentence is only written later."""

    reveals: ClassVar[bool] = False
    """Uncovers a secret, so there is no undoing it. Announce it before acting on the secret."""
    hands_off: ClassVar[bool] = False
    """Ends a step that everyone took at once, so whoever is asked next begins a new wait."""
    minor: ClassVar[bool] = False
    """Belongs in the log, but would clutter a post or a recap."""

    def audience(self) -> Seat | None:
        """The one seat that may read this, or None for everyone."""
        return None

    def concerns(self, seat: Seat) -> bool:
        """Whether an act out of turn, such as a gift, was done to this seat."""
        return False

    def text(self) -> str:
        raise NotImplementedError

    def muted_text(self) -> str | None:
        """Replaces `text` in a server's logs and recaps until the game ends, to tell it once."""
        return None
