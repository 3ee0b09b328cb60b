"""Tournaments: Swiss, knockout, and Swiss that ends in a knockout."""
