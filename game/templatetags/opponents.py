from django import template

from game.talk.tells import tell_of

register = template.Library()
register.filter("tell", tell_of)
