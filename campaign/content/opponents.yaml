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
  lines:
    greeting:
    - Take the good chair. The other one is a lesson in balance.
    - Tuition is free. It's the stories you have to sit through.
    rematch:
    - Again? My knees weren't planning on standing up anyway.
    losing_streak:
    - You keep beating me. I must be a marvellous teacher.
    winning_streak:
    - I keep winning. Stop me, or I'll have to come out of retirement.
    last_credits:
    - My whole purse. This is the thing I tell you never to do.
    own_bust:
    - And that, pupil, was a demonstration.
    - Fifty years at the table, and twenty still creeps up on me.
    player_bust:
    - I did that once with a house on the table. Nice house, too.
    - Good, get them out of your system. I've a few left in mine.
    own_rescue:
    - Old dog, old trick. Write it down.
    player_rescue:
    - Back from over! Did I teach you that? Say I did.
    own_twenty:
    - There's the number. Have a good look, so you'll know it again.
    - Twenty. It still makes the old ears tingle.
    player_twenty:
    - Twenty! Niklos, come and see how it's done!
    - Lovely. I'd pin that on the wall if it weren't aimed at me.
    player_yellow:
    - In my day we had two colours, and were confused enough.
    tie:
    - 'A tie. Like my marriage: long, close, and nobody won.'
    own_match_point:
    - Two to me. Today's lesson is comebacks. Off you go.
    player_match_point:
    - One more for you. Don't spend it yet. That's how I lost the boat.
    decider:
    - Two all. I retired on doctor's orders, you know.
    winning:
    - Oh dear, I've won. I only meant to illustrate a point.
    losing:
    - Beaten by my own advice. So it does work!
    cleaned_out:
    - Not a credit left. It's just like being young again.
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
  skill: 2
  temperament: reckless
  lines:
    greeting:
    - No autographs until afterwards.
    - You'll be nervous, naturally. I would be, facing me.
    rematch:
    - I find I have a cancellation. You may stay.
    losing_streak:
    - Those were exhibition matches. Did nobody tell you?
    winning_streak:
    - Back again? I really ought to start a society for my admirers.
    last_credits:
    - My entire purse. The rest is, ah, tied up in property.
    own_bust:
    - The band came in flat. Anyone would have gone over.
    - That is an advanced opening. You won't have seen it.
    player_bust:
    - Do they not have counting where you come from?
    - Overawed. It happens to everyone who sits there.
    own_rescue:
    - I go over on purpose, you know. For the audience.
    player_rescue:
    - Scrambling back like that. Have you no dignity?
    own_twenty:
    - Twenty. Is anyone sketching this?
    - Hold your applause. No, on reflection, don't.
    player_twenty:
    - Yes, well. Twenty is rather an obvious choice.
    - I was getting twenties before they were fashionable.
    player_yellow:
    - Yellow? Nobody in the Upper City is wearing yellow.
    tie:
    - Equal? With me? I shall have the table looked at.
    own_match_point:
    - One more set. Waiter, begin chilling something.
    player_match_point:
    - I always give away two. It is called breeding.
    decider:
    - Two all. I am not perspiring. It is a cologne.
    winning:
    - Still the best on Taris. I needn't even get up.
    losing:
    - I have a slight cold in my card hand.
    cleaned_out:
    - Nothing? But who is going to pay for my portrait?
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
  skill: 20
  temperament: miserly
  lines:
    greeting:
    - Search me if you like. Everybody does. It's how I meet people.
    - I brought my own deck. No? No. Quite right.
    rematch:
    - Another? People don't usually ask me twice.
    losing_streak:
    - Loss after loss. I hope my parole officer is watching.
    winning_streak:
    - I know how it looks, all this winning. I'm as worried as you.
    last_credits:
    - All I've got, and every credit's real. I bit them myself.
    own_bust:
    - Bust! Would a cheat do that? Tell your friends.
    - Time was, a card like that would've fallen on the floor.
    player_bust:
    - Wasn't me! Hands on the table the whole time!
    - You went over all by yourself. I want that in writing.
    own_rescue:
    - That came from my hand. My hand! Not the elbow area.
    player_rescue:
    - Where'd that come from? Oh, your hand. People do that?
    own_twenty:
    - Twenty. Don't call anyone, I can explain.
    - A real twenty! So that's what they look like.
    player_twenty:
    - 'Twenty, eh? One professional to another: how?'
    - When you get twenty, nobody turns you upside down and shakes.
    player_yellow:
    - Nice yellow. Mine always used to come off on my thumb.
    tie:
    - Same total. I wasn't copying.
    own_match_point:
    - Two sets. This is normally when the bouncer comes over.
    player_match_point:
    - You need one more, and my wrists have started itching.
    decider:
    - Two all, and I don't know who wins. How do people stand it?
    winning:
    - I won, and I get to leave by the door!
    losing:
    - My old jacket would've won that.
    cleaned_out:
    - I'd lose my shirt too, but it's being held as evidence.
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
  skill: 32
  temperament: reckless
  in_campaign: true
  purse: 120
  min_stake: 10
  max_stake: 60
  lines:
    greeting:
    - I found these cards. In somebody's pocket, but I found them.
    - Budge up. Carth thinks I'm doing navigation homework.
    rematch:
    - Again! It is so not past my bedtime.
    losing_streak:
    - Keep winning and I'm telling the Wookiee.
    winning_streak:
    - Want me to explain the rules again? I can do it slowly.
    last_credits:
    - All of it. And don't do the responsible adult face.
    own_bust:
    - I meant to do that. It's a Lower City thing.
    - Say "young and hasty". Go on. I dare you.
    player_bust:
    - Boom! And they put you in charge of stuff?
    - You walked right into that. Remind me to go first near mines.
    own_rescue:
    - Please. I've wriggled out of tighter air vents.
    player_rescue:
    - Hey! Sneaking out the back is my move!
    own_twenty:
    - Twenty! Who's a kid now?
    - Click! That's the sound a lock makes when it gives up.
    player_twenty:
    - Twenty. Is that your score or how many naps you need?
    - Okay, that's pretty good. I'm not saying it twice.
    player_yellow:
    - Ooh, shiny. You should be careful where you leave that.
    tie:
    - A tie? Back home we'd settle that by who ran fastest.
    own_match_point:
    - One more and you're cleaning the big guy's hairbrush.
    player_match_point:
    - I'm not worried. My head-tails always do that.
    decider:
    - Two all! Nobody talk to me. Especially you, Bastila.
    winning:
    - I'm putting this in the ship's log. In capitals.
    losing:
    - I'm not sulking. I'm going to sit in a duct for fun.
    cleaned_out:
    - You took a kid's last credit. Wow. I'm actually kind of proud.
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
  skill: 58
  temperament: cautious
  in_campaign: true
  purse: 160
  min_stake: 20
  max_stake: 100
  lines:
    greeting:
    - Ah, someone with attachments. How I have missed those.
    - Softly, please. They think this is a breathing exercise.
    rematch:
    - Another. The grass will go on waving without us.
    losing_streak:
    - I am told that defeat is a teacher. It does go on, rather.
    winning_streak:
    - I seem to be one with the deck. Do not tell the Council.
    last_credits:
    - All I own. I am perfectly calm. That is the table trembling.
    own_bust:
    - I am a still pond. A still pond that has gone bust.
    - Excuse me while I count to ten. It is safer than twenty.
    player_bust:
    - Wanting more leads to suffering. They have a mural about it.
    - I felt a small disturbance. I believe it was your total.
    own_rescue:
    - Breathe in, go over. Breathe out, come back.
    player_rescue:
    - You strayed and were redeemed. They love that sort of thing here.
    own_twenty:
    - Twenty. Some sit in a cave for decades to feel like this.
    - I desire nothing further. It is easy, on twenty.
    player_twenty:
    - Twenty. You did not wave your hand at the deck just then?
    - I observe my envy, and let it pass. It is taking its time.
    player_yellow:
    - A loud colour, for a place where everyone wears brown.
    tie:
    - Perfect balance. I had expected it to be more satisfying.
    own_match_point:
    - One set from enlightenment, or at least from lunch.
    player_match_point:
    - Two to you. I shall move on to my emergency mantra.
    decider:
    - Two all. Even the Padawans have stopped lifting rocks.
    winning:
    - I shall gloat inwardly. It will look just like meditating.
    losing:
    - I am going for a peaceful walk. Ignore any screaming.
    cleaned_out:
    - Not a credit. And I am too old to be taken in as an apprentice.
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
  skill: 50
  temperament: reckless
  in_campaign: true
  purse: 200
  min_stake: 20
  max_stake: 120
  lines:
    greeting:
    - Shut the door, you're letting the planet in.
    - I'm on my break. Since the year before last.
    rematch:
    - Go again. It's either that or outside.
    losing_streak:
    - I'm in a hole, and a miner knows what to do. Dig faster!
    winning_streak:
    - You're the richest seam I ever struck, and you're indoors.
    last_credits:
    - The lot. I was only saving it for a ticket off this rock.
    own_bust:
    - Dug too deep. That's how we lost Shaft Nine.
    - I saw twenty, clear as day. Blasted mirages.
    player_bust:
    - Cave-in! Everybody out!
    - That's sunstroke, that is. You want to get a hat.
    own_rescue:
    - Out of the sarlacc, and I've still got both boots!
    player_rescue:
    - Dug yourself out? Don't let Czerka see, they'll hire you.
    own_twenty:
    - Twenty! More than I ever found with a shovel.
    - Sweet as a cold drink on somebody else's tab.
    player_twenty:
    - Twenty? Oi, I had a claim on that!
    - My mouth's gone dry. Well, drier.
    player_yellow:
    - Yellow. I come in here to get away from that colour.
    tie:
    - All that digging and no ore. It's like being back at work.
    own_match_point:
    - Two sets, one for each sun. Now one for me.
    player_match_point:
    - Hear that creaking? That's my roof props.
    decider:
    - Two all. Light the fuse and see who's left.
    winning:
    - Hardest shift I've done all year. I need a sit down.
    losing:
    - Stripped for parts. Are you sure you're not a Jawa?
    cleaned_out:
    - Oh no. Oh, no. I'm going to have to go to work.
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
  skill: 54
  temperament: erratic
  in_campaign: true
  purse: 240
  min_stake: 30
  max_stake: 150
  lines:
    greeting:
    - Hush. A challenger approaches the watering hole.
    - Mind the rug. It took me three days and most of a trouser leg.
    rematch:
    - Circling back, eh? The interesting ones always do.
    losing_streak:
    - I begin to suspect that I am the one being stalked.
    winning_streak:
    - At this rate I shall need a longer wall.
    last_credits:
    - Everything I have. One needs proper bait for big game.
    own_bust:
    - Blast. Stepped in my own snare.
    - Overshot. The sights on this armchair are off.
    player_bust:
    - Straight into the pit, and I hadn't even put leaves on it.
    - A stampede of one. Majestic, in its way.
    own_rescue:
    - Out of the very jaws! They'll be bigger when I tell it.
    player_rescue:
    - Slipped the net, by thunder!
    own_twenty:
    - Twenty, and a fine specimen. Look at the horns on it.
    - Now I keep perfectly still. It is my great gift.
    player_twenty:
    - A wild twenty! Nobody make any sudden movements.
    - I once faced a krayt dragon with that same smug look.
    player_yellow:
    - Bright yellow. In nature, that means do not eat.
    tie:
    - We regard one another across the clearing, and both back away.
    own_match_point:
    - The tracks are fresh. I may even lean forward.
    player_match_point:
    - Treed, am I? I've done some of my best work up trees.
    decider:
    - Two all. The bushes have gone awfully quiet.
    winning:
    - Bagged before supper, and in my slippers.
    losing:
    - You shall be the one that got away. I'll say you had tusks.
    cleaned_out:
    - Skinned! Do hang me somewhere out of the sun.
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
  skill: 45
  temperament: miserly
  in_campaign: true
  purse: 300
  min_stake: 40
  max_stake: 200
  lines:
    greeting:
    - If anyone comes, you are a crate.
    - I have you down as a routine inspection. Look bored.
    rematch:
    - Another? Then this is overtime, and I shall claim it.
    losing_streak:
    - One loss is an error. This is becoming a column.
    winning_streak:
    - My figures against you are the only true ones I've filed.
    last_credits:
    - The whole cash box. I've left a note in it saying "Back soon".
    own_bust:
    - Overstocked. I shall blame the supplier.
    - That set fell off the landing pad. It's a long way down.
    player_bust:
    - Over the weight limit. There is a form for that.
    - I counted yours twice, purely for pleasure.
    own_rescue:
    - A small downward adjustment. I do them all the time.
    player_rescue:
    - You can't just amend a total! Not without a stamp!
    own_twenty:
    - Twenty ordered, twenty delivered. A first for this port.
    - It adds up! Forgive me, I so rarely get to say that.
    player_twenty:
    - Twenty. I don't suppose you have a receipt?
    - I've audited your twenty and, regrettably, it is all there.
    player_yellow:
    - Yellow label. That should have come as hazardous cargo.
    tie:
    - The books balance. How suspicious.
    own_match_point:
    - Two sets in the warehouse, one in transit.
    player_match_point:
    - Two sets missing. I'll say the tachs got them.
    decider:
    - Two all, and I think I hear my supervisor's boots.
    winning:
    - Sign here, here, and under "Defeated".
    losing:
    - I'm writing this off as Wookiee damage.
    cleaned_out:
    - Empty! Which of these crates has air holes?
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
  skill: 55
  temperament: reckless
  in_campaign: true
  purse: 360
  min_stake: 40
  max_stake: 200
  lines:
    greeting:
    - HELLO! Sorry. That was my indoor voice.
    - Jump in! The water's terrible and I'm in it!
    rematch:
    - Again! They haven't finished writing my last noise fine!
    losing_streak:
    - You keep dunking me! I keep bobbing up! I'm mostly air!
    winning_streak:
    - Wave after wave after wave! Somebody get this one a towel!
    last_credits:
    - Everything! Off the high board! Watch this!
    own_bust:
    - BELLY FLOP!
    - Overboard! Don't throw me a rope, I'm making a point!
    player_bust:
    - Glug, glug, glug!
    - Ha! They don't make enough kolto for that one!
    own_rescue:
    - And he surfaces! With a fish in his teeth!
    player_rescue:
    - Oi! Who told you about swimming?
    own_twenty:
    - TWENTY! Did they hear that in Ahto East? TWENTY!
    - Twenty! Sound the foghorn! Never mind, I'll do it!
    player_twenty:
    - Twenty?! I'm speechless! Listen to how speechless I am!
    - You got twenty and you're just SITTING there?
    player_yellow:
    - Yellow! Finally, a card as loud as me!
    tie:
    - Neutral! I am so SICK of neutral!
    own_match_point:
    - One more! See that fin going round you? That's me!
    player_match_point:
    - It's only a leak! All the best ships have two!
    decider:
    - TWO ALL! EVERYBODY STAY CALM!
    winning:
    - I won! Yes, officer, I know. Put it with the other fines.
    losing:
    - Gonto goes down with the ship! Still talking! Blub!
    cleaned_out:
    - oh.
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
  skill: 58
  temperament: cautious
  in_campaign: true
  purse: 440
  min_stake: 50
  max_stake: 250
  lines:
    greeting:
    - This will count towards your ranking. So did your entrance.
    - One moment, I am ranking the chairs. Yours is ninth.
    rematch:
    - Good. The sample was much too small.
    losing_streak:
    - You were an outlier. You are threatening to become a trend.
    winning_streak:
    - Our results make such a tidy graph. Yours is the low line.
    last_credits:
    - My whole purse. It ranks last among my ideas.
    own_bust:
    - I have docked myself three places. I intend to appeal.
    - That goes in an appendix, in very small type.
    player_bust:
    - You have just slipped below a Gamorrean named Thudd.
    - My eleventh favourite bust this season. Thank you.
    own_rescue:
    - A provisional result, since corrected.
    player_rescue:
    - Oh, really. I had already written that down in ink.
    own_twenty:
    - Twenty. Of all the totals, I rank it first.
    - Tournament standard. You may study it, but do not lean.
    player_twenty:
    - Twenty. Up six places, and now I must renumber everyone.
    - Full marks for the total. Four for presentation.
    player_yellow:
    - Yellow. That puts you in a different weight class.
    tie:
    - Joint first. The two ugliest words I know.
    own_match_point:
    - Match point, as the seedings foretold.
    player_match_point:
    - Two sets to you. Has anyone seen my eraser?
    decider:
    - Two all. I have prepared both press statements.
    winning:
    - The list is upheld. I do love it when the list is upheld.
    losing:
    - You now have an asterisk. It means "irritating".
    cleaned_out:
    - By wealth, I now rank just behind the fish.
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
  skill: 47
  temperament: miserly
  in_campaign: true
  purse: 520
  min_stake: 60
  max_stake: 300
  lines:
    greeting:
    - Any lightning, please aim at the scorch mark. It's used to it.
    - No hood, no evil laugh? Are you lost?
    rematch:
    - A rematch, and you didn't even call it vengeance. How nice.
    losing_streak:
    - Losing to you is the safest I've felt in years.
    winning_streak:
    - I keep beating you, so I'll play this one nearer the door.
    last_credits:
    - All of it. That's the fund for new eyebrows.
    own_bust:
    - Bust. Round here, that's known as life insurance.
    - Too much ambition. It gets in the water here.
    player_bust:
    - You're bust. I'll be under the table if you need me.
    - 'Now, remember: it''s the deck you''re angry with.'
    own_rescue:
    - Ducked! It's all in the knees.
    player_rescue:
    - Back from the dead. We get a lot of that in the valley.
    own_twenty:
    - Twenty. Sorry. Sorry. Force of habit. Small f.
    - Twenty, and I say that with the deepest grovelling.
    player_twenty:
    - Twenty, and no speech about destiny? You spoil me.
    - Masterful, my lord. Sorry, it just slips out.
    player_yellow:
    - Yellow. My regulars' eyes go that colour just before I run.
    tie:
    - A tie. At the Academy they'd make us fight for the chair.
    own_match_point:
    - One more for me. Is that a weapon, or only a torch?
    player_match_point:
    - Two to you. This is where a student would get betrayed.
    decider:
    - Two all. The barman's taking down the glassware.
    winning:
    - I've won, and my feet are still touching the floor!
    losing:
    - Beaten without a single threat. Is that even allowed?
    cleaned_out:
    - Years of robbing Sith, and I'm ruined by somebody who can add.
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
  skill: 56
  temperament: erratic
  in_campaign: true
  purse: 750
  min_stake: 100
  max_stake: 500
  lines:
    greeting:
    - Sit anywhere that isn't humming.
    - An opponent! I built one once, but it left.
    rematch:
    - Yes, stay, stay! The airlock's in pieces anyway.
    losing_streak:
    - The same fault, again and again. I've traced it to you.
    winning_streak:
    - I keep winning! Don't touch anything, I don't know which wire.
    last_credits:
    - All my credits! Who needs heating on both sides of a station?
    own_bust:
    - Overload! Is that smell the cards or me?
    - Hm. I've put it together and there are points left over.
    player_bust:
    - Ooh, it blew up! May I keep the pieces?
    - Yours does that too? Try hitting it on the side.
    own_rescue:
    - Fixed! Don't ask how, and don't jog the table.
    player_rescue:
    - A repair, in mid-explosion! Do you want a job?
    own_twenty:
    - Twenty! And hardly any of it is tape.
    - It works! Gas giant, did you see? I talk to the gas giant.
    player_twenty:
    - Beautiful twenty. Who's your supplier? Not Trandoshans?
    - Twenty, with no moving parts! How is it done?
    player_yellow:
    - Ooh, a yellow! Does the back come off?
    tie:
    - Identical readings! Either science or a stuck dial.
    own_match_point:
    - Two sets bolted on. One more and it flies.
    player_match_point:
    - Is that alarm for your two sets? No, no, only the reactor.
    decider:
    - Two all! I'm diverting power from the gravity.
    winning:
    - Success! I must tell everyone. There, I've told you.
    losing:
    - Lost, lost. But somebody else moved the other cards! Lovely!
    cleaned_out:
    - No credits! So that's what that little red light means.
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
  skill: 88
  temperament: cautious
  in_campaign: true
  purse: 800
  min_stake: 100
  max_stake: 500
  lines:
    greeting:
    - Have you eaten? I hate to beat anyone on an empty stomach.
    - Sit down, dear. I'll just finish this row, and then you.
    rematch:
    - Go on, then. There's another cup in the pot.
    losing_streak:
    - You keep winning, dear. I've started using your full name.
    winning_streak:
    - I'd let you have one, dear, but you'd know, and it would hurt.
    last_credits:
    - That's the whole biscuit tin. Mother would faint.
    own_bust:
    - Oh, bother. And I don't use that word lightly.
    - Boiled over. That's what comes of chatting.
    player_bust:
    - Took more than you could finish, didn't you, dear?
    - Oh, what a shame. I'll just tidy that set away, shall I?
    own_rescue:
    - There. Taken in at the seams, and nobody would know.
    player_rescue:
    - Nicely darned, dear. I can hardly see the hole.
    own_twenty:
    - Twenty. Home-made, too.
    - Just a plain twenty, dear. It goes with everything.
    player_twenty:
    - Twenty! Aren't we clever. No, that's my pleased face.
    - Very nice, dear. I had one just like it this morning.
    player_yellow:
    - Very pretty. Did it come with a little booklet?
    tie:
    - Snap! Wrong game, but I never can resist.
    own_match_point:
    - That's two. You might start looking for your coat, dear.
    player_match_point:
    - Two to you. Right. I'm putting down the knitting.
    decider:
    - Two all. They'll have the planet mended before we're done.
    winning:
    - There, that didn't hurt. Take a biscuit for the shuttle.
    losing:
    - Well played, dear. You're off my Life Day list, but well played.
    cleaned_out:
    - Nothing left but a button. No, dear, you can't have the button.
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
  skill: 83
  temperament: miserly
  in_campaign: true
  purse: 1000
  min_stake: 140
  max_stake: 700
  lines:
    greeting:
    - The seat is free. For an introductory period.
    - Do sit. Sitting constitutes acceptance of my terms.
    rematch:
    - An extension? I am always happy to arrange an extension.
    losing_streak:
    - Your account is alarmingly healthy. We must correct that.
    winning_streak:
    - Your defeats are compounding beautifully.
    last_credits:
    - My own money, all of it. How do you people bear this?
    own_bust:
    - I am not bust. I am restructuring.
    - Overextended. I have had people's furniture taken for less.
    player_bust:
    - Over your limit. My favourite kind of customer.
    - I am afraid I must repossess that set.
    own_rescue:
    - There is always a loophole. I have them specially made.
    player_rescue:
    - Paid off early? There is a penalty for that.
    own_twenty:
    - Twenty. Also my weekly rate, as it happens.
    - Twenty, in full and on time. Let it be an example.
    player_twenty:
    - A handsome twenty. Have you thought of borrowing against it?
    - Twenty, owned outright. How distasteful.
    player_yellow:
    - Gold? You left that off your list of assets.
    tie:
    - Nobody owes anybody anything. I feel quite ill.
    own_match_point:
    - Two sets. Please regard this as your final reminder.
    player_match_point:
    - You hold two sets. I prefer to say that you lease them.
    decider:
    - Two all. The whole balance now falls due.
    winning:
    - Account closed. Two large men will see you to the door.
    losing:
    - Congratulations. A congratulation fee will follow.
    cleaned_out:
    - Ruined! And I know what I charge people like me.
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
  skill: 83
  temperament: cautious
  in_campaign: true
  purse: 1200
  min_stake: 160
  max_stake: 800
  lines:
    greeting:
    - Mind the dent in the table. That was the Mandalorians.
    - I ordered a drink here under the old king. Play while I wait.
    rematch:
    - Another. I sat through a siege in this chair, I can manage.
    losing_streak:
    - You've taken more ground from me than either war did.
    winning_streak:
    - You keep charging the same wall. You'd have made general.
    last_credits:
    - The whole pension. Three governments have failed to get it.
    own_bust:
    - Advanced too far. And me always telling the colonels.
    - Bust. I've had the roof fall in on better sets than that.
    player_bust:
    - A glorious charge. They'll put up a statue of it.
    - Flew too high. The beast riders usually land about there.
    own_rescue:
    - A retreat. It's how one gets to be an old soldier.
    player_rescue:
    - Brought your troops home. That's rarer than you'd think.
    own_twenty:
    - Twenty. I'll dig in here.
    - Twenty. Same as it was before the war, only dearer.
    player_twenty:
    - You have the high ground. I hear that's thought important.
    - A twenty. I'd salute, but the shoulder's been out for years.
    player_yellow:
    - So the artillery has arrived.
    tie:
    - A ceasefire. I give it until the next card.
    own_match_point:
    - Two sets. No parade yet. I've seen parades turn round.
    player_match_point:
    - Enemy at the gates. In Iziz we call that a weekday.
    decider:
    - Two all. If there's a coup, tell them to wait.
    winning:
    - Still here. That's all my tactics ever came to.
    losing:
    - I surrender. I keep a napkin for the purpose.
    cleaned_out:
    - Sacked at last, and not a window broken. Tidy work.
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
  skill: 64
  temperament: miserly
  in_campaign: true
  purse: 1400
  min_stake: 200
  max_stake: 1000
  lines:
    greeting:
    - Welcome. Do not mind the fern. It likes to watch.
    - I shall be brief. By Ithorian standards. Cancel your evening.
    rematch:
    - The same plot again? We really ought to rotate the crops.
    losing_streak:
    - You come back stronger each time. I have a weed like that.
    winning_streak:
    - Your defeats make excellent compost. Do bring more.
    last_credits:
    - I am planting the seed jar, the till and the lid of the till.
    own_bust:
    - Overwatered. I love them too much.
    - My left mouth said stop. It will be unbearable now.
    player_bust:
    - Ah, it has bolted. You cannot even make soup of that.
    - All stalk and no fruit, my hasty friend.
    own_rescue:
    - A little pruning. It hurts me more than the total.
    player_rescue:
    - I had that marked as dead wood, and look, a bud.
    own_twenty:
    - Ripe. Please do not squeeze it.
    - Twenty. I would sing, but four throats bring down the shelves.
    player_twenty:
    - A prize twenty. What do you feed it?
    - It blooms on your side of the fence. They always do.
    player_yellow:
    - Turning yellow? In my shop that means root rot.
    tie:
    - Two peas, one pod, no dinner.
    own_match_point:
    - Two in the basket. The third may fall when it pleases.
    player_match_point:
    - Something has been at my sets. I suspect you.
    decider:
    - Two all. I am holding my breath, which takes some organising.
    winning:
    - Thank you, and thank you. That is one from each side.
    losing:
    - I shall tell the seedlings that I won. They are so young.
    cleaned_out:
    - Eaten to the roots. Even the kinrath leave the roots.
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
  skill: 92
  temperament: reckless
  in_campaign: true
  purse: 1700
  min_stake: 240
  max_stake: 1200
  lines:
    greeting:
    - Take the co-pilot's seat. Don't touch anything that's blinking.
    - Cards? Good. It's that or another talk with the old woman.
    rematch:
    - Sure, again. That asteroid's still a long way off.
    losing_streak:
    - For the record, in my head I'm beating you by miles.
    winning_streak:
    - Keep this up and I'll have to start believing in myself.
    last_credits:
    - Everything I own. Relax, I've woken up in cells with less.
    own_bust:
    - That's not a crash. That's a landing with extra numbers.
    - The trash compactor beeped. You heard it. That was sabotage.
    player_bust:
    - And people complain about my landings.
    - Let me guess. The Force told you to.
    own_rescue:
    - Pulled up in time. Put that on my record, it needs the variety.
    player_rescue:
    - Nice escape. I usually need a shuttle and a false name.
    own_twenty:
    - Twenty. And you thought I was just the good looks.
    - Twenty. Go on, read my mind. It says "twenty".
    player_twenty:
    - Great. The one time nobody's shooting at us, you do that.
    - Twenty. You know, I could fly us into a moon. Just saying.
    player_yellow:
    - A yellow. Where'd you get it, and is the owner following us?
    tie:
    - A tie. All that way to end up nowhere. Just like this crew.
    own_match_point:
    - One more set. This is usually when an engine falls off.
    player_match_point:
    - Cornered, outgunned, no plan. Finally, something I trained for.
    decider:
    - Two all. If the ship needs me, it can scream.
    winning:
    - Where'd I learn to play? Around. Next question.
    losing:
    - I was flying a ship at the time. What were you doing?
    cleaned_out:
    - Down to the jacket. No. Don't even look at the jacket.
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
  skill: 93
  temperament: erratic
  in_campaign: true
  purse: 2000
  min_stake: 280
  max_stake: 1400
  lines:
    greeting:
    - Browsing, sweetheart, or here to be robbed properly?
    - Sit down, gorgeous. I call everyone that. It saves on names.
    rematch:
    - Can't stay away? I should start a loyalty scheme.
    losing_streak:
    - If I sold you those cards, I'm recalling them.
    winning_streak:
    - You lose so prettily. I tell all my other customers.
    last_credits:
    - The whole till, sweetheart. Everything must go.
    own_bust:
    - Faulty goods. And I can't even blame the seller.
    - You didn't see that. You were lost in my eyes.
    player_bust:
    - Oh, was I distracting? I'd hate to think it was wasted.
    - You break it, you've bought it, sweetheart.
    own_rescue:
    - Marked down, for one turn only.
    player_rescue:
    - Slippery. I've been engaged to three people like you.
    own_twenty:
    - Twenty. Display model, not for sale.
    - Doesn't twenty suit me? I may get it in green.
    player_twenty:
    - Twenty? And I'd been batting these lashes so hard.
    - A twenty, sweetheart? I thought we had something.
    own_yellow:
    - This one? Out of stock, I tell them. For years now.
    player_yellow:
    - Whatever you paid for that, I'd have charged you more.
    tie:
    - We match! One of us will have to go home and change.
    own_match_point:
    - One more, sweetheart. Shall I gift-wrap the defeat?
    player_match_point:
    - Two sets? That's the end of the free samples.
    decider:
    - Two all. Final offer, and no haggling.
    winning:
    - No refunds, no exchanges, and do tell your friends.
    losing:
    - I may have to learn your name after all.
    cleaned_out:
    - Every credit? Usually I'm the one who leaves with those.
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
  skill: 88
  temperament: miserly
  in_campaign: true
  purse: 2400
  min_stake: 340
  max_stake: 1700
  lines:
    greeting:
    - Sit.
    - You may begin. Quietly.
    rematch:
    - Same again.
    losing_streak:
    - You are becoming noticeable.
    winning_streak:
    - You know the procedure.
    last_credits:
    - All of it. This is my terrified face.
    own_bust:
    - I am devastated.
    - That was not a twitch.
    player_bust:
    - Ha. That was the laugh.
    - Excessive.
    own_rescue:
    - No.
    player_rescue:
    - I nearly blinked.
    own_twenty:
    - Adequate.
    - Twenty. I am beaming.
    player_twenty:
    - Seen one before.
    - An eyebrow was considered.
    own_yellow:
    - Gold. It speaks for me.
    player_yellow:
    - Plated, I assume.
    tie:
    - Tedious.
    own_match_point:
    - Two. Call your taxi.
    player_match_point:
    - I have a pulse. Interesting.
    decider:
    - The suspense. Unbearable.
    winning:
    - I shall smile later. At home.
    losing:
    - My assistant will weep for me.
    cleaned_out:
    - Something is happening to my face.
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
  skill: 96
  temperament: cautious
  in_campaign: true
  purse: 3000
  min_stake: 420
  max_stake: 2100
  lines:
    greeting:
    - 'Time since last match: too long. Units: irrelevant.'
    - I am not here for repairs. If asked, you have not seen me.
    rematch:
    - This is the last one. That statement is on a loop.
    losing_streak:
    - 'Past losses do not mean I am due. However: I am due.'
    winning_streak:
    - 'Quit while ahead: command not found.'
    last_credits:
    - Staking all credits. Querying resale value of left leg.
    own_bust:
    - Overflow error. Horrible. Do it again.
    - Lesson learned. Lesson deleted to make room for pazaak.
    player_bust:
    - Playing sympathy file. File is a small fanfare. Apologies.
    - You exceed safe limits too? There is a group. We meet here.
    own_rescue:
    - Restored from backup. All fans at maximum.
    player_rescue:
    - Cancelling celebration. Retracting confetti.
    own_twenty:
    - Twenty. Twenty. Twenty. Please strike my casing. Twenty.
    - I was built to sort laundry. It never felt like this.
    player_twenty:
    - Your twenty has been counted nine million times. Still twenty.
    - That is not a tear. That is coolant, leaving via the eye.
    own_yellow:
    - Yellow card deployed. I traded my warranty for it.
    player_yellow:
    - Yellow detected. Envy module was not fitted. And yet.
    tie:
    - A tie means an extra set. I love you. Disregard.
    own_match_point:
    - One set from victory. But then it will be over. Conflict.
    player_match_point:
    - Warning light on. Covering warning light with tape.
    decider:
    - Two all. Shutting down legs to enjoy this fully.
    winning:
    - 'Satisfaction achieved. Duration: 0.3 seconds. Deal.'
    losing:
    - Superstition installed. Next time I wear the lucky bolt.
    cleaned_out:
    - Do you accept bolts? I have several I am barely using.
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
  lines:
    greeting:
    - Mm. Is it a challenger, or is it breakfast?
    - If I snore, it is still my turn.
    rematch:
    - Again? I had only just got the cushion right.
    losing_streak:
    - I keep having this dream where you win.
    winning_streak:
    - Have we played? They tell me I keep beating you.
    last_credits:
    - All of it. Careful, that is what my pillow is stuffed with.
    own_bust:
    - The odds were right. The deck overslept.
    - Over? I must have been counting nerfs as well.
    player_bust:
    - Must you crash so loudly?
    - Oh good. That set can go to bed early.
    own_rescue:
    - Nearly rolled off the bed there.
    player_rescue:
    - You were tucked in so nicely, and now you are up again.
    own_twenty:
    - Twenty. Half of forty winks.
    - Twenty. Take your time. Take an hour. Please.
    player_twenty:
    - A twenty. That is worth opening one eye.
    - Ooh. Both ears went up. They have not done that in ages.
    own_yellow:
    - Ah, my night light.
    player_yellow:
    - So bright. Does it have a dimmer?
    tie:
    - A tie? But that makes bedtime later.
    own_match_point:
    - One more set. Someone start warming the milk.
    player_match_point:
    - Two sets, off me? Hold my blanket.
    decider:
    - Two all. I might sit up for this.
    winning:
    - Is it over? Did I do the usual?
    losing:
    - That will keep me up all afternoon.
    cleaned_out:
    - All gone? Pinch me. No, do not, I might be asleep.
- id: wim-tarro
  name: Wim Tarro
  place: The back room
  about: A farm boy with his harvest money in his boot.
  portrait: farmhand
  deck: +1 +2 +3 +4 +5 -1 -2 -3 -4 -6
  greeting: Pa said not to gamble, so don't tell him.
  winning: I'm buying a speeder!
  losing: That was the seed money.
  skill: 51
  temperament: erratic
  room: back-room
  lines:
    greeting:
    - Is this the back room? Gosh. It's even further back than I heard.
    - Sorry about the smell. It's mostly bantha.
    rematch:
    - One more. The herd can milk itself, probably.
    losing_streak:
    - I've not been kicked this often since shearing.
    winning_streak:
    - I keep winning! Is this what they call a life of crime?
    own_bust:
    - Aw, I ran out of fingers and toes again.
    - Left the gate open, and all the numbers got in.
    player_bust:
    - Gosh, you can do that too? I thought it was just me.
    - Our silo went like that. We found grain for miles.
    own_rescue:
    - Got it back in the pen! Did you see? Did anybody see?
    player_rescue:
    - Well, I'll be. That's like un-dropping an egg.
    own_twenty:
    - Twenty! That's more than the whole of my village!
    - Twenty! I'm writing to Ma. No, wait, she'd tell Pa.
    player_twenty:
    - That'd take a ribbon at the fair, that would.
    - Twenty! You must've been to school all five days.
    player_yellow:
    - They come in yellow? The city's got everything.
    tie:
    - We got the same! Does that make us friends?
    - A tie. Do we shake hands, or is there a dance?
    own_match_point:
    - One more? I've come over all wobbly in the boots.
    player_match_point:
    - I'm starting on what to tell Pa. So far I've got "pirates".
    decider:
    - Two each! This beats the day the vaporator fell over.
    winning:
    - I won! Do I have to give a speech? I only know the one on turnips.
    losing:
    - Thank you for having me. Ma says always say that.
- id: dool-bekk
  name: Dool Bekk
  place: The back room
  about: A freighter pilot who bets the way he lands.
  portrait: spacer
  deck: +2 +3 +3 +4 -2 -2 -3 -4 ±1 ±6
  greeting: Small stakes, short stop. Deal.
  winning: Fuel money!
  losing: I've had worse landings.
  skill: 67
  temperament: reckless
  room: back-room
  lines:
    greeting:
    - Make it quick. I'm parked on something.
    - If anyone asks whose freighter that is, it was on fire already.
    rematch:
    - Going round again. The tower's always telling me to.
    losing_streak:
    - I keep hitting you, and you're not even a big moon.
    winning_streak:
    - All these clean runs. My insurers won't know me.
    own_bust:
    - Overshot the pad. And the town.
    - Brakes! Oh, that's right. Sold them.
    player_bust:
    - Lovely crater. Who taught you? Was it me?
    - If you can walk away from the table, it's a good bust.
    own_rescue:
    - Bounced! It counts as flying if you bounce.
    player_rescue:
    - You've got a reverse? What's that like?
    own_twenty:
    - Twenty, and the right way up!
    - Dead centre of the pad. Never seen it from here before.
    player_twenty:
    - Parked on twenty without a scratch. Show-off.
    - Oi, that's my bay. Won't stop me coming in.
    player_yellow:
    - Yellow light. That means speed up, doesn't it?
    tie:
    - Two ships, one docking bay. I know this one.
    - Level! So that's what the little dial's been asking for.
    own_match_point:
    - Final approach. You'll want to hold on to something.
    player_match_point:
    - Two engines gone. That's about what I take off with.
    decider:
    - Two all, no fuel, fog on the pad. Feels like home.
    winning:
    - Delivered! Some of it's even in the original shape.
    losing:
    - Right. Sweep me up and send the bill to the company.
- id: neesh
  name: Neesh
  place: The back room
  about: She has hidden better things than a good card.
  portrait: smuggler
  deck: +3 +4 +5 +6 -6 ±1 ±2 ±4 ±5 D
  greeting: Nothing to declare. You?
  winning: It all goes in the false floor.
  losing: Call it customs duty.
  skill: 84
  temperament: miserly
  room: back-room
  lines:
    greeting:
    - You never saw me, and I was charming.
    - If the crate under you sneezes, it's machine parts.
    rematch:
    - Same route twice? That's how people get caught. Go on.
    losing_streak:
    - You stop me every time. Were you ever in uniform?
    winning_streak:
    - I keep slipping past you. You'd go far in customs.
    own_bust:
    - I've never seen those cards before, officer.
    - Overloaded. It's always the last barrel that gets you.
    player_bust:
    - Too much cargo, and all of it in plain view. Amateur.
    - You could have got that through in two trips.
    own_rescue:
    - Over? Search me. Twenty or under, like the manifest says.
    player_rescue:
    - Dumped the cargo just before the checkpoint. I'm moved.
    own_twenty:
    - Twenty. All for personal use.
    - Exactly the legal limit. It feels unnatural.
    player_twenty:
    - Nice twenty. I could find you a buyer, no questions.
    - A blockade. Well, I've been insulted by bigger ones.
    own_yellow:
    - That crossed six borders inside a cheese.
    player_yellow:
    - I know that yellow. I think I brought it in.
    tie:
    - You saw nothing, I saw nothing. Next set.
    - A set that officially never happened. My speciality.
    own_match_point:
    - Two checkpoints down. Now to look bored for the third.
    player_match_point:
    - You're tapping very close to the hollow panel.
    decider:
    - Two all. Lights off, engines cold, nobody cough.
    winning:
    - And through. You even waved.
    losing:
    - You've beaten somebody called Neesh. I'll be someone else by noon.
- id: deal-r
  name: DEAL-R
  place: The back room
  about: The house's own droid, brought out when someone wins too much.
  portrait: dealer-droid
  deck: ±1 ±1 ±2 ±2 ±2 ±2 ±3 ±3 ±4 ±4
  greeting: The management has noticed you.
  winning: The management thanks you.
  losing: The management will hear of this.
  skill: 94
  temperament: cautious
  room: back-room
  lines:
    greeting:
    - This match may be recorded for training and revenge purposes.
    - Welcome, valued guest. Your luck has been reported.
    rematch:
    - Your continued presence is important to us.
    losing_streak:
    - Your success has been escalated to a larger department.
    winning_streak:
    - Your losses qualify you for a complimentary mint.
    own_bust:
    - The house apologises for this interruption to your losing.
    - That was scheduled maintenance.
    player_bust:
    - The house admires your generosity.
    - Please rate your bust from one to five stars.
    own_rescue:
    - The house reserves the right to have not gone bust.
    player_rescue:
    - You have used an emergency exit. An alarm will sound.
    own_twenty:
    - Twenty, with the compliments of the house.
    - The house stands. It has excellent foundations.
    player_twenty:
    - Congratulations on your twenty. Please face the camera.
    - The house is delighted for you. This is a recording.
    player_yellow:
    - That card is permitted. A committee is working on it.
    tie:
    - A tie. Your defeat is delayed. Please hold.
    - No winner. The house will still charge for the lighting.
    own_match_point:
    - One set is required. Please gather your belongings.
    player_match_point:
    - You have two sets. Might you prefer a free drink, elsewhere?
    decider:
    - Two all. The management has put down its sandwich.
    winning:
    - Normal service has been restored.
    losing:
    - I am to be reassigned to the cloakroom. Enjoy your evening.
- id: vask
  name: Vask
  place: The back room
  about: He owns the back room, and most of the people in it.
  portrait: shark
  deck: ±1 ±1 ±2 ±2 ±2 ±2 ±3 ±3 ±4 ±4
  greeting: Serious money at last. Close the door.
  winning: Leave the coat as well.
  losing: Enjoy it. I know where it lives.
  skill: 99
  temperament: erratic
  room: back-room
  lines:
    greeting:
    - Sit. The last one in that chair now washes my speeder.
    - Make yourself at home. I may end up owning that too.
    rematch:
    - Stay, by all means. The door only opens when I nod.
    losing_streak:
    - You keep winning in my room. People have moved planets for less.
    winning_streak:
    - A few more of these and you count as fixtures and fittings.
    own_bust:
    - Nobody saw that. Did you, boys? See, nobody.
    - Find out who shuffled. Send his family a fruit basket.
    player_bust:
    - Terrible, how accidents happen round here.
    - Boys, laugh. That's enough.
    own_rescue:
    - I had a word with the total. It saw reason.
    player_rescue:
    - You got out. I'll want to know who left that unlocked.
    own_twenty:
    - Twenty. It works for me now.
    - I asked for twenty nicely. I only ask once.
    player_twenty:
    - Nice twenty. Shame if somebody were to equal it.
    - Twenty, on my table, under my lamp. Bold.
    player_yellow:
    - Flashing gold in this neighbourhood? I worry for you.
    tie:
    - Fifty-fifty. I had a partner who suggested that.
    - A tie. I've a drawer full, from previous guests.
    own_match_point:
    - One more. Somebody measure our guest for an apron.
    player_match_point:
    - Two sets. You'll notice the band has stopped.
    decider:
    - Two all. Nobody breathes. I own the air.
    winning:
    - No hard feelings. I have staff for those.
    losing:
    - I'm smiling. Ask anyone here how bad that is.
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
  room: back-room
  lines:
    greeting:
    - I put out your chair this morning.
    - Ask me no questions. I have run out of mysterious answers.
    rematch:
    - Again. I have nowhere to be. I am not, officially, anywhere.
    losing_streak:
    - They will tell stories of you. I shall correct the details.
    winning_streak:
    - You return like the tide, and with much the same result.
    own_bust:
    - The choice was right. The card was impertinent.
    - This is one of the reasons for the veil.
    player_bust:
    - I keep a small garden of sets that ended so.
    - Twenty was back there. It does not call after people.
    own_rescue:
    - Reports of my ending are among my best work.
    player_rescue:
    - You looked over the edge and declined. Few are so polite.
    own_twenty:
    - Twenty. We are old acquaintances.
    - You cannot see it, but I am being insufferable.
    player_twenty:
    - Twenty. The veil moved. It was a draught.
    - How lovely. I like to see them at their brightest.
    own_yellow:
    - This belonged to a king. He was also doing well.
    player_yellow:
    - Gold. I knew its last three owners.
    tie:
    - The deck withholds its verdict. It learned that from me.
    - For one set, you were my reflection. Sit up straighter.
    own_match_point:
    - One remains. I have begun composing your legend. It is short.
    player_match_point:
    - Two. I remember everyone who took two. It does not take long.
    decider:
    - Two all. Now even I do not know. How delicious.
    winning:
    - Leave the candle. Someone else is on the stairs.
    losing:
    - You have earned one letter of my name. It is a silent one.
- id: tick
  name: T1-CK
  place: After hours
  about: A cleaning droid that sets puzzles while it mops, and always plays them the same way.
  portrait: tick
  deck: +2 +3 +3 +4 -2 -2 -3 -4 ±1 ±6
  greeting: The position is laid out. You may begin.
  winning: Incorrect. Resetting the cards.
  losing: Correct. There are other answers.
  lines:
    greeting:
    - Puzzle ready. Please lift your feet.
    - 'Caution: wet floor. Caution: difficult cards.'
    rematch:
    - Again. Good. I also do the same corridor every night.
    losing_streak:
    - You keep solving me. I have mopped this one tile to a mirror.
    winning_streak:
    - Do not give up. I once spent six years on a stain.
    own_bust:
    - I have overflowed. Fetching my own bucket.
    - 'Spillage at this table. Culprit: me.'
    player_bust:
    - Over the brim. Stay there, I will put a sign round you.
    - That is a mess. Thank you. I love a mess.
    own_rescue:
    - Excess wiped away. No streaks.
    player_rescue:
    - You cleaned up after yourself. No customer has ever done that.
    own_twenty:
    - Twenty. I can see my faceplate in it.
    - Twenty. Please do not walk on it until it is dry.
    player_twenty:
    - A spotless twenty. I checked underneath.
    - Twenty. So tidy. Have you considered a career in floors?
    player_yellow:
    - A yellow card. I find those under the seats, with the gum.
    tie:
    - Level totals. Rinse and repeat.
    - A tie. The dirt has merely been moved about.
    own_match_point:
    - One more set and I start stacking the chairs.
    player_match_point:
    - You are nearly done. You have missed one bit.
    decider:
    - Two all. I have stopped mopping. This is unprecedented.
    winning:
    - Your attempt has been placed in lost property.
    losing:
    - You have wiped the floor with me. Good technique.
- id: old-sabeth
  name: Old Sabeth
  place: The spaceport steps
  about: She lays out endgames on a crate, and has never been seen to shuffle.
  portrait: old-sabeth
  deck: +2 +3 +3 +4 -2 -2 -3 -4 ±1 ±6
  greeting: The cards will not change, child. You might.
  winning: You saw one turn ahead. See two.
  losing: That is one way. Find me another.
  lines:
    greeting:
    - Mind the crate, child. It is also my pantry.
    - Your ship can wait. Mine has been waiting forty years.
    rematch:
    - Again, then. Stubborn is halfway to clever.
    losing_streak:
    - You keep finding the way. I shall have to dig out a nastier crate.
    winning_streak:
    - Still here? The steps have worn down faster than you have.
    own_bust:
    - Over I go. Now, was that your doing, or did you just watch?
    - Bust, at my age. Stop grinning and ask yourself why.
    player_bust:
    - The crate holds twenty, child. I have told everyone.
    - Even the mynocks saw that coming, and they eat cables.
    own_rescue:
    - You counted me out. Count again, and use the other foot.
    player_rescue:
    - Down the stairs backwards, and nothing broken. Hm!
    own_twenty:
    - Twenty. I was that age once. I was wrong about everything.
    - There is my twenty. Glaring will not wear it down.
    player_twenty:
    - Twenty is a good answer. Are you sure of the question?
    - Pretty. I have seen pretty miss its shuttle.
    player_yellow:
    - A gold spoon, child. It still matters what you stir.
    tie:
    - A tie is a move too. Nobody under seventy believes me.
    - Nobody's set. Sometimes that is the door, child.
    own_match_point:
    - I need one more. Now you will start to look properly.
    player_match_point:
    - One step left. That is the one people trip on.
    decider:
    - Two all. Endings, at last. The rest is only queuing.
    winning:
    - Go and stare at a wall. It will come to you in the bath.
    losing:
    - There. Have a boiled sweet. It is older than you are.
