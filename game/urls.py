from django.urls import path

from game.jobs.views import job_page
from game.views import learn, live, lobby, practice, review, table

urlpatterns = [
    path("play/", practice.play_now, name="play_now"),
    path("practice/", practice.set_up, name="practice"),
    path("match/<slug:code>/", table.table, name="match"),
    path("match/<slug:code>/move/", table.move, name="move"),
    path("match/<slug:code>/quit/", table.quit_match, name="quit"),
    path("match/<slug:code>/restart/", table.restart, name="restart"),
    path("match/<slug:code>/record.json", review.record, name="record"),
    path("match/<slug:code>/replay/", review.replay, name="replay"),
    path("match/<slug:code>/review/", review.review, name="review"),
    path("match/<slug:code>/try-again/", review.try_again, name="try_again"),
    path("match/<slug:code>/coach/", learn.advice, name="coach"),
    path("jobs/<slug:code>/", job_page, name="job"),
    path("replay/", review.upload, name="upload"),
    path("learn/", learn.learn, name="learn"),
    path("learn/<slug:slug>/", learn.lesson, name="lesson"),
    path("match/<slug:code>/rematch/", live.rematch, name="rematch"),
    path("online/", lobby.lobby, name="lobby"),
    path("online/reminder/", live.reminder, name="live_reminder"),
    path("online/deck/", live.deck, name="live_deck"),
    path("online/friend/", live.new_table, {"kind": "private"}, name="play_friend"),
    path("online/open/", live.new_table, {"kind": "open"}, name="open_table"),
    path("online/quick/", live.new_table, {"kind": "quick"}, name="quick_match"),
    path("t/<slug:code>/", live.table_page, name="live_table"),
    path("t/<slug:code>/join/", live.join, name="live_join"),
    path("t/<slug:code>/terms/", live.terms, name="live_terms"),
    path("t/<slug:code>/leave/", live.leave, name="live_leave"),
    path("t/<slug:code>/free-seat/", live.free_seat, name="live_free_seat"),
    path("t/<slug:code>/meanwhile/", live.meanwhile, name="live_meanwhile"),
    path("t/<slug:code>/deck/", live.deck, name="live_table_deck"),
]
