import hashlib


def next_seed():
    """Stands in for the secret seed, so that a test deals the same cards on every run."""
    from game.models import Match

    return hashlib.sha256(f"match {Match.objects.count()}".encode()).hexdigest()
