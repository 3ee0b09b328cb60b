from django.contrib import admin

from .models import Streak

admin.site.register(Streak)
