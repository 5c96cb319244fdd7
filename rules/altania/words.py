"""The position in words."""

from rules.altania import aliens, city, combat
from rules.altania.components import (
    ALIEN_TURN_LIMIT,
    BASE_HITS,
    EFFECTS,
    EMPTY_PILES_FOR_LANDING,
    FIRST_EDITION,
    HOME_REPAIR,
    PILES_A_DECK,
    ROUND_LIMIT,
    WEAPONS,
    Dice,
    Tile,
    dice,
)
from rules.altania.forces import force_at, force_of, hit_chance
from rules.altania.mining_and_repair import income
from rules.altania.state import Battle, Pile, View, Volley
from rules.altania.unit_words import armament, percent, side_name, statistics, unit_name, whose
from rules.altania.units import ALIENS, Side, Unit
from rules.engine import Seat, Square, count, distance, listed, sentence_case, who

CITY, MARKET = "Whole city", "Market"
_SQUARES_NAMED = 2
_NOTATION = (
    "Units read: square, ×mechas, health/move, weapons/defences, damage. "
    "L is a laser, S a slug and M a missile; a defence has the letter of what it stops."
)


def status(view: View, seat: Seat) -> str:
    if seat not in view.bases:
        return "commands the aliens" if seat == view.commander else "eliminated"
    mechas = sum(len(unit.mechas) for unit in city.units_of(view, seat))
    hand = f", {count(view.hand_sizes[seat], 'card')}" if view.hand_sizes[seat] else ""
    return f"{view.kr[seat]} Kr (+{income(view, seat)}), {count(mechas, 'mecha')}{hand}"


def secrets(view: View) -> str:
    held = (
        f"{card} ×2" if view.hand.count(card) > 1 else card for card in dict.fromkeys(view.hand)
    )
    return f"Development cards: {', '.join(held)}" if view.hand else ""


def caption(view: View) -> str:
    lines = ["The ruined city, 7 squares by 7.", _clock(view)]
    for side in sides(view):
        squares = dict.fromkeys(str(unit.square) for unit in city.units_of(view, side))
        base = f"base on {view.components.homes[side]}, " if side != ALIENS else ""
        lines.append(
            f"{sentence_case(side_name(side))}: {base}units on {', '.join(squares) or 'no square'}."
        )
    return " ".join(lines)


def describe(view: View) -> str:
    lines = [f"Columns run a to g, west to east, and rows 1 to 7, south to north. {_clock(view)}"]
    for tile in (Tile.GIANT, Tile.FACTORY, Tile.LAB, Tile.METEOROID):
        squares = " ".join(str(square) for square, each in view.tiles.items() if each is tile)
        lines.append(f"{sentence_case(tile)}, {view.components.yields[tile]} Kr: {squares}.")
    lines.append(_NOTATION)
    lines += [_side_in_brief(view, side) for side in sides(view)]
    lines.append(f"For sale: {'; '.join(map(_pile_in_brief, view.piles))}.")
    lines += [f"{who(seat)}: {status(view, seat)}." for seat in view.fallen]
    lines += _latest_events(view)
    if view.battle:
        lines += _battle_in_full(view, view.battle)
    return "\n".join(lines)


def sides(view: View) -> list[Side]:
    """Those still in the game."""
    return [*view.bases, ALIENS] if city.units_of(view, ALIENS) else [*view.bases]


def stacks_title(side: Side) -> str:
    return f"{sentence_case(whose(side))} stacks"


def sheets(view: View) -> dict[str, str]:
    return {CITY: describe(view), MARKET: _market(view)} | {
        stacks_title(side): _stacks(view, side) for side in sides(view)
    }


def prospects(view: View, square: Square, *arriving: Unit) -> str:
    """The mover's chances in a battle there, short enough to go beside a choice."""
    side = view.turn.side
    ours = force_at(view, side, square, *arriving)
    theirs = force_at(view, city.enemies(view, side)[square], square)
    return (
        f"You hit {percent(hit_chance(ours, theirs))} and need {count(theirs.hits_left, 'hit')}; "
        f"they hit {percent(hit_chance(theirs, ours))} and need {ours.hits_left}. "
        f"Health {ours.health} against {theirs.health}"
    )


def target(view: View, square: Square) -> str:
    """What the mover would attack there."""
    side = city.enemies(view, view.turn.side)[square]
    mechas = [mecha for unit in city.units_at(view, side, square) for mecha in unit.mechas]
    if city.is_home(view, side, square):
        return f"{whose(side)} Home Base"
    return f"{whose(side)} {mechas[0].name if len(mechas) == 1 else f'stack of {len(mechas)}'}"


def ground(view: View, side: Side, square: Square, unit: Unit | None = None) -> str:
    """The square, with what the side would gain by having this unit, or another, on it."""
    tile = view.tiles[square]
    name, kr = sentence_case(tile), view.components.yields[tile]
    if side == ALIENS:
        steps = min(distance(square, view.components.homes[seat]) for seat in view.bases)
        return f"{name}, {count(steps, 'square')} from the nearest Home Base"
    if city.is_home(view, side, square):
        return f"{name}, no extra Kr; repairs {HOME_REPAIR}"
    if kr and any(friend != unit for friend in city.units_at(view, side, square)):
        return f"{name}, no extra Kr"
    return f"{name}, {kr} Kr a turn"


def joins(view: View, side: Side) -> str:
    """What ending Movement now would join, if anything."""
    squares = [unit.square for unit in city.units_of(view, side)]
    shared = [square for square in dict.fromkeys(squares) if squares.count(square) > 1]
    if len(shared) > _SQUARES_NAMED:
        return f"Your units on {len(shared)} squares join for good"
    return f"Your units on {listed(shared)} join for good" if shared else ""


def alien_goal(view: View) -> str:
    if len(view.bases) == 1 or view.edition == FIRST_EDITION:
        return "You win if every Home Base falls."
    return "Whoever falls next takes over command."


def briefing(view: View) -> str:
    """The battle as it stands, in brief: the picture shows each side's dice."""
    battle = combat.current(view)
    lines = [
        f"{'You' if volley.side == view.seat else 'They'} rolled {volley.total} "
        f"against health {volley.health}: {_in_a_word(volley)}."
        for volley in battle.latest_volleys
    ] or [_opening(view, battle)]
    for side in sorted((battle.attacker, battle.defender), key=lambda side: side != view.seat):
        ours, theirs = (force_at(view, each, battle.square) for each in (side, battle.foe(side)))
        lines.append(
            f"{'You' if side == view.seat else 'They'} hit {percent(hit_chance(ours, theirs))} "
            f"and need {count(theirs.hits_left, 'hit')}."
        )
    if view.seat is not None and battle.struck is None and combat.loss_is_near(view, view.seat):
        stake = "a mecha" if combat.fighter(view, view.seat) else "your base"
        lines.append(f"Their next hit costs you {stake}.")
    return "\n".join(lines)


def _in_a_word(volley: Volley) -> str:
    if volley.deflected:
        return "deflected"
    return "hit" if volley.hits else "miss"


def _opening(view: View, battle: Battle) -> str:
    if battle.attacker == view.seat:
        return f"You attack {target(view, battle.square)} on {battle.square}."
    (attacker,) = city.units_at(view, battle.attacker, battle.square)
    return f"{sentence_case(unit_name(attacker))} attacks {battle.square}."


def _battle_in_full(view: View, battle: Battle) -> list[str]:
    lines = [f"A battle is being fought on {battle.square}."]
    for side in (battle.attacker, battle.defender):
        ours, theirs = (force_at(view, each, battle.square) for each in (side, battle.foe(side)))
        lines.append(
            f"{sentence_case(side_name(side))}: health {ours.health}; "
            f"{armament(ours.weapons, ours.defences)}. {percent(hit_chance(ours, theirs))} to hit, "
            f"{count(ours.hits_left, 'hit')} from destruction."
        )
    return lines


def _latest_events(view: View) -> list[str]:
    moves = ", ".join(f"{path[0]} to {path[-1]}" for _, path in view.trails)
    lines = [f"Last moves: {moves}."] if moves else []
    if view.battlefields:
        lines.append(f"Last battles: {listed(view.battlefields)}.")
    if view.turn.chosen:
        unit = view.units[view.turn.chosen]
        lines.append(f"The {unit.name} on {unit.square} is about to move.")
    return lines


def _clock(view: View) -> str:
    if view.landing:
        return f"Round {view.round}. Alien turns so far: {view.alien_turns} of {ALIEN_TURN_LIMIT}."
    return (
        f"Round {view.round}, with {count(aliens.empty_piles(view), 'pile')} empty. "
        f"The aliens land at {EMPTY_PILES_FOR_LANDING}, or after round {ROUND_LIMIT}."
    )


def _side_in_brief(view: View, side: Side) -> str:
    units = "; ".join(map(_unit_in_brief, city.units_of(view, side))) or "no units"
    if side == ALIENS:
        return f"Aliens: {units}."
    damage = f" ({view.bases[side]} damage)" if view.bases[side] else ""
    cards = [count(view.hand_sizes[side], "card")] if view.hand_sizes[side] else []
    facts = [
        f"{view.kr[side]} Kr (+{income(view, side)})",
        *cards,
        f"base {view.components.homes[side]}{damage}",
        *view.upgrades[side],
    ]
    return f"{who(side)}, {', '.join(facts)}: {units}."


def _unit_in_brief(unit: Unit) -> str:
    force = force_of(unit)
    size = f" ×{len(unit.mechas)}" if len(unit.mechas) > 1 else ""
    damage = f" −{unit.damage}" if unit.damage else ""
    arms = f"{_letters(force.weapons)}/{_letters(force.defences)}"
    roaming = " roaming" if unit.roams else ""
    return f"{unit.square}{size} {force.health}/{unit.speed} {arms}{damage}{roaming}"


def _pile_in_brief(pile: Pile) -> str:
    if not (mecha := pile.top):
        return "face down" if pile.size else "empty"
    arms = f"{_letters(dice(mecha.weapons))}/{_letters(dice(mecha.defences))}"
    return f"{mecha.name} {mecha.price} Kr {mecha.health}/{mecha.move} {arms} ({pile.size} left)"


def _letters(numbers: Dice) -> str:
    pairs = zip(WEAPONS, numbers, strict=True)
    return "".join(f"{n if n > 1 else ''}{weapon.letter}" for weapon, n in pairs if n) or "0"


def pile_order(index: int) -> str:
    """Which of its deck's two piles this is."""
    return ("first", "second")[index % PILES_A_DECK]


def _market(view: View) -> str:
    lines = []
    for index, (weight, mecha, size) in enumerate(view.piles):
        top = f" **{mecha.name}**, {mecha.price} Kr; {statistics(mecha)}." if mecha else ""
        lines.append(f"The {pile_order(index)} {weight} pile has {count(size, 'card')}.{top}")
    lines.append(f"Development cards: {view.cards_left} left, at {view.components.card_price} Kr.")
    lines.append(f"Cards discarded: {listed(sorted(view.discards))}.")
    lines += [
        f"A {each.name} rolls a d{each.die}, and {each.defence} takes off a d{each.defence_die}."
        for each in WEAPONS
    ]
    return "\n".join(lines)


def _stacks(view: View, side: Side) -> str:
    lines = []
    if side != ALIENS:
        home = view.components.homes[side]
        lines.append(f"Home Base on {home}: {view.bases[side]} damage of {BASE_HITS}.")
        lines += [f"{card}: {EFFECTS[card]}." for card in view.upgrades[side]]
    for unit in city.units_of(view, side):
        force = force_of(unit)
        roaming = " (roaming)" if unit.roams else ""
        lines.append(
            f"**{unit.square}**{roaming}: "
            f"{listed(mecha.name for mecha in unit.mechas)}. "
            f"Health {force.health}, move {unit.speed}, damage {unit.damage}; "
            f"{armament(force.weapons, force.defences)}."
        )
    return "\n".join(lines)
