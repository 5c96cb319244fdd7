"""Games that the code of 0.1.0 played: each with its record, its last state and its scores."""

import gzip
import json
from pathlib import Path

PLAYED = json.loads(
    gzip.decompress(Path(__file__).with_name("played_by_0.1.0.json.gz").read_bytes())
)
