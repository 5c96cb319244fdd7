"""In the units of the final score. `python -m tools.fit_prospects valley` rewrites them."""

WEIGHTS = {
    "artifacts": 0.88,
    "artifacts in storms": -0.34,
    "a fee to lose": -0.01,
    "a fee to lose at two sand": -0.36,
    "draws": 0.23,
    "buried": -0.71,
    "one sand": -0.53,
    "two sand": -0.75,
    "sets": 0.60,
    "sets in storms": -0.73,
    "cards": 0.32,
    "cards at one sand": -0.07,
    "cards at two sand": -0.14,
}
