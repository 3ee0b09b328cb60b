"""Practice: a match against the computer with nothing at stake, and its coach."""
