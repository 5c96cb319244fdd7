"""The Academy teaches spells, and the Marketplace sells items."""

from rules.engine import Dealer, Label
from rules.magic import events
from rules.magic.choices import TurnChoice
from rules.magic.components import COST, PRICE, Item, Place, Spell, Ware
from rules.magic.state import State, View

_SPELLS, _ITEMS = tuple(Spell), tuple(Item)


class Buy(TurnChoice, frozen=True):
    ware: Ware

    def label(self, view: View) -> Label:
        effect = view.components.effects[self.ware]
        if isinstance(self.ware, Item):
            return Label(f"Buy {self.ware}", f"{PRICE} gold · {effect}", "Buy an item")
        die = f" · needs a {COST[self.ware]}" if self.ware in COST else ""
        return Label(f"Learn {self.ware}", f"{PRICE} gold · {effect}{die}", "Learn a spell")

    def apply(self, state: State, dealer: Dealer) -> None:
        wizard, turn = state.acting
        wizard.gold -= PRICE
        wizard.spent += PRICE
        if isinstance(self.ware, Item):
            wizard.items += (self.ware,)
        else:
            wizard.spells += (self.ware,)
        dealer.announce(events.Bought(turn.seat, self.ware))


def in_stock(position: State | View, item: Item) -> int:
    return position.components.item_copies - sum(
        item in wizard.items for wizard in position.wizards
    )


def for_sale(state: State, place: Place) -> list[Ware]:
    """What the acting wizard could buy there."""
    wizard, _ = state.acting
    if wizard.gold < PRICE:
        return []
    if place is Place.ACADEMY:
        return [spell for spell in _SPELLS if spell not in wizard.spells]
    if place is Place.MARKETPLACE:
        held = [item for each in state.wizards for item in each.items]
        copies = state.components.item_copies
        return [item for item in _ITEMS if item not in wizard.items and held.count(item) < copies]
    return []
