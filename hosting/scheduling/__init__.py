"""The work that nobody clicks for: deadlines, computer moves, messages and chores."""
