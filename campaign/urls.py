from django.urls import path

from campaign.daily import views as daily
from campaign.highscore import views as highscore
from campaign.journey import shop
from campaign.journey import views as journey
from campaign.opponents.views import picture
from campaign.quests import views as quests

urlpatterns = [
    path("campaign/", journey.overview, name="campaign"),
    path("campaign/play/", journey.play, name="campaign_play"),
    path("campaign/deck/", journey.deck, name="campaign_deck"),
    path("campaign/retry/", journey.retry, name="campaign_retry"),
    path("campaign/start-again/", journey.start_again, name="campaign_start_again"),
    path("campaign/map/", journey.journey_map, name="campaign_map"),
    path("campaign/victory/<int:level>/", journey.victory, name="campaign_victory"),
    path("campaign/finishes/", journey.finishes, name="campaign_finishes"),
    path("campaign/shop/", shop.shelves, name="shop"),
    path("campaign/shop/buy/", shop.buy, name="shop_buy"),
    path("campaign/shop/sell/", shop.sell, name="shop_sell"),
    path("highscore/", highscore.overview, name="highscore"),
    path("highscore/opponent/", highscore.opponent, name="highscore_opponent"),
    path("highscore/play/", highscore.play, name="highscore_play"),
    path("highscore/deck/", highscore.deck, name="highscore_deck"),
    path("highscore/retire/", highscore.retire, name="highscore_retire"),
    path("highscore/runs/<int:number>/", highscore.finished_run, name="highscore_run"),
    path("portraits/<slug:digest>.webp", picture, name="picture"),
    path("quests/", quests.overview, name="quests"),
    path("quests/<slug:slug>/", quests.detail, name="quest"),
    path("quests/<slug:slug>/play-test/", quests.play_test, name="quest_play_test"),
    path("medals/", quests.medal_case, name="medals"),
    path("medals/<int:number>/", quests.medal_case, name="medals_of"),
    path("daily/", daily.today, name="daily"),
]
