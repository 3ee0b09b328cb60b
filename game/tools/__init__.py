"""Commands that work on match records and computer players, with no database."""
