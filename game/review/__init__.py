"""Looking back at a finished match: how well it was played, and how the cards fell."""
