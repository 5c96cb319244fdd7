"""Setting up: the city, the piles and the decks."""

from collections import Counter

from rules.altania import events, turn
from rules.altania.components import CENTRE, CITY, EDITIONS, PILES_A_DECK, Components, Tile, Weight
from rules.altania.state import Phase, Pile, State, Turn
from rules.engine import Dealer, Picks, Square, edition_in


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    edition = edition_in(options)
    components = EDITIONS[edition]
    decks = {weight: components.mecha_deck(weight, seats) for weight in Weight}
    state = State(
        edition=edition,
        seats=seats,
        tiles=_lay_out_city(components, seats, dealer),
        units={},
        units_made=0,
        kr=list(components.starting_kr[seats]),
        bases=dict.fromkeys(range(seats), 0),
        fallen=[],
        piles=[
            Pile(weight, dealer.draw(deck), components.pile_size(weight, seats))
            for weight, deck in decks.items()
            for _ in range(PILES_A_DECK)
        ],
        scrap=[],
        upgrades=[()] * seats,
        discards=[],
        round=0,
        to_play=[],
        turn=Turn(0, Phase.MOVEMENT),
        trails=[],
        battlefields=[],
        decks=decks,
        alien_deck=list(components.alien_deck),
        development_deck=list(components.development_deck),
        hands=[[] for _ in range(seats)],
        lost_cards=[],
    )
    dealer.announce(events.CityBuilt(components.homes[:seats]))
    turn.begin(state, dealer)
    turn.advance(state, dealer)
    return state


def _lay_out_city(components: Components, seats: int, dealer: Dealer) -> dict[Square, Tile]:
    fixed = {CENTRE: Tile.GIANT} | dict.fromkeys(components.homes[:seats], Tile.BASE)
    blocks = list((Counter(components.blocks) - Counter({Tile.FACTORY: seats})).elements())
    return {square: fixed.get(square) or dealer.draw(blocks) for square in CITY}
