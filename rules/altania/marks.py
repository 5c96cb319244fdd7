"""Every mark in the pictures that does not speak for itself, with what it means."""

from enum import Enum
from typing import NamedTuple

from rules.altania.components import BASE_HITS


class Meaning(NamedTuple):
    look: str
    """For a reader who does not see the mark beside it."""
    words: str


class Mark(Enum):
    PAY = Meaning("Green number in a corner", "Kr that the square pays each turn")
    UNIT = Meaning("Robot with a letter", "That player's unit; bulkier is healthier")
    ALIEN = Meaning("Grey creature", "A stack of aliens")
    BASE = Meaning("Fortress", "A Home Base")
    STACK = Meaning("One white disc", "One stack, of this many mechas")
    APART = Meaning("Several white discs", "Units of these sizes, not yet joined")
    DAMAGE = Meaning("Red disc", "Damage on the unit")
    BASE_DAMAGE = Meaning("Red tower", f"Damage on the base, which falls at {BASE_HITS}")
    TRAIL = Meaning("Arrow", "The latest moves and retreats")
    BLAST = Meaning("Blast", "A battle in that turn")
    CHOICE = Meaning("Yellow name", "A square that your choices name")
    ATTACK = Meaning("Red name", "Going there is an attack")
    FRAME = Meaning("Yellow frame", "You may pick it; or whose turn it is")
    MOVER = Meaning("Yellow square", "The unit about to move")
    HEALTH = Meaning("Heart", "Health: a roll above it is a hit")
    MOVE = Meaning("Grey pointer", "Squares it can move")
    PRICE = Meaning("Green crystal", "Price in Kr")
    UPGRADE = Meaning("Gold ring", "A permanent card, revealed")
    WEAPON = Meaning("Bright L, S or M", "Laser d6, slug d8, missile d10")
    DEFENCE = Meaning("Dark shield", "Takes d4, d6 or d8 off that weapon")


def in_words() -> str:
    return "\n".join(f"**{mark.value.look}:** {mark.value.words}." for mark in Mark)
