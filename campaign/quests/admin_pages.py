from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.quests.models import Quest


def admin_page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    context |= admin.site.each_context(request) | {"title": title, "opts": Quest._meta}
    return render(request, f"admin/campaign/quest/{template}.html", context)
