"""Two people who pass one device between them."""
