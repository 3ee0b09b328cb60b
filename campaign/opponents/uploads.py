"""The part of an admin's form that replaces one of our drawings with an uploaded picture."""

from typing import Any, ClassVar

from django import forms

from campaign.opponents.models import Picture
from campaign.opponents.portraits import MAX_UPLOAD_BYTES, SIDE, checked_portrait
from game.engine.errors import MalformedError
from game.widgets.admin_edits import EditForm


class PictureForm(EditForm):
    """For a row with a `picture`. `drawing` names the field that chooses one of ours instead."""

    drawing: ClassVar[str] = "portrait"
    size: ClassVar[tuple[int, int]] = (SIDE, SIDE)

    upload = forms.FileField(
        label="Or upload one",
        required=False,
        help_text="PNG, JPEG, WebP or GIF, up to 4 MB. It is cropped to fit.",
    )
    drop_upload = forms.BooleanField(label="Stop using the uploaded one", required=False)

    def clean_upload(self) -> bytes | None:
        file = self.cleaned_data["upload"]
        try:
            return checked_portrait(file.read(MAX_UPLOAD_BYTES + 1), self.size) if file else None
        except MalformedError as error:
            raise forms.ValidationError(str(error)) from error

    def save(self, commit: bool = True) -> Any:
        if self.cleaned_data["upload"]:
            self.instance.picture = Picture.keep(self.cleaned_data["upload"])
        elif self.cleaned_data["drop_upload"] or self.drawing in self.changed_data:
            self.instance.picture = None
        return super().save(commit)
