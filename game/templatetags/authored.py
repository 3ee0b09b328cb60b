from django import template

from game.words.authored import authored

register = template.Library()
register.filter(authored)
