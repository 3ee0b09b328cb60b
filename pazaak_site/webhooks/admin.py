from typing import Any
from uuid import uuid4

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from game.features import Announcement
from game.shown import fingerprint
from game.views.links import shareable
from game.widgets.admin_edits import ContentAdmin, EditForm
from pazaak_site.webhooks.discord import embed_of
from pazaak_site.webhooks.models import TOPICS, Webhook

GREETING = Announcement("", "", "Pazaak is connected", "News from the site comes here.", "/")


class WebhookForm(EditForm):
    @staticmethod
    def revision(row: Webhook) -> str:
        return fingerprint(row.name, row.address, row.is_on, row.topics)


@admin.register(Webhook)
class WebhookAdmin(ContentAdmin):
    form = WebhookForm
    list_display = ["name", "is_on", "last_sent_at", "last_failure", "last_failure_at"]
    readonly_fields = ["last_sent_at", "last_failure", "last_failure_at"]
    actions = ["greet"]
    fieldsets = [
        (None, {"fields": ["name", "address", "is_on"]}),
        ("What is sent", {"fields": list(TOPICS)}),
        (
            "How it has gone, in UTC",
            {"fields": ["last_sent_at", "last_failure", "last_failure_at"]},
        ),
    ]

    def save_model(self, request: HttpRequest, obj: Webhook, form: Any, change: bool) -> None:
        obj.site_url = shareable(request, "/").rstrip("/")
        is_fresh = not change or bool({"address", "is_on"} & set(form.changed_data))
        if is_fresh:
            obj.caught_up, obj.failures, obj.next_try_at = [], 0, timezone.now()
        super().save_model(request, obj, form, change)
        if is_fresh and obj.is_on:
            self.greet(request, Webhook.objects.filter(pk=obj.pk))

    @admin.action(description="Send a test message", permissions=["change"])
    def greet(self, request: HttpRequest, webhooks: QuerySet[Webhook]) -> None:
        for webhook in webhooks.filter(is_on=True):
            webhook.deliveries.create(key=uuid4().hex, embed=embed_of(GREETING, webhook.site_url))
            told = f"A test message goes to {webhook} shortly. Reload to see how it went."
            self.message_user(request, told)
