"""A player's news: the inbox, the alerts on every page, and the same by mail."""
