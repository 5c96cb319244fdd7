"""What a lobby's host may set."""

from hosting.actions import lobby
from hosting.actions.clocks import PACE
from hosting.model.changes import Change
from hosting.model.errors import Refusal
from hosting.model.players import is_quicker
from hosting.model.table import Table
from rules.engine import Menu

RULES, AS_DESIGNED, RECOMMENDED = "rules", "designed", "recommended"
AS_SET = "set"
"""Some of the house rules and not others, which a stored table may have."""


def menus(table: Table) -> list[tuple[Menu, str]]:
    """Each with its present value. Recommended options are one choice."""
    game = table.game
    own = [(m, m.value_in(table.options)) for m in game.options if m.id not in game.recommended]
    if not game.recommended:
        return [(PACE, table.pace), *own]
    house_rules = [m for m in game.options if m.id in game.recommended]
    changed = [m.title for m in house_rules if m.value_in(table.options) != m.default]
    in_full = all(m.value_in(table.options) == game.recommended[m.id] for m in house_rules)
    picked = RECOMMENDED if in_full else AS_SET if changed else AS_DESIGNED
    values = {RECOMMENDED: "Recommended", AS_DESIGNED: "As designed"}
    if picked == AS_SET:
        values[AS_SET] = "; ".join(changed)
    reasons = " ".join(f"{m.title}: {m.note_on(game.recommended[m.id])}" for m in house_rules)
    rules = Menu(RULES, "Rules", values, f"Recommended adds house rules. {reasons}")
    return [(PACE, table.pace), (rules, picked), *own]


def set_option(change: Change, menu_id: str, value: str) -> None:
    lobby.hosted(change, "change the options")
    table, recommended = change.table, change.table.game.recommended
    if not any(menu.id == menu_id and value in menu.values for menu, _ in menus(table)):
        raise Refusal("That option is no longer offered. Pick one from the lobby as it is now.")
    if menu_id == PACE.id:
        if is_quicker(value, table.pace) and lobby.is_promised_to_others(table, change.actor):
            raise Refusal("`/find` seated a player at this pace, so it can only be made slower.")
        table.pace = value
    elif menu_id != RULES or not recommended:
        table.options[menu_id] = value
    elif value != AS_SET:
        others = {key: picked for key, picked in table.options.items() if key not in recommended}
        table.options = others | (dict(recommended) if value == RECOMMENDED else {})
