from datetime import datetime

from game.features import (
    Feature,
    PlayerData,
    register,
)
from game.jobs.models import Job
from game.jobs.queue import prune_jobs


@register
class Jobs(Feature):
    player_data = [
        PlayerData(
            "jobs", Job, ("kind", "status", "created_at"), keeps_guest=False, player_field="owner"
        )
    ]

    def prune(self, idle_since: datetime) -> None:
        prune_jobs()
