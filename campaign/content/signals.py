from typing import Any

from django.contrib.auth.models import Group
from django.db.models.signals import m2m_changed
from django.dispatch import receiver

from accounts.models import Player
from campaign.content.authors import AUTHORS


@receiver(m2m_changed, sender=Player.groups.through)
def let_authors_into_the_admin(action: str, **kwargs: Any) -> None:
    if action not in ("post_add", "post_remove"):
        return
    ids, groups = [kwargs["instance"].pk], kwargs["pk_set"]
    if kwargs["reverse"]:
        ids, groups = groups, ids
    if not Group.objects.filter(pk__in=groups, name=AUTHORS).exists():
        return
    players = Player.objects.filter(pk__in=ids, is_guest=False)
    if action == "post_add":
        players.update(is_staff=True)
    else:  # unless something else gives them work there
        players.filter(is_superuser=False, groups=None, user_permissions=None).update(
            is_staff=False
        )
