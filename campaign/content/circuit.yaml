format: 2
opponents:
- id: odo-fenn
  name: Odo Fenn
  world: Everywhere
  place: Just by the landing ramp
  about: A travelling card dealer. Nobody has seen him travel, but he is always there first.
  portrait: quartermaster
  deck: +1 +2 +3 +4 +5 -1 -2 -3 -4 -6
  skill: 70
  temperament: miserly
  greeting: Fancy meeting you here. I've been fancying it since Tuesday.
  winning: And every card I used is available at the counter.
  losing: A satisfied customer. I must find out how that happened.
  broke: No cash on the premises. I am the premises.
  lines:
    greeting:
    - I'll leave the pack on. I'm not sure what I'd do without the weight.
    rematch:
    - Buy one, lose one free.
    own_bust:
    - Overstocked.
    player_bust:
    - I do a card for that.
    own_rescue:
    - Marked down, just in time.
    player_rescue:
    - Did I sell you that? I undercharged.
    own_match_point:
    - Last one in stock.
    player_match_point:
    - Everything must go, it seems.
    decider:
    - Two all. Shall we call it three for two?
    own_twenty:
    - Twenty. To you, still twenty.
    player_twenty:
    - Lovely. Might I quote you on the awning?
    tie:
    - A straight swap. Where's the living in that?
campaigns:
- id: circuit
  title: The Circuit
  about: Play all 21 pazaak players of both games, from a cantina on Taris to the den on Nar Shaddaa, with an old gambler's notebook for a guide. Four of the first game's later players carry a yellow card or two from the second.
  cover: circuit
  status: published
  keeper: odo-fenn
  keeper_says: You again! What are the chances? Don't work them out. Have a look in the pack, it's all been round the galaxy and hardly any of it has been wet.
  epilogue: Garouk plays you, and then the Champ, and then anyone who stands still. Afterwards he borrows the notebook and sets off round it backwards, hat, knees and all. Postcards come. The suns are too many, the trees are too high, he has lost his shirt on four worlds and cannot think why he waited. He writes right to the edge of the card. There is no margin.
  stages:
  - id: garouk
    title: The Good Chair
    opponent: garouk
    teaser: An old gambler has a spare chair, and has been hoping all day that someone would ask.
    purse: 60
    min_stake: 10
    max_stake: 40
    before:
    - says: Taris, the Upper City, a slow afternoon. An old man is shuffling. One leg of his table stands on a notebook.
    - {who: garouk, mood: glad, says: "A new face! Nearest to twenty takes the set, and three sets take the match. Go over and you're bust. The rest is anecdotes."}
    - {who: garouk, says: "Your hand has to last the whole match, so don't spend it all on the first fright. When my purse is empty, you've graduated."}
    after:
    - says: Garouk bends down, in stages, and pulls the notebook from under the table leg. His drink slides slowly away.
    - {who: garouk, says: "The circuit. Every table worth playing, from here to Nar Shaddaa. I've been keeping it up to date for fifty years."}
    - {who: you, says: "How many did you play?"}
    - {who: garouk, says: "Well, things came up. I put the reasons in the margin. Take it, it ought to see the places. And no peeking at the last page."}
    medals:
    - title: Patience Is the Trick
      conditions:
      - never_bust
    - title: Top of the Class
      conditions:
      - sets_lost_at_most: 0
      - never_tie
    - title: There's the Number
      conditions:
      - win_sets_on_20: 3
  - id: niklos
    title: The Best on Taris
    opponent: niklos
    teaser: The finest player on the planet sits four steps away. You have this from him.
    purse: 80
    min_stake: 10
    max_stake: 40
    medals:
    - title: Hardly Got Up
      conditions:
      - win_sets_unaided: 2
    - title: No Autographs
      conditions:
      - turns_at_most: 11
    - title: Actually the Best on Taris
      conditions:
      - sets_lost_at_most: 0
      - win_sets_on_20: 2
      - never_tie
  - id: gelrood
    title: Nothing Up Them
    opponent: gelrood
    teaser: Down in the Lower City, a reformed man would like you to watch his hands. Please.
    purse: 100
    min_stake: 10
    max_stake: 50
    medals:
    - title: Where Did That Come From?
      conditions:
      - rescues_at_least: 1
    - title: Hands on the Table
      conditions:
      - hand_cards_at_most: 1
    - title: Both Sleeves
      conditions:
      - win_set_playing: 2
  - id: mission-vao
    title: Past Her Bedtime
    opponent: mission-vao
    teaser: You have a lift off Taris. The youngest of the crew has already been through your bag.
    purse: 120
    min_stake: 10
    max_stake: 60
    before:
    - says: "The notebook says, 'First, get on a ship.' In the margin: 'Not this week. Expecting a parcel.' The ink has gone brown."
    - {who: mission-vao, says: "Is that your diary? It's really sad. I only read it because it was in your pocket."}
    - {who: odo-fenn, says: "Odo Fenn, cards bought on one world and sold on the next. Don't mind me, I'm only going as far as wherever you are."}
    - {who: mission-vao, mood: startled, says: "How did he get in? I locked that hatch, and I'm good!"}
    medals:
    - title: Home by Bedtime
      conditions:
      - turns_at_most: 15
    - title: Out Through the Vents
      conditions:
      - rescue_from: 23
    - title: Nothing to Pickpocket
      conditions:
      - hand_cards_at_least: 4
  - id: solaa
    title: A Breathing Exercise
    opponent: solaa
    teaser: One guest of the Jedi has found inner peace, and would swap it for a game.
    purse: 160
    min_stake: 20
    max_stake: 100
    before:
    - says: "Grass, sky, and people in brown being calm at each other. Garouk's margin: 'Hay fever. Also, they can tell what you're thinking.'"
    - {who: solaa, mood: glad, says: "I sense that you have brought cards. No, it is not the Force. I heard the box rattle, and nearly wept."}
    - {who: solaa, says: "If a Master comes by, close your eyes and hum. They have twice commended my progress."}
    medals:
    - title: Perfect Balance
      conditions:
      - tie_a_set
    - title: A Still Pond
      conditions:
      - never_over_20
    - title: Free of Attachments
      conditions:
      - win_sets_unaided: 3
      - never_bust
  - id: furko-nellis
    title: The Long Break
    opponent: furko-nellis
    teaser: A miner stepped in out of the suns for five minutes. That was the year before last.
    purse: 200
    min_stake: 20
    max_stake: 120
    opponent_deck: +2 +3 +3 +4 -2 -2 -3 -4 ±1 ±6
    skill: 43
    before:
    - says: "Garouk's margin for Tatooine: 'Two suns. Have only the one hat.' In the single patch of shade at the dock, a stall is already open."
    - {who: you, says: "Odo, we left before you did."}
    - {who: odo-fenn, mood: glad, says: "And very nicely you did it. Cantina's that way. Knock loudly, he thinks everyone is the foreman."}
    - {who: furko-nellis, mood: startled, says: "I was just coming! Oh. Cards? Thank goodness. I thought for a moment I'd have to stand up."}
    medals:
    - title: Pay Dirt
      conditions:
      - win_set_on_total: 19
    - title: Three Cave-Ins, No Injuries
      conditions:
      - opponent_busts: 3
      - sets_lost_at_most: 0
    - title: Bottom of Shaft Nine
      conditions:
      - win_set_with_slots_at_least: 7
  - id: kudos
    title: Big Game
    opponent: kudos
    teaser: The great hunter lies in wait, in an armchair, with a rug over his knees.
    purse: 240
    min_stake: 30
    max_stake: 150
    medals:
    - title: Stayed Downwind
      conditions:
      - never_stand_below: 18
    - title: Let Him Charge
      conditions:
      - opponent_busts: 3
    - title: Out of the Very Jaws
      conditions:
      - rescue_from: 24
      - sets_lost_at_most: 0
  - id: fodo-medoo
    title: Sundry Expenses
    opponent: fodo-medoo
    teaser: The crates on the landing pad have not been counted for a month. The cards have.
    purse: 300
    min_stake: 40
    max_stake: 220
    before:
    - says: "The landing pad is bolted to a tree, some way above the weather. Garouk's margin: 'Asked about railings. Did not care for the answer.'"
    - {who: fodo-medoo, says: "One visitor, slightly foxed. Sign here. If you sit behind these crates, we are technically a stock check."}
    - {who: you, says: "What's in them?"}
    - {who: fodo-medoo, mood: sour, says: "Nobody knows. That is rather the complaint about me. The big one was Odo Fenn."}
    medals:
    - title: Out by One
      conditions:
      - win_set_by_exactly: 1
    - title: Stacked to the Rafters
      conditions:
      - win_set_with_slots_at_least: 6
      - sets_lost_at_most: 1
    - title: The Books Balance
      conditions:
      - win_sets_on_20: 3
  - id: gonto-yas
    title: Indoor Voice
    opponent: gonto-yas
    teaser: You can hear him from orbit. He has got hold of something yellow, and it has not helped.
    purse: 360
    min_stake: 40
    max_stake: 240
    opponent_deck: +2 +3 +4 -2 -2 -3 -4 ±1 ±6 D
    before:
    - says: "One quiet city on one quiet sea. Garouk's margin: 'Cannot swim. Will go when they have put in more land.' Somewhere ahead, a window rattles."
    - {who: gonto-yas, mood: glad, says: "YELLOW! I never had any yellow in the old days! The man with the pack says it won't be invented for five years!"}
    - {who: odo-fenn, says: "Advance stock, from the second game. Gonto, Jolan, Toll Apkar, Suvam Tan, a card or two each. None of them had any till I called."}
    - {who: gonto-yas, says: "IT'S A SECRET!"}
    medals:
    - title: Three Big Splashes
      conditions:
      - opponent_busts: 3
      - never_stand_below: 17
    - title: Came Up for Air
      conditions:
      - rescues_at_least: 2
      - sets_lost_at_most: 1
    - title: Stunned Silence
      conditions:
      - sets_lost_at_most: 0
      - hand_cards_at_most: 1
      - never_tie
  - id: jolan-aphett
    title: Four Hundredth
    opponent: jolan-aphett
    teaser: He ranks everything. Since adding a little yellow to his deck, he has moved himself up.
    purse: 440
    min_stake: 50
    max_stake: 340
    opponent_deck: ±1 ±2 ±2 ±2 ±2 ±3 ±3 ±4 ±4 ±1T
    medals:
    - title: A Clear Two Places
      conditions:
      - win_set_by_exactly: 2
    - title: No Joint Rankings
      conditions:
      - never_tie
      - never_bust
    - title: Top of the List
      conditions:
      - sets_lost_at_most: 0
      - win_sets_on_20: 2
      - hand_cards_at_most: 2
  - id: toll-apkar
    title: Duck and Deal
    opponent: toll-apkar
    teaser: He fleeces young Sith for a living, lately with yellow in his deck. Mind the scorch mark.
    purse: 500
    min_stake: 60
    max_stake: 500
    opponent_deck: ±1 ±2 ±2 ±2 ±3 ±3 ±4 ±4 2&4 3&6
    skill: 47
    before:
    - says: Garouk's excuses have been getting longer. The margin for Korriban says, 'No.'
    - {who: toll-apkar, mood: startled, says: "Mercy, my lord, it was a fluke! Oh. Sorry. You came in with the light behind you."}
    - {who: toll-apkar, says: "I should confess that I've taken up yellow. I never used to, but the students respect it. They aim slightly to one side."}
    medals:
    - title: Unscorched
      conditions:
      - never_bust
      - sets_lost_at_most: 1
    - title: Needlessly Cruel
      conditions:
      - win_set_by_at_least: 4
    - title: Ducked Three Times
      conditions:
      - rescues_at_least: 3
  - id: suvam-tan
    title: Mind the Cables
    opponent: suvam-tan
    teaser: The first game's last table. Its owner has new yellow stock, and has had the back off it.
    purse: 750
    min_stake: 100
    max_stake: 750
    opponent_deck: ±1 ±2 ±2 ±2 ±3 ±3 ±4 ±4 D 1±2
    skill: 60
    before:
    - says: "A station the size of a town, with one light on. Garouk's margin: 'Fellow sits in the same room for years, waiting for someone to play. Imagine.'"
    - {who: suvam-tan, mood: glad, says: "Two visitors in one year! The other one sold me some yellow. I never had yellow before. I've only drilled it a little."}
    - {who: suvam-tan, says: "Sit, sit. If you start to float, it's nothing, just keep a thumb on your cards."}
    after:
    - {who: suvam-tan, says: "That's everybody, you know. Twelve tables, the whole first game. After me it's only gas. What's that, a book? Two of its pages are stuck. Allow me."}
    - says: "He steams them apart over the reactor. There are nine more tables, in newer ink. In the margin: 'Too old now. Looked them up anyway.'"
    - {who: odo-fenn, says: "The second game's crowd. Telos first. It's about five years from here, but I know a short cut."}
    - {who: suvam-tan, says: "Come back, won't you? I'll leave the airlock on."}
    medals:
    - title: Running on Spares
      conditions:
      - win_sets_unaided: 2
    - title: Back In by the Airlock
      conditions:
      - rescue_from: 24
    - title: Held Together With Tape
      conditions:
      - win_set_playing: 2
  - id: mebla-dule
    title: Plain Knitting
    opponent: mebla-dule
    teaser: A kind woman with a plain deck. The regulars go quiet when she puts down her wool.
    purse: 800
    min_stake: 100
    max_stake: 1000
    prize_cards: D
    before:
    - says: "Below the station, they are putting a planet back together. Garouk's margin: 'Will wait until it's finished.'"
    - {who: mebla-dule, mood: glad, says: "All the way from Taris, dear? And in that thin coat. Sit down, and I'll try not to keep you long."}
    - {who: mebla-dule, says: "Clear me out and there's a present in my work bag. It's been there some time. Nobody seems to get round to it."}
    after:
    - {who: mebla-dule, says: "Well, that's me unravelled. Here you are, dear, the Double. It repeats the card you just drew. I've been winding wool on it."}
    - {who: you, says: "You had this all along, and never played it?"}
    - {who: mebla-dule, mood: glad, says: "Oh, I couldn't. People get upset enough as it is."}
    medals:
    - title: Home-Made Twenties
      conditions:
      - win_sets_on_20: 2
    - title: Not a Stitch Dropped
      conditions:
      - sets_lost_at_most: 0
    - title: A Very Long Scarf
      conditions:
      - win_set_with_slots_at_least: 7
  - id: doton-het
    title: Easy Terms
    opponent: doton-het
    teaser: Half the station owes him money. He thinks of you as the other half.
    purse: 1000
    min_stake: 140
    max_stake: 1200
    medals:
    - title: Never in Arrears
      conditions:
      - never_bust
    - title: Early Repayment
      conditions:
      - turns_at_most: 14
    - title: Called In the Lot
      conditions:
      - opponent_plays: 4
  - id: nikko
    title: The Corner Table
    opponent: nikko
    teaser: Two wars have gone round this table. It was easier than asking him to move.
    purse: 1100
    min_stake: 160
    max_stake: 1400
    prize_cards: +5 ±1 ±3
    before:
    - says: "Garouk's margin for Onderon: 'War on.' That is crossed out. Underneath: 'Another war on.' Underneath that: 'Wrote to say I was coming.'"
    - {who: nikko, says: "I know that handwriting. Thirty years ago a man on Taris asked me to keep him a seat. I've had to be quite firm with two armies."}
    - {who: nikko, mood: glad, says: "Well, you have his book. You had better have his chair. Blow the plaster off it first."}
    after:
    - {who: nikko, mood: glad, says: "Worth the wait. I put three cards by for him, a +5, a ±1 and a ±3. They're yours. They have been through a siege in my boot."}
    - {who: you, says: "Is there a message for him?"}
    - {who: nikko, says: "I'll send it myself. I shall say the chair is free again, and that I am eighty-one, and he can do the sum."}
    medals:
    - title: Drew His Fire
      conditions:
      - opponent_plays: 3
    - title: Outlasted the Siege
      conditions:
      - tie_a_set
      - win_set_with_slots_at_least: 6
    - title: Not a Window Broken
      conditions:
      - never_over_20
      - sets_lost_at_most: 1
  - id: pato-ado
    title: A Slow Grower
    opponent: pato-ado
    teaser: Back to Dantooine, where a shopkeeper has begun saying hello. You may catch the end.
    purse: 1200
    min_stake: 200
    max_stake: 1600
    before:
    - says: "Dantooine again, with fewer Jedi and more weeds. Garouk's margin: 'Have used hay fever. Think of something else.' Then, later: 'Knees.'"
    - {who: pato-ado, says: "I once had a bulb that would not come up, for fear of frost. It is still down there. It has never had a bad winter, or any other kind."}
    - {who: pato-ado, mood: sour, says: "Also, a pedlar has taken root outside my shop. I have tried salt."}
    medals:
    - title: Nothing Picked Early
      conditions:
      - never_stand_below: 18
    - title: Prize Marrow
      conditions:
      - win_set_by_at_least: 4
    - title: Left to Grow Wild
      conditions:
      - win_sets_unaided: 3
  - id: atton-rand
    title: Nobody's Flying
    opponent: atton-rand
    teaser: The same ship, several dents later. The pilot has both hands free, which is a worry.
    purse: 1400
    min_stake: 240
    max_stake: 2000
    before:
    - says: The same ship, with a new crew and the old smell. Pressed in the notebook is a ticket to Nar Shaddaa, unused. The margin says, 'Got as far as the ramp.'
    - {who: atton-rand, says: "Yeah, the ramp's the hard part. I find it helps if somebody's shooting at you."}
    - {who: atton-rand, says: "You want the den? Get past me first. I've been playing you in my head since take-off, and frankly you've been a disappointment."}
    medals:
    - title: Flying on Fumes
      conditions:
      - hand_cards_at_most: 2
    - title: Pulled Out of the Dive
      conditions:
      - rescue_from: 24
    - title: Smoother Than His Landings
      conditions:
      - never_over_20
      - sets_lost_at_most: 0
  - id: dahnis
    title: Not for Sale
    opponent: dahnis
    teaser: She sells cards to the whole den. You are about to meet the ones she kept.
    purse: 1600
    min_stake: 280
    max_stake: 2400
    before:
    - says: The den is down nine flights and behind a noodle stall. Garouk has drawn a map, perfect to the last step, of a place he has never been.
    - says: The margin says, 'Might not be good enough.' It is the only one he has not tried to make funny.
    - {who: dahnis, says: "Four tables, sweetheart. Me, the statue, the appliance and the cushion. And tell your friend with the pack that this is my pitch."}
    - {who: odo-fenn, says: "I'm only resting it. Open. With the prices showing."}
    medals:
    - title: Tried Before Buying
      conditions:
      - hand_cards_at_least: 3
    - title: Everything Must Go
      conditions:
      - hand_cards_at_least: 4
    - title: She Learned Your Name
      conditions:
      - win_sets_on_20: 3
      - never_bust
      - sets_lost_at_most: 1
  - id: geredi
    title: Hm
    opponent: geredi
    teaser: A deck of solid gold, and a face that was last seen to move during an earthquake.
    purse: 1800
    min_stake: 340
    max_stake: 3600
    medals:
    - title: An Eyebrow Moved
      conditions:
      - opponent_busts: 2
    - title: A Short Conversation
      conditions:
      - turns_at_most: 12
    - title: Something Like a Smile
      conditions:
      - sets_lost_at_most: 0
      - win_sets_on_20: 2
  - id: s4-c8
    title: Just One More
    opponent: s4-c8
    teaser: It came in to collect the laundry, eleven years ago. It is leaving after this match.
    purse: 2000
    min_stake: 420
    max_stake: 6000
    medals:
    - title: Knew When to Stop
      conditions:
      - never_bust
    - title: Rounding Error
      conditions:
      - win_set_by_tiebreaker
    - title: Stuck in a Loop
      conditions:
      - rescues_at_least: 3
  - id: the-champ
    title: Do Not Disturb
    opponent: the-champ
    teaser: The best player on the circuit is under that blanket. Somebody will have to wake him.
    purse: 3000
    min_stake: 600
    max_stake: 9000
    before:
    - says: The den has gone quiet, and Odo has shut the shop. On the best chair in the room, something small is snoring.
    - says: One page to go after this. Garouk's margin says, 'And if I won, what would I have to look forward to?'
    - {who: the-champ, says: "Mm. Breakfast, usually. You read aloud, did you know?"}
    - {who: the-champ, says: "I dropped off waiting for someone good. Deal, and I shall open an eye. If it goes well, I may open the other."}
    after:
    - {who: the-champ, mood: glad, says: "Both eyes. So that is what the room looks like. The chair is yours, Champ. Go on, finish your book."}
    - says: The last page has one table on it, in the freshest ink of all. 'Whoever gets this far.' You look in the margin for the excuse. It is blank.
    - {who: garouk, says: "I couldn't think of one. I tried all the way up the ramp. Nine flights, and nobody mentioned the noodles!"}
    - {who: garouk, mood: glad, says: "Now, is anyone sitting here? Be gentle, Champ. It's my first time on the circuit."}
    medals:
    - title: Forty Winks
      conditions:
      - win_sets_on_20: 2
    - title: Sixty Winks
      conditions:
      - win_sets_on_20: 3
    - title: Both Eyes Open
      conditions:
      - sets_lost_at_most: 0
