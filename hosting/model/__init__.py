"""What is stored: tables, players, servers and notices, as plain objects."""
