"""What speaks for a choice, as a hint says it."""

from rules.duchies.components import PILLAGE_GOLD, Seats, Space, Spaces, loot
from rules.duchies.spreads import leaders
from rules.duchies.state import View, needed, old_wars, revealed
from rules.engine import Seat, count, listed, sentence_case, who


def for_orders(view: View, seat: Seat, spaces: Spaces) -> str:
    gains = (gain(view, seat, space, spaces.count(space)) for space in dict.fromkeys(spaces))
    return f"{'; '.join(gains)}."


def gain(view: View, seat: Seat, space: Space, soldiers: int) -> str:
    match space:
        case Space.FARM:
            return f"Farm pays a sure {soldiers} gold"
        case Space.STEAL:
            return f"Steal gains up to {soldiers} gold at a rival's cost"
        case Space.GUARD if old_wars(view):
            return f"Guard saves {'a land' if view.duchies[seat].lands else 'you'} from the war"
        case Space.GUARD:
            return "Guard stays out of the army, though no war hurts this round"
        case Space.PILLAGE if view.shared_loot:
            return f"Pillage shares {PILLAGE_GOLD * needed(view)} gold if the army does it"
        case Space.PILLAGE:
            return f"Pillage pays {PILLAGE_GOLD * soldiers} gold if the army does it"
        case Space.WAR:
            return "War can end a war" if view.wars else "War earns a share in what the army does"
        case Space.CONQUER:
            return f"Conquer brings {count(soldiers, 'vote')} on a land if the army does it"


def for_victims(view: View, victims: Seats) -> str:
    purses = listed(f"{who(each)} holds {view.duchies[each].gold}" for each in sorted({*victims}))
    return f"Each coin that you take also sets its owner back, and {purses}."


def for_switch(view: View, seat: Seat, own: Spaces) -> str:
    army = revealed(view).army_after(seat, own)
    match leaders(army):
        case [Space.PILLAGE]:
            gold = loot(len(own), len(army), needed(view), shared=view.shared_loot)
            return f"The army then pillages, which pays you {gold} gold."
        case [Space.CONQUER]:
            return f"The army then takes a land, and you hold {len(own)} of the {len(army)} votes."
        case [Space.WAR] if view.wars:
            return "The army then ends a war, and nobody gets loot or land."
        case [Space.WAR]:
            return "The army then finds no war to end, so no rival gets loot or land."
        case tied:
            judge = "the next member" if view.to_switch[1:] else "a die"
            return sentence_case(f"{judge} then has the say on a tie of {listed(tied)}.")


def for_ballot(view: View, seat: Seat, ballot: Seats) -> str:
    if {*ballot} == {seat}:
        votes = f"{len(ballot)} of the {len(revealed(view).army)} votes"
        return f"A land pays 1 gold a round, and this gives you {votes} for it."
    favoured = listed(who(each) for each in sorted({*ballot} - {seat}))
    return f"Backing {favoured} can repay a favour, or tie the vote so that nobody gets the land."
