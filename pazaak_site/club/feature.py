from game.features import Feature, register


@register
class ClubPages(Feature):
    """The site's own templates show the club. This only has its addresses found."""
