"""Pieces that the pages and the admin of any mode are built from."""
