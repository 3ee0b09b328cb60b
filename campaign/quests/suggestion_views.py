from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from accounts.players import ensure_player
from campaign.quests import from_position
from campaign.quests.actions import AUTHORING
from campaign.quests.models import Suggestion
from game.errors import RefusedError
from game.views.refusals import refusals_go_to
from game.widgets.admin_edits import TextField
from game.widgets.pages import page_of

SUGGESTIONS_A_PAGE = 20


class SuggestionForm(forms.ModelForm[Suggestion]):
    keeps_draws = forms.BooleanField(
        label=gettext_lazy("Keep these draws, to make it a puzzle"), required=False
    )

    class Meta:
        model = Suggestion
        fields = ["title", "note"]
        field_classes = {"note": TextField}
        widgets = {"note": forms.Textarea({"rows": 4})}


@require_safe
@login_required
def own(request: HttpRequest) -> HttpResponse:
    sent = Suggestion.objects.filter(player=ensure_player(request)).select_related("quest")
    paging = page_of(sent, request, SUGGESTIONS_A_PAGE)
    return render(request, "campaign/quests/suggestions.html", {"paging": paging})


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@refusals_go_to("suggestions")
def new(request: HttpRequest) -> HttpResponse:
    player = ensure_player(request)
    position = from_position.read_position(request.GET.get("position", ""))
    is_author = player.has_perms([AUTHORING, "campaign.add_quest"])
    form = SuggestionForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        idea = form.instance
        idea.player = player
        idea.position = position | ({} if form.cleaned_data["keeps_draws"] else {"draws": ""})
        if is_author:
            messages.success(request, _("This is your draft. Give it a story and medals."))
            quest = from_position.make_draft(idea, player)
            return redirect("admin:campaign_quest_change", quest.pk)
        try:
            from_position.send(idea)
        except RefusedError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, _("Your suggestion is with the authors. Thank you."))
            return redirect("suggestions")
    setup = from_position.as_quest(position).setup
    context = {"form": form, "setup": setup, "is_author": is_author}
    return render(request, "campaign/quests/suggest.html", context)
