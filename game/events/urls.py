from django.urls import path

from game.events import organiser_views, views

urlpatterns = [
    path("events/", views.overview, name="events"),
    path("events/new/", organiser_views.new, name="new_event"),
    path("events/knockout/", views.start_solo, name="solo_knockout"),
    path("events/weekly/<slug:code>/", views.series, name="event_series"),
    path("events/<slug:code>/", views.page, name="event"),
    path("events/<slug:code>/screen/", views.page, {"on_screen": True}, name="event_screen"),
    path("events/<slug:code>/enter/", views.enter, name="enter_event"),
    path("events/<slug:code>/withdraw/", views.withdraw, name="withdraw_from_event"),
    path("events/<slug:code>/table/", views.own_table, name="event_table"),
    path("events/<slug:code>/watch/<slug:match_code>/", views.watch, name="event_watch"),
    path("events/<slug:code>/calendar.ics", views.calendar, name="event_calendar"),
    path("events/<slug:code>/results.csv", views.results, name="event_results"),
    path("events/<slug:code>/change/", organiser_views.change, name="change_event"),
    path("events/<slug:code>/desk/", organiser_views.desk, name="event_desk"),
]
