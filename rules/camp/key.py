"""The key to the board's picture."""

KEY = {
    "phage": "A phage, with its owner's letter. It scores 1, and is open to capture if it "
    "touches three others.",
    "hex": "A wooden hex, which holds one phage or colony. It keeps its number when it is moved.",
    "space": "A letter: a space where a hex could go. A big board shows these only while you "
    "pick one.",
    "colony": "A stalk is a colony of three phages, which score nothing. It bursts on the next "
    "turn of the player on top.",
    "choice": "Yellow marks a hex, a phage or a space that you may choose.",
    "changed": "A bright blue outline: a hex that has just changed, or that you have picked. One "
    "that you have lifted is faded.",
    "trail": "A blue arrow: where a phage, a spore or a hex came from. A dim outline is a hex's "
    "old place.",
    "captured": "A red cross: a phage was captured here.",
    "score": "A player's letter and score. The one whose turn it is has a yellow card.",
    "supply": "A card's upper row is the supply: the hexes and phages still to be placed.",
    "captives": "A card's lower row holds captives, worth 2 each. Whoever has lost three phages "
    "collapses.",
    "round": "The round. Fruiting begins in round 2, and the game is scored after round 40.",
}
