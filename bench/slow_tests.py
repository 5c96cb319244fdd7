"""The tests that `make test` leaves out: two shards, whole events, and two months of a club."""

import pytest

if __name__ == "__main__":
    raise SystemExit(pytest.main(["-m", "slow", "-q", "-s"]))
