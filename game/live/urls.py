from django.urls import path

from game.live import lobby, views

urlpatterns = [
    path("match/<slug:code>/rematch/", views.rematch, name="rematch"),
    path("online/", lobby.lobby, name="lobby"),
    path("online/reminder/", views.reminder, name="live_reminder"),
    path("online/waiting/", views.longest_waiting, name="longest_waiting"),
    path("online/deck/", views.deck, name="live_deck"),
    path("online/friend/", views.new_table, {"kind": "private"}, name="play_friend"),
    path("online/open/", views.new_table, {"kind": "open"}, name="open_table"),
    path("online/quick/", views.new_table, {"kind": "quick"}, name="quick_match"),
    path("t/<slug:code>/", views.table_page, name="live_table"),
    path("t/<slug:code>/join/", views.join, name="live_join"),
    path("t/<slug:code>/terms/", views.terms, name="live_terms"),
    path("t/<slug:code>/leave/", views.leave, name="live_leave"),
    path("t/<slug:code>/free-seat/", views.free_seat, name="live_free_seat"),
    path("t/<slug:code>/meanwhile/", views.meanwhile, name="live_meanwhile"),
    path("t/<slug:code>/deck/", views.deck, name="live_table_deck"),
]
