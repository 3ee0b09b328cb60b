import hashlib
from typing import Any

from django.db import models

LONGEST = 4000


class Translation(models.Model):
    """One line of an author's, in another language. It comes before a shipped translation."""

    language = models.CharField(max_length=16, editable=False)
    original = models.TextField(editable=False)
    # Of the original, which may be too long for an index.
    digest = models.CharField(max_length=32, editable=False)
    text = models.TextField(max_length=LONGEST)
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        app_label = "campaign"
        constraints = [
            models.UniqueConstraint(fields=["language", "digest"], name="translate_once")
        ]

    def __str__(self) -> str:
        return self.text

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.digest, self.text = digest_of(self.original), " ".join(self.text.split())
        super().save(*args, **kwargs)


def digest_of(original: str) -> str:
    return hashlib.sha256(original.encode()).hexdigest()[:32]
