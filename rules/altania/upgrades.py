"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine.upgrades import Plain, Upgrade, with_enums_named


def _to_version_2(state: Plain) -> Plain:
    return with_enums_named(
        state,
        (
            {
                "giant meteoroid": "GIANT",
                "Home Base": "BASE",
                "factory": "FACTORY",
                "lab": "LAB",
                "small meteoroid": "METEOROID",
                "abandoned block": "ABANDONED",
            },
            ["tiles.*"],
        ),
        ({"light": "LIGHT", "medium": "MEDIUM", "heavy": "HEAVY"}, ["piles.*.0", "decks.@"]),
        (
            {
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
            },
            ["upgrades.*.*", "discards.*", "development_deck.*", "hands.*.*", "lost_cards.*"],
        ),
        (
            {
                "Movement": "MOVEMENT",
                "Combat": "COMBAT",
                "Purchase": "PURCHASE",
                "Landing": "LANDING",
            },
            ["turn.phase"],
        ),
        (
            {
                "Fight one round": "ONE_ROUND",
                "Fight until a loss is near": "UNTIL_DANGER",
                "Fight to the end": "TO_THE_END",
            },
            ["resolve"],
        ),
        (
            {
                1: "ENGAGE",
                2: "BRACE",
                3: "FIRST_VOLLEY",
                4: "SECOND_VOLLEY",
                5: "ATTACKER_MAY_RETREAT",
                6: "DEFENDER_MAY_RETREAT",
            },
            ["battle.step"],
        ),
        ({1: "EMPTY_PILES", 2: "LONE_SURVIVOR", 3: "ROUND_LIMIT"}, ["landing"]),
        (
            {
                "aliens destroyed": "ALIENS_DESTROYED",
                "bases destroyed": "BASES_DESTROYED",
                "limit of alien turns": "ALIEN_TURN_LIMIT",
            },
            ["ending"],
        ),
    )


UPGRADES = (Upgrade(state=_to_version_2, storage_only=True),)
