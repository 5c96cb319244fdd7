"""The key to the board: what each symbol looks like, and what it means."""

from rules.altania.components import ALIEN_TURN_LIMIT, BASE_HITS

KEY = {
    "side": "A player's panel: their Kr, income and secret cards. It is edged in yellow on their "
    "turn. In the picture of their stacks, a gold ring is a permanent card, revealed.",
    "clock": "The round, and the empty piles: two bring the aliens. After that it counts their "
    f"turns, and the game ends at {ALIEN_TURN_LIMIT}.",
    "square": "A square's green number is the Kr that it pays each turn to a unit on it. A brick "
    "factory also repairs.",
    "base": "A fortress is a Home Base. Lose yours and you are out.",
    "unit": "A robot is a mecha or a stack, with its owner's letter. Bulkier is healthier, and its "
    "guns have the colours of its weapons.",
    "alien": "A grey creature is a stack of aliens.",
    "stack": "A white disc counts one unit's mechas. Several discs are units yet to join.",
    "damage": "A red disc is damage on a unit. A red tower is damage on a base, which falls at "
    f"{BASE_HITS}.",
    "lately": "Arrows are the latest moves and retreats, and a blast is a battle in that turn.",
    "mover": "A square filled with yellow holds the unit about to move.",
    "choice": "A yellow frame or name marks something that you may choose.",
    "attack": "A square named in red holds an enemy: going there is an attack.",
    "pile": "A pile for sale: its top mecha, the price in a green tag or crystal, and the cards "
    "left.",
    "empty": "A flying saucer marks an empty pile.",
    "card": "The development cards for sale. Each is a secret bonus.",
    "odds": "The two panels of a battle, with the attacker on the left: each side's chance to hit, "
    "and the hits that would finish it. A red edge means a hit to take.",
    "health": "A heart is health. A roll above it is a hit.",
    "move": "A grey pointer is how many squares the mecha can move.",
    "weapon": "A bright L, S or M is a die to fire: laser d6, slug d8, missile d10.",
    "defence": "A dark shield takes a die off the weapon with its letter: d4, d6 or d8.",
}
