garouk:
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
niklos:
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
gelrood:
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
mission-vao:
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
solaa:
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
furko-nellis:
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
kudos:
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
fodo-medoo:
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
