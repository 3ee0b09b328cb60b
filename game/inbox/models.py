import secrets

from django.db import models
from django.urls import reverse

from accounts.models import Player


def new_token() -> str:
    return secrets.token_urlsafe(24)


class MailSubscription(models.Model):
    """A member's wish for their inbox by mail. It outlasts a stop, so that old links still work."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    is_on = models.BooleanField(default=True)
    # As they were when the member asked, since mail is written with no request to go by.
    language = models.CharField(max_length=16)
    site_url = models.CharField(max_length=300)
    stop_token = models.CharField(max_length=32, unique=True, default=new_token)
    last_tried_at = models.DateTimeField(null=True)

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return str(self.player)

    @property
    def stop_path(self) -> str:
        return reverse("stop_mail", args=[self.stop_token])
