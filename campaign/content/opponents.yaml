format: 1
opponents:
- id: garouk
  name: Garouk
  world: Taris
  place: Upper City cantina
  about: A retired gambler who would rather teach the game than win it.
  portrait: garouk
  deck: +3 +4 +4 +5 +5 -3 -3 -4 -5 -5
  greeting: Sit, sit. Twenty is the number, and patience is the trick.
  winning: Don't sulk. I lost my first hundred matches, and a landspeeder.
  losing: There! You saw it before I did. Again?
  broke: That's my drinking money, and well spent. Go and annoy Niklos.
  in_campaign: true
  purse: 60
  min_stake: 10
  max_stake: 40
  skill: 0
  temperament: cautious
- id: niklos
  name: Niklos
  world: Taris
  place: Upper City cantina
  about: He calls himself the best player on Taris, and has never left the room to check.
  portrait: niklos
  deck: +3 +4 +4 +5 +5 -3 -3 -4 -5 -5
  greeting: Another of the old man's pupils. Do try to last three sets.
  winning: You may tell people that you played me.
  losing: The lighting in here is dreadful. I misread a card.
  broke: Take it, then. If anyone asks, I was unwell.
  in_campaign: true
  purse: 80
  min_stake: 10
  max_stake: 40
  skill: 32
  temperament: reckless
- id: gelrood
  name: Gelrood
  world: Taris
  place: Javyar's cantina
  about: Barred from the Upper City tables over a misunderstanding about sleeves.
  portrait: gelrood
  deck: +3 +4 +4 +5 +5 -3 -3 -4 -5 -5
  greeting: Sleeves rolled up, see? Whatever you heard, I play straight now.
  winning: Fair and square. Feels odd, honestly.
  losing: This is what honesty gets you.
  broke: Cleaned out, and I can't even call you a cheat.
  in_campaign: true
  purse: 100
  min_stake: 10
  max_stake: 50
  skill: 5
  temperament: miserly
- id: mission-vao
  name: Mission Vao
  world: The Ebon Hawk
  place: Main hold
  about: She grew up in the Lower City, where the other children bet their dinners.
  portrait: mission-vao
  deck: +3 +4 +4 +5 +5 -3 -3 -4 -5 -5
  greeting: No going easy because I'm a kid. I'm not going easy because you're old.
  winning: Ha! Wait till the big guy hears about this.
  losing: That was a practice one. It counts, but it was practice.
  broke: Fine, take it. I know where you keep your locker key.
  skill: 54
  temperament: reckless
  in_campaign: true
  purse: 120
  min_stake: 10
  max_stake: 60
- id: solaa
  name: Sol'aa
  world: Dantooine
  place: Jedi enclave
  about: 'A calm traveller who finds the Jedi poor company: none of them will bet.'
  portrait: solaa
  deck: +3 +4 +4 +5 +5 -3 -3 -4 -5 -5
  greeting: You will promise not to sense the deck? Good. Sit.
  winning: Serenity is easier with your credits in my pocket.
  losing: I shall meditate on that last card.
  broke: Free of all possessions. The Masters would be proud.
  skill: 41
  temperament: cautious
  in_campaign: true
  purse: 160
  min_stake: 20
  max_stake: 100
- id: furko-nellis
  name: Furko Nellis
  world: Tatooine
  place: Anchorhead cantina
  about: He came for the mining, and found the cantina had better odds and more shade.
  portrait: furko-nellis
  deck: +3 +4 +4 +5 +5 -3 -3 -4 -5 -5
  greeting: Two suns outside and not one good player. Prove me wrong.
  winning: That buys water for a week. Or something stronger for a night.
  losing: Sand in the shuffler. Happens all the time.
  broke: Dry as the Dune Sea. Try the lodge, they're richer.
  skill: 68
  temperament: reckless
  in_campaign: true
  purse: 200
  min_stake: 20
  max_stake: 120
- id: kudos
  name: Kudos
  world: Tatooine
  place: Hunting lodge
  about: A hunter who has not left the lodge in years. The prey comes to him.
  portrait: kudos
  deck: +2 +3 +3 +4 -2 -2 -3 -4 ±1 ±6
  greeting: Stay downwind of my cards, if you please.
  winning: A clean shot. I may have your side deck mounted.
  losing: It turned and charged. They do that sometimes.
  broke: So this is how the wraid feels.
  skill: 53
  temperament: erratic
  in_campaign: true
  purse: 240
  min_stake: 30
  max_stake: 150
- id: fodo-medoo
  name: Fodo Medoo
  world: Kashyyyk
  place: Landing pad
  about: Paid to count crates, he counts cards instead.
  portrait: fodo-medoo
  deck: +2 +3 +3 +4 -2 -2 -3 -4 ±1 ±6
  greeting: Quickly, before my supervisor comes back.
  winning: I shall enter that under sundry income.
  losing: This will be hard to explain in the accounts.
  broke: That was the petty cash. You never saw me.
  skill: 23
  temperament: miserly
  in_campaign: true
  purse: 300
  min_stake: 40
  max_stake: 200
- id: gonto-yas
  name: Gonto Yas
  world: Manaan
  place: Ahto West
  about: The loudest thing in a very quiet city.
  portrait: gonto-yas
  deck: +2 +3 +3 +4 -2 -2 -3 -4 ±1 ±6
  greeting: Violence is banned here, so I hurt people with cards.
  winning: Splash! Down you go!
  losing: Lucky wave. The tide turns.
  broke: Sunk! Go and see Jolan. Tell him I softened you up.
  skill: 74
  temperament: reckless
  in_campaign: true
  purse: 360
  min_stake: 40
  max_stake: 200
- id: jolan-aphett
  name: Jolan Aphett
  world: Manaan
  place: West Central
  about: A tournament player who keeps a ranking of everyone he meets.
  portrait: jolan-aphett
  deck: ±1 ±1 ±2 ±2 ±2 ±2 ±3 ±3 ±4 ±4
  greeting: I have you at four hundredth. Shall we check?
  winning: Four hundred and first, then.
  losing: I may have misplaced a decimal.
  broke: I am revising the list. You will like the new edition.
  skill: 50
  temperament: cautious
  in_campaign: true
  purse: 440
  min_stake: 50
  max_stake: 250
- id: toll-apkar
  name: Toll Apkar
  world: Korriban
  place: Dreshdae
  about: He plays Sith students for their allowances, and has learned when to duck.
  portrait: toll-apkar
  deck: ±1 ±1 ±2 ±2 ±2 ±2 ±3 ±3 ±4 ±4
  greeting: If you lose, kindly don't choke anyone.
  winning: You took that far better than my usual customers.
  losing: At least you don't cackle.
  broke: Broke on Korriban. There are tombs with better prospects.
  skill: 12
  temperament: miserly
  in_campaign: true
  purse: 520
  min_stake: 60
  max_stake: 300
- id: suvam-tan
  name: Suvam Tan
  world: Yavin
  place: Orbital station
  about: A tinkerer alone on a whole space station, with years of spare time for cards.
  portrait: suvam-tan
  deck: ±1 ±1 ±2 ±2 ±2 ±2 ±3 ±3 ±4 ±4
  greeting: A visitor! With credits! Mind the cables.
  winning: Good, good. The air recycler needs a part.
  losing: Curious. I must take that match apart and see how it worked.
  broke: Empty! No matter, I'll invent some more.
  skill: 62
  temperament: erratic
  in_campaign: true
  purse: 750
  min_stake: 100
  max_stake: 500
- id: mebla-dule
  name: Mebla Dule
  world: Telos
  place: Citadel Station cantina
  about: She holds a plain deck, and gets more out of it than anyone on the station.
  portrait: mebla-dule
  deck: +3 +4 +4 +5 +5 -3 -3 -4 -5 -5
  greeting: Nothing fancy in my deck, dear. I've never needed it.
  winning: Plain cards, played properly.
  losing: Oh, nicely done. I mean that, annoyingly.
  broke: All gone, and I enjoyed every credit. Watch yourself with Doton.
  skill: 80
  temperament: cautious
  in_campaign: true
  purse: 800
  min_stake: 100
  max_stake: 500
- id: doton-het
  name: Doton Het
  world: Telos
  place: Citadel Station cantina
  about: Half the station owes him money. The other half has not played him yet.
  portrait: doton-het
  deck: +3 +4 +4 +5 +5 -3 -3 -4 -5 -5
  greeting: Everything has a price. Let us find yours.
  winning: I also offer loans, should you need one.
  losing: Consider that an advance.
  broke: I, in debt? Lower your voice.
  skill: 75
  temperament: miserly
  in_campaign: true
  purse: 1000
  min_stake: 140
  max_stake: 700
- id: nikko
  name: Nikko
  world: Onderon
  place: Iziz cantina
  about: An old hand who has outlasted two wars at the same corner table.
  portrait: nikko
  deck: +2 +3 +3 +4 -2 -2 -3 -4 ±1 ±6
  greeting: Queens and generals come and go. Twenty is twenty.
  winning: Age has few pleasures, but that is one.
  losing: A fine match. I have waited years for one.
  broke: The table is yours, friend. Keep it warm.
  skill: 79
  temperament: cautious
  in_campaign: true
  purse: 1200
  min_stake: 160
  max_stake: 800
- id: pato-ado
  name: Pato Ado
  world: Dantooine
  place: Khoonda
  about: 'An Ithorian shopkeeper who thinks of a hand as a garden: nothing is picked early.'
  portrait: pato-ado
  deck: ±1 ±1 ±2 ±2 ±2 ±2 ±3 ±3 ±4 ±4
  greeting: Both of my mouths wish you luck. Neither is sincere.
  winning: A modest harvest, but a sweet one.
  losing: A late frost. It happens.
  broke: The field lies fallow. Go well, locust.
  skill: 43
  temperament: miserly
  in_campaign: true
  purse: 1400
  min_stake: 200
  max_stake: 1000
- id: atton-rand
  name: Atton Rand
  world: The Ebon Hawk
  place: Cockpit
  about: The pilot plays a match in his head at all times, and it keeps him sharp.
  portrait: atton-rand
  deck: +1 +2 +3 +4 +5 -1 -2 -3 -4 -6
  greeting: Autopilot's on. Probably. Deal.
  winning: Don't feel bad. I've been playing this hand since Peragus.
  losing: I let you have that. Morale is a pilot's job.
  broke: Great. Now I'm flying for free and I'm broke.
  skill: 94
  temperament: reckless
  in_campaign: true
  purse: 1700
  min_stake: 240
  max_stake: 1200
- id: dahnis
  name: Dahnis
  world: Nar Shaddaa
  place: Pazaak den
  about: She sells cards to the den's regulars, and keeps the good ones.
  portrait: dahnis
  deck: +3 +4 +5 +6 -6 ±1 ±2 ±4 ±5 D
  greeting: Eyes on the table, sweetheart. Or don't. It helps me.
  winning: Come back when you've saved up.
  losing: You were paying attention. How rude.
  broke: I'll have to sell some stock. Not to you.
  skill: 91
  temperament: erratic
  in_campaign: true
  purse: 2000
  min_stake: 280
  max_stake: 1400
- id: geredi
  name: Geredi
  world: Nar Shaddaa
  place: Pazaak den
  about: A high roller whose deck is all gold, and whose face has never moved.
  portrait: geredi
  deck: D D 2&4 2&4 3&6 3&6 ±1T ±1T 1±2 1±2
  greeting: Talk is for people with bad cards.
  winning: As expected.
  losing: Hm.
  broke: I have nothing left. Not even a remark.
  skill: 75
  temperament: miserly
  in_campaign: true
  purse: 2400
  min_stake: 340
  max_stake: 1700
- id: s4-c8
  name: S4-C8
  world: Nar Shaddaa
  place: Pazaak den
  about: A droid with a gambling fault that nobody has dared to repair.
  portrait: s4-c8
  deck: ±3 ±4 ±6 ±6 D ±1T 1±2 2&4 2&4 3&6
  greeting: I can stop whenever my programming permits. Deal.
  winning: Outcome within tolerance. Again. Again, please.
  losing: Recalculating. The error appears to be you.
  broke: 'Credits: zero. Urge to play: unchanged. Please leave quickly.'
  skill: 92
  temperament: cautious
  in_campaign: true
  purse: 3000
  min_stake: 420
  max_stake: 2100
- id: the-champ
  name: The Champ
  world: Nar Shaddaa
  place: Pazaak den
  about: Small, sleepy, and unbeaten for as long as anyone in the den remembers.
  portrait: the-champ
  deck: ±3 ±4 ±6 ±6 D ±1T 1±2 2&4 2&4 3&6
  greeting: You woke me for this? Then make it worth it.
  winning: Wake me when there is another one.
  losing: Oh. Oh, now I am awake.
  broke: So that is what losing is. Take the chair, Champ.
  skill: 100
  temperament: erratic
  in_campaign: true
  purse: 4000
  min_stake: 600
  max_stake: 3000
- id: wim-tarro
  name: Wim Tarro
  place: The back room
  about: A farm boy with his harvest money in his boot.
  portrait: farmhand
  deck: +1 +2 +3 +4 +5 -1 -2 -3 -4 -6
  greeting: Pa said not to gamble, so don't tell him.
  winning: I'm buying a speeder!
  losing: That was the seed money.
  skill: 45
  temperament: erratic
- id: dool-bekk
  name: Dool Bekk
  place: The back room
  about: A freighter pilot who bets the way he lands.
  portrait: spacer
  deck: +2 +3 +3 +4 -2 -2 -3 -4 ±1 ±6
  greeting: Small stakes, short stop. Deal.
  winning: Fuel money!
  losing: I've had worse landings.
  skill: 82
  temperament: reckless
- id: neesh
  name: Neesh
  place: The back room
  about: She has hidden better things than a good card.
  portrait: smuggler
  deck: +3 +4 +5 +6 -6 ±1 ±2 ±4 ±5 D
  greeting: Nothing to declare. You?
  winning: It all goes in the false floor.
  losing: Call it customs duty.
  skill: 76
  temperament: miserly
- id: deal-r
  name: DEAL-R
  place: The back room
  about: The house's own droid, brought out when someone wins too much.
  portrait: dealer-droid
  deck: ±1 ±1 ±2 ±2 ±2 ±2 ±3 ±3 ±4 ±4
  greeting: The management has noticed you.
  winning: The management thanks you.
  losing: The management will hear of this.
  skill: 90
  temperament: cautious
- id: vask
  name: Vask
  place: The back room
  about: He owns the back room, and most of the people in it.
  portrait: shark
  deck: ±1 ±1 ±2 ±2 ±2 ±2 ±3 ±3 ±4 ±4
  greeting: Serious money at last. Close the door.
  winning: Leave the coat as well.
  losing: Enjoy it. I know where it lives.
  skill: 98
  temperament: erratic
- id: the-veil
  name: The Veil
  place: The back room
  about: Nobody knows her name. Every great run has ended at her table.
  portrait: master
  deck: ±2 ±2 ±3 ±3 ±4 ±4 ±5 ±1T 1±2 1±2
  greeting: You have climbed a long way to sit here.
  winning: All runs end. Yours was a good one.
  losing: Not yet, then.
  skill: 100
  temperament: erratic
- id: tick
  name: T1-CK
  place: After hours
  about: A cleaning droid that sets puzzles while it mops, and always plays them the same way.
  portrait: dealer-droid
  deck: +2 +3 +3 +4 -2 -2 -3 -4 ±1 ±6
  greeting: Position restored. You may try again.
  winning: Incorrect. Resetting the cards.
  losing: Correct. There are other answers.
- id: old-sabeth
  name: Old Sabeth
  place: The spaceport steps
  about: She lays out endgames on a crate, and has never been seen to shuffle.
  portrait: master
  deck: +2 +3 +3 +4 -2 -2 -3 -4 ±1 ±6
  greeting: The cards will not change, child. You might.
  winning: You saw one turn ahead. See two.
  losing: That is one way. Find me another.
