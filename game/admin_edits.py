"""Keeps one author's form from silently undoing what another tab or author has saved."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin
from django.db import IntegrityError, models, transaction
from django.http import HttpRequest, HttpResponse

from game.shown import fingerprint, has_changed

EDITED_ELSEWHERE = (
    "Nothing was saved, because this was changed elsewhere after you opened it. What you typed is "
    "still here. Save again to put it in place of those changes, or reload the page to see them."
)


def values_of(row: models.Model, left_out: Iterable[str] = ()) -> list[object]:
    fields = row._meta.concrete_fields
    return [field.value_from_object(row) for field in fields if field.name not in left_out]


class TextField(forms.CharField):
    """A browser counts a line break as one character, and then sends two."""

    def to_python(self, value: Any) -> str | None:
        return super().to_python(value.replace("\r\n", "\n") if isinstance(value, str) else value)


class EditForm(forms.ModelForm[Any]):
    """It names the revision of the row that it was opened on."""

    shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.is_stale = False
        if self.instance.pk:
            self.initial["shown"] = now = self.revision(self.instance)
            self.is_stale = has_changed(self.data.get("shown", ""), now)
            if self.is_bound:  # if it is shown again, saving it again is the author's decision
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data["shown"] = now

    @staticmethod
    def revision(row: Any) -> str:
        return fingerprint(values_of(row, left_out=["order"]))

    def would_change_anything(self) -> bool:
        return self.has_changed()

    def clean(self) -> dict[str, Any] | None:
        if self.is_stale and self.would_change_anything():
            self.add_error(None, EDITED_ELSEWHERE)
        return super().clean()


class ListForm(forms.ModelForm[Any]):
    """A row of a list that is edited in place. A cell that was left alone saves nothing."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.show_hidden_initial = True
            typed, shown = self.add_prefix(name), self.add_initial_prefix(name)
            if shown in self.data and self.data[shown] == self.data.get(typed):
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data[typed] = self.data[shown] = str(self.initial[name])


class ContentAdmin(admin.ModelAdmin[Any]):
    form = EditForm

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, form=ListForm, **kwargs)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if isinstance(db_field, models.TextField) or db_field.name == "about":
            kwargs["form_class"] = TextField
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return [name for name in super().get_fields(request, obj) if name != "shown"]

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        (title, first), *others = super().get_fieldsets(request, obj)
        if obj is None or not self.has_change_permission(request, obj):
            return [(title, first), *others]
        return [(title, {**first, "fields": [*first["fields"], "shown"]}), *others]

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        """Saves of one row take turns, so that each is checked against the one before."""
        row = super().get_object(request, object_id, from_field)
        if (
            row is None
            or request.method != "POST"
            or not transaction.get_connection().in_atomic_block
        ):
            return row
        type(row).objects.select_for_update(no_key=True).filter(pk=row.pk).exists()
        return super().get_object(request, object_id, from_field)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changeform_view(request, *args, **kwargs)
        except IntegrityError:  # another save took its id just now: this time the form will say so
            return super().changeform_view(request, *args, **kwargs)
