"""Sends the site's news to a club's chat, in Discord's format."""
