"""Filters that every template has, without loading them."""

from django import template

from game.engine.numbers import percent
from game.words.authored import authored

register = template.Library()
register.filter(authored)
register.filter(percent)
