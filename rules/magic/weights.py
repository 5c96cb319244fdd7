"""In the units of the final score. `python -m tools.fit_prospects magic` rewrites them."""

WEIGHTS = {
    "gold": 1.01,
    "gold early": -0.08,
    "rewards in reach": 0.57,
    "rewards if nearest": 0.17,
    "turn to come": 0.87,
    "lost turn": -1.17,
    "Fly": 0.87,
    "own Focus": 0.92,
    "Swift Boots": 1.14,
    "Duelling Staff": 3.83,
    "Waking Charm": -1.18,
    "Bottled Gale": 0.68,
}
