from django.contrib import admin

from campaign.journey.models import ShopCard
from game.widgets.card_admin import PerCardAdmin


@admin.register(ShopCard)
class ShopCardAdmin(PerCardAdmin):
    list_display = ["picture", "effect", "price", "level", "bought_back_for"]
    list_editable = ["price", "level"]

    @admin.display(description="Bought back for (60%)")
    def bought_back_for(self, row: ShopCard) -> int:
        return row.listing.buy_back
