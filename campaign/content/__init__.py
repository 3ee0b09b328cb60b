"""Content as text: packs, and the content that ships with the site."""
