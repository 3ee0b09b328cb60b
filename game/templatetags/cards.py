from django import template

from game import faces
from game.engine import words

register = template.Library()
register.simple_tag(faces.card_html, name="card")
register.filter("explained", faces.explained)
register.filter("hint", faces.hint)
register.filter("spoken", faces.spoken)
register.filter("signed", words.signed)
