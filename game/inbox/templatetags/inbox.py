from typing import Any

from django import template

from game.inbox import mail
from game.inbox.alerts import Alerts, alerts_for

register = template.Library()
register.simple_tag(mail.is_subscribed)
register.simple_tag(mail.confirmed_address)


@register.simple_tag(takes_context=True)
def alerts(context: Any) -> Alerts:
    return alerts_for(context.get("request"))
