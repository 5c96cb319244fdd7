"""What is stored: tables, players, servers and messages owed, as plain objects."""
