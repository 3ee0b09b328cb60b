"""Run by `test_examples.py`, on a site that has just been given the example mode."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from accounts.models import Player
from game import matches
from game.models import Match
from pazaak_site.player_data import models_left_out
from pazaak_site.pruning import prune

client = Client(headers={"host": "localhost"})
home = client.get("/").text
places = [home.index(f'href="{link}"') for link in ("/puzzles/training/", "/streak/", "/online/")]
assert places == sorted(places)
assert "How many matches can you win in a row?" in home

table = client.post("/streak/").url
assert client.post("/streak/").url == table
assert "Streak, match 1" in client.get("/").text
matches.resign(Match.objects.get(), 1)
assert "Next match" in client.get(table).text
assert "1 win in a row" in client.get("/streak/").text
assert '<dt>Streak</dt><dd><a href="/streak/">1</a>' in client.get("/profile/").text
assert client.get("/profile/data.json").json()["streak"] == [{"wins": 1}]
assert not models_left_out()

Player.objects.update(last_seen=timezone.now() - timedelta(days=60))
assert prune() == 0
print("It all works.")
