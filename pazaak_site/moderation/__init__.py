"""Reports from players, and what moderators do about them."""
