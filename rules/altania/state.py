"""The whole position, and the part of it that a seat may see."""

from collections import Counter
from collections.abc import Mapping
from copy import copy
from random import Random

from msgspec import Struct

from rules.altania.components import (
    ALIEN_DECK,
    DEVELOPMENT_DECK,
    Card,
    Mecha,
    Tile,
    Weight,
    mecha_deck,
)
from rules.altania.pieces import Battle, Ending, Landing, Pile, Resolve, Side, Trail, Turn, Unit
from rules.engine import Seat
from rules.engine.squares import Square


class State(Struct):
    seats: int
    tiles: dict[Square, Tile]
    units: dict[int, Unit]
    units_made: int
    kr: list[int]
    bases: dict[Seat, int]
    """The damage on each surviving Home Base."""
    fallen: list[Seat]
    """In the order of their falling."""
    piles: list[Pile]
    scrap: list[Mecha]
    upgrades: list[tuple[Card, ...]]
    """Each seat's revealed permanent cards."""
    discards: list[Card]
    round: int
    to_play: list[Side]
    """Who has yet to take a turn this round."""
    turn: Turn
    trails: list[Trail]
    """The moves and retreats of the last turn that had any."""
    battlefields: list[Square]
    """Where that turn's battles were fought."""

    decks: dict[Weight, list[Mecha]]
    """The cards beneath the tops of each deck's two piles."""
    alien_deck: list[Mecha]
    development_deck: list[Card]
    hands: list[list[Card]]
    lost_cards: list[Card]
    """The hands of eliminated players, which leave the game unseen."""
    resolve: Resolve = Resolve.ONE_ROUND
    """The attacker's, which the defender does not know."""

    battle: Battle | None = None
    landing: Landing | None = None
    commander: Seat | None = None
    """Who runs the aliens: the last player eliminated before the landing."""
    alien_turns: int = 0
    ending: Ending | None = None


class View(Struct, frozen=True):
    seat: Seat | None
    seats: int
    tiles: Mapping[Square, Tile]
    units: Mapping[int, Unit]
    units_made: int
    kr: tuple[int, ...]
    bases: Mapping[Seat, int]
    fallen: tuple[Seat, ...]
    piles: tuple[Pile, ...]
    scrap: tuple[Mecha, ...]
    upgrades: tuple[tuple[Card, ...], ...]
    discards: tuple[Card, ...]
    round: int
    to_play: tuple[Side, ...]
    turn: Turn
    trails: tuple[Trail, ...]
    battlefields: tuple[Square, ...]
    battle: Battle | None
    landing: Landing | None
    commander: Seat | None
    alien_turns: int
    ending: Ending | None
    cards_left: int
    hand_sizes: tuple[int, ...]
    hand: tuple[Card, ...]
    resolve: Resolve | None
    """Known only to the attacker."""


Position = State | View
"""Either will do for a question about public facts."""


def view_of(state: State, seat: Seat | None) -> View:
    attacking = state.battle is not None and state.battle.attacker == seat
    return View(
        seat=seat,
        seats=state.seats,
        tiles=dict(state.tiles),
        units=dict(state.units),
        units_made=state.units_made,
        kr=tuple(state.kr),
        bases=dict(state.bases),
        fallen=tuple(state.fallen),
        piles=tuple(state.piles),
        scrap=tuple(state.scrap),
        upgrades=tuple(state.upgrades),
        discards=tuple(state.discards),
        round=state.round,
        to_play=tuple(state.to_play),
        turn=copy(state.turn),
        trails=tuple(state.trails),
        battlefields=tuple(state.battlefields),
        battle=copy(state.battle),
        landing=state.landing,
        commander=state.commander,
        alien_turns=state.alien_turns,
        ending=state.ending,
        cards_left=len(state.development_deck),
        hand_sizes=tuple(map(len, state.hands)),
        hand=() if seat is None else tuple(sorted(state.hands[seat])),
        resolve=state.resolve if attacking else None,
    )


def imagine(view: View, rng: Random) -> State:
    mechas_seen = Counter(view.scrap)
    mechas_seen.update(mecha for unit in view.units.values() for mecha in unit.mechas)
    mechas_seen.update(pile.top for pile in view.piles if pile.top)
    cards_seen = Counter(view.hand + view.discards)
    cards_seen.update(card for revealed in view.upgrades for card in revealed)
    cards = list((Counter(DEVELOPMENT_DECK) - cards_seen).elements())
    rng.shuffle(cards)
    hands = [
        list(view.hand) if seat == view.seat else [cards.pop() for _ in range(size)]
        for seat, size in enumerate(view.hand_sizes)
    ]
    return State(
        seats=view.seats,
        tiles=dict(view.tiles),
        units=dict(view.units),
        units_made=view.units_made,
        kr=list(view.kr),
        bases=dict(view.bases),
        fallen=list(view.fallen),
        piles=list(view.piles),
        scrap=list(view.scrap),
        upgrades=list(view.upgrades),
        discards=list(view.discards),
        round=view.round,
        to_play=list(view.to_play),
        turn=copy(view.turn),
        trails=list(view.trails),
        battlefields=list(view.battlefields),
        decks={
            weight: list((Counter(mecha_deck(weight, view.seats)) - mechas_seen).elements())
            for weight in Weight
        },
        alien_deck=list((Counter(ALIEN_DECK) - mechas_seen).elements()),
        development_deck=cards[: view.cards_left],
        hands=hands,
        lost_cards=cards[view.cards_left :],
        resolve=view.resolve or rng.choice(list(Resolve)),
        battle=copy(view.battle),
        landing=view.landing,
        commander=view.commander,
        alien_turns=view.alien_turns,
        ending=view.ending,
    )
