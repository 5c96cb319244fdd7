"""What each message says. These functions read a table and touch neither Discord nor SQLite."""
