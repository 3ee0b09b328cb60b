"""Slow work, stored in the database and done by worker processes that the server starts."""
