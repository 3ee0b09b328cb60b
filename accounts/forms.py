from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.forms import AddEmailForm
from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import EARNED_PORTRAITS, Player


class NameForm(forms.Form):
    username = forms.CharField(label=gettext_lazy("Name"), max_length=150)

    def __init__(self, player: Player, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["username"] = player.username
        self.player = player

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        only_case_changes = name.lower() == self.player.username.lower()
        try:
            return str(get_adapter().clean_username(name, shallow=only_case_changes))
        except forms.ValidationError as error:
            if getattr(error, "code", "") == "username_taken":  # its own words say to sign in
                raise forms.ValidationError(
                    gettext_lazy("Someone has that name already.")
                ) from error
            raise


class PreferencesForm(forms.ModelForm[Player]):
    # An older page has no box for these, so they change only when sent. Ours send "false" too.
    KEPT_UNLESS_SENT = ("auto_draw", "table_talk", "ambience")
    auto_draw = forms.BooleanField(required=False)

    class Meta:
        model = Player
        fields = ["auto_stand", "auto_draw", "table_talk", "sound", "ambience", "speed", "portrait"]

    def clean(self) -> dict[str, Any]:
        left_out = {name for name in self.KEPT_UNLESS_SENT if name not in self.data}
        # An earned portrait is chosen among the rewards. Here it can only be left as it is.
        if self.cleaned_data.get("portrait") in EARNED_PORTRAITS:
            left_out.add("portrait")
        return {name: value for name, value in self.cleaned_data.items() if name not in left_out}


class DeleteForm(forms.Form):
    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, player: Player, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player

    def clean_password(self) -> None:
        if not self.player.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


class DeleteGuestForm(forms.Form):
    """A guest has no password. The page names them, so that an old one deletes nobody else."""

    guest = forms.CharField(required=False)

    def __init__(self, player: Player, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player

    def clean(self) -> None:
        if self.cleaned_data.get("guest") != self.player.username:
            raise forms.ValidationError(_("Nothing was deleted: that page was for another player."))


class ChangeEmailForm(AddEmailForm):
    """Whoever controls the address can reset the password, so changing it takes the password."""

    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def clean_password(self) -> None:
        if not get_adapter().reauthenticate(self.user, self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))

    def save(self, request: HttpRequest) -> Any:
        old, address = self.user.email, super().save(request)
        if old and old.lower() != address.email.lower():
            told = {"user": self.user, "new_email": address.email}
            get_adapter().send_mail("account/email/email_change_asked", old, told)
        return address
