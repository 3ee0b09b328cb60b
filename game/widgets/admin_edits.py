"""Keeps one author's form from silently undoing what another tab or author has saved."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, models, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.safestring import mark_safe

from game.shown import fingerprint, has_changed

# Reloading would send the form again, so a link to the same address shows the other version.
EDITED_ELSEWHERE = mark_safe(
    "Nothing was saved, because this was changed elsewhere after you opened it. What you typed is "
    'still here. <a href="" target="_blank">See those changes in a new tab</a>, or save again to '
    "put yours in their place."
)
ROW_DELETED = (
    "Nothing was saved, because a row was deleted elsewhere. This is the list as it is now."
)
NOT_TYPED = re.compile(r"^(_|initial-|csrf|shown$)|_FORMS$|-id$|__prefix__|password")


def typed_in(request: HttpRequest) -> list[tuple[str, str]]:
    return [
        (re.sub("[-_]", " ", name).capitalize(), text)
        for name, texts in request.POST.lists()
        if (text := "\n".join(texts).strip()) and not NOT_TYPED.search(name)
    ]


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
        self.clashes: list[str] = []
        if self.is_bound:
            self.data = self.data.copy()  # type: ignore[attr-defined]
        for name, field in self.fields.items():
            field.show_hidden_initial = True
            typed, shown = self.add_prefix(name), self.add_initial_prefix(name)
            if shown not in self.data:
                continue
            stored = self.initial.get(name)
            if self.data[shown] == self.data.get(typed):
                self.data[typed] = str(stored)  # type: ignore[index]
            elif all(field.has_changed(stored, self.data.get(key)) for key in (shown, typed)):
                self.clashes.append(name)
            self.data[shown] = str(stored)  # type: ignore[index]

    def clean(self) -> dict[str, Any] | None:
        for name in self.clashes:
            self.add_error(
                name, f"It was set to {self.initial[name]} elsewhere. Save again to replace that."
            )
        return super().clean()


class ContentAdmin(admin.ModelAdmin[Any]):
    form = EditForm

    def tools(self) -> dict[str, tuple[str, Callable[..., Any]]]:
        """The pages beside the editor: each one's name, address and view."""
        return {}

    def get_urls(self) -> list[URLPattern]:
        stem = f"{self.opts.app_label}_{self.opts.model_name}"
        return [
            path(route, self._for_authors(view), name=f"{stem}_{name}")
            for name, (route, view) in self.tools().items()
        ] + list(super().get_urls())

    def _for_authors(self, view: Callable[..., Any]) -> Callable[..., Any]:
        def guarded(request: HttpRequest, **kwargs: Any) -> Any:
            if not self.has_change_permission(request):
                raise PermissionDenied
            return view(request, **kwargs)

        return self.admin_site.admin_view(guarded)

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, form=ListForm, **kwargs)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if "_save" in request.POST and self.has_change_permission(request):
            key = f"-{self.opts.pk.name}"
            listed = {row for name, row in request.POST.items() if name.endswith(key)}
            if listed - set(map(str, self.model.objects.values_list("pk", flat=True))):
                messages.error(request, ROW_DELETED)
                return redirect(request.get_full_path())
        return super().changelist_view(request, *args, **kwargs)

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

    def _get_obj_does_not_exist_redirect(self, request: HttpRequest, *args: Any) -> Any:
        """Django's answer to a row that is gone, which would throw away a form for it."""
        if "shown" not in request.POST or not self.has_change_permission(request):
            return super()._get_obj_does_not_exist_redirect(request, *args)  # type: ignore[misc]
        context = self.admin_site.each_context(request) | {
            "title": f"This {self.opts.verbose_name} was deleted elsewhere",
            "opts": self.opts,
            "typed": typed_in(request),
        }
        return render(request, "admin/deleted_elsewhere.html", context, status=409)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changeform_view(request, *args, **kwargs)
        except IntegrityError:  # another save took its id just now: this time the form will say so
            return super().changeform_view(request, *args, **kwargs)
