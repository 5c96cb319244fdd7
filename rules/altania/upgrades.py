"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine import Plain, Upgrade, replaced
from rules.engine.upgrades import with_enums_named

# Version 1 stored each enum by its value.
_TILES = {
    "giant meteoroid": "GIANT",
    "Home Base": "BASE",
    "factory": "FACTORY",
    "lab": "LAB",
    "small meteoroid": "METEOROID",
    "abandoned block": "ABANDONED",
}
_WEIGHTS = {"light": "LIGHT", "medium": "MEDIUM", "heavy": "HEAVY"}
_CARDS = {
    "Super-Duper-Mecha": "SUPER_DUPER",
    "Bounty": "BOUNTY",
    "Refinery": "REFINERY",
    "Field Crew": "FIELD_CREW",
    "Bastion": "BASTION",
    "Ambush": "AMBUSH",
    "Overdrive": "OVERDRIVE",
    "Overcharge": "OVERCHARGE",
    "Patch": "PATCH",
    "Deflector": "DEFLECTOR",
}
_PHASES = {"Movement": "MOVEMENT", "Combat": "COMBAT", "Purchase": "PURCHASE", "Landing": "LANDING"}
_RESOLVES = {
    "Fight one round": "ONE_ROUND",
    "Fight until a loss is near": "UNTIL_DANGER",
    "Fight to the end": "TO_THE_END",
}
_STEPS = {
    1: "ENGAGE",
    2: "BRACE",
    3: "FIRST_VOLLEY",
    4: "SECOND_VOLLEY",
    5: "ATTACKER_MAY_RETREAT",
    6: "DEFENDER_MAY_RETREAT",
}
_LANDINGS = {1: "EMPTY_PILES", 2: "LONE_SURVIVOR", 3: "ROUND_LIMIT"}
_ENDINGS = {
    "aliens destroyed": "ALIENS_DESTROYED",
    "bases destroyed": "BASES_DESTROYED",
    "limit of alien turns": "ALIEN_TURN_LIMIT",
}


def _to_version_2(state: Plain) -> Plain:
    state = with_enums_named(
        state,
        (_TILES, ["tiles.*"]),
        (_WEIGHTS, ["piles.*.0", "decks.@"]),
        (_CARDS, ["upgrades.*.*", "discards.*", "development_deck.*", "hands.*.*", "lost_cards.*"]),
        (_PHASES, ["turn.phase"]),
        (_RESOLVES, ["resolve"]),
        (_STEPS, ["battle.step"]),
        (_LANDINGS, ["landing"]),
        (_ENDINGS, ["ending"]),
    )
    return state | {"edition": 1}


def _to_version_3(state: Plain) -> Plain:
    """A battle that is under way goes on with no plan."""
    battle = state["battle"] and state["battle"] | {"planned": True}
    return state | {"battle": battle, "plan": None}


def _orders_to_version_3(orders: dict[str, str]) -> dict[str, str]:
    """In a battle "ask" meant each time. An order to stand or retreat keeps its old company."""
    unsaid = {"casualty": "cheapest", "opening": "keep", "deflector": "keep"}
    given = unsaid | orders if orders.get("retreat", "ask") != "ask" else orders
    return {
        menu: "each" if value == "ask" and menu != "aliens" else value
        for menu, value in given.items()
    }


def _to_version_4(state: Plain) -> Plain:
    """What came of the volleys so far is in the log, and a plan that is made names no square."""
    untold = {"deflected": False, "casualty": None, "damage": 0, "base_damage": 0}
    battle = replaced(state["battle"], "volleys.*", lambda volley: volley | untold)
    return state | {"battle": battle, "plan": state["plan"] and state["plan"] | {"refuge": None}}


def _key_to_version_4(key: str) -> str:
    """A plan now ends with its square, or with None."""
    last = key.rpartition(".")[2]
    lacks_square = key.startswith("Defend.Plan.") and last != "None" and not last.isdigit()
    return f"{key}.None" if lacks_square else key


UPGRADES = (
    Upgrade(state=_to_version_2, storage_only=True),
    Upgrade(
        state=_to_version_3,
        orders=_orders_to_version_3,
        assumed=["Defend.None"],
        rule_change=(
            "A defender with no standing order is now asked once for a plan for the battle, "
            "and two units too big to join may swap squares. At this table, as before, "
            "only a player who falls before the landing commands the aliens."
        ),
        records_hold=True,
    ),
    Upgrade(
        state=_to_version_4,
        key=_key_to_version_4,
        rule_change=(
            "A defender's plan now names the square that it retreats to, and a retreat by "
            "standing order joins another unit only if no other square is open."
        ),
        records_hold=True,
    ),
)
