format: 1
opponents:
- id: niklos
  name: Niklos the Edited
  world: Taris
  place: Upper City cantina
  about: He calls himself the best player on Taris, and has never left the room to check.
  portrait: niklos
  deck: +3 +4 +4 +5 +5 -3 -3 -4 -5 -5
  skill: 32
  temperament: reckless
  greeting: Another of the old man's pupils. Do try to last three sets.
  winning: You may tell people that you played me.
  losing: The lighting in here is dreadful. I misread a card.
  broke: Take it, then. If anyone asks, I was unwell.
chapters: []
quests:
- id: the-brink
  title: The Brink
  status: published
  story: "One card between you and the door.\r\nSpend it well: ±3, or nothing."
  opponent: niklos
  player_hand: +1 -3
  player_sets: 2
  opponent_sets: 2
  player_board: '10'
  opponent_board: 10 8
  opponent_stood: true
  first_turn: player
  draws: 9 10 10
  medals:
  - rank: copper
    title: Saved
    solution:
      seed: '0000000000000000000000000000000000000000000000000000000000000000'
      moves: stand
  - rank: bronze
    title: Exact
    conditions:
    - win_set_on_total: 20
    solution:
      seed: '0000000000000000000000000000000000000000000000000000000000000001'
      moves: +1 stand
  - rank: silver
    title: Unaided
    conditions:
    - hand_cards_at_most: 0
    solution:
      seed: '0000000000000000000000000000000000000000000000000000000000000000'
      moves: stand
