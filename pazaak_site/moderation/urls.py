from django.urls import path

from pazaak_site.moderation import views

urlpatterns = [
    path("players/<str:name>/report/", views.report_member, name="report"),
    path("match/<slug:code>/report/", views.report_opponent, name="report_opponent"),
    path("moderation/", views.queue, name="moderation"),
    path("moderation/players/<int:number>/", views.case, name="moderation_case"),
    path("moderation/log/<int:number>/undo/", views.undo, name="undo_sanction"),
]
