"""One match and the ways to meet at it."""
