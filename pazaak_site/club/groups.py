from django.contrib.auth.models import Group, Permission

from game.features import features


def ensure_groups() -> None:
    """A group is given its permissions only as it is made, so an admin's changes stay."""
    for name, permissions in (item for feature in features() for item in feature.groups.items()):
        group, is_new = Group.objects.get_or_create(name=name)
        for app, _dot, codename in (each.partition(".") for each in permissions if is_new):
            group.permissions.add(
                Permission.objects.get(content_type__app_label=app, codename=codename)
            )
