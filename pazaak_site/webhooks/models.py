from ipaddress import ip_address
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.db import models
from django.utils import timezone

TOPICS = ("events", "results", "quests", "campaigns", "daily")


def _is_this_machine(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def check_address(address: str) -> None:
    URLValidator(["https", "http"])(address)
    parts = urlsplit(address)
    if parts.scheme.lower() != "https" and not _is_this_machine(parts.hostname or ""):
        raise ValidationError("The address holds a secret, so it must begin with https://.")
    if parts.username or not address.isascii():
        raise ValidationError("Paste the address just as the chat app gave it.")


class Webhook(models.Model):
    name = models.CharField(max_length=60, help_text="For you to know it by, such as its channel.")
    address = models.CharField(
        max_length=500,
        validators=[check_address],
        help_text="In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL.",
    )
    is_on = models.BooleanField("send to it", default=True)
    events = models.BooleanField("listed events, when made and at check-in", default=True)
    results = models.BooleanField("their results", default=True)
    quests = models.BooleanField("new quests", default=True)
    campaigns = models.BooleanField("new campaigns", default=True)
    daily = models.BooleanField("the daily challenge", default=True)
    # Where links lead, if the site has not been told its own address.
    site_url = models.CharField(max_length=300, editable=False)
    # The topics whose old news has been passed over, so that only what is new is sent.
    caught_up = models.JSONField(default=list, editable=False)
    next_try_at = models.DateTimeField(default=timezone.now, editable=False)
    failures = models.PositiveSmallIntegerField(default=0, editable=False)
    last_sent_at = models.DateTimeField("last sent", null=True, editable=False)
    last_failure = models.CharField(max_length=300, blank=True, editable=False)
    last_failure_at = models.DateTimeField(null=True, editable=False)

    def __str__(self) -> str:
        return self.name

    @property
    def topics(self) -> list[str]:
        return [topic for topic in TOPICS if getattr(self, topic)]


class Delivery(models.Model):
    """One piece of news for one webhook. The row stays, so that it is never sent again."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", db_index=False)
    key = models.CharField(max_length=120)
    # Emptied once it has been sent or given up.
    embed = models.JSONField(null=True)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["webhook", "key"], name="deliver_once")]

    def __str__(self) -> str:
        return self.key
