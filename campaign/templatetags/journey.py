from django import template
from django.utils.formats import number_format

register = template.Library()


@register.filter
def points(share: float) -> str:
    """A share in percent, with a decimal only while it is small."""
    return number_format(round(100 * share, 1 if share < 0.0995 else None))
