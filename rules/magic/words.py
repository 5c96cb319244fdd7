"""The position in words."""

from rules.engine import Seat, count, listed, seat_letter, who
from rules.magic.components import COST, OPEN_MISSIONS, PRICE, ROUND_LIMIT, Item, Monster, Spell
from rules.magic.shops import in_stock
from rules.magic.spells import boosts
from rules.magic.state import View, missions_to_end, will_miss_turn

SPELLBOOKS, SHOPS, BESTIARY = "Spellbooks", "Shops", "Bestiary"


def status(view: View, seat: Seat) -> str:
    wizard = view.wizards[seat]
    if not wizard.spells:
        return "spells chosen" if seat in view.sealed_by else "choosing spells"
    dazed = ", misses a turn" if will_miss_turn(view, seat) else ""
    cargo = f", carries {listed(each.cargo for each in wizard.cargo)}" if wizard.cargo else ""
    kit = ", ".join(["/".join(wizard.spells), *wizard.items])
    return f"{wizard.gold} gold, {kit}{cargo}{dazed}"


def warning(view: View) -> str:
    """A duel can be lost at any time, so the end of the next round counts too."""
    needed, lost_duel = missions_to_end(view), "a lost duel could cost you your last turn"
    if needed <= 0:
        return "This round is the last: too few missions are left to post three."
    if view.round == ROUND_LIMIT:
        return f"This round is the last: the limit is {ROUND_LIMIT}."
    still_open = OPEN_MISSIONS - view.missions.count(None)
    if needed <= still_open:
        more = count(needed, "more mission is", "more missions are")
        return f"This round is the last if {more} completed in it."
    if view.round == ROUND_LIMIT - 1:
        return f"Next round is the last, so {lost_duel}."
    if needed <= still_open + OPEN_MISSIONS:
        ending = count(needed, "more mission ends", "more missions end")
        return f"{ending} the game, so {lost_duel}."
    return ""


def caption(view: View) -> str:
    places = (f"{seat_letter(seat)} at the {each.place}" for seat, each in enumerate(view.wizards))
    realm = f"A map of {len(view.components.places)} territories."
    wizards = f"Wizards: {listed(places)}."
    return " ".join([realm, _round(view), wizards, *_missions(view), _monsters(view)])


def describe(view: View) -> str:
    roads = "; ".join("–".join(path) for path in view.components.highways)
    lines = [_round(view), f"Roads: {roads}.", _monsters(view), *_missions(view)]
    lines += [f"{who(seat)}: {_wizard(view, seat)}." for seat in range(len(view.wizards))]
    if view.sealed:
        lines.append(f"You chose {listed(view.sealed)}.")
    if view.by_age:
        lines.append(f"Youngest first: {', '.join(map(seat_letter, view.by_age))}.")
    if trip := view.latest_trip:
        lines.append(f"Latest trip, by {seat_letter(trip.seat)}: {'–'.join(trip.path)}.")
    return "\n".join([*lines, *_turn(view)])


def sheets(view: View) -> dict[str, str]:
    spellbooks = [f"{who(seat)}: {_belongings(view, seat)}." for seat in range(len(view.wizards))]
    effects = view.components.effects
    shops = [
        f"**Academy**, {PRICE} gold each",
        *(f"{spell} ({_cost(spell)}): {effects[spell]}." for spell in Spell),
        f"**Marketplace**, {PRICE} gold each",
        *(f"{item} ({in_stock(view, item)} left): {effects[item]}." for item in Item),
    ]
    bestiary = [
        "Defences are Dark/Fire/Life. A tough monster needs two hits in one turn.",
        *(f"- {monster}: {whereabouts(view, monster)}" for monster in view.components.monsters),
    ]
    reference = {SHOPS: "\n".join(shops), BESTIARY: "\n".join(bestiary)}
    return {SPELLBOOKS: "\n".join(spellbooks), **reference} if view.round else reference


def _cost(spell: Spell) -> str:
    return f"a die of {COST[spell]}+" if spell in COST else "combat magic"


def whereabouts(view: View, monster: Monster) -> str:
    for place, met in view.monsters.items():
        if met == monster:
            return f"at the {place}"
    return "slain" if monster in view.slain else "in the deck"


def _round(view: View) -> str:
    if not view.round:
        return "The wizards are choosing their spells."
    to_come = count(view.missions_to_come, "mission")
    last = " (the last)" if view.last_round else ""
    return f"Round {view.round}{last}, winds {listed(view.winds)}, {to_come} to come."


def _monsters(view: View) -> str:
    lairs = (f"{place} {view.monsters.get(place, 'clear')}" for place in view.components.encounters)
    return f"Monsters (Dark/Fire/Life): {', '.join(lairs)}."


def _missions(view: View) -> list[str]:
    return [
        f"Mission {n}: {mission.text(view.components.needs_kill(mission))}."
        for n, mission in enumerate(view.missions, 1)
        if mission
    ]


def _wizard(view: View, seat: Seat) -> str:
    wizard = view.wizards[seat]
    retreat = f" (way out: {wizard.retreat})" if wizard.retreat else ""
    return f"{wizard.place}{retreat}; {_belongings(view, seat)}"


def _belongings(view: View, seat: Seat) -> str:
    wizard = view.wizards[seat]
    parts = [
        f"{wizard.gold} gold",
        ", ".join(wizard.spells),
        ", ".join(wizard.items),
        f"carries {listed(mission.cargo for mission in wizard.cargo)}" if wizard.cargo else "",
        "shielded" if wizard.shielded else "",
        "misses a turn" if will_miss_turn(view, seat) else "dazed" if wizard.dazed else "",
    ]
    return "; ".join(filter(None, parts))


def _turn(view: View) -> list[str]:
    if view.turn is None:
        return []
    turn = view.turn
    facts = [
        f"dice left: {listed(turn.dice)}",
        *(f"{boost} waiting" for boost in boosts(turn)),
        "flying" if turn.flying else "",
        "Boots used" if turn.boots_used else "",
        f"one hit made at the {turn.wounded}" if turn.wounded in view.monsters else "",
    ]
    later = ", ".join(map(seat_letter, view.queue)) or "a new round"
    return [f"{seat_letter(turn.seat)} is acting; {'; '.join(filter(None, facts))}. Then {later}."]
