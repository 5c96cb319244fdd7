"""Plain functions that change one table or tournament. They know neither storage nor Discord."""
