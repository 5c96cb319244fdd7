"""The Academy teaches spells, and the Marketplace sells items."""

from collections.abc import Sequence

from rules.engine import Dealer, Label
from rules.magic import events
from rules.magic.components import COST, EFFECT, ITEM_COPIES, PRICE, Item, Spell, Ware
from rules.magic.deeds import Deed
from rules.magic.realm import Place
from rules.magic.state import State, View, Wizard


class Buy(Deed, frozen=True):
    ware: Ware

    def label(self, view: View) -> Label:
        if isinstance(self.ware, Item):
            return Label(f"Buy {self.ware}", f"{PRICE} gold · {EFFECT[self.ware]}", "Buy an item")
        die = f" · needs a {COST[self.ware]}" if self.ware in COST else ""
        return Label(
            f"Learn {self.ware}", f"{PRICE} gold · {EFFECT[self.ware]}{die}", "Learn a spell"
        )

    def apply(self, state: State, dealer: Dealer) -> None:
        wizard, turn = state.acting
        wizard.gold -= PRICE
        wizard.spent += PRICE
        if isinstance(self.ware, Item):
            wizard.items += (self.ware,)
        else:
            wizard.spells += (self.ware,)
        dealer.announce(events.Bought(turn.seat, self.ware))


def in_stock(wizards: Sequence[Wizard], item: Item) -> int:
    return ITEM_COPIES - sum(item in wizard.items for wizard in wizards)


def for_sale(state: State, place: Place) -> list[Ware]:
    """What the acting wizard could buy there."""
    wizard, _ = state.acting
    if wizard.gold < PRICE:
        return []
    if place is Place.ACADEMY:
        return [spell for spell in Spell if spell not in wizard.spells]
    if place is Place.MARKETPLACE:
        return [item for item in Item if item not in wizard.items and in_stock(state.wizards, item)]
    return []
