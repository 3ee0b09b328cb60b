"""Who is playing: guests, members and their preferences."""
