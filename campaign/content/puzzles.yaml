format: 2
quests:
- id: closing-time
  title: Closing Time
  chapter: taris-nights
  status: published
  story: The chairs are on the tables and it is two sets all. The droid stands on 18 and starts to
    sweep. There is more than one way home.
  opponent: tick
  starter: alternate
  player_hand: +3 +1 -2 -5
  opponent_hand_size: 0
  player_sets: 2
  opponent_sets: 2
  player_board: 5 4
  opponent_board: 10 8
  opponent_stood: true
  draws: 9 2 4 7 6 4 10 2 9 / 6 3 4 5 9 5 9 2 2 9 3 2 4 1 / 7 1 7 5 2 10 3 2 1 9 10 2 8 1
  winning_text: Level is no place to stop when you know that you can do better.
  shows_draws: true
  hints:
  - The droid has stood, so every coming card is yours. Add them up.
  - The 9 only draws level. Look at the card after it.
  - End your turn on 18, take the 2, and stand on 20.
  medals:
  - rank: copper
    title: Last One Out
    solution:
      seed: puzzle
      moves: end stand
  - rank: bronze
    title: By a Whisker
    conditions:
    - win_set_by_exactly: 1
    - never_over_20
    solution:
      seed: puzzle
      moves: end -5 end stand
  - rank: silver
    title: One More Round
    conditions:
    - win_set_playing: 2
    solution:
      seed: puzzle
      moves: end -5 end +1 stand
  - rank: gold
    title: Exact Change
    conditions:
    - win_set_on_total: 20
    - hand_cards_at_most: 1
    solution:
      seed: puzzle
      moves: end stand
  - rank: crystal
    title: Lock-In
    conditions:
    - hand_cards_at_least: 3
    - win_set_on_total: 20
    solution:
      seed: puzzle
      moves: -2 end -5 end +3 stand
- id: two-faces
  title: Two Faces
  chapter: outer-rim-run
  status: published
  story: Sabeth has laid this one out on a crate, with both of you still drawing. Each card in your
    hand can go either way, and she watches which way you turn it.
  opponent: old-sabeth
  starter: alternate
  player_hand: ±1 ±3 ±6
  opponent_hand: +2 -3
  player_sets: 2
  opponent_sets: 2
  player_board: 6 3
  opponent_board: 4 5
  first_turn: player
  draws: 4 5 8 8 7 6 7 9 2 1 10 6 / 3 9 10 10 6 6 5 9 1 9 5 2 10 8 / 2 9 1 9 3 3 9 2 8 4 8 3 5 8
  opponent_hand_open: true
  winning_text: A card that goes both ways can mend a total from either side.
  shows_draws: true
  hints:
  - You draw in turn. Until someone stands, every second card is yours.
  - Your cards are the 4 and then an 8. That makes 21, and your hand can mend it.
  - End your turn on 13. At 21, play the ±1 as a minus and stand. Her -3 saves her only once.
  medals:
  - rank: copper
    title: Heads
    solution:
      seed: puzzle
      moves: end end ±1=-1 stand -3 end end
  - rank: bronze
    title: Spinning
    conditions:
    - hand_cards_at_least: 3
    solution:
      seed: puzzle
      moves: ±1=+1 end end ±3=-3 end -3 stand ±6=-6 stand
  - rank: silver
    title: Tails
    conditions:
    - rescues_at_least: 1
    solution:
      seed: puzzle
      moves: end end ±1=-1 stand -3 end end
  - rank: gold
    title: On Its Edge
    conditions:
    - win_set_by_exactly: 1
    - win_set_playing: 2
    - never_over_20
    solution:
      seed: puzzle
      moves: ±3=-3 end end ±6=-6 end -3 stand ±1=+1 stand
  - rank: crystal
    title: Kept One Back
    conditions:
    - win_set_on_total: 20
    - hand_cards_at_most: 1
    - never_over_20
    solution:
      seed: puzzle
      moves: ±1=-1 end end stand -3 end end
- id: twenty-seven
  title: Twenty-Seven
  chapter: gold-cards
  status: published
  story: You have 20, the droid stands on 18, and your sleeve has just brushed the deal lever. Look
    at what is on your board before you despair.
  opponent: tick
  starter: alternate
  player_hand: 2&4 3&6 +2 -3
  opponent_hand_size: 0
  player_sets: 2
  opponent_sets: 2
  player_board: 10 4 6
  opponent_board: 9 9
  opponent_stood: true
  draws: 7 3 2 8 4 6 7 7 10 / 1 5 7 3 6 1 2 2 1 9 9 1 9 2 / 6 9 7 3 9 1 9 5 2 7 10 10 8 2
  winning_text: A flip takes a card off your total twice. That is a long way back from 27.
  shows_draws: true
  hints:
  - No minus card that you hold is big enough. What else lowers a total?
  - A flipped card takes off twice its value. You have a 4 and a 6 to choose from.
  - Play the 2&4. It turns 27 into 19, and you can stand.
  medals:
  - rank: copper
    title: Nineteen
    solution:
      seed: puzzle
      moves: 2&4 stand
  - rank: bronze
    title: Both Golds
    conditions:
    - play_card: 2&4
    - play_card: 3&6
    solution:
      seed: puzzle
      moves: 2&4 end 3&6 end end
  - rank: silver
    title: Somersault
    conditions:
    - win_set_with_slots_at_least: 8
    - win_set_on_total: 20
    solution:
      seed: puzzle
      moves: 3&6 end 2&4 end end
  - rank: gold
    title: Only the Flip
    conditions:
    - hand_cards_at_most: 1
    - flip_cards: 1
    solution:
      seed: puzzle
      moves: 2&4 stand
  - rank: crystal
    title: Turned Over
    conditions:
    - win_set_on_total: 20
    solution:
      seed: puzzle
      moves: 3&6 end end stand
- id: dead-heat
  title: Dead Heat
  chapter: gold-cards
  status: published
  story: The droid stands on 20 and prints its victory receipt early. A tie is no use to you, unless
    the last card that you lay is the right one.
  opponent: tick
  starter: alternate
  player_hand: ±1T +2 -4 ±3
  opponent_hand_size: 0
  player_sets: 2
  opponent_sets: 2
  player_board: 3 5
  opponent_board: 10 10
  opponent_stood: true
  draws: 4 4 10 2 1 9 6 4 9 / 5 4 3 2 7 3 2 5 7 6 7 2 6 1 / 1 1 7 3 6 8 7 10 8 6 4 8 1 7
  winning_text: The droid's 20 was not enough. It tears up the receipt.
  shows_draws: true
  hints:
  - You cannot pass 20, but the ±1T wins a tie if it is your last card.
  - You need to be on 19 or 21 just after a draw. The first two draws bring you to 16.
  - Play the ±3 as a plus on 12 and end your turn. At 19, play the ±1T as a plus and stand.
  medals:
  - rank: copper
    title: Photo Finish
    solution:
      seed: puzzle
      moves: ±3=+3 end ±1T=+1 stand
  - rank: bronze
    title: From Above
    conditions:
    - rescues_at_least: 1
    solution:
      seed: puzzle
      moves: end -4 end ±3=-3 end ±1T=-1
  - rank: silver
    title: Scenic Route
    conditions:
    - hand_cards_at_least: 3
    solution:
      seed: puzzle
      moves: end -4 end ±3=-3 end ±1T=-1
  - rank: gold
    title: Feet Dry
    conditions:
    - never_over_20
    solution:
      seed: puzzle
      moves: -4 end ±3=-3 end ±1T=+1 stand
  - rank: crystal
    title: Economy
    conditions:
    - hand_cards_at_most: 2
    solution:
      seed: puzzle
      moves: ±3=+3 end ±1T=+1 stand
- id: pushed-over
  title: Pushed Over
  chapter: house-rules
  status: published
  story: Sabeth came back to 20 with a minus card and stood, and here flips reach both boards. One
    of your golds would lower her. The other would do something worse.
  opponent: old-sabeth
  flip: table
  starter: alternate
  player_hand: 2&4 3&6 -5 ±1T
  opponent_hand_size: 0
  player_sets: 2
  opponent_sets: 2
  player_board: 5 1 2 1
  opponent_board: 9 6 7 -2
  opponent_stood: true
  draws: 3 3 9 4 8 2 3 10 6 / 10 5 2 6 8 8 3 4 5 10 4 3 1 8 / 10 9 10 3 9 1 5 9 9 10 2 10 8 6
  winning_text: Standing did not make her safe. Where flips reach both boards, no total is settled.
  shows_draws: true
  hints:
  - Look at her board. What is holding her down to 20?
  - A flip turns a minus card into a plus card too.
  - Play the 2&4 and end your turn. Her -2 becomes +2, and she is bust on 24.
  medals:
  - rank: copper
    title: Dislodged
    solution:
      seed: puzzle
      moves: 2&4 end
  - rank: bronze
    title: Off the Ledge
    conditions:
    - opponent_busts: 1
    - win_set_on_total: 20
    solution:
      seed: puzzle
      moves: end end 2&4 end
  - rank: silver
    title: Hands Off
    conditions:
    - avoid_card: 2&4
    - avoid_card: 3&6
    solution:
      seed: puzzle
      moves: end -5 end ±1T=+1
  - rank: gold
    title: Gentle
    conditions:
    - avoid_card: 2&4
    - win_set_by_exactly: 1
    solution:
      seed: puzzle
      moves: 3&6 end stand
  - rank: crystal
    title: Undercut
    conditions:
    - win_set_by_at_least: 10
    solution:
      seed: puzzle
      moves: 3&6 end end stand
- id: full-house
  title: Full House
  chapter: house-rules
  status: published
  story: The droid has 20 and you have no tiebreaker, so no total will do. There are six empty slots
    on your board. Count them, and count again.
  opponent: tick
  starter: alternate
  player_hand: -6 ±2 D -3
  opponent_hand_size: 0
  player_sets: 2
  opponent_sets: 2
  player_board: 2 4 3
  opponent_board: 8 7 5
  opponent_stood: true
  draws: 8 4 4 4 2 5 9 9 2 / 4 2 5 1 4 4 1 10 6 9 9 7 6 8 / 4 9 7 5 10 9 8 2 7 2 1 4 5 10
  winning_text: Nine cards beat any total, even 20.
  shows_draws: true
  hints:
  - Nine cards at 20 or less win the set, whatever the droid has.
  - Hand cards fill slots too. Four draws and two hand cards will do it.
  - End your turn on 17. Play the -6 on 21, draw on past 19, and play the -3 on 23.
  medals:
  - rank: copper
    title: Packed
    solution:
      seed: puzzle
      moves: end -6 end end -3
  - rank: bronze
    title: Airy
    conditions:
    - win_set_on_at_most: 14
    solution:
      seed: puzzle
      moves: -6 end ±2=-2 end -3
  - rank: silver
    title: Snug
    conditions:
    - win_set_on_total: 20
    solution:
      seed: puzzle
      moves: end -6 end end -3
  - rank: gold
    title: Spare Key
    conditions:
    - hand_cards_at_most: 2
    solution:
      seed: puzzle
      moves: end -6 end end -3
  - rank: crystal
    title: Doubled Up
    conditions:
    - play_card: D
    - never_over_20
    solution:
      seed: puzzle
      moves: -6 end -3 end D
- id: below-zero
  title: Below Zero
  chapter: the-den
  status: published
  story: Sabeth stands on 19 and asks how low you can go. Your board is all twos and fours. There
    is no floor in this game, only a ceiling.
  opponent: old-sabeth
  starter: alternate
  player_hand: 2&4 2&4 ±4 D
  opponent_hand_size: 0
  player_sets: 2
  opponent_sets: 2
  player_board: 4 2 4
  opponent_board: 10 9
  opponent_stood: true
  draws: 4 10 6 8 5 4 3 5 5 / 5 4 3 1 9 8 7 2 7 2 10 4 2 3 / 3 4 4 9 3 4 9 3 6 6 9 7 1 10
  winning_text: Sabeth nods. There is no floor, and now you know how much room that leaves.
  shows_draws: true
  hints:
  - Nine cards at 20 or less beat her 19, and a low total leaves room for them.
  - The 2&4 turns every 2 and 4 on your board. Nothing stops you from going below zero.
  - End your turn on 14. At 24, play a 2&4 to drop to -4, and draw until your board is full.
  medals:
  - rank: copper
    title: Surfaced
    solution:
      seed: puzzle
      moves: end 2&4 end end end
  - rank: bronze
    title: Sub-Zero
    conditions:
    - go_below_zero
    solution:
      seed: puzzle
      moves: end 2&4 end end end
  - rank: silver
    title: Deep Freeze
    conditions:
    - win_set_on_at_most: -5
    solution:
      seed: puzzle
      moves: D end 2&4 end ±4=-4
  - rank: gold
    title: Flipped Back
    conditions:
    - hand_cards_at_least: 2
    - win_set_on_total: 20
    - play_card: 2&4
    solution:
      seed: puzzle
      moves: 2&4 end D end end
  - rank: crystal
    title: Stayed Warm
    conditions:
    - avoid_card: 2&4
    solution:
      seed: puzzle
      moves: end ±4=-4 stand
- id: the-long-con
  title: The Long Con
  chapter: the-den
  status: published
  story: You need this set and the next, with three cards between them. Whatever you spend on the
    first will be missing in the second.
  opponent: old-sabeth
  starter: alternate
  player_hand: ±2 +4 -3
  opponent_hand: +3 -2
  player_sets: 1
  opponent_sets: 2
  player_board: 8 3
  opponent_board: 10 8
  opponent_stood: true
  draws: 1 7 9 4 3 7 2 5 6 / 6 8 10 5 9 10 8 9 6 5 1 9 2 4 / 10 10 10 6 9 5 3 5 8 2 9 1 6 9
  opponent_hand_open: true
  winning_text: Two sets from one hand. You left enough for the second.
  shows_draws: true
  hints:
  - Add up the draws before you reach for a card.
  - The first set can be won with no hand card. In the second, Sabeth plays her +3 to stand on 19.
  - End your turn on 12 and stand on 19. In the next set, draw to 22, play the ±2 as a minus and stand.
  medals:
  - rank: copper
    title: Paid Off
    solution:
      seed: puzzle
      moves: end stand end end +3 stand end ±2=-2 stand
  - rank: bronze
    title: Small Outlay
    conditions:
    - hand_cards_at_most: 2
    solution:
      seed: puzzle
      moves: end stand end end +3 stand end ±2=-2 stand
  - rank: silver
    title: Two Twenties
    conditions:
    - win_sets_on_20: 2
    solution:
      seed: puzzle
      moves: +4 end -3 stand end end +3 stand end ±2=-2 stand
  - rank: gold
    title: Clean Getaway
    conditions:
    - never_over_20
    - win_sets_unaided: 1
    solution:
      seed: puzzle
      moves: end stand end end +3 stand ±2=-2 end stand
  - rank: crystal
    title: Inside Job
    conditions:
    - rescues_at_least: 2
    solution:
      seed: puzzle
      moves: +4 end -3 stand end end +3 stand end ±2=-2 stand
- id: good-enough
  title: Good Enough
  chapter: the-puzzle-box
  status: published
  story: You are both still drawing, from the same row of cards. The droid will keep going for as
    long as it is behind you. How much do you really need?
  opponent: tick
  player_sets: 2
  opponent_sets: 2
  starter: alternate
  player_hand: '-3'
  player_board: 5 3
  opponent_board: 6 2
  draws: 4 3 10 9 7
  opponent_hand_size: 0
  first_turn: player
  winning_text: Twelve is a fine total, when the next card is theirs.
  shows_draws: true
  hints:
  - Follow the coming cards. Who gets the 10?
  - Once you stand, every card goes to the droid.
  - Stand on 12. The droid reaches 11, must draw again, and goes bust.
  medals:
  - rank: copper
    title: Twelve
    solution:
      seed: puzzle
      moves: stand end end
- id: ballast
  title: Ballast
  chapter: the-puzzle-box
  status: published
  story: The droid stands on 19, and there is a 10 on its way to you. You may play only one card in
    a turn.
  opponent: tick
  player_sets: 2
  opponent_sets: 2
  starter: alternate
  player_hand: -1 -3 +4
  player_board: 3 6
  opponent_board: 10 9
  opponent_stood: true
  draws: 5 10 8 9
  opponent_hand_size: 0
  winning_text: A minus card works just as well before the trouble as after it.
  shows_draws: true
  hints:
  - At 24, one minus card is not enough.
  - You have two turns, so you can play two cards.
  - Play a minus card on 14. Take the 10, play the other, and stand on 20.
  medals:
  - rank: copper
    title: Lightened
    solution:
      seed: puzzle
      moves: -3 end -1 stand
- id: not-for-you
  title: Not for You
  chapter: the-puzzle-box
  status: published
  story: You are about to have 19, and anyone would stand on that. The droid is counting on it. It
    draws for as long as it is behind a player who has stood.
  opponent: tick
  player_sets: 2
  opponent_sets: 2
  starter: alternate
  player_hand: '-6'
  player_board: 8 7
  opponent_board: 5 6
  draws: 4 3 6 9 10
  opponent_hand_size: 0
  first_turn: player
  winning_text: You took its winning card off the top, and left it the next one.
  shows_draws: true
  hints:
  - If you stand, add up what the droid is dealt.
  - The droid needs the 6. Who gets it if you do not stand?
  - End your turn on 19. Take the 6, play the -6 and stand. The 9 is the droid’s.
  medals:
  - rank: bronze
    title: Intercepted
    solution:
      seed: puzzle
      moves: -6 end end stand end
- id: dead-weight
  title: Dead Weight
  chapter: the-puzzle-box
  status: published
  story: The droid stands on 20. You hold two flip cards, and there is nothing on your board that
    either could turn. It calls them scrap.
  opponent: tick
  player_sets: 2
  opponent_sets: 2
  starter: alternate
  player_hand: 2&4 3&6
  player_board: 1 5 1 5 1
  opponent_board: 10 10
  opponent_stood: true
  draws: 1 5 7 8
  opponent_hand_size: 0
  winning_text: A card that is worth nothing still takes up a slot.
  shows_draws: true
  hints:
  - No total beats 20. What does?
  - A flip card is worth 0, whether or not it turns anything.
  - Play one flip now and the other after the next card. That is nine slots.
  medals:
  - rank: bronze
    title: Scrap Value
    solution:
      seed: puzzle
      moves: 3&6 end 2&4
- id: two-wrongs
  title: Two Wrongs
  chapter: the-puzzle-box
  status: published
  story: The droid stands on 19. The coming cards stop just short of it and then go far past it, and
    you hold nothing that adds. Or so the droid believes.
  opponent: tick
  player_sets: 2
  opponent_sets: 2
  starter: alternate
  player_hand: -2 2&4
  player_board: 9 5
  opponent_board: 10 9
  opponent_stood: true
  draws: 3 1 10 9
  opponent_hand_size: 0
  winning_text: A flip does not lower a card. It reverses it.
  shows_draws: true
  hints:
  - A flip reverses every 2 and 4 on your board, whatever kind of card it is.
  - What would the 2&4 do to a -2?
  - 'Play the -2 on 17. Take the 1, and flip: 16 becomes 20.'
  medals:
  - rank: silver
    title: Made Right
    solution:
      seed: puzzle
      moves: -2 end 2&4 stand
- id: double-or-nothing
  title: Double or Nothing
  chapter: the-puzzle-box
  status: published
  story: The droid stands on 19, and the 10 is coming for you. Your flip has too little to work on.
    The droid mentions that it makes its own spare parts.
  opponent: tick
  player_sets: 2
  opponent_sets: 2
  starter: alternate
  player_hand: D 2&4
  player_board: 9 5
  opponent_board: 10 9
  opponent_stood: true
  draws: 2 10 9 8
  opponent_hand_size: 0
  winning_text: You made a second 2, only to turn it over.
  shows_draws: true
  hints:
  - After the 10, flipping one 2 leaves you over 20.
  - A D becomes a copy of the card just drawn, and a flip turns the copy too.
  - 'Double the 2. Take the 10, and flip both 2s: 28 becomes 20.'
  medals:
  - rank: silver
    title: Spare Part
    solution:
      seed: puzzle
      moves: D end 2&4 stand
- id: a-step-back
  title: A Step Back
  chapter: the-locked-drawer
  status: published
  story: Here flips reach both boards. Sabeth is one card from 20, and she will draw for as long as
    she is behind you. You could spoil your own 19, if you saw a reason.
  opponent: old-sabeth
  player_sets: 2
  opponent_sets: 2
  starter: alternate
  flip: table
  player_hand: 2&4
  player_board: 2 9
  opponent_board: 10 4
  draws: 8 6 10 9 7
  opponent_hand_size: 0
  first_turn: player
  winning_text: You pulled her back, and so she took a longer run at the edge.
  shows_draws: true
  hints:
  - If you stand on 19, she makes 20. Only your flip can change her total.
  - Work out her cards from 6 instead of 14. She stops only when she is ahead.
  - Play the 2&4 and stand on 15. She reaches 12, and then 22.
  medals:
  - rank: silver
    title: Overshot
    solution:
      seed: puzzle
      moves: 2&4 stand end end
- id: honours-even
  title: Honours Even
  chapter: the-locked-drawer
  status: published
  story: You need two sets and cannot afford to lose one. You have a single card, and it would win
    this set at once. Sabeth has laid out the next two as well.
  opponent: old-sabeth
  player_sets: 1
  opponent_sets: 2
  starter: alternate
  player_hand: '+2'
  player_board: 10 5
  opponent_board: 10 8
  opponent_stood: true
  draws: 3 8 / 10 9 9 9 7 / 10 8 10 7 9
  opponent_hand_size: 0
  winning_text: A tied set costs nothing. A wasted card costs the match.
  shows_draws: true
  hints:
  - Look at the second set. Can you survive it with an empty hand?
  - There is a third way for a set to end, besides winning and losing it.
  - Stand on 18 and tie. The +2 wins the second set, and the third needs no card.
  medals:
  - rank: silver
    title: Nothing Lost
    solution:
      seed: puzzle
      moves: stand end +2 end stand stand end end stand end end
- id: playing-dead
  title: Playing Dead
  chapter: the-locked-drawer
  status: published
  story: You are about to have 19, and the 5s will carry Sabeth past it. She uses a card to make 18
    or more, but never for a total that is behind yours.
  opponent: old-sabeth
  player_sets: 2
  opponent_sets: 2
  starter: alternate
  player_hand: '-5'
  opponent_hand: '+3'
  player_board: 8 7
  opponent_board: 6 6
  draws: 4 3 5 5 9 10
  opponent_hand_open: true
  first_turn: player
  winning_text: She saw 14 across the table, and thought that 18 would do.
  shows_draws: true
  hints:
  - While you show 19, she keeps drawing. What would make her stop?
  - At 15 she can make 18 with her +3, and she stands on 18.
  - Play the -5 on your 19 and end the turn. She settles for 18, and the 5 gives you 19 again.
  medals:
  - rank: gold
    title: Back from the Dead
    solution:
      seed: puzzle
      moves: -5 end +3 stand stand
- id: let-it-go
  title: Let It Go
  chapter: the-locked-drawer
  status: published
  story: It is one set all, and you are about to go over. Your two cards can still win this set between
    them. Sabeth asks what you will eat tomorrow.
  opponent: old-sabeth
  player_sets: 1
  opponent_sets: 1
  starter: alternate
  player_hand: -4 -5
  player_board: 10 9
  opponent_board: 10 9
  opponent_stood: true
  draws: 3 7 8 / 10 8 8 7 9 10 / 9 10 6 9 10 8
  opponent_hand_size: 0
  winning_text: One set given, two sets taken.
  shows_draws: true
  hints:
  - Count the cards that each of the three sets would cost to win.
  - This set costs two cards. The others cost one each, and you may lose once.
  - Go bust and keep both. Play the -4 in the second set, and the -5 in the third.
  medals:
  - rank: gold
    title: Saved for Winter
    solution:
      seed: puzzle
      moves: stand end -4 end stand end stand -5 end end end stand stand
- id: the-bait
  title: The Bait
  chapter: the-locked-drawer
  status: published
  story: This set is lost whatever you do, and her +2 will take the next. Sabeth never wastes a card
    on a player who has stood behind her, but otherwise she cannot resist a 20.
  opponent: old-sabeth
  player_sets: 2
  opponent_sets: 1
  starter: alternate
  opponent_hand: '+2'
  player_board: 8 5
  opponent_board: 7 5
  draws: 4 6 9 / 10 10 8 9 7
  opponent_hand_open: true
  player_hand_size: 0
  first_turn: player
  winning_text: She spent her card on a set that was already hers.
  shows_draws: true
  hints:
  - You cannot win this set. What else could you get out of it?
  - She plays the +2 on 18, unless she can win by standing there.
  - End your turn on 17 and lose the set. Without her +2, your 19 takes the next.
  medals:
  - rank: gold
    title: Swallowed
    solution:
      seed: puzzle
      moves: end +2 stand stand end end stand stand
- id: room-at-the-top
  title: Room at the Top
  chapter: the-locked-drawer
  status: published
  story: Sabeth has six cards down and one in hand. She draws on while she is behind a player who
    has stood, and is content with a tie on 18 or more. Your tiebreaker can make 20.
  opponent: old-sabeth
  player_sets: 2
  opponent_sets: 2
  starter: alternate
  player_hand: ±1T
  opponent_hand: '-3'
  player_board: 10 6
  opponent_board: 1 3 4 1 5 2
  draws: 3 2 5 9
  opponent_hand_open: true
  first_turn: player
  winning_text: Twenty would have lost. Eighteen let her think that she was safe.
  shows_draws: true
  hints:
  - Count her slots if she has to chase you. A full board beats any total.
  - She must be given a reason to stop after her next card.
  - Play the ±1T as a minus and stand on 18. She draws level and stands, and the tie is yours.
  medals:
  - rank: crystal
    title: Less Is More
    solution:
      seed: puzzle
      moves: ±1T=-1 stand stand
