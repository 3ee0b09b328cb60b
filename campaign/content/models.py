from django.db import models


class ShippedItem(models.Model):
    """What a shipped row looked like when it was loaded. If it differs now, an admin edited it."""

    key = models.CharField(max_length=80, unique=True)
    source = models.CharField(max_length=64)
    loaded = models.CharField(max_length=64)

    class Meta:
        app_label = "campaign"

    def __str__(self) -> str:
        return self.key
