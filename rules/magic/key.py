"""The key to the board."""

KEY = {
    "round": "The round, and the missions still to come. It says when the round is the last.",
    "schools": "The signs of the three spells that slay: Dark, Fire and Life.",
    "wizard": "A wizard, with their player's letter. The one who is acting glows yellow.",
    "place": "A place's name. The Academy sells spells, and the Marketplace items.",
    "reach": "A yellow name: you can go there now. A die beside it is the one that it takes.",
    "trip": "A road in a wizard's colour: the latest trip.",
    "monster": "A monster, which blocks the road. ×2 means that it takes two hits in one turn, "
    "and ×1 that it has had the first.",
    "defences": "The die that hits a monster: Dark in a circle, Fire in a flame, Life in a leaf.",
    "mission": "A mission's card: its number, its gold, where it starts and where it ends. "
    "A dark one has been completed.",
    "chest": "A chest: stop here to pick up that mission's cargo.",
    "target": "A target: slay the monster here for that mission.",
    "flag": "A flag: bring that mission's cargo here to be paid.",
    "carrier": "Letters on a card: the wizards who carry its cargo. + means that more do.",
    "dice": "The round's three dice, the same for everyone. Spent ones fade. A sign beside "
    "them is Fly, Luck or a Bottled Gale at work.",
    "purse": "A wizard's gold, which is their score. The acting wizard's plate is yellow. "
    "A small shield means that they have cast Shield.",
    "dazed": "zzz: this wizard lost a duel, and will miss a turn.",
    "spells": "Before the first round: Fly, Shield and Luck, each with the die that it needs.",
}
