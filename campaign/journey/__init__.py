"""Campaigns: maps of stages that admins author, and each player's way through them."""
