from django.urls import path

from campaign.journey import views as journey
from campaign.quests import views as quests

urlpatterns = [
    path("campaign/", journey.overview, name="campaign"),
    path("campaign/play/", journey.play, name="campaign_play"),
    path("campaign/deck/", journey.deck, name="campaign_deck"),
    path("campaign/retry/", journey.retry, name="campaign_retry"),
    path("campaign/start-again/", journey.start_again, name="campaign_start_again"),
    path("quests/", quests.overview, name="quests"),
    path("quests/<slug:slug>/", quests.detail, name="quest"),
]
