"""How rows are read, written and remembered, and what happens when the database fails."""
