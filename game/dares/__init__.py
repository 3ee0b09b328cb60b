"""Beat my deal: a friend plays the same opponent, deck and cards."""
