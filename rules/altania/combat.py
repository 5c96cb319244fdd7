"""A battle, step by step: volleys, hits, retreats and the fall of a base."""

from msgspec.structs import replace

from rules.altania import city, developments, events
from rules.altania.components import (
    BASE_HITS,
    BATTLE_ROUND_LIMIT,
    BOUNTY_KR,
    CITY,
    FIRST_EDITION,
    WEAPONS,
    Card,
    Mecha,
    Tile,
)
from rules.altania.forces import force_at, hit_chance
from rules.altania.orders import FIRST_TO_LOSE
from rules.altania.state import (
    Battle,
    Ending,
    Plan,
    Position,
    Resolve,
    Stance,
    State,
    Step,
    Trail,
    Volley,
)
from rules.altania.units import ALIENS, Side, Unit
from rules.engine import Dealer, Seat, Square, distance


def current(position: Position) -> Battle:
    assert position.battle is not None, "asked only during a battle"
    return position.battle


def fighter(position: Position, side: Side) -> Unit | None:
    """The side's unit in the battle. A Home Base may fight without one."""
    square = current(position).square
    for unit in position.units.values():
        if unit.square == square and unit.side == side:
            return unit
    return None


def begin(state: State, square: Square, dealer: Dealer) -> None:
    attacker = state.turn.side
    defender = city.enemies(state, attacker)[square]
    if garrison := city.units_at(state, defender, square):
        city.join(state, garrison, dealer)
    state.battle, state.resolve = Battle(square, attacker, defender), Resolve.ONE_ROUND
    state.battlefields.append(square)
    (unit,) = city.units_at(state, attacker, square)
    at_base = city.is_home(state, defender, square)
    ours, theirs = force_at(state, attacker, square), force_at(state, defender, square)
    chances = hit_chance(ours, theirs), hit_chance(theirs, ours)
    dealer.announce(events.BattleBegan(unit, defender, fighter(state, defender), at_base, chances))


def asked(state: State) -> Seat | None:
    """Who must answer before the battle goes on. It depends on no card's face."""
    battle = current(state)
    unasked = (ALIENS, battle.defender) if state.plan else (ALIENS,)
    if battle.struck is not None:
        return None if battle.struck in unasked else battle.struck
    match battle.step:
        case Step.ENGAGE if battle.attacker != ALIENS:
            return battle.attacker
        case Step.BRACE if battle.defender not in unasked:
            # The first edition's records roll straight on unless the defender holds a card.
            # Its other defenders make their plan when they first have something to answer.
            plans_now = state.edition != FIRST_EDITION and needs_plan(state)
            return battle.defender if plans_now or state.hands[battle.defender] else None
        case Step.ATTACKER_MAY_RETREAT if battle.attacker != ALIENS and way_back(state):
            return battle.attacker if battle.round < BATTLE_ROUND_LIMIT else None
        case Step.DEFENDER_MAY_RETREAT if battle.defender not in unasked and ways_out(state):
            return battle.defender
    return None


def needs_plan(state: State) -> bool:
    """Whether the defender has yet to plan, and has a card, a way out or a choice of losses."""
    battle = current(state)
    if battle.planned or battle.defender == ALIENS:
        return False
    unit = fighter(state, battle.defender)
    mixed = unit is not None and len(set(unit.mechas)) > 1
    return bool(mixed or state.hands[battle.defender] or ways_out(state))


def carry_on(state: State, dealer: Dealer) -> None:
    """Play the battle's next step, in which nobody does anything that they need not."""
    battle = current(state)
    if state.plan and battle.struck == battle.defender:
        _take_hit_as_planned(state, state.plan, dealer)
        return
    if battle.struck is not None:
        take_hit(state, casualties(state)[-1], dealer)
        return
    first = battle.defender if battle.ambush else battle.attacker
    match battle.step:
        case Step.ENGAGE:
            battle.step = Step.BRACE
        case Step.BRACE:
            battle.step = Step.FIRST_VOLLEY
        case Step.DEFENDER_MAY_RETREAT:
            battle.step = Step.FIRST_VOLLEY
            if state.plan and takes_flight(state, state.plan.stance):
                refuge = state.plan.refuge or homeward(state)[0]
                retreat(state, battle.defender, refuge, dealer)
        case Step.FIRST_VOLLEY:
            battle.round += 1
            _fire(state, first, dealer)
            battle.step = Step.SECOND_VOLLEY
        case Step.SECOND_VOLLEY:
            _fire(state, battle.foe(first), dealer)
            battle.step = Step.ATTACKER_MAY_RETREAT
        case Step.ATTACKER_MAY_RETREAT if battle.round == BATTLE_ROUND_LIMIT:
            dealer.announce(events.BattleStalled(battle.round))
            retreat(state, battle.attacker, way_back(state) or _nearest_empty(state), dealer)
        case Step.ATTACKER_MAY_RETREAT:
            if battle.planned:
                dealer.announce(events.StandTested(battle.defender))
            battle.step = Step.DEFENDER_MAY_RETREAT


def casualties(position: Position) -> list[Mecha | None]:
    """The mechas that the pending hit could destroy, or just None if it only damages."""
    side = current(position).struck
    unit = None if side is None else fighter(position, side)
    return list(unit.mechas) if unit and unit.near_loss else [None]


def loss_is_near(position: Position, side: Side) -> bool:
    """Whether the next hit destroys one of the side's mechas, or its base."""
    unit = fighter(position, side)
    return unit.near_loss if unit else position.bases[side] == BASE_HITS - 1


def play_card(state: State, seat: Seat, card: Card, dealer: Dealer) -> None:
    """Ambush, Overcharge or Deflector."""
    battle = current(state)
    if card is Card.DEFLECTOR:
        _deflect(state, seat, dealer)
        return
    developments.spend(state, seat, card, dealer)
    if card is Card.AMBUSH:
        battle.ambush = True
    else:
        battle.overcharged += (seat,)


def take_hit(state: State, casualty: Mecha | None, dealer: Dealer) -> None:
    battle = current(state)
    side, battle.struck = battle.struck, None
    assert side is not None, "a hit is pending"
    battle.hits_taken += (side,)
    unit, volley = fighter(state, side), battle.volleys[-1]
    if unit is None:
        state.bases[side] += 1
        dealer.announce(events.BaseDamaged(side, state.bases[side]))
        volley = replace(volley, base_damage=state.bases[side])
    elif casualty is None:
        state.units[unit.id] = replace(unit, damage=unit.damage + 1)
        dealer.announce(events.UnitDamaged(state.units[unit.id]))
        volley = replace(volley, damage=unit.damage + 1)
    else:
        _destroy(state, unit, casualty, dealer)
        volley = replace(volley, casualty=casualty)
    _settle_volley(battle, volley, dealer, decisive=_is_gone(state, side))
    _end_if_gone(state, side, dealer)


def ways_back(position: Position) -> list[Square]:
    """The squares of the attacker's path on which it may stop, the last first."""
    battle = current(position)
    unit = fighter(position, battle.attacker)
    for side, path in reversed(position.trails):
        if unit and side == battle.attacker and path[-1] == battle.square:
            return city.havens(position, unit, path[-2::-1])
    return []


def way_back(position: Position) -> Square | None:
    """Where the attacker may retreat to."""
    return next(iter(ways_back(position)), None)


def ways_out(position: Position) -> list[Square]:
    """Where the defender may retreat to."""
    battle = current(position)
    unit = fighter(position, battle.defender)
    return city.havens(position, unit, city.NEIGHBOURS[battle.square]) if unit else []


def homeward(position: Position) -> list[Square]:
    """Where a plan or an order may take the defender, the nearest to home first: never off it."""
    battle = current(position)
    home = position.components.homes[battle.defender]
    if battle.square == home:
        return []
    return sorted(ways_out(position), key=lambda square: distance(square, home))


def refuges(position: Position) -> list[Square]:
    """The best way home that joins nobody, and then the best of all, if that is another."""
    side, squares = current(position).defender, homeward(position)
    free = [square for square in squares if not city.settled_at(position, side, square)]
    return list(dict.fromkeys(free[:1] + squares[:1]))


def takes_flight(position: Position, stance: Stance) -> bool:
    """Whether the stance has the defender retreat now."""
    if stance is Stance.NEVER or not homeward(position):
        return False
    return stance is Stance.ALWAYS or loss_is_near(position, current(position).defender)


def retreat(state: State, side: Side, to: Square, dealer: Dealer) -> None:
    (unit,) = city.units_at(state, side, current(state).square)
    state.units[unit.id] = replace(unit, square=to)
    state.trails.append(Trail(side, (unit.square, to)))
    dealer.announce(events.Retreated(unit, to))
    city.join(state, [each for each in city.units_at(state, side, to) if not each.new], dealer)
    _end_if_gone(state, side, dealer)


def _take_hit_as_planned(state: State, plan: Plan, dealer: Dealer) -> None:
    seat = current(state).defender
    deflects = Card.DEFLECTOR in plan.cards and Card.DEFLECTOR in state.hands[seat]
    if deflects and loss_is_near(state, seat):
        play_card(state, seat, Card.DEFLECTOR, dealer)
    else:
        mechas = filter(None, casualties(state))
        take_hit(state, min(mechas, key=FIRST_TO_LOSE[plan.loss], default=None), dealer)


def _fire(state: State, side: Side, dealer: Dealer) -> None:
    battle = current(state)
    firer = force_at(state, side, battle.square)
    target = force_at(state, battle.foe(side), battle.square)
    attack, defence = [], []
    for weapon, fired, stopping in zip(WEAPONS, firer.weapons, target.defences, strict=True):
        attack.append(tuple(map(dealer.roll, [weapon.die] * fired)))
        defence.append(tuple(map(dealer.roll, [weapon.defence_die] * stopping)) if fired else ())
    volley = Volley(side, tuple(attack), tuple(defence), target.health)
    battle.volleys += (volley,)
    dealer.announce(events.Fired(battle.round, volley))
    if volley.hits:
        battle.struck = battle.foe(side)
    else:
        _settle_volley(battle, volley, dealer)


def _deflect(state: State, seat: Seat, dealer: Dealer) -> None:
    battle = current(state)
    developments.discard(state, seat, Card.DEFLECTOR)
    dealer.announce(events.Deflected(seat, Card.DEFLECTOR))
    battle.struck = None
    _settle_volley(battle, replace(battle.volleys[-1], deflected=True), dealer)


def _settle_volley(
    battle: Battle, volley: Volley, dealer: Dealer, *, decisive: bool = False
) -> None:
    """Keep what came of the latest volley, and tell the round if that completes it."""
    battle.volleys = (*battle.volleys[:-1], volley)
    if decisive or len(battle.latest_volleys) == 2:
        dealer.announce(events.RoundFought(battle.round, battle.latest_volleys))


def _destroy(state: State, unit: Unit, casualty: Mecha, dealer: Dealer) -> None:
    newest = max(index for index, mecha in enumerate(unit.mechas) if mecha == casualty)
    if left := unit.mechas[:newest] + unit.mechas[newest + 1 :]:
        state.units[unit.id] = replace(unit, mechas=left, damage=len(left))
    else:
        del state.units[unit.id]
    state.scrap.append(casualty)
    current(state).losses += ((unit.side, casualty),)
    dealer.announce(events.MechaDestroyed(unit.side, casualty))


def _nearest_empty(state: State) -> Square:
    taken = {
        *(state.components.homes[seat] for seat in state.bases),
        *(u.square for u in state.units.values()),
    }
    empty = (square for square in CITY if square not in taken)
    return min(empty, key=lambda square: distance(square, current(state).square))


def _is_gone(state: State, side: Side) -> bool:
    """Whether the side has nothing left on the square."""
    at_home = city.is_home(state, side, current(state).square)
    return not (at_home and state.bases[side] < BASE_HITS) and not fighter(state, side)


def _end_if_gone(state: State, side: Side, dealer: Dealer) -> None:
    if not _is_gone(state, side):
        return
    battle = current(state)
    state.battle, state.plan, state.turn.hand_offered = None, None, False
    winner, loser = _toll(battle, battle.foe(side)), _toll(battle, side)
    dealer.announce(events.BattleEnded(battle.square, battle.round, winner, loser))
    if state.bases.get(side) == BASE_HITS:
        _eliminate(state, side, dealer)
    for hunter, hunted in ((winner, loser), (loser, winner)):
        if hunted.lost and city.has_upgrade(state, hunter.side, Card.BOUNTY):
            bounty = BOUNTY_KR * len(hunted.lost)
            state.kr[hunter.side] += bounty
            dealer.announce(events.BountyPaid(hunter.side, bounty))
    if not state.bases:
        state.ending = Ending.BASES_DESTROYED
    elif state.landing and not city.units_of(state, ALIENS):
        state.ending = Ending.ALIENS_DESTROYED


def _toll(battle: Battle, side: Side) -> events.Toll:
    lost = tuple(mecha for owner, mecha in battle.losses if owner == side)
    return events.Toll(side, battle.hits_taken.count(side), lost)


def _eliminate(state: State, seat: Seat, dealer: Dealer) -> None:
    del state.bases[seat]
    state.fallen.append(seat)
    state.tiles[state.components.homes[seat]] = Tile.ABANDONED
    for unit in city.units_of(state, seat):
        state.scrap += state.units.pop(unit.id).mechas
    state.lost_cards += state.hands[seat]
    state.discards += state.upgrades[seat]
    state.hands[seat], state.upgrades[seat], state.kr[seat] = [], (), 0
    state.to_play = [side for side in state.to_play if side != seat]
    too_late = state.landing and state.edition == FIRST_EDITION
    if state.bases and not too_late:
        state.commander = seat
    dealer.announce(events.Eliminated(seat, commands=state.commander == seat))
