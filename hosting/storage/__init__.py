"""The SQLite file and its copies. All SQL is here."""
