"""The Authors group: it may edit content, and nothing else."""

from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType

from campaign.content.models import ShippedItem
from game.features import features

AUTHORS = "Authors"


def ensure_authors_group() -> None:
    """Each model is granted once, so a new mode's are added and an admin's removal stays."""
    group, is_new = Group.objects.get_or_create(name=AUTHORS)
    for model in (model for feature in features() for model in feature.authors_may_edit):
        first_time = ShippedItem.objects.get_or_create(key=f"authors/{model._meta.label_lower}")[1]
        if is_new or first_time:
            kind = ContentType.objects.get_for_model(model)
            group.permissions.add(*Permission.objects.filter(content_type=kind))
