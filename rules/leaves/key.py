"""The key to the board."""

KEY = {
    "child": "A child, with its player's letter. After each wind it steps toward the nearest "
    "leaf. Yellow tags name the squares on which yours may start.",
    "leaf": "A leaf, which scores its number. Its shape is its species. Red is plain, orange "
    "striped, yellow dotted, green crossed and brown waved.",
    "pile": "A framed pile of leaves, with their sizes or their total. A child takes them all.",
    "blown": "A white arrow: where the last wind took a leaf.",
    "step": "A coloured arrow: a child's last step.",
    "catch": "A gold square: this child has just caught something.",
    "last": "Last wind: the card that blew most recently.",
    "next": "Next: a face-down card, with its player's letter. It blows once another is played.",
    "bag": "The bag, with the number of leaves still to fall. At 0 the game ends.",
    "score": "A player's points. Yellow marks whose turn it is, or who won. Bonuses and "
    "missions count only in the final scores, below the yard.",
    "hand": "Your wind cards: which way every leaf will travel, and how many squares. A yellow "
    "frame marks the one that you are playing.",
    "mission": "Your secret mission. The coin is its worth, and the last line what it pays so far.",
    "legend": "The five species and five colours, shown when you have no cards to see.",
}
