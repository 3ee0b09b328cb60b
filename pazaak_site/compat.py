"""Where the first release had things, and where they are now: see `game.compat.forwarding`."""

OLD_PATHS = {
    "pazaak_site.profile:MATCHES_FOR_ACCURACY": "game.review.jobs:MATCHES_FOR_ACCURACY",
    "pazaak_site.profile:MATCHES_FOR_CARDS": "game.review.jobs:MATCHES_FOR_CARDS",
    "pazaak_site.profile:form": "game.review.views:recent_form",
    "pazaak_site.views:Thread": "game.compat.retired:Thread",
}
