format: 2
chapters:
- id: taris-nights
  title: Taris Nights
  about: Plain cards, small rooms and the first good habits.
- id: the-puzzle-box
  title: The Puzzle Box
  about: Every card is face up, and each puzzle turns on one idea.
  medals_needed: 3
- id: outer-rim-run
  title: Outer Rim Run
  about: Cards that go both ways, and matches that you join too late.
  medals_needed: 8
- id: crooked-tables
  title: Crooked Tables
  about: Short decks, open hands and cards that are dealt before you sit down.
  medals_needed: 15
- id: gold-cards
  title: Gold Cards
  about: The five yellow cards, and the ninth slot.
  medals_needed: 22
- id: the-locked-drawer
  title: The Locked Drawer
  about: Old Sabeth keeps her best puzzles here. Distrust the first move that you think of.
  medals_needed: 30
- id: house-rules
  title: House Rules
  about: Every cantina plays it a little differently.
  medals_needed: 40
- id: the-den
  title: The Den
  about: Nar Shaddaa, where nobody explains anything.
  medals_needed: 60
quests:
- id: a-seat-at-the-table
  title: A Seat at the Table
  chapter: taris-nights
  status: published
  story: Garouk pushes a chair out with his foot. One match, no credits, any cards you like. He only
    wants to see how you hold them.
  winning_text: Garouk nods. The chair is yours whenever you want it.
  opponent: garouk
  medals:
  - rank: copper
    title: First Win
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end ±3=+3 stand end -5 end -3 end end end end end ±1T=+1 stand end end -5 end
        end -3 end end end end stand end end end end end end end end stand end end
  - rank: bronze
    title: Steady
    conditions:
    - sets_lost_at_most: 1
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end ±3=+3 stand end -5 end -3 end end end end end ±1T=+1 stand end end -5 end
        end -3 end end end end stand end end end end end end end end stand end end
  - rank: silver
    title: On the Nose
    conditions:
    - win_sets_on_20: 2
    - never_bust
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end ±3=+3 stand end -5 end -3 end end end end end ±1T=+1 stand end end -5 end
        end -3 end end end end stand end end end end end end end end stand end end
  - rank: gold
    title: Light Touch
    conditions:
    - hand_cards_at_most: 1
    - sets_lost_at_most: 1
    solution:
      seed: check-12
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      moves: end end +3 end ±1T=+1 stand end -5 end -4 end end end end end end stand end stand end
        end end end end end end stand end
  - rank: crystal
    title: Teacher's Pride
    conditions:
    - win_sets_on_20: 3
    - never_tie
    - hand_cards_at_most: 3
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-2
      moves: end end end stand end ±2=-2 stand end end +3 end ±5=+5 stand end end end end +4 end end
        -3 stand 1±2=+1 stand
- id: all-blue
  title: All Blue
  chapter: taris-nights
  status: published
  story: Niklos has hidden every red card in the building. Nothing in this box will save you from
    21, so get there first and stop.
  winning_text: Niklos finds the red cards in his own pocket, and cannot think how they got there.
  opponent: niklos
  pool: +1 +1 +2 +2 +3 +3 +4 +4 +5 +5 +6 +6
  medals:
  - rank: copper
    title: No Net
    solution:
      deck: +1 +1 +2 +2 +3 +3 +4 +4 +5 +6
      seed: check-0
      moves: end end end +3 stand end -5 end -3 end end end end end stand end end -5 end end -3 end
        end end end +2 stand end end end end end end end end stand end end
  - rank: bronze
    title: Sure-Footed
    conditions:
    - never_bust
    solution:
      deck: +1 +1 +2 +2 +3 +3 +4 +4 +5 +6
      seed: check-0
      moves: end end end +3 stand end -5 end -3 end end end end end stand end end -5 end end -3 end
        end end end +2 stand end end end end end end end end stand end end
  - rank: silver
    title: Stepping Stones
    conditions:
    - win_sets_on_20: 2
    solution:
      deck: +1 +1 +2 +2 +3 +3 +4 +4 +5 +6
      seed: check-0
      moves: end end end +3 stand end -5 end -3 end end end end end stand end end -5 end end -3 end
        end end end +2 stand end end end end end end end end stand end end
  - rank: gold
    title: Empty Box
    conditions:
    - hand_cards_at_least: 4
    solution:
      seed: check-9
      deck: +1 +1 +2 +2 +3 +3 +4 +4 +5 +6
      moves: end end end end -5 end stand -4 stand end end +5 stand +3 end +5 stand end end end end
        +4 stand +4 stand end end end end +3 end end
  - rank: crystal
    title: Never Opened
    conditions:
    - hand_cards_at_most: 0
    solution:
      seed: check-4
      deck: +1 +1 +2 +2 +3 +3 +4 +4 +5 +6
      moves: end end end end end end end end end stand end end end end end end end end end end
- id: seeing-red
  title: Seeing Red
  chapter: taris-nights
  status: published
  story: Gelrood says that anyone can stay under 20, and that the art is in coming back. He deals
    you nothing but red to prove it.
  winning_text: Gelrood looks pleased. He has never minded losing an argument to someone who agrees
    with him.
  opponent: gelrood
  pool: -1 -1 -2 -2 -3 -3 -4 -4 -5 -5 -6 -6
  medals:
  - rank: copper
    title: Still Here
    solution:
      deck: -1 -1 -2 -2 -3 -3 -4 -4 -5 -6
      seed: check-0
      moves: end end end end stand -2 stand end end end stand end stand end end end end end stand
        end end end end end end end stand end end end end end end -3 stand stand end end end stand
        end stand end end end end end stand end stand
  - rank: bronze
    title: Second Wind
    conditions:
    - rescues_at_least: 1
    - never_bust
    solution:
      deck: -1 -1 -2 -2 -3 -3 -4 -4 -5 -6
      seed: check-1
      moves: end end end end stand end end end end end end end -1 stand end end end end end end end
        end end end stand -2 stand
  - rank: silver
    title: Nine Lives
    conditions:
    - rescues_at_least: 3
    - never_stand_below: 18
    solution:
      deck: -1 -1 -2 -2 -3 -3 -4 -4 -5 -6
      seed: check-1
      moves: end end end end stand end end end end end end end -1 stand end end end end end end end
        end end end stand -4 end end end end end end stand end end -1 end -2 stand
  - rank: gold
    title: Twice Lucky
    conditions:
    - rescues_at_least: 2
    - never_bust
    solution:
      deck: -1 -1 -2 -2 -3 -3 -4 -4 -5 -6
      seed: check-1
      moves: end end end end stand end end end end end end end -1 stand end end end end end end end
        end end end stand -2 stand
  - rank: crystal
    title: From the Deep
    conditions:
    - rescue_from: 25
    solution:
      deck: -1 -2 -3 -3 -4 -4 -5 -5 -6 -6
      seed: check-6
      moves: end end end end end end -1 stand end stand end end end stand -6 stand end end end end
        stand end end end end end end end end end end end end end stand -3 stand
- id: hold-the-lead
  title: Hold the Lead
  chapter: taris-nights
  status: published
  story: You are two sets up with one card left, and Mission has not touched her hand. She is smiling.
    Finish this before she starts to use it.
  winning_text: Mission is still smiling. She says that she was saving her hand for the rematch.
  opponent: mission-vao
  player_hand: ±2
  player_sets: 2
  medals:
  - rank: copper
    title: Over the Line
    solution:
      seed: check-0
      moves: end end end end end ±2=-2 stand -5 end -5 stand end end end stand end end -3 end -3 end
        end end end end stand end end
  - rank: bronze
    title: No Wobble
    conditions:
    - sets_lost_at_most: 1
    solution:
      seed: check-0
      moves: end end end end end ±2=-2 stand -5 end -5 stand end end end stand end end -3 end -3 end
        end end end end stand end end
  - rank: silver
    title: Kept in Reserve
    conditions:
    - hand_cards_at_most: 0
    solution:
      seed: check-1
      moves: end end end end stand end end -3 end -3 stand end end stand end +5 end end end
  - rank: gold
    title: Coasting
    conditions:
    - never_stand_above: 16
    solution:
      seed: check-4
      moves: end end end end end end
  - rank: crystal
    title: Flourish
    conditions:
    - hand_cards_at_most: 0
    - win_set_on_total: 20
    solution:
      seed: check-10
      moves: end end end end end stand end end -4 end end
- id: bare-hands
  title: Bare Hands
  chapter: taris-nights
  status: published
  story: Garouk once won a tournament with his side deck in his other coat. Bring what you like, he
    says, and then see how little of it you need.
  winning_text: Garouk admits that the other coat was in the next room all along.
  opponent: garouk
  medals:
  - rank: copper
    title: Dressed for It
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end ±3=+3 stand end -5 end -3 end end end end end ±1T=+1 stand end end -5 end
        end -3 end end end end stand end end end end end end end end stand end end
  - rank: bronze
    title: Half Rations
    conditions:
    - hand_cards_at_most: 2
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end ±3=+3 stand end -5 end -3 end end end end end ±1T=+1 stand end end -5 end
        end -3 end end end end stand end end end end end end end end stand end end
  - rank: silver
    title: One Card
    conditions:
    - hand_cards_at_most: 1
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end ±3=+3 stand end -5 end -3 end end end end end stand end stand end end end
        end stand end end end end end end end end stand end -5 stand end end end end -3 stand stand
        end end end stand end stand end end end end end stand end stand
  - rank: gold
    title: Other Coat
    conditions:
    - hand_cards_at_most: 0
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end end stand end end end end stand end stand end end end end end stand end end
        end end end end end stand end -5 stand end end end end -3 stand stand end end end stand end
        stand end end end end end stand end stand end end stand stand end end end end end end stand
        stand end end end end end end stand end stand
  - rank: crystal
    title: Nerves of Durasteel
    conditions:
    - hand_cards_at_most: 0
    - win_sets_on_20: 1
    solution:
      seed: check-15
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      moves: +5 end end -3 stand end end end stand end end end end end end end stand end end end end
        end stand end stand end end end stand stand
- id: both-ways
  title: Both Ways
  chapter: outer-rim-run
  status: published
  story: 'Sol''aa holds that every card has a light side and a dark one. Here, for once, he is right:
    each of yours can add or subtract.'
  winning_text: Sol'aa bows. He says that losing has a light side too, and goes to look for it.
  opponent: solaa
  pool: ±1 ±1 ±1 ±2 ±2 ±2 ±3 ±3 ±3 ±4 ±4 ±4
  medals:
  - rank: copper
    title: Balance
    solution:
      deck: ±1 ±2 ±2 ±2 ±3 ±3 ±3 ±4 ±4 ±4
      seed: check-0
      moves: end end end end stand ±4=-4 stand end end end stand end stand end end end end ±2=+2 stand
        end end end end end end end end stand end -5 stand end end end end -3 stand stand end end
        end stand end stand end end end end end end end -5 stand stand
  - rank: bronze
    title: Pulled Back
    conditions:
    - rescues_at_least: 1
    solution:
      deck: ±1 ±2 ±2 ±2 ±3 ±3 ±3 ±4 ±4 ±4
      seed: check-0
      moves: end end end end stand ±4=-4 stand end end end stand end stand end end end end ±2=+2 stand
        end end end end end end end end stand end -5 stand end end end end -3 stand stand end end
        end stand end stand end end end end end end end -5 stand stand
  - rank: silver
    title: Clear Mind
    conditions:
    - win_sets_on_20: 2
    - never_bust
    solution:
      deck: ±1 ±2 ±2 ±2 ±3 ±3 ±3 ±4 ±4 ±4
      seed: check-0
      moves: end end end ±3=+3 stand end -5 end -3 end end end end end stand end stand end end end
        end ±2=+2 stand end end end end end end end end stand end -5 stand end end end end -3 stand
        stand end end end stand end stand end end end end end stand ±4=+4 stand
  - rank: gold
    title: The Narrow Path
    conditions:
    - win_set_with_card: ±1
    - win_set_with_card: ±3
    solution:
      deck: ±1 ±1 ±1 ±2 ±2 ±3 ±3 ±3 ±4 ±4
      seed: check-2
      moves: end end end end end -3 stand ±3=-3 stand end end end end -5 stand ±1=+1 stand end end
        end end end stand stand
  - rank: crystal
    title: Harmony
    conditions:
    - win_sets_on_20: 3
    - rescues_at_least: 1
    solution:
      seed: check-11
      deck: ±1 ±2 ±2 ±2 ±3 ±3 ±3 ±4 ±4 ±4
      moves: end end ±4=+4 stand end end end end end end end stand ±2=+2 stand end end end end +5
        end end -4 stand ±4=-4 stand
- id: the-long-way-back
  title: The Long Way Back
  chapter: outer-rim-run
  status: published
  story: Your cousin lost two sets and fled to the dunes. Furko lets you take the seat, since he has
    spent his whole hand and does not expect to need it.
  winning_text: Your cousin comes back from the dunes in time to tell everyone how he softened Furko
    up.
  opponent: furko-nellis
  opponent_hand_size: 0
  opponent_sets: 2
  medals:
  - rank: copper
    title: Comeback
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end ±3=+3 stand end end end end end ±1T=+1 stand end end end end end end end
        ±5=-5 end end ±4=-4 stand end
  - rank: bronze
    title: Not a Grain Wasted
    conditions:
    - hand_cards_at_most: 3
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-1
      moves: end end end end stand end end end end end ±2=+2 stand end end end end end end end end
        end end end ±1=-1 end end ±2=-2 stand end
  - rank: silver
    title: High Noon
    conditions:
    - win_sets_on_20: 2
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end ±3=+3 stand end end end end end ±1T=+1 stand end end end end end end end
        ±5=-5 end end ±4=-4 stand end
  - rank: gold
    title: One Canteen
    conditions:
    - hand_cards_at_most: 1
    solution:
      seed: check-2
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      moves: end end end end end end end end end ±5=+5 stand end end end end end end end stand end
  - rank: crystal
    title: Walked Home
    conditions:
    - never_stand_above: 18
    solution:
      seed: check-2
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      moves: end end end end end end end end end end end end end ±2=-2 end end end end ±5=-5 end end
- id: big-game
  title: Big Game
  chapter: outer-rim-run
  status: published
  story: 'Kudos has no patience with small calibres. Fives and sixes only: they miss a lot, but they
    come from a long way off.'
  winning_text: Kudos clears a space on the lodge wall, and then remembers who won.
  opponent: kudos
  pool: +5 +5 +6 +6 -5 -5 -6 -6 ±5 ±5 ±6 ±6
  medals:
  - rank: copper
    title: Bagged
    solution:
      deck: +5 +5 +6 -5 -5 -6 ±5 ±5 ±6 ±6
      seed: check-0
      moves: end end end end end -5 end ±1=-1 stand -6 stand end end end stand end stand end end end
        end stand end end end end end end end end stand end ±6=-6 end end end end end end -3 stand
        stand end end end stand end stand end end end end end end end -2 stand stand
  - rank: bronze
    title: Long Shot
    conditions:
    - win_set_with_slots_at_most: 3
    solution:
      deck: +5 +5 +6 -5 -5 -6 ±5 ±5 ±6 ±6
      seed: check-0
      moves: end end end stand end -2 stand end end end stand end stand end end end ±6=+6 end stand
        -3 stand end end end end end end stand end end end end end end end end end end -6 end end
        stand end end end
  - rank: silver
    title: Charge Stopped
    conditions:
    - rescue_from: 25
    solution:
      deck: +5 +6 -5 -5 -6 -6 ±5 ±5 ±6 ±6
      seed: check-0
      moves: end end end end end -5 end ±1=-1 stand -6 stand end end end stand end stand end end end
        end stand end end end end end end end end stand end ±6=-6 end end end end end end -3 stand
        stand end end end stand end stand end end end end end end end -2 stand stand
  - rank: gold
    title: Krayt Dragon
    conditions:
    - win_set_with_slots_at_least: 7
    - never_bust
    solution:
      deck: +5 +6 -5 -5 -6 -6 ±5 ±5 ±6 ±6
      seed: check-0
      moves: end end end end end -5 end ±1=-1 stand -6 stand end end end stand end stand end end end
        end stand end end end end end end end end stand end ±6=-6 end end end end end end -3 stand
        stand end end end stand end stand end end end end end end ±6=-6 end -2 stand end ±5=-5 end
  - rank: crystal
    title: Heavy Calibre
    conditions:
    - win_set_with_card: '+6'
    solution:
      seed: check-10
      deck: +5 +5 +6 +6 -5 -5 -6 ±5 ±5 ±6
      moves: end end end end end stand end end ±6=-6 end end end end +6 stand end end end end end
        end end end -4 stand ±5=+5 stand
- id: staring-at-nineteen
  title: Staring at Nineteen
  chapter: outer-rim-run
  status: published
  story: Fodo stands on 19 and goes back to his crates. It is one set all, you have 12, and standing
    short is no use to you.
  winning_text: Fodo looks up from his crates, checks your figures, and finds nothing wrong with them.
  opponent: fodo-medoo
  opponent_hand_size: 3
  player_sets: 1
  opponent_sets: 1
  player_board: 7 5
  opponent_board: 10 9
  opponent_stood: true
  medals:
  - rank: copper
    title: Signed For
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: ±1T=+1 stand end end end stand end ±1=+1 stand end end end end ±5=-5 end stand ±3=-3
        stand
  - rank: bronze
    title: Audit Passed
    conditions:
    - never_bust
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-1
      moves: end end ±1=-1 stand end end ±2=+2 stand end end end end end end
  - rank: silver
    title: Small Margins
    conditions:
    - win_set_by_exactly: 1
    - hand_cards_at_most: 3
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: ±1T=+1 stand end end end stand end ±1=+1 stand end end end end ±5=-5 end stand ±3=-3
        stand
  - rank: gold
    title: Nothing Lost in Transit
    conditions:
    - hand_cards_at_most: 1
    - sets_lost_at_most: 0
    solution:
      seed: check-2
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      moves: 1±2=-1 stand end end end end ±6=-6 stand stand
  - rank: crystal
    title: Under Budget
    conditions:
    - hand_cards_at_most: 0
    solution:
      seed: check-17
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      moves: end stand end end end end end end end
- id: sudden-death
  title: Sudden Death
  chapter: outer-rim-run
  status: published
  story: Gonto is bored of long matches. One set, he says, winner takes all, four fresh cards each.
    There is nothing to save them for.
  winning_text: Gonto says that he has always preferred a longer match.
  opponent: gonto-yas
  player_sets: 2
  opponent_sets: 2
  medals:
  - rank: copper
    title: Survivor
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-1
      moves: end end end end stand end end -3 end end
  - rank: bronze
    title: Perfect Dive
    conditions:
    - win_set_on_total: 20
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-1
      moves: end end end end stand end end -3 end end
  - rank: silver
    title: Spendthrift
    conditions:
    - win_set_playing: 2
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-6
      moves: end end ±1=-1 end end ±4=-4 end end ±3=-3 end end ±1T=-1
  - rank: gold
    title: Tidal Wave
    conditions:
    - hand_cards_at_least: 4
    solution:
      seed: check-14
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      moves: ±4=-4 end end ±5=-5 end end ±2=-2 end stand ±3=-3 end
  - rank: crystal
    title: Cold Water
    conditions:
    - hand_cards_at_most: 0
    solution:
      seed: check-4
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      moves: end end end end end end
- id: cards-on-the-table
  title: Cards on the Table
  chapter: crooked-tables
  status: published
  story: Wim has never learned to hold his cards so that others cannot see them. You can read his
    whole hand, so you know which totals he can mend and which he cannot.
  winning_text: Wim asks how you always knew. You turn his cards round for him.
  opponent: wim-tarro
  opponent_hand_open: true
  medals:
  - rank: copper
    title: Open Book
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-2
      moves: end end end stand end ±2=-2 stand end end end end -6 end stand end end end end end end
        stand stand
  - rank: bronze
    title: Read Him Right
    conditions:
    - opponent_busts: 1
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-2
      moves: end end end stand end ±2=-2 stand end end end end -6 end stand end end end end end end
        stand stand
  - rank: silver
    title: Clean Harvest
    conditions:
    - sets_lost_at_most: 1
    - never_bust
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-2
      moves: end end end stand end ±2=-2 stand end end end end -6 end stand end end end end end end
        stand stand
  - rank: gold
    title: Eyes Only
    conditions:
    - hand_cards_at_most: 1
    solution:
      seed: check-2
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      moves: end end end stand end ±2=-2 stand end end end end -6 end stand end end end end end end
        stand stand
  - rank: crystal
    title: Just Enough
    conditions:
    - never_stand_above: 18
    solution:
      seed: check-5
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      moves: end end end stand stand end end end end +2 end end -6 stand end end stand end end end
        end end end end
- id: small-change
  title: Small Change
  chapter: crooked-tables
  status: published
  story: Fodo has sold every card above 5 to a passing trader. Totals creep up, nobody goes far over,
    and a board of nine is suddenly within reach.
  winning_text: Fodo counts the cards twice, and enters the loss under breakages.
  opponent: fodo-medoo
  missing: 6 7 8 9 10
  medals:
  - rank: copper
    title: Coppers
    solution:
      deck: -6 -6 ±5 2&4 2&4 3&6 3&6 ±1T ±1T 1±2
      seed: check-10
      moves: end end end end end end end end stand end stand end end end end end end ±5=-5 end end
        end end end stand stand end end end end end end stand ±1T=+1 end end 2&4 end
  - rank: bronze
    title: Full Crate
    conditions:
    - win_set_with_full_board
    solution:
      seed: check-10
      deck: -4 -5 -5 -6 -6 ±4 ±5 ±5 ±6 ±6
      moves: end end end end end end end ±6=-6 end stand end end end end end end end end end end end
        end end -5 end stand stand end end end end end end stand ±5=+5 stand
  - rank: silver
    title: Stocktaking
    conditions:
    - win_set_with_full_board
    - hand_cards_at_most: 2
    solution:
      seed: check-3
      deck: -4 -5 -5 -6 -6 ±4 ±5 ±5 ±6 ±6
      moves: end end end end end end ±6=-6 end end end end end stand -5 end end end end end end end
        end end stand stand end end end end end end end stand end end end stand
  - rank: gold
    title: Nothing Spent
    conditions:
    - hand_cards_at_most: 1
    solution:
      deck: -6 -6 ±5 2&4 2&4 3&6 3&6 ±1T ±1T 1±2
      seed: check-10
      moves: end end end end end end end end stand end stand end end end end end end ±5=-5 end end
        end end end stand stand end end end end end end stand end end stand
  - rank: crystal
    title: Counted Out
    conditions:
    - win_sets_on_20: 2
    solution:
      seed: check-18
      deck: -6 -6 ±5 2&4 2&4 3&6 3&6 ±1T ±1T 1±2
      moves: end end end end end end stand end end end end 1±2=-1 end end end end end end end end
        stand end end stand end 3&6 end end end end end end 3&6 end stand end end
- id: heavy-cargo
  title: Heavy Cargo
  chapter: crooked-tables
  status: published
  story: Dool dumped the light cards to make room in his hold. Nothing below a 5 is left, so the third
    card is often one too many. Bring something that takes weight off.
  winning_text: Dool says that he has walked away from worse landings, and names one.
  opponent: dool-bekk
  missing: 1 2 3 4
  medals:
  - rank: copper
    title: Cleared to Land
    solution:
      deck: ±2 ±3 ±3 ±4 ±4 ±5 ±1T ±1T 1±2 1±2
      seed: check-7
      moves: end end ±2=+2 stand end end end end end ±4=+4 stand +3 end end end end end end stand
        ±4=-4 stand
  - rank: bronze
    title: Jettisoned
    conditions:
    - rescues_at_least: 1
    solution:
      deck: -3 -4 -5 -6 ±3 ±4 ±4 ±5 ±5 ±6
      seed: check-17
      moves: end end +3 stand ±6=+6 stand end end +2 stand end -3 stand end end end end ±3=-3 stand
        end end
  - rank: silver
    title: Hard Landing
    conditions:
    - rescue_from: 25
    solution:
      deck: -4 -5 -5 -6 -6 ±4 ±5 ±5 ±6 ±6
      seed: check-11
      moves: end end ±5=+5 stand end end end end end end stand -2 stand end end end end -4 end ±6=-6
        stand end end end +2 stand end stand
  - rank: gold
    title: Full Hold
    conditions:
    - win_set_with_slots_at_least: 5
    solution:
      seed: check-18
      deck: -4 -5 -5 -6 -6 ±4 ±5 ±5 ±6 ±6
      moves: end end +2 stand end ±6=-6 end ±4=-4 stand end end end end -4 stand end end end end end
        -3 stand stand end end +3 stand stand end end stand end end end
  - rank: crystal
    title: Overloaded
    conditions:
    - rescues_at_least: 3
    solution:
      deck: -3 -4 -5 -6 ±3 ±4 ±4 ±5 ±5 ±6
      seed: check-5
      moves: end end stand end end end end end end end end -4 stand -4 stand end end end end ±1=-1
        stand -3 stand end end stand ±6=+6 stand end end end end stand end end end end +3 stand -6
        stand end end end stand end
- id: ten-on-the-house
  title: Ten on the House
  chapter: crooked-tables
  status: published
  story: Gonto likes a quick game, so he lays a 10 on each board before every set. You are never more
    than a card or two from a decision.
  winning_text: Gonto is loud about it, but he pays for the next round.
  opponent: gonto-yas
  player_opening: 10
  opponent_opening: 10
  medals:
  - rank: copper
    title: First Round
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-7
      moves: end end end stand end end +3 end end end +3 end ±1T=-1 end end
  - rank: bronze
    title: Two and Done
    conditions:
    - win_set_with_slots_at_most: 2
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-7
      moves: stand stand stand end end +3 end end end +3 end ±1=-1 end end
  - rank: silver
    title: Quick Service
    conditions:
    - win_sets_on_20: 2
    - never_bust
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-13
      moves: end 1±2=+2 stand end end end ±6=+6 end ±3=-3 stand end end end stand end end
  - rank: gold
    title: Slow Drinker
    conditions:
    - win_set_with_slots_at_least: 6
    solution:
      deck: -4 -5 -5 -6 -6 ±4 ±5 ±5 ±6 ±6
      seed: check-9
      moves: end end end +4 stand end end -6 end ±6=-6 end ±5=-5 end end end ±4=+4 stand -4 end end
  - rank: crystal
    title: On the House
    conditions:
    - hand_cards_at_most: 0
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-7
      moves: end end end stand end end +3 end end end +3 end end end
- id: odd-one-out
  title: Odd One Out
  chapter: crooked-tables
  status: published
  story: Suvam has borrowed all the odd cards to level a workbench. Every draw is even, and so is
    every total, until someone plays an odd card from the hand.
  winning_text: Suvam notes the result, and slides one more card under the bench.
  opponent: suvam-tan
  missing: 1 3 5 7 9
  medals:
  - rank: copper
    title: Even Money
    solution:
      deck: ±2 ±4 ±4 ±6 ±6 2&4 3&6 ±1T ±1T 1±2
      seed: check-18
      moves: end end stand end stand end end end end ±1=+1 end end end end 1±2=+2 end stand ±4=+4
        stand
  - rank: bronze
    title: Level
    conditions:
    - win_sets_on_20: 2
    solution:
      deck: ±2 ±4 ±4 ±6 ±6 2&4 3&6 ±1T ±1T 1±2
      seed: check-18
      moves: end end stand end stand end end end end ±1=+1 end ±4=+4 stand end end end stand 3&6 end
        end 1±2=+2 stand
  - rank: silver
    title: True and Square
    conditions:
    - win_sets_on_20: 3
    solution:
      deck: ±2 ±4 ±4 ±6 ±6 2&4 3&6 ±1T ±1T 1±2
      seed: check-3
      moves: end end end end end end ±2=-2 stand ±2=-2 stand end end ±4=+4 stand end end end end end
        end stand stand end end end end stand stand end end end end ±6=+6 stand end ±3=-3 end end
  - rank: gold
    title: The Odd One
    conditions:
    - win_set_on_total: 19
    solution:
      deck: ±2 ±4 ±4 ±6 ±6 2&4 3&6 ±1T ±1T 1±2
      seed: check-18
      moves: end end stand end 1±2=+1 stand end end end end ±1=+1 end end end end end stand end end
        stand
  - rank: crystal
    title: No Shims
    conditions:
    - hand_cards_at_most: 0
    solution:
      deck: ±2 ±4 ±4 ±6 ±6 2&4 3&6 ±1T ±1T 1±2
      seed: check-18
      moves: end end stand end stand end end end end ±1=+1 end end end end end stand end stand end
        end end end stand end end end end end end end stand ±3=+3 end end
- id: the-mirror
  title: The Mirror
  chapter: crooked-tables
  status: published
  story: There is a mirror behind your chair, and Neesh chose the seats. She sees your hand, and she
    has barred every card that goes both ways. As a courtesy, she spots you a set.
  winning_text: Neesh saw every card coming, and it did not help. She has the mirror taken down.
  opponent: neesh
  player_sets: 1
  player_hand_open: true
  barred: ±1 ±2 ±3 ±4 ±5 ±6 ±1T 1±2
  medals:
  - rank: copper
    title: Seen Through
    solution:
      deck: +1 +2 +3 +4 -1 -2 -3 -3 -4 -5
      seed: check-9
      moves: end end stand end end -3 stand end end end end stand end -4 end -1 end -2
  - rank: bronze
    title: Nothing to Hide
    conditions:
    - hand_cards_at_least: 3
    solution:
      deck: +1 +2 +3 +4 -1 -2 -3 -3 -4 -5
      seed: check-12
      moves: end end end stand end end -4 end end -3 end end -5 end stand end +3
  - rank: silver
    title: Unblinking
    conditions:
    - never_bust
    - sets_lost_at_most: 1
    solution:
      deck: +1 +2 +3 +4 -1 -2 -3 -3 -4 -5
      seed: check-9
      moves: end end stand end end -3 stand end end end end stand end -4 end -1 end -2
  - rank: gold
    title: Sleight of Hand
    conditions:
    - rescues_at_least: 3
    solution:
      seed: check-6
      deck: -3 -3 -4 -4 -4 -5 -5 -5 -6 -6
      moves: end end end end end end -6 end stand end end -4 end end end end end end end end end stand
        ±2=-2 stand end end end end -5 stand end
  - rank: crystal
    title: All for Show
    conditions:
    - hand_cards_at_most: 0
    solution:
      seed: check-2
      deck: +1 +2 +3 +4 -1 -2 -3 -3 -4 -5
      moves: end end end +5 stand end end end end end end end end end end end end stand stand
- id: seeing-double
  title: Seeing Double
  chapter: gold-cards
  status: published
  story: Mebla keeps a box of D cards for people she likes. A D repeats the card that you have just
    drawn, so look at the draw and not at the total.
  winning_text: Mebla says well played. Then she says it again.
  opponent: mebla-dule
  pool: -2 -3 -4 ±2 ±2 ±3 ±3 ±4 D D D D
  medals:
  - rank: copper
    title: Echo
    solution:
      deck: -2 -3 -4 ±2 ±2 ±3 ±3 ±4 D D
      seed: check-0
      moves: end end end ±3=+3 stand end -5 end -3 end end end end end stand end stand end end end
        end ±2=+2 stand end end end end end end end end stand end -5 stand end end end end -3 stand
        stand end end end stand end stand end end end end end stand ±4=+4 stand
  - rank: bronze
    title: Said Twice
    conditions:
    - win_set_with_card: D
    solution:
      deck: -3 ±2 ±2 ±3 ±3 ±4 D D D D
      seed: check-1
      moves: D stand end end end end end end end end ±2=+2 stand end end end end -3 end end end end
        end end end end stand -3 stand
  - rank: silver
    title: Quick Study
    conditions:
    - win_set_with_card: D
    - win_set_with_slots_at_most: 3
    solution:
      deck: -3 ±2 ±2 ±3 ±3 ±4 D D D D
      seed: check-1
      moves: D stand end end end end end end end end ±2=+2 stand end end end end -3 end end end end
        end end end end stand -3 stand
  - rank: gold
    title: Double Vision
    conditions:
    - win_set_with_card: D
    - never_stand_below: 19
    solution:
      seed: check-1
      deck: -2 -3 -4 ±2 ±2 ±3 D D D D
      moves: D stand end end end end end end end end end end -2 stand end +5 stand end end end end
        end end stand -3 stand end end end end stand end end end -4 stand
  - rank: crystal
    title: Mirror Image
    conditions:
    - win_set_with_card: D
    - never_stand_below: 20
    solution:
      seed: check-1
      deck: -2 -3 -4 ±2 ±2 ±3 D D D D
      moves: D stand end end end end end end end end end end end end end end end end end stand -2
        stand end end +5 stand end end end end -3 end -4
- id: the-flip-side
  title: The Flip Side
  chapter: gold-cards
  status: published
  story: Nikko remembers when flip cards were thought bad manners. They turn every 2 and 4, or 3 and
    6, on your board to minus. Be rude to him.
  winning_text: Nikko calls it a disgrace, and asks where he can buy one.
  opponent: nikko
  pool: ±2 ±2 ±3 ±3 ±4 ±4 2&4 2&4 2&4 3&6 3&6 3&6
  medals:
  - rank: copper
    title: Bad Manners
    solution:
      deck: ±2 ±2 ±3 ±3 ±4 ±4 2&4 2&4 3&6 3&6
      seed: check-0
      moves: end end end ±3=+3 stand end -2 stand end end end stand end stand end end end end end
        stand 3&6 end stand end end end end end end stand end end end end end end -3 stand stand end
        end end stand end ±1=+1 stand end end end end end end end ±6=-6 stand stand
  - rank: bronze
    title: Turnabout
    conditions:
    - flip_cards: 1
    solution:
      deck: ±2 ±3 ±3 ±4 2&4 2&4 2&4 3&6 3&6 3&6
      seed: check-0
      moves: end end end end stand ±4=-4 stand end end end stand end stand 3&6 end end end end end
        stand end stand end end end end end end stand end ±6=-6 end end
  - rank: silver
    title: Two Birds
    conditions:
    - flip_cards: 2
    solution:
      deck: ±2 ±3 ±3 ±4 2&4 2&4 2&4 3&6 3&6 3&6
      seed: check-4
      moves: end end end stand 3&6 end end end end end end end end ±3=+3 stand end end end end end
        end end +2 stand end ±4=-4 stand end end end end end ±3=-3 stand stand end end end end stand
        end stand
  - rank: gold
    title: Palace Coup
    conditions:
    - go_below_zero
    solution:
      seed: check-4
      deck: ±2 ±2 ±3 ±3 ±4 ±4 2&4 2&4 3&6 3&6
      moves: ±3=-3 end end end stand end end stand end end end ±3=+3 stand end end end end end end
        end +2 stand end end end end end end end ±2=-2 stand end end
  - rank: crystal
    title: Old School
    conditions:
    - flip_cards: 2
    - hand_cards_at_most: 2
    solution:
      seed: check-10
      deck: ±2 ±2 ±3 ±3 2&4 2&4 2&4 3&6 3&6 3&6
      moves: end end end end end stand end end ±6=-6 end end end end end end end end 3&6 end -4 stand
        end stand end end end end end
- id: fine-adjustment
  title: Fine Adjustment
  chapter: gold-cards
  status: published
  story: Suvam lends you his precision set. A 1±2 moves you one or two in either direction, which
    is useless at 12 and priceless at 18.
  winning_text: Suvam counts his precision set back into its case. Not one card is scratched.
  opponent: suvam-tan
  pool: +1 -1 ±1 ±1 ±2 ±2 ±1T ±1T 1±2 1±2 1±2 1±2
  medals:
  - rank: copper
    title: Calibrated
    solution:
      deck: +1 -1 ±1 ±2 ±2 ±1T ±1T 1±2 1±2 1±2
      seed: check-0
      moves: end end end end end 1±2=-2 stand ±4=-4 end end end end end ±1T=+1 stand end end end end
        end end end ±2=+2 stand end end
  - rank: bronze
    title: The Right Tool
    conditions:
    - win_set_with_card: 1±2
    solution:
      deck: +1 -1 ±1 ±2 ±2 ±1T 1±2 1±2 1±2 1±2
      seed: check-0
      moves: end end end end end 1±2=-2 stand ±4=-4 end end end end end ±1T=+1 stand end end end end
        end end end ±2=+2 stand end end
  - rank: silver
    title: Zero Tolerance
    conditions:
    - win_sets_on_20: 3
    solution:
      deck: +1 -1 ±1 ±2 ±2 ±1T ±1T 1±2 1±2 1±2
      seed: check-0
      moves: end end end end end 1±2=-2 stand ±4=-4 end end end end end ±1T=+1 stand end end end end
        end end end ±2=+2 stand end end
  - rank: gold
    title: No Sparks
    conditions:
    - never_bust
    - never_stand_below: 19
    solution:
      seed: check-0
      deck: +1 -1 ±1 ±2 ±2 ±1T ±1T 1±2 1±2 1±2
      moves: end end end end end 1±2=-2 stand ±4=-4 end end end end end ±1T=+1 stand end end end end
        end end end ±2=+2 stand end end
  - rank: crystal
    title: Clockwork
    conditions:
    - win_sets_on_20: 3
    - sets_lost_at_most: 1
    solution:
      seed: check-0
      deck: +1 -1 ±1 ±2 ±2 ±1T ±1T 1±2 1±2 1±2
      moves: end end end end end 1±2=-2 stand ±4=-4 end end end end end ±1T=+1 stand end end end end
        end end end ±2=+2 stand end end
- id: standing-room
  title: Standing Room
  chapter: gold-cards
  status: published
  story: Jolan stands on 20 and reaches for his list. But you have six small cards down, and a board
    of nine wins whatever the other player has.
  winning_text: Jolan rubs out a line on his list, and writes your name somewhat higher.
  opponent: jolan-aphett
  player_hand: -4 ±3 +1 -2
  player_sets: 1
  opponent_sets: 1
  player_board: 1 2 1 3 2 1
  opponent_board: 10 7 +3
  opponent_stood: true
  medals:
  - rank: copper
    title: Ranked
    solution:
      seed: check-0
      moves: +1 stand end end end stand end stand end end end end end stand end end end end end end
        end stand end end end end ±2=+2 end end end
  - rank: bronze
    title: Nine Slots
    conditions:
    - win_set_with_full_board
    solution:
      seed: check-0
      moves: end -4 end end end +1 stand end end ±4=-4 end stand end end end end stand ±2=+2 stand
        end end end end end end stand end end
  - rank: silver
    title: Room to Spare
    conditions:
    - win_set_with_full_board
    - hand_cards_at_most: 2
    solution:
      seed: check-0
      moves: end -4 end end end +1 stand end end ±4=-4 end stand end end end end stand ±2=+2 stand
        end end end end end end stand end end
  - rank: gold
    title: Never Crowded
    conditions:
    - win_set_with_full_board
    - never_over_20
    - sets_lost_at_most: 0
    solution:
      seed: check-4
      moves: -2 end end end end ±3=+3 stand end end end
  - rank: crystal
    title: Top of the List
    conditions:
    - win_set_with_full_board
    - hand_cards_at_most: 1
    solution:
      seed: check-8
      moves: -4 end end end end end end end end end
- id: tables-turned
  title: Tables Turned
  chapter: house-rules
  status: published
  story: In Dreshdae a flip card reaches across the table. Wait until Toll is standing on a pile of
    sixes, and then ruin his evening.
  winning_text: Toll says that you would do well at the academy. It is not meant kindly.
  opponent: toll-apkar
  flip: table
  pool: +4 ±2 ±2 ±3 ±3 ±4 2&4 2&4 2&4 3&6 3&6 3&6
  medals:
  - rank: copper
    title: Spiteful
    solution:
      deck: +4 ±2 ±2 ±3 ±3 ±4 2&4 2&4 3&6 3&6
      seed: check-0
      moves: end end end end stand ±4=-4 stand end end end stand end stand end end end end end stand
        3&6 end stand end end end end end end stand end end
  - rank: bronze
    title: Long Arm
    conditions:
    - flip_cards: 2
    solution:
      deck: ±2 ±3 ±3 ±4 2&4 2&4 2&4 3&6 3&6 3&6
      seed: check-0
      moves: end end end end stand ±4=-4 stand end end end stand end stand end end end end 2&4 end
        end 3&6 end stand stand end end end end end end stand end end
  - rank: silver
    title: Landslide
    conditions:
    - win_set_by_at_least: 5
    solution:
      deck: +4 ±2 ±2 ±3 ±3 ±4 2&4 2&4 3&6 3&6
      seed: check-0
      moves: end end end ±3=+3 stand end end end end end stand end stand end end end end stand end
        end stand end stand end end end end ±3=-3 stand stand end stand end stand end end end end
        3&6 end stand end end stand
  - rank: gold
    title: Passion
    conditions:
    - flip_cards: 3
    - never_bust
    solution:
      deck: ±2 ±3 ±3 ±4 2&4 2&4 2&4 3&6 3&6 3&6
      seed: check-9
      moves: end end stand end end 2&4 end stand end end end end stand end end 3&6 end end stand end
        end end end end end end end end end stand end stand
  - rank: crystal
    title: Chains Broken
    conditions:
    - flip_cards: 3
    - win_set_by_at_least: 8
    solution:
      seed: check-7
      deck: +4 ±2 ±2 ±3 2&4 2&4 2&4 3&6 3&6 3&6
      moves: stand stand end end +4 stand end end end end end end end 2&4 end end stand end end end
        end end end end stand 3&6 end stand
- id: a-long-memory
  title: A Long Memory
  chapter: house-rules
  status: published
  story: Doton never forgets a debt, and at his table the tiebreaker is not forgotten either. Played
    at any point in a set, it still wins the tie.
  winning_text: Doton writes down what he owes you. It is the first entry on that page.
  opponent: doton-het
  tiebreaker: anywhere
  pool: +3 -3 -4 ±2 ±2 ±3 ±3 ±4 ±1T ±1T ±1T ±1T
  medals:
  - rank: copper
    title: Paid Up
    solution:
      deck: +3 -3 -4 ±2 ±2 ±3 ±3 ±4 ±1T ±1T
      seed: check-0
      moves: end end end ±3=+3 stand end end end end end ±1T=+1 stand end end end end end end end
        ±2=+2 stand end end
  - rank: bronze
    title: Interest
    conditions:
    - win_set_with_card: ±1T
    solution:
      deck: -3 ±2 ±2 ±3 ±3 ±4 ±1T ±1T ±1T ±1T
      seed: check-0
      moves: end end end ±3=+3 stand end end end end end ±1T=+1 stand end end end end end end end
        end end end end end end end end end stand end -5 stand end end end end -3 stand stand end
        end end ±1T=+1 stand end end end end
  - rank: silver
    title: Called In
    conditions:
    - win_set_by_tiebreaker
    solution:
      deck: -3 ±2 ±2 ±3 ±3 ±4 ±1T ±1T ±1T ±1T
      seed: check-2
      moves: end end end end end -3 stand end end end end end -5 stand ±1T=+1 stand end end end end
        end stand ±1T=-1 stand end end end end end stand stand end end end end ±2=-2 stand end +4
        stand end end end end +3 stand end ±1T=-1 stand
  - rank: gold
    title: No Arrears
    conditions:
    - win_set_by_tiebreaker
    - never_tie
    solution:
      seed: check-2
      deck: +3 -3 -4 ±2 ±2 ±3 ±1T ±1T ±1T ±1T
      moves: end end end end end -3 stand -3 stand end end end end -5 stand ±1T=+1 stand end end end
        end end stand ±1T=-1 stand
  - rank: crystal
    title: Foreclosure
    conditions:
    - win_set_by_tiebreaker
    - hand_cards_at_most: 2
    solution:
      seed: check-10
      deck: +3 -3 -4 ±2 ±2 ±3 ±1T ±1T ±1T ±1T
      moves: end end end end end stand end end end end end end end end end stand end end end end ±1T=+1
        end -5 stand ±2=+2 stand
- id: after-you
  title: After You
  chapter: house-rules
  status: published
  story: Pato is too polite ever to start a set. It is one set all, and you will always be the one
    who must commit first, which he knows perfectly well.
  winning_text: Pato thanks you for the match, and holds the door.
  opponent: pato-ado
  starter: fixed
  opponent_hand_size: 3
  player_sets: 1
  opponent_sets: 1
  first_turn: player
  medals:
  - rank: copper
    title: Good Manners
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end stand ±3=+3 stand end end end stand ±1T=+1 stand
  - rank: bronze
    title: Deep Roots
    conditions:
    - never_bust
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end stand ±3=+3 stand end end end stand ±1T=+1 stand
  - rank: silver
    title: First Fruit
    conditions:
    - win_sets_on_20: 2
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end stand ±3=+3 stand end end end stand ±5=-5 end end ±4=+4 stand
  - rank: gold
    title: Full Harvest
    conditions:
    - win_set_with_slots_at_least: 7
    solution:
      seed: check-0
      deck: -4 -5 -5 -6 -6 ±4 ±5 ±5 ±6 ±6
      moves: end end end stand end ±4=-4 stand end end end stand -6 end ±6=-6 end ±5=-5 end
  - rank: crystal
    title: Picked Early
    conditions:
    - never_stand_above: 18
    solution:
      seed: check-0
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      moves: end end end stand ±1T=+1 stand end end end stand end ±5=-5 end ±3=-3 end ±4=+4
- id: turn-and-turn-about
  title: Turn and Turn About
  chapter: house-rules
  status: published
  story: Atton plays it strictly by turns, and he is two sets to one ahead. He starts this one, you
    start the next, so plan where your three cards go.
  winning_text: Atton says that he won the one in his head.
  opponent: atton-rand
  starter: alternate
  player_hand_size: 3
  opponent_hand_size: 2
  player_sets: 1
  opponent_sets: 2
  first_turn: opponent
  medals:
  - rank: copper
    title: Co-Pilot
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-4
      moves: end end end 1±2=+1 stand end end end end end end end end end
  - rank: bronze
    title: Called His Bluff
    conditions:
    - opponent_busts: 1
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-4
      moves: end end end 1±2=+1 stand end end end end end end end end end
  - rank: silver
    title: Fuel to Spare
    conditions:
    - hand_cards_at_most: 2
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-4
      moves: end end end 1±2=+1 stand end end end end end end end end end
  - rank: gold
    title: Barrel Roll
    conditions:
    - flip_cards: 1
    solution:
      seed: check-12
      deck: ±1 ±2 ±2 ±3 ±3 ±4 2&4 2&4 3&6 3&6
      moves: end end end stand end -4 end end 3&6 end end end end end end end end
  - rank: crystal
    title: The Long Way Round
    conditions:
    - win_set_with_slots_at_least: 7
    solution:
      seed: check-5
      deck: -4 -5 -5 -6 -6 ±4 ±5 ±5 ±6 ±6
      moves: end end end end end end end end end end end -4 end end -6 end end -5 end end
- id: nothing-up-my-sleeve
  title: Nothing Up My Sleeve
  chapter: the-den
  status: published
  story: The doorman took your cards. You lead by two sets, Geredi holds a full hand of gold, and
    all that you have is the choice of when to stop.
  winning_text: Geredi has a word with the doorman, who swears that he took them all.
  opponent: geredi
  player_hand_size: 0
  player_sets: 2
  medals:
  - rank: copper
    title: Searched and Cleared
    solution:
      seed: check-2
      moves: end end end end end 1±2=-2 stand end end end end end end
  - rank: bronze
    title: Unruffled
    conditions:
    - never_bust
    solution:
      seed: check-10
      moves: end end end end end stand end ±1T=+1 stand end end end end end end stand 1±2=-2 stand
        end end end end end
  - rank: silver
    title: Stone Face
    conditions:
    - never_over_20
    - never_stand_below: 17
    - sets_lost_at_most: 1
    solution:
      seed: check-10
      moves: end end end end end stand end ±1T=+1 stand end end end end end end stand 1±2=-2 stand
        end end end end end
  - rank: gold
    title: All or Nothing
    conditions:
    - never_stand_below: 20
    solution:
      seed: check-16
      moves: end end end end end
  - rank: crystal
    title: Sheer Bluff
    conditions:
    - never_stand_above: 16
    solution:
      seed: check-16
      moves: end end end end end
- id: the-junk-drawer
  title: The Junk Drawer
  chapter: the-den
  status: published
  story: Dahnis gives you a set's start and the ten cards that she has never managed to sell. Somewhere
    in here is a use for a +6.
  winning_text: Dahnis doubles the price of all ten cards.
  opponent: dahnis
  deck: +6 +6 +6 +5 -6 -6 -1 +1 D 3&6
  player_sets: 1
  medals:
  - rank: copper
    title: Bargain
    solution:
      deck: +6 +6 +6 +5 -6 -6 -1 +1 D 3&6
      seed: check-2
      moves: end end end +5 stand end end end end +3 end end end +6 end end end end -1 stand end end
  - rank: bronze
    title: Clearance
    conditions:
    - hand_cards_at_least: 3
    solution:
      deck: +6 +6 +6 +5 -6 -6 -1 +1 D 3&6
      seed: check-2
      moves: end end end +5 stand end end end end +3 end +1 end end +6 end end -1 end end stand end
        end
  - rank: silver
    title: No Returns
    conditions:
    - never_bust
    - sets_lost_at_most: 1
    solution:
      deck: +6 +6 +6 +5 -6 -6 -1 +1 D 3&6
      seed: check-9
      moves: end end end end end end end end end stand -1 end -6 end end -6
  - rank: gold
    title: Asking Price
    conditions:
    - never_stand_below: 20
    solution:
      seed: check-9
      deck: +6 +6 +6 +5 -6 -6 -1 +1 D 3&6
      moves: end end end end end end end end end stand -1 end -6 end end -6
  - rank: crystal
    title: Mint Condition
    conditions:
    - hand_cards_at_most: 0
    solution:
      seed: check-2
      deck: +6 +6 +6 +5 -6 -6 -1 +1 D 3&6
      moves: end end end +5 stand end end end end +3 end end end end end end end end stand stand
- id: all-that-glitters
  title: All That Glitters
  chapter: the-den
  status: published
  story: S4-C8 has calculated that a deck of pure gold is overrated, and would like to confirm it
    another nine hundred times. You are the experiment.
  winning_text: S4-C8 marks the result as an error, and deals again.
  opponent: s4-c8
  pool: D D 2&4 2&4 3&6 3&6 ±1T ±1T ±1T 1±2 1±2 1±2
  medals:
  - rank: copper
    title: Anomaly
    solution:
      deck: D D 2&4 2&4 3&6 ±1T ±1T 1±2 1±2 1±2
      seed: check-0
      moves: end end end end end 1±2=-2 stand ±1T=-1 stand end end end ±1T=+1 stand end end 2&4 end
        end 1±2=+1 end end end end 1±2=+2 stand end end end end end end end end stand end end end
        end end end end
  - rank: bronze
    title: Conductive
    conditions:
    - hand_cards_at_least: 3
    solution:
      deck: D D 2&4 2&4 3&6 ±1T ±1T 1±2 1±2 1±2
      seed: check-0
      moves: end end end end end 1±2=-2 stand ±1T=-1 stand end end end ±1T=+1 stand end end 2&4 end
        end 1±2=+1 end end end end 1±2=+2 stand end end end end end end end end stand end end end
        end end end end
  - rank: silver
    title: Error Margin
    conditions:
    - rescues_at_least: 2
    solution:
      deck: D D 2&4 2&4 3&6 ±1T ±1T 1±2 1±2 1±2
      seed: check-5
      moves: D stand end end end 3&6 end end end ±4=-4 end end end end end end ±1T=+1 stand end end
        end end 2&4 end end end end stand end 2&4 end end stand end end end end stand 1±2=+2 stand
        end end end end end stand end
  - rank: gold
    title: Underflow
    conditions:
    - go_below_zero
    solution:
      seed: check-14
      deck: D D 2&4 2&4 3&6 ±1T ±1T 1±2 1±2 1±2
      moves: 1±2=-2 end end end end end stand end 3&6 end D end end end end end end stand ±1T=-1 stand
        end end end end stand end stand end end end end end 3&6 end end 1±2=-1 stand end end end stand
        end stand
  - rank: crystal
    title: Hypothesis Rejected
    conditions:
    - hand_cards_at_most: 2
    solution:
      seed: check-15
      deck: D D 2&4 2&4 3&6 ±1T ±1T 1±2 1±2 1±2
      moves: D stand end end end end end end end end end end end end end stand 1±2=-1 end 2&4 end
        end end end end stand end stand end end end end stand ±6=-6 end ±4=-4 end end
- id: the-champs-chair
  title: The Champ's Chair
  chapter: the-den
  status: published
  story: The Champ dozed through two sets and split them with the cleaner. Now he is awake, he makes
    no mistakes, and the seat is yours.
  winning_text: The Champ looks at you for some time. Then he moves along the bench to make room.
  opponent: the-champ
  player_sets: 1
  opponent_sets: 1
  medals:
  - rank: copper
    title: Contender
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end ±3=+3 stand end 1±2=-2 stand end end end ±1T=+1 stand end ±1T=+1 stand end
        end end end stand end end end end end end end end stand end 2&4 end end
  - rank: bronze
    title: Held Your Nerve
    conditions:
    - never_bust
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end ±3=+3 stand end 1±2=-2 stand end end end ±1T=+1 stand end ±1T=+1 stand end
        end end end stand end end end end end end end end stand end 2&4 end end
  - rank: silver
    title: Made Him Work
    conditions:
    - opponent_plays: 2
    solution:
      deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2
      seed: check-0
      moves: end end end ±3=+3 stand end 1±2=-2 stand end end end ±1T=+1 stand end ±1T=+1 stand end
        end end end stand end end end end end end end end stand end 2&4 end end
  - rank: gold
    title: Long Sitting
    conditions:
    - win_set_with_slots_at_least: 6
    solution:
      seed: check-13
      deck: -4 -5 -5 -6 -6 ±4 ±5 ±5 ±6 ±6
      moves: end end end end end ±6=-6 end end -6 end ±4=-4 stand ±6=-6 end end end end end stand
        end end
  - rank: crystal
    title: The Chair
    conditions:
    - flip_cards: 2
    solution:
      seed: check-19
      deck: ±1 ±2 ±2 ±3 ±3 ±4 2&4 2&4 3&6 3&6
      moves: end end end ±4=+4 stand end 2&4 end end ±1=-1 end end end end end end stand ±6=+6 end
        3&6 end end
