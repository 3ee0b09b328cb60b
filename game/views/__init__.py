"""The pages and actions of `game`."""
