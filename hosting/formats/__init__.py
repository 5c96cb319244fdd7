"""How events pair and score their entrants: pure functions over entrants' numbers."""
