"""The daily challenge: one quest, dealt the same way for everyone on a UTC day."""
