"""One decision at a time: rated puzzles, the streak, and a player's own mistakes."""
