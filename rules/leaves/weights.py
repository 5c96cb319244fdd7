"""In the units of the final score. `python -m tools.fit_prospects leaves` rewrites them."""

WEIGHTS = {
    "leaves": 1.12,
    "kinds": 1.11,
    "mission": 1.07,
    "mission early": -0.31,
    "leaves nearby": 0.89,
    "room": 0.31,
    "near the fence": -0.83,
}
