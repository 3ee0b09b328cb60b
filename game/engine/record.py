"""The match record: one JSON object for a whole match. docs/record.md describes it."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from game.engine.cards import HAND_SIZE, SIDE_DECK_SIZE, Cards, parse_card
from game.engine.deal import UNSCRIPTED, Deal, Script
from game.engine.errors import MalformedError, quoted
from game.engine.game import Game
from game.engine.language import gettext as _
from game.engine.moves import Move, parse_move
from game.engine.position import FRESH, Position, parse_layout, parse_main_card
from game.engine.rules import SEATS, Rules, parse_rules
from game.engine.state import Drew, Pair, SetBegan
from game.engine.twists import NO_TWISTS, Twists

FORMAT = 1
# Only for a match that a reader of format 1 would get wrong.
FORMAT_WITH_TWISTS = 2

T = TypeVar("T")
Json = dict[str, Any]


class SetRecord(NamedTuple):
    starter: int
    draws: tuple[int, ...]
    moves: tuple[Move, ...]


class Record(NamedTuple):
    rules: Rules
    hands: Pair[Cards]
    sets: tuple[SetRecord, ...]
    position: Position = FRESH
    side_decks: Pair[Cards] | None = None
    names: Pair[str] = ("Seat 0", "Seat 1")
    resigned: int | None = None
    twists: Twists = NO_TWISTS


def parse_record(given: object) -> Record:
    data = _object(given)
    version = data.get("format")
    if isinstance(version, bool) or not isinstance(version, int | float) or not version >= 1:
        raise MalformedError(
            _('A record needs "format": {format}; this one has {value}.').format(
                format=FORMAT, value=quoted(version)
            )
        )
    if version > FORMAT and version != FORMAT_WITH_TWISTS:
        raise MalformedError(
            _("The record is in format {version}; this release reads 1 and 2.").format(
                version=version
            )
        )
    if version == FORMAT_WITH_TWISTS and data.get("twists") is None:
        raise MalformedError(_('A record in format 2 needs "twists". One without is in format 1.'))
    hands = _pair(data.get("hands"), "hands", _cards)
    if data.get("position") is None and any(len(hand) != HAND_SIZE for hand in hands):
        raise MalformedError(_("Each hand must have four cards."))
    resigned = data.get("resigned")
    return Record(
        rules=_rules(data),
        hands=hands,
        sets=tuple(_set(item, n) for n, item in enumerate(_list(data.get("sets"), "sets"), 1)),
        position=_position(data),
        side_decks=_side_decks(data.get("side_decks"), hands),
        names=_names(data.get("names")),
        resigned=None if resigned is None else _seat(resigned, "resigned"),
        twists=_twists(data),
    )


def parse_deal(given: object) -> Deal:
    """The deal that a record, or the stored start of a match, says it came from."""
    data = _object(given)
    if not isinstance(seed := data.get("seed"), str) or not seed.isprintable():
        raise MalformedError(_('The record has no "seed".'))
    decks = _pair(data.get("decks"), "decks", _cards)
    script = UNSCRIPTED
    if data.get("script") is not None:
        fixed = _object(data["script"], "script")
        mover = fixed.get("mover")
        script = Script(
            _pair(fixed.get("hands"), "hands", lambda v, w: None if v is None else _cards(v, w)),
            _pair(fixed.get("hand_sizes"), "hand_sizes", _count),
            None if mover is None else _seat(mover, "mover"),
            tuple(_draws(draws) for draws in _list(fixed.get("draws"), "draws")),
        )
    deal = Deal(seed.strip().lower(), decks, _rules(data), _position(data), script, _twists(data))
    return deal._replace(barred=_barred(data), is_borrowed=data.get("borrowed") is True)


def stated_hash(given: object) -> str:
    if not isinstance(stated := _object(given).get("hash"), str):
        raise MalformedError(_('The record has no "hash".'))
    return stated.strip().lower()


def write_deal(deal: Deal) -> Json:
    data: Json = {
        "rules": deal.rules._asdict(),
        "seed": deal.seed,
        "decks": [_card_names(deck) for deck in deal.decks],
    }
    position, script = deal.position, deal.script
    if (position, script) != (FRESH, UNSCRIPTED):
        data["position"] = {
            "sets_won": list(position.sets_won),
            "boards": [
                [entry if isinstance(entry, int) else str(entry) for entry in layout]
                for layout in position.layouts
            ],
            "stood": list(position.stood),
            **({"ties": position.ties} if position.ties else {}),
        }
        data["script"] = {
            "hands": [None if hand is None else _card_names(hand) for hand in script.hands],
            "hand_sizes": list(script.hand_sizes),
            "mover": script.mover,
            "draws": [list(draws) for draws in script.draws],
        }
    if deal.twists != NO_TWISTS:
        data["twists"] = {name: list(values) for name, values in deal.twists._asdict().items()}
    if deal.barred:
        data["barred"] = _card_names(deal.barred)
    if deal.is_borrowed:
        data["borrowed"] = True
    return data


def write_record(game: Game) -> Json:
    sets: list[Json] = []
    for event in (step.event for step in game.steps):
        if isinstance(event, SetBegan):
            sets.append({"starter": event.seat, "draws": [], "moves": []})
        elif isinstance(event, Drew):
            sets[-1]["draws"].append(event.value)
        else:
            sets[-1]["moves"].append(str(event.move))
    return {
        "format": FORMAT if game.deal.twists == NO_TWISTS else FORMAT_WITH_TWISTS,
        **write_deal(game.deal),
        "hash": game.deal.commitment,
        "hands": [_card_names(hand) for hand in game.deal.hands],
        "sets": sets,
    }


def _card_names(cards: Cards) -> list[str]:
    return [card.name for card in cards]


def _object(value: object, what: str = "") -> Json:
    """`what` names a part of the record."""
    if not isinstance(value, Mapping):
        words = _("{part} must be a JSON object, not {value}.")
        if not what:
            words = _("A record must be a JSON object, not {value}.")
        raise MalformedError(words.format(part=what, value=quoted(value)))
    return {str(key).strip().lower(): item for key, item in value.items()}


def _list(value: object, key: str) -> list[Any]:
    if value is None:
        raise MalformedError(_('"{key}" is missing.').format(key=key))
    if not isinstance(value, list):
        raise MalformedError(
            _('"{key}" must be a list, not {value}.').format(key=key, value=quoted(value))
        )
    return value


def _pair(value: object, key: str, read: Callable[[Any, str], T]) -> Pair[T]:
    items = _list(value, key)
    if len(items) != len(SEATS):
        raise MalformedError(_('"{key}" must have two entries, one for each seat.').format(key=key))
    return read(items[0], key), read(items[1], key)


def _cards(value: object, key: str) -> Cards:
    return tuple(parse_card(name) for name in _list(value, key))


def _count(value: object, key: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or value < 0:
        raise MalformedError(
            _('"{key}" takes whole numbers, not {value}.').format(key=key, value=quoted(value))
        )
    return value


def _flag(value: object, key: str) -> bool:
    if not isinstance(value, bool):
        raise MalformedError(
            _('"{key}" takes true or false, not {value}.').format(key=key, value=quoted(value))
        )
    return value


def _seat(value: object, key: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or value not in SEATS:
        raise MalformedError(
            _('"{key}" must be seat 0 or 1, not {value}.').format(key=key, value=quoted(value))
        )
    return value


def _draws(value: object) -> tuple[int, ...]:
    return tuple(parse_main_card(card) for card in _list(value, "draws"))


def _rules(data: Json) -> Rules:
    return parse_rules({} if data.get("rules") is None else _object(data["rules"], '"rules"'))


def _set(value: object, number: int) -> SetRecord:
    data = _object(value, _("Set {number}").format(number=number))
    try:
        moves = tuple(parse_move(move) for move in _list(data.get("moves"), "moves"))
        return SetRecord(_seat(data.get("starter"), "starter"), _draws(data.get("draws")), moves)
    except MalformedError as cause:
        raise MalformedError(
            _("Set {number}: {cause}").format(number=number, cause=cause)
        ) from cause


def _position(record: Json) -> Position:
    if record.get("position") is None:
        return FRESH
    data = _object(record["position"], '"position"')
    return Position(
        _pair(data.get("sets_won", [0, 0]), "sets_won", _count),
        _pair(data.get("boards", [[], []]), "boards", lambda v, w: parse_layout(_list(v, w))),
        _pair(data.get("stood", [False, False]), "stood", _flag),
        _ties(data.get("ties")),
    )


def _twists(record: Json) -> Twists:
    """Format 1 has none, and so ignores the key. A stored deal has no format."""
    if record.get("twists") is None or record.get("format") == FORMAT:
        return NO_TWISTS
    data = _object(record["twists"], '"twists"')
    if unknown := sorted(data.keys() - set(Twists._fields)):
        raise MalformedError(_("There is no twist called {name}.").format(name=quoted(unknown[0])))
    twists = Twists(
        _pair(data.get("open_hands", [False, False]), "open_hands", _flag),
        _pair(data.get("opening", [0, 0]), "opening", lambda v, w: parse_main_card(v) if v else 0),
        tuple(sorted(set(map(parse_main_card, _list(data.get("missing", []), "missing"))))),
    )
    if problems := twists.problems():
        raise MalformedError(" ".join(problems))
    return twists


def _barred(record: Json) -> Cards:
    """It came later than format 1, where a record may have had its own use for the key."""
    try:
        return _cards(record.get("barred") or [], "barred")
    except MalformedError:
        return ()


def _ties(value: object) -> int:
    """They only number the sets, so an odd value is passed over."""
    return value if type(value) is int and 0 <= value < 1000 else 0


def _side_decks(value: object, hands: Pair[Cards]) -> Pair[Cards] | None:
    if value is None:
        return None
    decks = _pair(value, "side_decks", _cards)
    for seat in SEATS:
        if len(decks[seat]) != SIDE_DECK_SIZE:
            raise MalformedError(
                _("The side deck of seat {seat} must have ten cards.").format(seat=seat)
            )
        if Counter(hands[seat]) - Counter(decks[seat]):
            raise MalformedError(
                _("The hand of seat {seat} cannot come from its side deck.").format(seat=seat)
            )
    return decks


def _names(value: object) -> Pair[str]:
    """Names only decorate a record, so odd ones are passed over."""
    given = value if isinstance(value, list) and len(value) == len(SEATS) else ["", ""]
    first, second = (
        "".join(filter(str.isprintable, name))[:40].strip() if isinstance(name, str) else ""
        for name in given
    )
    return first or _("Seat 0"), second or _("Seat 1")
