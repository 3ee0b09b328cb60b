from django.urls import include, path

from campaign.journey import catalogue, shop, views

pages = [
    path("", views.overview, name="campaign"),
    path("play/", views.play, name="campaign_play"),
    path("deck/", views.deck, name="campaign_deck"),
    path("choose/", views.choose, name="campaign_choose"),
    path("retry/", views.retry, name="campaign_retry"),
    path("start-again/", views.start_again, name="campaign_start_again"),
    path("map/", views.journey_map, name="campaign_map"),
    path("finishes/", views.finishes, name="campaign_finishes"),
    path("shop/", shop.shelves, name="shop"),
    path("shop/buy/", shop.buy, name="shop_buy"),
    path("shop/sell/", shop.sell, name="shop_sell"),
    path("stages/<slug:stage>/", views.stage_page, name="campaign_stage"),
    path("stages/<slug:stage>/play/", views.play, name="campaign_stage_play"),
    path("stages/<slug:stage>/deck/", views.deck, name="campaign_stage_deck"),
    path("stages/<slug:stage>/won/", views.stage_won, name="campaign_stage_won"),
    path("stages/<slug:stage>/take/", views.take_prize, name="campaign_stage_take"),
]

urlpatterns = [
    path("campaign/", include(pages)),
    path("campaign/victory/<int:level>/", views.victory, name="campaign_victory"),
    path("campaigns/", catalogue.catalogue, name="campaigns"),
    path("campaigns/<slug:slug>/", include(pages)),
    path("campaigns/<slug:tested>/play-test/", include(pages)),
]
