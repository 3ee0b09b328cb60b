"""The Authors group: it may edit content, and nothing else."""

from django.contrib.auth.models import Group, Permission
from django.db.models import Q

from campaign.content.models import ShippedItem
from game.features import features

AUTHORS = "Authors"


def ensure_authors_group() -> None:
    """Each model is granted once, so a new mode's are added and an admin's removal stays."""
    group, is_new = Group.objects.get_or_create(name=AUTHORS)
    for meta in (model._meta for feature in features() for model in feature.authors_may_edit):
        first_time = ShippedItem.objects.get_or_create(key=f"authors/{meta.label_lower}")[1]
        if is_new or first_time:
            kind = Q(content_type__app_label=meta.app_label, content_type__model=meta.model_name)
            group.permissions.add(*Permission.objects.filter(kind))
