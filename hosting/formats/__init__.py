"""How tournaments pair and score their entrants: pure functions over entrants' numbers."""
