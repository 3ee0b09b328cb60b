"""A test client that sends forms as a browser does: with their hidden fields and their token."""

from copy import deepcopy
from html.parser import HTMLParser

from django.test import Client


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.open, self.outside = [], None, []
        self.field, self.in_template = None, False

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "template":
            self.in_template = True
        elif self.in_template:
            return
        elif tag == "form":
            self.open = {"id": given.get("id"), "actions": [given.get("action", "")], "fields": []}
            self.forms.append(self.open)
        elif "form" in given and tag == "input":
            self.outside.append(given)
        elif self.open:
            self._field(tag, given)

    def _field(self, tag, given):
        kind, fields = given.get("type"), self.open["fields"]
        if "formaction" in given:
            self.open["actions"].append(given["formaction"])
        elif tag in ("select", "textarea"):
            self.field = [given["name"], None if tag == "select" else ""]
            fields.append(self.field)
        elif tag == "option" and (self.field[1] is None or "selected" in given):
            self.field[1] = given.get("value", "")
        elif tag == "input" and "name" in given and kind not in ("submit", "file"):
            is_tick = kind in ("checkbox", "radio")
            if not is_tick or "checked" in given:
                fields.append([given["name"], given.get("value", "on" if is_tick else "")])

    def handle_data(self, text):
        is_bare_option = (
            self.lasttag == "option" and self.field and self.field[0].endswith("-value")
        )
        if self.field and (self.lasttag == "textarea" or is_bare_option):
            self.field[1] += text.removeprefix("\n")

    def handle_endtag(self, tag):
        self.in_template &= tag != "template"
        self.open = None if tag == "form" else self.open
        self.field = None if tag in ("select", "textarea") else self.field


def form_on(response, action="", having=""):
    """The fields of the first form that posts to `action`, and has the value `having`."""
    parser = _Forms()
    parser.feed(response.text)
    for form in parser.forms:
        form["fields"] += [
            [i["name"], i["value"]] for i in parser.outside if i["form"] == form["id"]
        ]
        if action in form["actions"] and (not having or having in dict(form["fields"]).values()):
            fields = {}
            for name, value in form["fields"]:
                fields.setdefault(name, []).append(value or "")
            return fields
    raise AssertionError(f"No form posts to {action!r}.")


def browser(player=None):
    client = Client(enforce_csrf_checks=True)
    if player:
        client.force_login(player)
    return client


def twin(client):
    """The same browser as it is now. What the twin is answered never reaches the original."""
    other = browser()
    other.cookies = deepcopy(client.cookies)
    return other
