"""Credits: amounts, stakes and the ledger that the modes with a wager share."""
