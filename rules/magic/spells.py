"""Casting. A spell always takes the weakest die that will do, since a stronger is never worse."""

from collections.abc import Iterator
from functools import lru_cache

from rules.engine import Dealer, Label, listed, who
from rules.magic import events
from rules.magic.choices import TurnChoice, detail
from rules.magic.components import (
    COST,
    FOCUS,
    SCHOOLS,
    Components,
    Item,
    Monster,
    Place,
    Spell,
    Ware,
)
from rules.magic.events import Power
from rules.magic.missions import arrive, count_kill, errands_at, without
from rules.magic.routes import routes
from rules.magic.state import State, Turn, View, Wizard


class Teleport(TurnChoice, frozen=True):
    to: Place
    via: Place
    """The last place on the way."""
    die: int
    in_boots: bool = False

    def label(self, view: View) -> Label:
        side = (
            f" via {self.via}"
            if self.to in view.monsters and self.via != view.acting[0].place
            else ""
        )
        boots = " in Boots" if self.in_boots else ""
        notes = [f"Spend the {self.die}", *sights_at(view, self.to)]
        group = "" if errands_at(view, self.to) else "Teleport to a place"
        return Label(f"Teleport to {self.to}{side}{boots}", detail(notes), group)

    def apply(self, state: State, dealer: Dealer) -> None:
        wizard, turn = state.acting
        lairs = frozenset(state.monsters)
        ways = routes(state.components, wizard.place, wizard.retreat, lairs, turn.flying)
        path = ways[self.to, self.via]
        power = _spend(state, self.die, (Item.BOOTS,) if self.in_boots else ())
        turn.boots_used |= self.in_boots
        crossed = tuple(place for place in path[1:-1] if place in state.components.encounters)
        met = state.monsters.get(self.to)
        dealer.announce(events.Teleported(turn.seat, power, path, crossed, met))
        arrive(state, path, dealer)


class Attack(TurnChoice, frozen=True):
    school: Spell
    die: int

    def label(self, view: View) -> Label:
        wizard, turn = view.acting
        monster = view.monsters[wizard.place]
        slays = not monster.tough or turn.wounded == wizard.place
        then = errands_at(view, wizard.place) if slays else ["it needs a second hit this turn"]
        return Label(
            f"{'Slay' if slays else 'Wound'} the {monster.name} with {self.school}",
            detail([f"Spend the {self.die}", *then]),
        )

    def apply(self, state: State, dealer: Dealer) -> None:
        wizard, turn = state.acting
        monster = state.monsters[wizard.place]
        power = _spend(state, self.die, _focus(wizard, self.school))
        turn.just_arrived = False
        slays = not monster.tough or turn.wounded == wizard.place
        dealer.announce(events.MonsterHit(turn.seat, self.school, power, monster, slays))
        if not slays:
            turn.wounded = wizard.place
            return
        state.slain.append(state.monsters.pop(wizard.place))
        for freed in state.wizards:
            if freed.place == wizard.place:
                freed.retreat = None
        count_kill(state, turn.seat, dealer)
        turn.must_step = True


class Enchant(TurnChoice, frozen=True):
    """Luck, Shield or Fly."""

    spell: Spell
    die: int

    def label(self, view: View) -> Label:
        effect = view.components.effects[self.spell]
        return Label(f"Cast {self.spell}", f"Spend the {self.die} · {effect}")

    def apply(self, state: State, dealer: Dealer) -> None:
        wizard, turn = state.acting
        dealer.announce(events.Enchanted(turn.seat, self.spell, _spend(state, self.die)))
        match self.spell:
            case Spell.LUCK:
                turn.lucky = True
            case Spell.SHIELD:
                wizard.shielded = True
            case Spell.FLY:
                turn.flying = True


class UncorkGale(TurnChoice, frozen=True):
    def label(self, view: View) -> Label:
        bonus = view.components.bonuses[Item.GALE]
        return Label(f"Uncork the {Item.GALE}", f"+{bonus} to your next spell this turn")

    def apply(self, state: State, dealer: Dealer) -> None:
        wizard, turn = state.acting
        wizard.items = without(wizard.items, Item.GALE)
        turn.gale_loose = True
        dealer.announce(events.GaleUncorked(turn.seat))


def teleports(state: State | View) -> tuple[Teleport, ...]:
    wizard, turn = state.acting
    if not turn.dice:
        return ()
    components = state.components
    return teleports_from(
        components,
        wizard.place,
        wizard.retreat,
        frozenset(state.monsters),
        turn.flying,
        turn.dice,
        components.bonus(boosts(turn)),
        Item.BOOTS in wizard.items and not turn.boots_used,
    )


def attacks(state: State | View) -> Iterator[Attack]:
    """A first hit on a tough monster is left out when no second could follow."""
    wizard, turn = state.acting
    monster = state.monsters.get(wizard.place)
    if not monster:
        return
    components = state.components
    needs = dice_needed(monster, wizard, components)
    first_of_two = monster.tough and turn.wounded != wizard.place
    for hit in _hits(needs, turn, components):
        left = without(turn.dice, hit.die)
        if not first_of_two or _can_reach(min(needs.values()), left, wizard, components):
            yield hit


def futile_wounds(state: State) -> list[Attack]:
    """The first hits that `attacks` leaves out although a die would remain."""
    wizard, turn = state.acting
    monster = state.monsters.get(wizard.place)
    if not monster or len(turn.dice) < 2:
        return []
    hits = _hits(dice_needed(monster, wizard, state.components), turn, state.components)
    return [hit for hit in hits if hit not in attacks(state)]


def _hits(needs: dict[Spell, int], turn: Turn, components: Components) -> Iterator[Attack]:
    boost = components.bonus(boosts(turn))
    for school, needed in needs.items():
        if die := weakest(turn.dice, needed - boost):
            yield Attack(school, die)


def dice_needed(monster: Monster, wizard: Wizard, components: Components) -> dict[Spell, int]:
    """For each of the wizard's schools, the least die that hits."""
    return {
        school: monster.defence(school) - components.bonus(_focus(wizard, school))
        for school in wizard.spells
        if school in SCHOOLS
    }


def step_on(state: State, place: Place, dealer: Dealer) -> None:
    """The free move that follows a kill."""
    wizard, turn = state.acting
    turn.must_step = False
    dealer.announce(events.Stepped(turn.seat, place, state.monsters.get(place)))
    arrive(state, (wizard.place, place), dealer)


def enchantments(state: State) -> Iterator[Enchant | UncorkGale]:
    """Those that could change nothing are left out, such as Luck or Fly with the last die."""
    wizard, turn = state.acting
    boost = state.components.bonus(boosts(turn))
    for spell in wizard.spells:
        die = weakest(turn.dice, COST[spell] - boost) if spell in COST else None
        if die and _could_matter(spell, wizard, turn):
            yield Enchant(spell, die)
    if turn.dice and Item.GALE in wizard.items and not turn.gale_loose:
        yield UncorkGale()


def boosts(turn: Turn) -> tuple[Ware, ...]:
    """What will add to the next spell."""
    luck = (Spell.LUCK,) if turn.lucky else ()
    return (*luck, Item.GALE) if turn.gale_loose else luck


def sights_at(view: View, place: Place) -> list[str]:
    """What a wizard would find there, for the label of a choice."""
    monster = view.monsters.get(place)
    danger = [f"the {monster.name} needs {what_slays(view, place)}"] if monster else []
    return [*errands_at(view, place), *danger, *company_at(view, place)]


def company_at(view: View, place: Place) -> list[str]:
    """The rivals and the shop that are there."""
    _, turn = view.acting
    shop = {Place.ACADEMY: ["spells for sale"], Place.MARKETPLACE: ["items for sale"]}
    rivals = [
        who(seat)
        for seat, rival in enumerate(view.wizards)
        if rival.place == place and seat != turn.seat
    ]
    company = [f"meet {listed(rivals)}"] if rivals else []
    return [*company, *shop.get(place, [])]


def what_slays(view: View, place: Place) -> str:
    """The dice that the acting wizard needs for the monster there: 'two dice of 4 or more'."""
    wizard, turn = view.acting
    monster = view.monsters[place]
    needed = min(dice_needed(monster, wizard, view.components).values())
    dice = "two dice" if monster.tough and turn.wounded != place else "a die"
    return f"{dice} of {needed} or more"


@lru_cache(maxsize=4096)
def teleports_from(
    components: Components,
    start: Place,
    retreat: Place | None,
    lairs: frozenset[Place],
    flying: bool,
    dice: tuple[int, ...],
    boost: int,
    has_boots: bool,
) -> tuple[Teleport, ...]:
    """The Boots are offered only where they reach farther or save a stronger die."""
    found, boots = [], components.bonuses[Item.BOOTS]
    for (to, via), path in routes(components, start, retreat, lairs, flying).items():
        needed = len(path) - 1 - boost
        barefoot = weakest(dice, needed)
        booted = weakest(dice, needed - boots) if has_boots else barefoot
        if booted is None:
            break
        if booted != barefoot:
            found.append(Teleport(to, via, booted, in_boots=True))
        if barefoot:
            found.append(Teleport(to, via, barefoot))
    return tuple(found)


def _can_reach(power: int, dice: tuple[int, ...], wizard: Wizard, components: Components) -> bool:
    """Whether one spell could have that power, with all the help that the wizard has."""
    gale = components.bonuses[Item.GALE] if Item.GALE in wizard.items else 0
    lucky = Spell.LUCK in wizard.spells and len(dice) > 1 and dice[-2] >= COST[Spell.LUCK]
    luck = components.bonuses[Spell.LUCK] if lucky else 0
    return bool(dice) and dice[-1] + gale + luck >= power


def _could_matter(spell: Spell, wizard: Wizard, turn: Turn) -> bool:
    if spell is Spell.SHIELD:
        return not wizard.shielded
    return len(turn.dice) > 1 and not (spell is Spell.FLY and turn.flying)


def weakest(dice: tuple[int, ...], needed: int) -> int | None:
    for die in dice:
        if die >= needed:
            return die
    return None


def _focus(wizard: Wizard, school: Spell) -> tuple[Item, ...]:
    return (FOCUS[school],) if FOCUS[school] in wizard.items else ()


def _spend(state: State, die: int, items: tuple[Item, ...] = ()) -> Power:
    _, turn = state.acting
    power = Power.of(die, boosts(turn) + items, state.components)
    turn.dice = without(turn.dice, die)
    turn.lucky = turn.gale_loose = False
    return power
