"""The casual computer player: it stacks the tents tidily, and builds from what it remembers."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from rules.ballo.big_top import Build, Call, PassOrCall, best_call, fits
from rules.ballo.components import JOKER, RANKS, TENTS, Rank, Tent
from rules.ballo.state import Memory, View, tops
from rules.engine import Offer


def casual(view: View, offer: Offer, rng: Random) -> Tent | Build | Call:
    return tidy(replace(view, memory=_remembered(view.memory)), offer, rng)


def _remembered(memory: Memory) -> Memory:
    """The card under each tent's top: four in all, about as many as a person keeps in mind.

    Builds uncover them, and deeper ones are forgotten for good, so each card built leaves one less.
    """
    built = sum(len(stack) - 1 for stack in memory.big_top)
    tents = (cards[-1:] if tent < built else cards[-2:] for tent, cards in enumerate(memory.tents))
    return memory._replace(tents=tuple(tents))


def tidy(view: View, offer: Offer, rng: Random) -> Tent | Build | Call:
    """The same rules of thumb, with all that the view remembers."""
    if isinstance(offer.decision, PassOrCall):
        return best_call(view)
    if card := view.card:
        return max(TENTS, key=lambda tent: _tidiness(view, card, tent))
    builds: list[Build] = [build for build in offer.choices if build]
    return max(builds, key=lambda build: _promise(view, build))


def _tidiness(view: View, card: Rank, tent: Tent) -> tuple[float, int]:
    """What the card adds to the tent's yield, and then what the tent pays."""
    cards = view.memory.tents[tent]
    before = tent_yield(cards, fair_fight=view.fair_fight)
    after = tent_yield((*cards, card), fair_fight=view.fair_fight)
    return after - before, view.tent_dice[tent]


def tent_yield(cards: Sequence[Rank], *, fair_fight: bool) -> float:
    """A guess at how many cards will leave the tent. One that sticks blocks all below it."""
    total, chance, previous = 0.0, 1.0, Rank.ACE
    for card in reversed(cards):
        if not fits(card, previous, fair_fight=fair_fight):
            bases = sum(fits(card, base, fair_fight=fair_fight) for base in RANKS)
            chance *= bases / len(RANKS)
        total += chance
        previous = card
    return total


def _promise(view: View, build: Build) -> tuple[int, int]:
    """How near to bankruptcy the Joker can be brought after this build, and then how quickly."""
    tents, stacks = [list(cards) for cards in view.memory.tents], list(view.stack_tops)
    for tent in build.tents:
        stacks[build.stack] = tents[tent].pop()
    built, needed = len(build.tents), view.chips[JOKER] + 1
    while built < needed and _build_closest(tents, stacks, fair_fight=view.fair_fight):
        built += 1
    return min(built, needed), len(build.tents)


def _build_closest(tents: list[list[Rank]], stacks: list[Rank], *, fair_fight: bool) -> bool:
    """Move the one card that skips the fewest ranks, if any card fits."""
    moves = [
        (card - base, tent, stack)
        for tent, card in enumerate(tops(tents))
        for stack, base in enumerate(stacks)
        if card and fits(card, base, fair_fight=fair_fight)
    ]
    if moves:
        _, tent, stack = min(moves)
        stacks[stack] = tents[tent].pop()
    return bool(moves)
