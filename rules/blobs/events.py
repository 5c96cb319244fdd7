"""What happens on Planet X, and how it is told."""

from rules.blobs.components import Blob
from rules.engine import Event, Seat, Square, listed, who


class DiceRerolled(Event, frozen=True):
    minor = True

    square: Square

    def text(self) -> str:
        return f"The dice gave {self.square}, where there was no room, so they were rolled again."


class BlobsLanded(Event, frozen=True):
    seat: Seat
    squares: tuple[Square, ...]

    def text(self) -> str:
        return f"The dice put {who(self.seat)}'s blobs on {listed(self.squares)}."


class SteppedAside(Event, frozen=True):
    blob: Blob
    to: Square

    def text(self) -> str:
        return (
            f"{who(self.blob.seat)}'s blob found {self.blob.square} taken, "
            f"and stepped aside to {self.to}."
        )


class FlowersPlanted(Event, frozen=True):
    squares: tuple[Square, ...]

    def text(self) -> str:
        return f"The first flowers grew on {listed(self.squares)}."


class FlowerGrew(Event, frozen=True):
    seat: Seat
    square: Square

    def text(self) -> str:
        dice = f"{self.square.x + 1} and {self.square.y + 1}"
        return f"{who(self.seat)} drew a flower and rolled {dice}, so it grew on {self.square}."


class DecoyDrawn(Event, frozen=True):
    seat: Seat

    def text(self) -> str:
        return f"{who(self.seat)} drew a decoy, so nothing grew."


class SlugSplit(Event, frozen=True):
    slug: Blob

    def text(self) -> str:
        return f"{who(self.slug.seat)}'s slug on {self.slug.square} split into two blobites."


class BlobMoved(Event, frozen=True):
    blob: Blob
    to: Square

    def text(self) -> str:
        blob = f"{who(self.blob.seat)}'s {self.blob.form}"
        if self.blob.stunned:
            return f"{blob} on {self.to} is stunned, and misses its move."
        if self.to == self.blob.square:
            return f"{blob} stayed on {self.to}."
        return f"{blob} oozed from {self.blob.square} to {self.to}."


class SlugStopped(Event, frozen=True):
    """After a push, with steps to spare."""

    slug: Blob

    def text(self) -> str:
        return f"{who(self.slug.seat)}'s slug stopped on {self.slug.square}."


class BlobitePushed(Event, frozen=True):
    seat: Seat
    victim: Blob
    to: Square

    def text(self) -> str:
        return (
            f"{who(self.seat)}'s slug pushed {who(self.victim.seat)}'s blobite to {self.to}, "
            "leaving it **stunned**."
        )


class BlobitesMerged(Event, frozen=True):
    slug: Blob

    def text(self) -> str:
        return f"{who(self.slug.seat)}'s blobites merged into a **slug** on {self.slug.square}."


class FlowersEaten(Event, frozen=True):
    seat: Seat
    squares: tuple[Square, ...]
    eaten: int
    target: int

    def text(self) -> str:
        flowers = "flower" if len(self.squares) == 1 else "flowers"
        return (
            f"{who(self.seat)} ate the {flowers} on {listed(self.squares)}: "
            f"**{self.eaten} of {self.target}**."
        )
