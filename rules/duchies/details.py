"""What a choice would do, as it is told beside the choice and in a hint."""

from collections import Counter

from rules.duchies.components import PILLAGE_GOLD, SOLDIERS, Orders, Seats, Space, Spaces, loot
from rules.duchies.spreads import leaders
from rules.duchies.state import View, needed, old_wars, revealed
from rules.engine import Seat, count, listed


def of_orders(view: View, seat: Seat, spaces: Spaces) -> str:
    if len(set(spaces)) == 1:
        return _of_all_on(view, seat, spaces[0])
    parts = []
    if farmers := spaces.count(Space.FARM):
        parts.append(f"Farm pays {farmers} gold")
    if thieves := spaces.count(Space.STEAL):
        parts.append(f"Steal takes up to {thieves} gold")
    if Space.GUARD in spaces:
        parts.append("Guard spares you the toll" if old_wars(view) else "Guard does nothing now")
    if army := Orders(spaces).army:
        parts.append(f"{len(army)} in the army, which needs {needed(view)}")
    return "; ".join(parts)


def of_victims(view: View, victims: Seats) -> str:
    """In the order that the choice names them."""
    purses = listed(view.duchies[each].gold for each, _ in Counter(victims).most_common())
    return f"They hold {purses} gold now. What they farm this round can be stolen too"


def of_switch(view: View, seat: Seat, own: Spaces) -> str:
    army = revealed(view).army_after(seat, own)
    match leaders(army):
        case [Space.PILLAGE]:
            gold = loot(len(own), len(army), needed(view), shared=view.shared_loot)
            return f"Pillage wins, and pays you {gold} gold"
        case [Space.CONQUER] if len(own) == len(army):
            return "Conquer wins, and the land is yours"
        case [Space.CONQUER]:
            return f"Conquer wins, and you have {len(own)} of the {len(army)} votes"
        case [Space.WAR]:
            return "War wins, and ends a war" if view.wars else "War wins, with no war to end"
        case tied:
            return f"{listed(tied)} are tied"


def _of_all_on(view: View, seat: Seat, space: Space) -> str:
    duchy = view.duchies[seat]
    match space:
        case Space.FARM:
            return f"Farm pays a sure {SOLDIERS} gold"
        case Space.STEAL:
            return f"Steal gains up to {SOLDIERS} gold at a rival's cost"
        case Space.GUARD if not old_wars(view):
            return "No war hurts this round, so Guard does nothing"
        case Space.GUARD if duchy.lands or duchy.gold:
            return "Guard spares you the war's toll, but one guard is enough"
        case Space.GUARD:
            return "Guard spares you the war's toll, but you have nothing to lose"
        case Space.PILLAGE if view.shared_loot:
            return f"Pillage shares {PILLAGE_GOLD * needed(view)} gold if the army does it"
        case Space.PILLAGE:
            return f"Pillage pays {PILLAGE_GOLD * SOLDIERS} gold if the army does it"
        case Space.WAR if view.wars:
            return "War ends a war if the army does it"
        case Space.WAR:
            return "There is no war to end, but these soldiers share in whatever the army does"
        case Space.CONQUER:
            return f"Conquer brings {count(SOLDIERS, 'vote')} on a land if the army does it"
