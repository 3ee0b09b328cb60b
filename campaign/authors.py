"""The Authors group: it may edit content, and nothing else."""

from typing import Any

from django.contrib.auth.models import Group, Permission
from django.db.models.signals import m2m_changed
from django.dispatch import receiver

from accounts.models import Player

AUTHORS = "Authors"
CONTENT = ("opponent", "chapter", "quest", "medal", "shopcard", "tier", "cardsetting", "onlinecard")


def ensure_authors_group() -> None:
    group, is_new = Group.objects.get_or_create(name=AUTHORS)
    if is_new:
        group.permissions.set(Permission.objects.filter(content_type__model__in=CONTENT))


@receiver(m2m_changed, sender=Player.groups.through)
def let_authors_into_the_admin(action: str, **kwargs: Any) -> None:
    if action == "post_add":
        ids = kwargs["pk_set"] if kwargs["reverse"] else [kwargs["instance"].pk]
        Player.objects.filter(pk__in=ids, groups__name=AUTHORS, is_guest=False).update(
            is_staff=True
        )
