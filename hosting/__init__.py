"""Tables without Discord: lobbies, turns, clocks, the outbox and SQLite."""
