"""The coach's reasons that come in several forms. Each form is a whole sentence."""

from typing import NamedTuple

from django.utils.translation import gettext_noop


class ForALostSet(NamedTuple):
    with_the_match: str
    with_cards_left: str
    with_no_cards: str


class ForACard(NamedTuple):
    plain: str
    flipping: str


NO_CARD_SAVES = ForALostSet(
    gettext_noop("This set is lost, and the match with it: no card brings you back."),
    gettext_noop("This set is lost: no card brings you back, so keep your hand for the next."),
    gettext_noop("This set is lost: no card brings you back."),
)
NO_RESCUE_PAYS = ForALostSet(
    gettext_noop("This set is lost, and the match with it: no rescue here is worth the card."),
    gettext_noop(
        "This set is lost: no rescue here is worth the card, so keep your hand for the next."
    ),
    gettext_noop("This set is lost: no rescue here is worth the card."),
)
NOTHING_WINS = ForALostSet(
    gettext_noop("This set is lost, and the match with it: nothing that you can do wins it."),
    gettext_noop(
        "This set is lost: nothing that you can do wins it, so keep your hand for the next."
    ),
    gettext_noop("This set is lost: nothing that you can do wins it."),
)
CARD_IS_PLAYED = ForALostSet(
    gettext_noop("This set is lost, and the match with it: you have played this turn's card."),
    gettext_noop(
        "This set is lost: you have played this turn's card, so keep your hand for the next."
    ),
    gettext_noop("This set is lost: you have played this turn's card."),
)

WINS_THE_TIE = ForACard(
    gettext_noop("It makes {total}, and your tiebreaker wins the tie."),
    gettext_noop(
        "It leaves you on {total} and flips their board to {theirs}, and your tiebreaker wins the "
        "tie."
    ),
)
TIES = ForACard(
    gettext_noop("It makes {total}, for a tie. That is better than risking the set."),
    gettext_noop(
        "It leaves you on {total} and flips their board to {theirs}, for a tie. That is better "
        "than risking the set."
    ),
)
CANCELS_A_TIEBREAKER = ForACard(
    gettext_noop(
        "It makes {total}, for a tie, cancelling their tiebreaker. That is better than risking "
        "the set."
    ),
    gettext_noop(
        "It leaves you on {total} and flips their board to {theirs}, for a tie, cancelling their "
        "tiebreaker. That is better than risking the set."
    ),
)
WINS_THE_SET = ForACard(
    gettext_noop("It makes {total}, and that wins the set."),
    gettext_noop(
        "It leaves you on {total} and flips their board to {theirs}, and that wins the set."
    ),
)
RESCUES = ForACard(
    gettext_noop("It makes {total}. Without a card, you lose the set."),
    gettext_noop(
        "It leaves you on {total} and flips their board to {theirs}. Without a card, you lose the "
        "set."
    ),
)
PUTS_THEM_OVER = ForACard(
    gettext_noop("It makes {total}, so they are bust unless their next turn saves them."),
    gettext_noop(
        "It leaves you on {total} and flips their board to {theirs}, so they are bust unless "
        "their next turn saves them."
    ),
)
GIVES_A_STAND = ForACard(
    gettext_noop("It makes {total}, a total to stand on, and that is worth a card here."),
    gettext_noop(
        "It leaves you on {total} and flips their board to {theirs}, a total to stand on, and "
        "that is worth a card here."
    ),
)
SETS_UP_A_DRAW = ForACard(
    gettext_noop("It makes {total}, which sets up your next draw."),
    gettext_noop(
        "It leaves you on {total} and flips their board to {theirs}, which sets up your next draw."
    ),
)
