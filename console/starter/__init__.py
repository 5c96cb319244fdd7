"""What `slowplay new-game` copies. Each `$name` is filled in."""
