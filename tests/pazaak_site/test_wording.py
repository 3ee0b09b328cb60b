"""Checks on the source, for the sentences that no walk through the site would meet."""

import ast
import re

from django.utils import translation

from campaign.conditions import KINDS
from campaign.conditions.goals import Challenge
from pazaak_site.catalogues import APPS, marked_messages
from tests.support.server import ROOT

FOR_AUTHORS = re.compile(r"templates/(admin|widgets/(conditions|portrait_option|scene|shop))")
NOT_WORDS = re.compile(
    r"\{% block (?:width|sending|catching_up|body_attributes) %\}.*?endblock %\}"
    r"|\{% blocktranslate.*?endblocktranslate %\}|\{%.*?%\}|\{\{.*?\}\}|<code.*?</code>"
    r"|<kbd>.</kbd>|Pazaak|PAZAAK",
    re.DOTALL,
)
# The admin, the commands, the log and start-up errors are in English.
IN_ENGLISH = re.compile(
    r"admin|migrations|compat|management|/tools/|/balance/|/content/|/bots/|/storage/|opponents/"
    r"|validation|quests/(authoring|editor|jobs|setup|widgets|models|solutions)|highscore/models"
    r"|quests/(history|statistics)|(rewards|daily)/models"
    r"|twists/fields|journey/(editor|faults|medals|models|roster|scenes|stock)"
    r"|catalogues|translations/|club/models|webhooks/|conditions/(__init__|base)|pazaak_site/(player_data|cli|environment|lan|logs|start_checks|urls|settings)"
)
MARKS = re.compile(r"_|n?p?gettext(_lazy|_noop)?|logger\.\w+|models\.\w+|ValueError|re\.\w+")


def unmarked_in_template(source):
    html = NOT_WORDS.sub("", source)
    spoken = re.findall(r'\b(?:aria-label|title|alt|placeholder)="([^"]*)"', html)
    chosen = re.findall(r'(?:yesno|default):"[^"]*[A-Z][a-z][^"]*"|pluralize', source)
    return [
        text.strip()
        for text in (*re.split("<[^>]*>", html), *spoken, *chosen)
        if re.search("[A-Za-z]", text)
    ]


def unmarked_in_python(node):
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):  # a docstring
        return
    if isinstance(node, ast.Call) and MARKS.fullmatch(ast.unparse(node.func)):
        return
    if isinstance(node, ast.FunctionDef) and node.name.endswith(("__str__", "problem")):
        return
    if isinstance(node, ast.Constant) and re.search(
        r"[a-z] [a-z]+.*[.!?]$|^[A-Z][a-z]+ [a-z]+ $|^ [a-z]+ [a-z]+$", str(node.value)
    ):
        yield node.value
    for child in ast.iter_child_nodes(node):
        yield from unmarked_in_python(child)


def test_the_checks_find_what_they_look_for():
    template = '<p title="Hi">{% translate "Fine" %} Left {{ n|pluralize }}</p>'
    assert unmarked_in_template(template) == ["Left", "Hi", "pluralize"]
    source = '_("It is fine."); raise Error(f"{card} is not here.")'
    assert list(unmarked_in_python(ast.parse(source))) == [" is not here."]


def test_no_template_for_players_has_an_unmarked_word():
    files = [
        file for file in (ROOT / "templates").rglob("*.*") if not FOR_AUTHORS.search(str(file))
    ]
    found = {
        file.name: words for file in files if (words := unmarked_in_template(file.read_text()))
    }
    assert (found, len(files) > 80) == ({}, True)


def test_no_code_for_players_has_an_unmarked_sentence():
    files = [file.relative_to(ROOT) for app in APPS for file in (ROOT / app).rglob("*.py")]
    trees = {
        str(f): ast.parse((ROOT / f).read_text()) for f in files if not IN_ENGLISH.search(str(f))
    }
    assert {
        name: found for name, tree in trees.items() if (found := list(unmarked_in_python(tree)))
    } == {}
    for name, tree in trees.items():  # a spare variable called _ would hide the function
        for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
            uses = {type(n.ctx) for n in ast.walk(function) if getattr(n, "id", "") == "_"}
            assert uses != {ast.Load, ast.Store}, (name, function.name)


def test_no_script_holds_a_sentence():
    for file in (ROOT / "static/js").glob("*.js"):
        code = re.sub(r"(?m)(^|\s)//.*", "", file.read_text())
        assert not re.findall(r"[\"`][A-Z][a-z]+ [a-z].*", code), file.name


def test_every_parameter_is_named_and_a_plural_has_the_same_ones():
    messages = [message for _, _, message in marked_messages()]
    assert len(messages) > 900
    for message in messages:
        forms = [message] if isinstance(message, str) else message
        names = [set(re.findall(r"(?:\{|%\()(\w*)[})]", form)) for form in forms]
        assert all(name.isidentifier() for name in names[0]), message
        assert names[0] == names[-1], message
        assert not re.search(r"%[sd]\b", forms[0]), message


def test_every_condition_is_a_whole_sentence_in_any_language(pseudo_language):
    for condition in (
        kind(value)
        for kind in KINDS.values()
        for value in kind.numbers or ["+3" if kind.takes_card else None]
    ):
        challenge = Challenge(1, "", [condition])
        assert re.fullmatch(r"[A-Z][^{}]+\.", challenge.text)
        assert Challenge.asking(1, "", challenge.asked).text == challenge.text
        with translation.override(pseudo_language):
            assert not re.search("[A-Za-z]", challenge.text)
