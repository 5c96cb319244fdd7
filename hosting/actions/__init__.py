"""Plain functions that change one table. They know neither storage nor Discord."""
