"""What is unusual about a match, in as few words as will fit on the table."""

from collections.abc import Iterable

from game.engine.cards import CARDS, HAND_SIZE, Cards, Kind
from game.engine.deal import Deal
from game.engine.language import gettext as _
from game.engine.language import gettext_noop, ngettext, pgettext
from game.engine.numbers import signed
from game.engine.rules import DEFAULT_RULES, SEATS, Rules
from game.engine.twists import Twists
from game.words.teller import Teller

OPEN_HAND = gettext_noop("{name}'s hand is face up."), gettext_noop("Your hand is face up.")
OPENING = (
    gettext_noop("{name} starts every set on {value}."),
    gettext_noop("You start every set on {value}."),
)
ALWAYS_STARTS = (
    gettext_noop("{name} draws first in every set."),
    gettext_noop("You draw first in every set."),
)
STARTS_FIRST = (
    gettext_noop("{name} draws first in the opening set."),
    gettext_noop("You draw first in the opening set."),
)
ONE_SET_UP = gettext_noop("{name} starts a set ahead."), gettext_noop("You start a set ahead.")
TWO_SETS_UP = (
    gettext_noop("{name} starts two sets ahead."),
    gettext_noop("You start two sets ahead."),
)
BORROWED = gettext_noop("{name} plays a borrowed deck."), gettext_noop("You play a borrowed deck.")
BARRED = (
    gettext_noop("Barred from {name}'s deck: {cards}."),
    gettext_noop("Barred from your deck: {cards}."),
)
HOUSE_RULES = {
    "anywhere": gettext_noop("±1T wins a tie from any slot."),
    "table": gettext_noop("Flip cards turn both boards."),
    "fixed": gettext_noop("The same player draws first in every set."),
    "alternate": gettext_noop("The players take turns to draw first."),
}
COLOURS = {
    gettext_noop("plus cards"): {card for card in CARDS.values() if card.kind is Kind.PLUS},
    gettext_noop("minus cards"): {card for card in CARDS.values() if card.kind is Kind.MINUS},
    gettext_noop("±1 to ±6"): {card for card in CARDS.values() if card.kind is Kind.EITHER},
    gettext_noop("yellow cards"): {card for card in CARDS.values() if card.is_yellow},
}


def twist_line(deal: Deal, teller: Teller, *, with_handicaps: bool = False) -> str:
    """Hand sizes, sets and the first draw are handicaps only in a match that starts afresh."""
    lines = twist_sentences(deal.twists, teller)
    if deal.is_borrowed:
        lines.append(teller.says(BORROWED, 0))
    if deal.barred:
        lines.append(teller.says(BARRED, 0, cards=_kinds_of(deal.barred)))
    rules, mover = deal.rules, deal.script.mover
    if with_handicaps:
        lines += [*_head_start(deal, teller), *_hand_sizes(deal, teller)]
        if mover is not None:
            is_fixed = rules.starter == "fixed"
            lines.append(teller.says(ALWAYS_STARTS if is_fixed else STARTS_FIRST, mover))
            rules = rules._replace(starter=DEFAULT_RULES.starter) if is_fixed else rules
    return " ".join(lines + _house_rules(rules) if lines or with_handicaps else lines)


def twist_sentences(twists: Twists, teller: Teller) -> list[str]:
    lines = []
    if twists.missing:
        lines.append(_("The main deck has no {values}.").format(values=_either(twists.missing)))
    first, second = twists.opening
    if first and first == second:
        lines.append(_("Both boards start every set on {value}.").format(value=first))
    else:
        laid = zip(SEATS, twists.opening, strict=True)
        lines += [teller.says(OPENING, seat, value=value) for seat, value in laid if value]
    if all(twists.open_hands):
        return [*lines, _("Both hands are face up.")]
    return lines + [teller.says(OPEN_HAND, seat) for seat in SEATS if twists.open_hands[seat]]


def _house_rules(rules: Rules) -> list[str]:
    return [_(HOUSE_RULES[choice]) for choice in rules if choice in HOUSE_RULES]


def _head_start(deal: Deal, teller: Teller) -> list[str]:
    won = deal.position.sets_won
    if all(won):
        return [
            _("The match starts at {first}–{second} in sets.").format(first=won[0], second=won[1])
        ]
    return [teller.says((ONE_SET_UP, TWO_SETS_UP)[won[s] - 1], s) for s in SEATS if won[s]]


def _hand_sizes(deal: Deal, teller: Teller) -> list[str]:
    sizes = deal.script.hand_sizes
    if sizes[0] == sizes[1] != HAND_SIZE:
        words = ngettext("Each hand has {count} card.", "Each hand has {count} cards.", sizes[0])
        return [words.format(count=sizes[0])]
    return [
        (
            ngettext("You hold {count} card.", "You hold {count} cards.", size)
            if seat == teller.you
            else ngettext("{name} holds {count} card.", "{name} holds {count} cards.", size)
        ).format(name=teller.names[seat], count=size)
        for seat, size in enumerate(sizes)
        if size != HAND_SIZE
    ]


def _kinds_of(cards: Cards) -> str:
    """A whole colour by its name, and any other card by its own."""
    whole = {name: colour for name, colour in COLOURS.items() if colour <= set(cards)}
    others = [card for card in cards if not any(card in colour for colour in whole.values())]
    names = [*map(_, whole), *(signed(card.name) for card in others)]
    return pgettext("between items", ", ").join(names)


def _either(values: Iterable[int]) -> str:
    *others, last = map(str, values)
    start = pgettext("between items", ", ").join(others)
    return pgettext("between options", " or ").join((start, last)) if others else last
