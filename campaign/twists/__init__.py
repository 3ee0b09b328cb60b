"""The twists that an author can give a quest or a campaign's stage."""
