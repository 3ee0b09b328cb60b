"""Authors' texts in other languages."""
