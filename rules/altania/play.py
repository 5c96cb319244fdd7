"""Set-up, and which question is being asked."""

from collections import Counter

from rules.altania import combat, events, turn
from rules.altania.buying import Purchase
from rules.altania.components import (
    ALIEN_DECK,
    BLOCKS,
    CENTRE,
    CITY,
    DEVELOPMENT_DECK,
    HOMES,
    PILES_A_DECK,
    STARTING_KR,
    Tile,
    Weight,
    mecha_deck,
    pile_size,
)
from rules.altania.fighting import Brace, Engage, HoldGround, PickBattle, PressOn, TakeHit
from rules.altania.moving import MoveAlien, MoveUnit, PickAlien, PickUnit, RunAlgorithm
from rules.altania.pieces import ALIENS, Phase, Pile, Step, Turn
from rules.altania.state import State
from rules.engine import AnyDecision, Dealer, Picks
from rules.engine.squares import Square

_BATTLE_QUESTIONS: dict[Step, type[AnyDecision]] = {
    Step.ENGAGE: Engage,
    Step.BRACE: Brace,
    Step.ATTACKER_MAY_RETREAT: PressOn,
    Step.DEFENDER_MAY_RETREAT: HoldGround,
}


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    decks = {weight: mecha_deck(weight, seats) for weight in Weight}
    state = State(
        seats=seats,
        tiles=_lay_out_city(seats, dealer),
        units={},
        units_made=0,
        kr=list(STARTING_KR[seats]),
        bases=dict.fromkeys(range(seats), 0),
        fallen=[],
        piles=[
            Pile(weight, dealer.draw(deck), pile_size(weight, seats))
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
        alien_deck=list(ALIEN_DECK),
        development_deck=list(DEVELOPMENT_DECK),
        hands=[[] for _ in range(seats)],
        lost_cards=[],
    )
    dealer.announce(events.CityBuilt(HOMES[:seats]))
    turn.begin(state, dealer)
    turn.advance(state, dealer)
    return state


def decisions(state: State) -> list[AnyDecision]:
    if state.ending:
        return []
    if battle := state.battle:
        seat = combat.asked(state)
        assert seat is not None, "a battle rests only where someone must answer"
        return [_BATTLE_QUESTIONS[battle.step](seat) if battle.struck is None else TakeHit(seat)]
    return [_alien_question(state) if state.turn.side == ALIENS else _human_question(state)]


def _human_question(state: State) -> AnyDecision:
    seat = state.turn.side
    match state.turn.phase:
        case Phase.MOVEMENT:
            return PickUnit(seat) if state.turn.chosen is None else MoveUnit(seat)
        case Phase.COMBAT:
            return PickBattle(seat)
        case _:
            return Purchase(seat)


def _alien_question(state: State) -> AnyDecision:
    seat = state.commander
    if seat is None:
        return RunAlgorithm(state.fallen[-1] if state.fallen else 0)
    if state.turn.phase is Phase.COMBAT:
        return PickBattle(seat)
    return PickAlien(seat) if state.turn.chosen is None else MoveAlien(seat)


def _lay_out_city(seats: int, dealer: Dealer) -> dict[Square, Tile]:
    fixed = {CENTRE: Tile.GIANT} | dict.fromkeys(HOMES[:seats], Tile.BASE)
    blocks = list((Counter(BLOCKS) - Counter({Tile.FACTORY: seats})).elements())
    return {square: fixed.get(square) or dealer.draw(blocks) for square in CITY}
