"""The campaign: a journey through the opponents, one purse at a time."""
