"""Finds what is new for each webhook, and sends it in the background."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.features import Announcement, features
from game.jobs import runner
from game.jobs.kinds import Kind, let_go_of_the_database, register
from game.jobs.models import Job
from pazaak_site.webhooks import discord
from pazaak_site.webhooks.models import Delivery, Webhook

# Well within Discord's 30 messages a minute for a channel, even with several webhooks on one.
BETWEEN_MESSAGES = timedelta(seconds=10)
FIRST_PAUSE, LONGEST_PAUSE = timedelta(minutes=1), timedelta(hours=1)
GIVEN_UP_AFTER = timedelta(days=1)
GONE, REJECTED, TOO_FAST = (401, 403, 404), (400, 413), 429


def _unsent(webhook: Webhook) -> QuerySet[Delivery]:
    return webhook.deliveries.filter(embed__isnull=False).order_by("pk")


def gather_and_send() -> None:
    if not (webhooks := list(Webhook.objects.filter(is_on=True))):
        return
    news = [each for feature in features() for each in feature.announcements()]
    for webhook in webhooks:
        with transaction.atomic():
            held = Webhook.objects.select_for_update(no_key=True).filter(pk=webhook.pk).first()
            if held and held.is_on:
                _gather(held, news)
                if held.next_try_at <= timezone.now() and _unsent(held).exists():
                    runner.start(SendToWebhook, held.pk)


def _gather(webhook: Webhook, news: list[Announcement]) -> None:
    known = set(webhook.deliveries.values_list("key", flat=True))
    site_url = settings.SITE_URL or webhook.site_url
    Delivery.objects.bulk_create(
        Delivery(
            webhook=webhook,
            key=key,
            embed=discord.embed_of(each, site_url) if each.topic in webhook.caught_up else None,
        )
        for each in news
        if each.topic in webhook.topics and (key := f"{each.topic} {each.key}") not in known
    )
    if webhook.caught_up != webhook.topics:
        Webhook.objects.filter(pk=webhook.pk).update(caught_up=webhook.topics)


@register
class SendToWebhook(Kind):
    name, title, lane, most_seconds = "webhook", "Sending to a webhook", "mail", 60

    def run(self, job: Job) -> None:
        own = Webhook.objects.filter(pk=int(job.key))
        if (webhook := own.filter(is_on=True, next_try_at__lte=timezone.now()).first()) is None:
            return
        _unsent(webhook).filter(made_at__lt=timezone.now() - GIVEN_UP_AFTER).update(embed=None)
        waiting = dict(_unsent(webhook).values_list("pk", "embed")[: discord.MOST_EMBEDS])
        if not (embeds := discord.as_many_as_fit(filter(None, waiting.values()))):
            return
        let_go_of_the_database()
        answer = discord.send(webhook.address, embeds)
        with transaction.atomic():
            if not answer.problem or answer.status in REJECTED:  # it would only be rejected again
                Delivery.objects.filter(pk__in=list(waiting)[: len(embeds)]).update(embed=None)
            own.filter(address=webhook.address).update(**_after(webhook, answer))


def _after(webhook: Webhook, answer: discord.Answer) -> dict[str, object]:
    now, pause = timezone.now(), max(BETWEEN_MESSAGES, timedelta(seconds=answer.wait))
    if not answer.problem:
        return {"last_sent_at": now, "failures": 0, "next_try_at": now + pause}
    if answer.status != TOO_FAST:
        pause = max(pause, min(FIRST_PAUSE * 2**webhook.failures, LONGEST_PAUSE))
    problem = "".join(filter(str.isprintable, answer.problem))[:250]
    changes: dict[str, object] = {"last_failure": problem, "last_failure_at": now}
    if answer.status in GONE:  # Discord bars a site that keeps asking
        changes |= {"is_on": False, "last_failure": f"{problem}. It has been switched off."}
    return changes | {"failures": min(webhook.failures + 1, 10), "next_try_at": now + pause}
