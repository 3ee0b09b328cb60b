format: 1
quests:
- id: a-seat-at-the-table
  title: A Seat at the Table
  status: published
  story: Garouk pushes a chair out with his foot. One match, no credits, any cards you like.
  opponent: garouk
  medals:
  - title: First Win
  - title: Steady
    conditions:
    - sets_lost_at_most: 1
  - title: On the Nose
    conditions:
    - win_set_on_total: 20
    - never_bust
- id: loose-change
  title: Loose Change
  status: published
  story: Niklos has hidden the good cards. What is left in the box is small, and mostly blue.
  opponent: niklos
  pool: +1 +1 +2 +2 +3 +3 +4 +4 -1 -1 -2 -2
  medals:
  - title: Made Do
  - title: Thrifty
    conditions:
    - hand_cards_at_most: 2
- id: last-orders
  title: Last Orders
  status: published
  story: The bar is closing. It is two sets all, Gelrood stands on 19, and you have 16.
  opponent: gelrood
  player_sets: 2
  opponent_sets: 2
  player_board: 6 4 6
  opponent_board: 10 9
  opponent_stood: yes
  player_hand: 2&4 +3 -4
  draws: 9 3 5
  medals:
  - title: Closing Time
  - title: Turned Around
    conditions:
    - win_set_with_card: 2&4
