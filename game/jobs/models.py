import secrets

from django.db import models
from django.db.models import Q
from django.urls import reverse

from accounts.models import Player


def new_job_code() -> str:
    return secrets.token_hex(12)


class Job(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    code = models.CharField(max_length=24, unique=True, default=new_job_code)
    kind = models.CharField(max_length=30)
    # Asking for a kind and a key that are already under way gives that job.
    key = models.CharField(max_length=100)
    lane = models.CharField(max_length=10)
    # With an owner, nobody else may see the job. Without one, anyone who has its address may.
    owner = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    # The language of whoever asked, in which it is run.
    language = models.CharField(max_length=12, default="")
    arguments = models.JSONField(default=dict)
    # What was uploaded, or what is to be downloaded.
    file = models.BinaryField(default=b"")
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    percent = models.PositiveSmallIntegerField(default=0)
    tries = models.PositiveSmallIntegerField(default=0)
    # A worker renews this while it works. Once it has passed, the worker is taken for dead.
    held_until = models.DateTimeField(null=True)
    result = models.JSONField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        app_label = "game"
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "key"], condition=Q(finished_at=None), name="one_job_under_way"
            )
        ]
        indexes = [models.Index(fields=["kind", "key"]), models.Index(fields=["finished_at"])]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"

    def get_absolute_url(self) -> str:
        return reverse("job", args=[self.code])

    def report(self, percent: int) -> None:
        """Note how far it has come. Its worker stores that every second."""
        self.percent = percent
