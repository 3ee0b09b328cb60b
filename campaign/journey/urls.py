from django.urls import path

from campaign.journey import shop, views

urlpatterns = [
    path("campaign/", views.overview, name="campaign"),
    path("campaign/play/", views.play, name="campaign_play"),
    path("campaign/deck/", views.deck, name="campaign_deck"),
    path("campaign/retry/", views.retry, name="campaign_retry"),
    path("campaign/start-again/", views.start_again, name="campaign_start_again"),
    path("campaign/map/", views.journey_map, name="campaign_map"),
    path("campaign/victory/<int:level>/", views.victory, name="campaign_victory"),
    path("campaign/finishes/", views.finishes, name="campaign_finishes"),
    path("campaign/shop/", shop.shelves, name="shop"),
    path("campaign/shop/buy/", shop.buy, name="shop_buy"),
    path("campaign/shop/sell/", shop.sell, name="shop_sell"),
]
