from django import template

from game.engine import numbers
from game.widgets import faces

register = template.Library()
register.simple_tag(faces.card_html, name="card")
register.filter("explained", faces.explained)
register.filter("hint", faces.hint)
register.filter("spoken", faces.spoken)
register.filter("signed", numbers.signed)
