from typing import Any
from urllib.parse import quote

from django import template
from django.templatetags.static import static
from django.utils.text import Truncator

from game.views.links import shareable

register = template.Library()
DESCRIPTION_LENGTH = 200


@register.inclusion_tag("unfurl.html", takes_context=True)
def unfurl(context: Any, picture: str, title: object, description: object) -> dict[str, Any]:
    """What a chat app shows for a link. The picture is the same for every page of its kind."""
    if (request := context.get("request")) is None:
        return {}
    return {
        "club": context.get("club"),
        "title": title,
        "description": Truncator(" ".join(str(description).split())).chars(DESCRIPTION_LENGTH),
        "address": shareable(request, quote(request.path)),
        "picture": shareable(request, static(f"unfurl/{picture}.jpg")),
    }
