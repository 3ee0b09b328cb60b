format: 2
opponents:
- id: pell
  name: Pell
  world: The Last Light
  place: The kitchen
  about: The cook. Four arms, and he has never managed to keep anything behind his back.
  portrait: pell
  deck: +1 +2 +2 +3 +4 +5 +6 -1 -2 -6
  skill: 20
  temperament: cautious
  greeting: Have you eaten? You can't count on an empty stomach.
  winning: Oh no. I've won. Let me get you some pie.
  losing: Beaten in my own kitchen! I'm so pleased.
  broke: That's all of it, unless you take dumplings.
  lines:
    greeting:
    - Mind the flour. If a card looks blank, blow on it.
    rematch:
    - One more. The stew likes being ignored.
    own_bust:
    - Boiled over. I only looked away for a moment.
    - I do this with pepper, too.
    player_bust:
    - Never mind. We'll scrape it off and start again.
    - Bit much. Twenty's all the pan holds.
    own_rescue:
    - Caught it! That's what the spare arms are for.
    player_rescue:
    - Oh, well saved. Nobody need know it was on the floor.
    own_twenty:
    - Twenty. Sorry. It just came out like that.
    player_twenty:
    - Twenty! Don't touch it, it's done.
    tie:
    - Same size portions. I do like that.
    own_match_point:
    - One more and I win. I feel dreadful.
    player_match_point:
    - One more set, pet. I'm wringing all my hands.
    decider:
    - Two all. I may have to go and knead something.
- id: jex-corlan
  name: Jex Corlan
  world: The Last Light
  place: The bar
  about: Collector for the House. Knows the price of everything, himself included.
  portrait: jex-corlan
  deck: +2 +3 +3 +4 -2 -2 -3 -4 ±1 ±6
  skill: 45
  temperament: reckless
  greeting: Corlan, Collections. Let's see what you're worth.
  winning: Received with thanks. They make me say the thanks.
  losing: I'll have to report that. There's a box for it.
  broke: Empty. Keep the wallet, it only depresses me.
  lines:
    greeting:
    - Cut the deck. I'm charged by the minute.
    - Nice boots. Four credits at auction.
    rematch:
    - Consider this a second notice.
    - Again. I've nowhere to be that I like.
    losing_streak:
    - Who taught you this? Don't tell me, it's in the file.
    winning_streak:
    - You're falling behind. It starts like this, you know.
    last_credits:
    - That's all I have. I usually hear that from the other side.
    own_bust:
    - Overdrawn. Yes, enjoy it.
    - One more card, I thought. Story of my life.
    player_bust:
    - Living beyond your means. I see a lot of it.
    - Over. I'll put you down as a regular.
    own_rescue:
    - Wriggling out of things is my only qualification.
    player_rescue:
    - Who gave you an extension?
    - You were sunk. I'd started the paperwork.
    own_twenty:
    - Twenty. The exact amount, for once.
    - Twenty. Sign here, and here.
    player_twenty:
    - Paid in full. So that's what it looks like.
    player_yellow:
    - I've lost a lot of sleep over that colour.
    tie:
    - Nobody owes anybody. What a peculiar feeling.
    own_match_point:
    - Final demand. Imagine it in red.
    player_match_point:
    - Could we discuss instalments?
    decider:
    - Two all. Is it tight in here, or is it my neck?
    winning:
    - I win. It goes straight to head office.
    losing:
    - Don't be nice about it. I couldn't stand that.
    cleaned_out:
    - Nothing left to take. I'd be wasting a visit on me.
- id: dunna-krell
  name: Dunna Krell
  world: Tatooine
  place: The water depot
  about: Has hauled water for fifty years and spilt none. Much the same with words.
  portrait: dunna-krell
  deck: +1 +2 +3 +6 -1 -2 -3 -5 ±5 D
  skill: 62
  temperament: cautious
  greeting: Sit. Shade's free. Nothing else is.
  winning: Mine. Shut your mouth, you're losing moisture.
  losing: Hm. Fair measure.
  broke: Dry. Been dry before.
  lines:
    greeting:
    - Two suns up. Play quick.
    rematch:
    - Again, then. Tanker's still filling.
    losing_streak:
    - Got a leak somewhere.
    last_credits:
    - Bottom of the barrel. Mind the grit.
    own_bust:
    - Spilt. Don't look at me.
    player_bust:
    - All over the sand.
    - Heard it getting full. Didn't you?
    own_rescue:
    - Siphoned.
    player_rescue:
    - Got it back in the can. Never seen that.
    own_twenty:
    - Brim.
    player_twenty:
    - Not a drop over. Who raised you?
    tie:
    - Long way round to nowhere.
    own_match_point:
    - One more well and I'm home.
    decider:
    - Two all. Nearly sweated.
- id: ulu-sei
  name: Ulu Sei
  world: Manaan
  place: The pearl beds
  about: A pearl diver who was once in a hurry, and still thinks about it sometimes.
  portrait: ulu-sei
  deck: +1 +1 +2 +2 -1 -1 -2 -2 -3 2&4
  skill: 70
  temperament: miserly
  greeting: Breathe in. You will not need another for a while.
  winning: It drifted my way. Things do, if one is in the way.
  losing: Ah, you have opened me. How refreshing.
  broke: Empty pockets. I shall float so much better.
  lines:
    greeting:
    - The table is underwater by evening. We have ages.
    rematch:
    - The sea repeats itself all day, and nobody complains.
    winning_streak:
    - You are thrashing a little. It attracts things.
    own_bust:
    - Too deep. What interesting fish.
    - I appear to have drowned. It passes.
    player_bust:
    - Bubbles. That will be you.
    own_rescue:
    - And up, for air.
    player_rescue:
    - You surfaced! I had begun a short poem.
    own_twenty:
    - Round, and rather shiny.
    player_twenty:
    - A pearl. Something must have been irritating you.
    tie:
    - Slack water. My favourite.
    own_match_point:
    - Your ankles are getting wet. I merely mention it.
    player_match_point:
    - I may be about to lose. I shall lie back and see.
    decider:
    - Two all. My heart has beaten twice this minute.
- id: harrowa
  name: Harrowa
  world: Kashyyyk
  place: The logging deck
  about: An enormous lumberjack whose translator box was built for an embassy.
  portrait: harrowa
  deck: +4 +5 -4 -5 -5 -6 -6 ±5 ±6 3&6
  skill: 88
  temperament: reckless
  greeting: Madam bids you welcome, and mentions your arms only in passing.
  winning: Madam is modest in victory. Kindly cover your ears.
  losing: Madam congratulates you. I have shortened it a good deal.
  broke: Madam finds herself embarrassed for funds, and for a table.
  lines:
    greeting:
    - Madam invites you to cut. The cards, she means. Put that down.
    rematch:
    - Madam wonders if you might stay. She is standing on your coat.
    losing_streak:
    - Madam is stepping out to speak to a tree.
    own_bust:
    - Madam says "bother".
    - Madam has made a remark about the deck's mother.
    player_bust:
    - Madam says "timber", with every sympathy.
    own_rescue:
    - Madam has done a little light pruning.
    player_rescue:
    - Madam is delighted by your escape. Do not make eye contact.
    own_twenty:
    - That noise was Madam's quiet satisfaction.
    player_twenty:
    - Madam admires your twenty. The bench was old in any case.
    tie:
    - Madam is happy to share. I have never had to say that before.
    own_match_point:
    - Madam believes she heard you creak.
    player_match_point:
    - I would prefer not to translate that.
    decider:
    - Two all. Speaking for myself, I am frightened.
- id: inspector-quill
  name: Inspector Quill
  world: Telos
  place: The customs hall
  about: A customs officer who once confiscated his own lunch, and upheld it on appeal.
  portrait: inspector-quill
  deck: +1 +1 +2 +2 +3 +3 +4 +4 +5 +6
  skill: 82
  temperament: cautious
  greeting: Did you shuffle this deck yourself?
  winning: Application refused. You may rejoin the queue.
  losing: Approved. I shall be stamping it very faintly.
  broke: This window is now closed.
  lines:
    greeting:
    - Purpose of visit? "Winning" is not on the list.
    rematch:
    - Your appeal will be heard by me, in a different hat.
    losing_streak:
    - I am not ruffled. It is the moulting season.
    last_credits:
    - The last of the petty cash, and I do mean petty.
    own_bust:
    - I have exceeded my allowance. I shall be writing to myself.
    player_bust:
    - Excess baggage.
    - Over the limit. Step behind the line, please.
    own_rescue:
    - Officers are exempt. See the back of the form.
    player_rescue:
    - Where were you concealing that?
    own_twenty:
    - Twenty. Stamped, dated, stamped.
    player_twenty:
    - This twenty appears to be in order. How suspicious.
    player_yellow:
    - Gold counts as jewellery. I can't touch it. I have asked.
    tie:
    - A duplicate. At last, somebody understands.
    decider:
    - Two all, and my break was due at one all.
- id: tibbet
  name: Tibbet
  world: Telos
  place: Lost property
  about: A stowaway, aged about nine, who got handed in and now runs the place.
  portrait: tibbet
  deck: +1 +5 +6 +6 -1 -5 -6 -6 ±4 ±6
  skill: 75
  temperament: erratic
  greeting: No grown-up rules. And no telling.
  winning: I won! You have to call me Captain now.
  losing: I wasn't even trying. My foot was asleep.
  broke: That's all my money. Some of it was buttons.
  lines:
    greeting:
    - If a card's sticky, that's just how it came.
    rematch:
    - Again! I haven't got a bedtime. Nobody's handed one in.
    winning_streak:
    - Are you letting me win? You're really good at it.
    own_bust:
    - That was a practice.
    - Twenty's a stupid place to stop.
    player_bust:
    - Ha! And you've been to school!
    own_rescue:
    - I can get out of anything. I got out of a fuel pipe.
    player_rescue:
    - You were out! I saw!
    own_twenty:
    - Twenty! That's all my fingers and all my toes.
    player_twenty:
    - I had one of those before. Mine was bigger.
    tie:
    - Snap! Does that count? It should.
    own_match_point:
    - One more and I get your boots.
    player_match_point:
    - I'm only little, you know. Cough, cough.
    decider:
    - Two all. I need the toilet but I'm not going.
- id: the-brothers-oom
  name: The Brothers Oom
  world: Onderon
  place: The surgery
  about: Two doctors with one body, one practice and no diagnosis in common.
  portrait: the-brothers-oom
  deck: +2 +3 +4 -2 -3 -4 2&4 2&4 3&6 3&6
  skill: 70
  temperament: erratic
  greeting: Good morning. "Afternoon." Ignore my brother.
  winning: I won. "I won." You held the cards. "With my hand!"
  losing: He lost. "He lost."
  broke: We are ruined. "You are. My pocket's on the other side."
  lines:
    greeting:
    - Do sit down. "Stand, it's better for you."
    rematch:
    - Never again. "Same time suits us."
    losing_streak:
    - It's a passing spell. "It's chronic."
    own_bust:
    - I said stand. "I have the legs on weekdays."
    - A complication. "You're a complication."
    player_bust:
    - Nasty swelling. "Lovely swelling."
    own_rescue:
    - Cured! "In remission."
    player_rescue:
    - A full recovery. "And I'd ordered the flowers."
    own_twenty:
    - Twenty. "Ten each."
    player_twenty:
    - Perfectly healthy. "Give it time."
    player_yellow:
    - Is that gold? "Jaundice."
    tie:
    - Two sides, stuck level. "Can't imagine."
    own_match_point:
    - This won't hurt. "It will."
    decider:
    - Two all. "Two all." Don't agree with me, it's unsettling.
- id: sister-ash
  name: Sister Ash
  world: Korriban
  place: A borrowed tomb
  about: A hermit who has given up nearly everything, and is competitive about it.
  portrait: sister-ash
  deck: +2 +3 -2 -3 -4 ±1 ±2 ±2 ±3 ±3
  skill: 92
  temperament: miserly
  greeting: I gave up chairs. Choose a piece of floor.
  winning: Victory is dust. Still, it is my dust.
  losing: Thank you. I had been meaning to give up winning.
  broke: Nothing at all. Let the hermit next door top that.
  lines:
    greeting:
    - You have broken a vow of silence. Never mind, it was going badly.
    rematch:
    - I have renounced desire. Deal faster.
    winning_streak:
    - I keep acquiring things. Please try harder.
    last_credits:
    - The bottom of the bowl. I can almost see it.
    own_bust:
    - I wanted one more. Thirty years, and I wanted one more.
    player_bust:
    - So much, and did it make you happy?
    - The tombs here are full of people who drew again.
    own_rescue:
    - One can always do with less.
    player_rescue:
    - You gave something up. Moreish, isn't it?
    own_twenty:
    - Sufficient.
    player_twenty:
    - I feel no envy. I shall go on feeling none all evening.
    player_yellow:
    - Gold. In front of a nun.
    tie:
    - Nobody gets anything. Beautiful.
    decider:
    - Two all. I had forgotten about having a pulse.
- id: marshal-brandt
  name: Marshal Brandt
  world: Dantooine
  place: The turnip field
  about: Led eleven cavalry charges. Now grows turnips, in very straight lines.
  portrait: marshal-brandt
  deck: +2 +3 +3 +4 +4 +5 -3 ±3 ±4 ±4
  skill: 88
  temperament: reckless
  greeting: Sit up! Cards at the ready! Mind the seedlings!
  winning: A rout! Go and regroup behind the shed.
  losing: I surrender. You'd have my sword, but it's holding up the beans.
  broke: War chest empty. We shall live off the land. Turnips, I'm afraid.
  lines:
    greeting:
    - Fine day for it. Said that at all my defeats.
    rematch:
    - Remount!
    losing_streak:
    - I am advancing towards the farmhouse.
    last_credits:
    - Sending in the reserves. That's the egg money.
    own_bust:
    - Overshot! Did that once with a whole regiment.
    player_bust:
    - Magnificent! Fatal, but magnificent!
    - Straight through the enemy and into the pond.
    own_rescue:
    - Withdrew in good order. Moustache intact.
    player_rescue:
    - Back from the dead, by thunder! Who signed for that?
    own_twenty:
    - Twenty, all present and correct.
    player_twenty:
    - Smartest turnout I've seen since the leeks.
    tie:
    - No ground gained. Used to get a medal for that.
    player_match_point:
    - Surrounded! Good. Saves looking for you.
    decider:
    - Two all. If I fall, water the marrows.
- id: aud-17
  name: AUD-17
  world: Yavin
  place: The records dump
  about: The House's former auditor, dismissed for accuracy.
  portrait: aud-17
  deck: +1 +2 -1 -2 -3 -4 ±1 ±2 ±3 1±2
  skill: 80
  temperament: cautious
  greeting: This match may be examined later. By me. For pleasure.
  winning: I have won. I checked, in case it was vanity.
  losing: I find no error. I am told the word is "congratulations".
  broke: Balance nil. Such a tidy number.
  lines:
    greeting:
    - Forty cards in the main deck. I count them when I am lonely.
    rematch:
    - Reopening the file. I had not really closed it.
    winning_streak:
    - Your losses are very consistent. That is a compliment.
    own_bust:
    - I have exceeded twenty. Please look at the jungle for a moment.
    - An error. Mine. I shall keep it always.
    player_bust:
    - That is more than twenty. I tried it in both directions.
    own_rescue:
    - Amended and initialled.
    player_rescue:
    - A late deduction. Allowable. Rather thrilling.
    own_twenty:
    - Twenty, and I have the receipts.
    player_twenty:
    - Exact. My lens has misted. It is the climate.
    player_yellow:
    - One gold card, disposed of. Noted.
    tie:
    - Both columns agree. Could we leave it there a little longer?
    own_match_point:
    - I have begun drafting my conclusions.
    decider:
    - Two all. That noise is my fan.
- id: comptroller-sarn
  name: Comptroller Sarn
  world: The House
  place: The counting room
  about: He runs the House. He has never raised his voice, having so much else to raise.
  portrait: comptroller-sarn
  deck: +3 -2 -3 -4 ±1 ±2 ±3 ±4 ±5 ±6
  skill: 72
  temperament: miserly
  greeting: Do sit. The chair will appear on your statement.
  winning: We value your custom. We have valued everything you own.
  losing: How enterprising. I shall have it looked into.
  broke: I appear to be short. What does one do? Does one tell someone?
  lines:
    greeting:
    - Water? Still, sparkling or compound?
    rematch:
    - By all means. We love a returning customer.
    losing_streak:
    - Somebody downstairs will be dismissed for this.
    winning_streak:
    - If you are in difficulty, we have a leaflet.
    last_credits:
    - So this is risk. I have only ever sold it.
    own_bust:
    - When I do it, it is called expansion.
    player_bust:
    - Oh dear. And with dependants.
    - There is a small charge for that.
    own_rescue:
    - One is never really allowed to fail.
    player_rescue:
    - Early repayment. We do discourage it.
    own_twenty:
    - Twenty. It was always going to be ours.
    player_twenty:
    - And can you show how you came by that twenty?
    tie:
    - Nobody profited. Open a window.
    decider:
    - Two all. I believe my cuff has creased.
- id: the-dealer
  name: The Dealer
  world: The House
  place: The last table
  about: The House's champion. Masked, audited at every move, and never beaten.
  portrait: the-dealer
  deck: ±1 ±2 ±2 ±3 ±3 ±4 ±4 ±5 -3 +3
  skill: 100
  temperament: erratic
  greeting: The House is ready. Sit up straight.
  winning: The House wins. The chair is still yours.
  losing: The House loses. Let the record show it tried.
  broke: The House has nothing further.
  lines:
    greeting:
    - The House has been kept waiting.
    rematch:
    - Again. Properly, this time.
    - The House can stay up as late as you can.
    winning_streak:
    - The House cannot go easy. Look at the cards, and think.
    own_bust:
    - The odds were right. The auditors may check.
    player_bust:
    - You know better than that.
    - Count first. Then want things.
    own_rescue:
    - The House had that put by.
    player_rescue:
    - The House was not worried.
    own_twenty:
    - Twenty. Hm, hm-hm, hmm.
    player_twenty:
    - The House is not permitted an opinion.
    player_yellow:
    - That card has been kept nicely.
    tie:
    - A little longer, then.
    own_match_point:
    - One more to the House. Don't you dare slump.
    player_match_point:
    - One more. Don't rush it.
    decider:
    - Two all. The House needs a moment.
- id: nan-varro
  name: Nan Varro
  world: The Last Light
  place: The kitchen
  about: Your grandmother. Forty years behind the bar, and the last word in all of them.
  portrait: nan-varro
  deck: ±2 ±2 ±3 ±3 ±4 D 2&4 3&6 ±1T 1±2
  skill: 100
  temperament: erratic
  greeting: Elbows off, cards out. Let's have a look at you.
  winning: You'll see where it went wrong about three in the morning.
  losing: Well. Look at you.
  broke: That's the till. You can do the ordering, then.
  lines:
    greeting:
    - Wash your hands. These cards are older than your knees.
    rematch:
    - Go on, then. The glasses can dry themselves.
    losing_streak:
    - I've nobody to blame. I taught you.
    winning_streak:
    - I could let you win, but you'd know.
    own_bust:
    - You didn't see that, and you didn't hear what I said.
    player_bust:
    - Eyes bigger than your board.
    - You did that when you were six. Same face, too.
    own_rescue:
    - Always keep something in the back of the cupboard.
    player_rescue:
    - Cheek!
    own_twenty:
    - Twenty, and I'll have a small one to go with it.
    player_twenty:
    - That'll do.
    player_yellow:
    - I know where you got that.
    tie:
    - Stubborn. Can't think where it comes from.
    decider:
    - Two all. Pell, take that off the heat.
campaigns:
- id: last-light
  title: The Last Light
  about: Your grandmother left you a cantina, a mortgage and a way out, if you can find four of her gold cards. She lost them all over the galaxy, which is odd, because you never once saw her lose.
  cover: last-light
  status: published
  credits: 100
  keeper: pell
  keeper_says: It's all in the luggage somewhere. I'd give it to you, pet, but somebody has to pay for the onions.
  epilogue: Jex does the washing-up, and checks every night that he is free to leave. Pell cooks for four and it feeds twelve. Some days you are still angry, and Nan lets you be, and deals. But that is later. The first night, she stands on the dock in her hat and counts you through the door, one, two, three, and herself. Then she reaches up and puts out the lamp.
  shop:
  - {card: +1, price: 20}
  - {card: +2, price: 25}
  - {card: +3, price: 25}
  - {card: +4, price: 20}
  - {card: +5, price: 15}
  - {card: +6, price: 10}
  - {card: -1, price: 20}
  - {card: -2, price: 30}
  - {card: -3, price: 30}
  - {card: -4, price: 25}
  - {card: -5, price: 20}
  - {card: -6, price: 15}
  - {card: ±1, price: 50, shelf: Pell's biscuit tin}
  - {card: ±5, price: 50, shelf: Pell's biscuit tin}
  - {card: ±6, price: 40, shelf: Pell's biscuit tin}
  - {card: ±2, price: 130, shelf: Seized goods}
  - {card: ±4, price: 120, shelf: Seized goods}
  - {card: ±3, price: 150, shelf: The Marshal's footlocker}
  stages:
  - id: closing-time
    title: Closing Time
    opponent: pell
    world: The Last Light
    place: The kitchen
    teaser: The chairs are up, the post has come, and the cook is baking at it.
    goal: match
    opponent_hand_open: yes
    prize_credits: 60
    before:
    - says: The lamp outside the Last Light cantina stays lit until everyone is in. That was your grandmother's rule. It has been burning for a year.
    - says: Nan Varro went to see the House, a bank with a casino in it, about the mortgage. The House sent back her hat and a notice of death.
    - {who: pell, mood: sour, says: "They've written again. We pay up or they take the place. I've made a pie about it."}
    - {who: pell, mood: startled, says: "But look, under the gravy. That's her writing! 'May be settled at the table by whoever brings four of my gold cards.'"}
    - says: She taught you pazaak in this kitchen, both hands face up, and never let you win. Your last match is still chalked on the slate, level, unfinished.
    - {who: you, says: "I haven't played since."}
    - {who: pell, says: "Then practise on me. Nearest to twenty, don't go over. I'll lay my cards where you can see them. It saves you reading my face."}
    after:
    - {who: pell, mood: glad, says: "There! If you'd hummed, and tapped the deck twice like she did, I'd have had to go and stand in the larder."}
    - says: You open Nan's card box. All five gold cards are gone. You try the hat, and find a receipt in the band.
    - {who: pell, mood: startled, says: "'Tatooine. One gold card, lost at play.' Lost? Her?"}
    - {who: pell, says: "Take the tip jar. I'm coming with you, so I'll just pack a few pans."}
    medals:
    - {title: Clean Plate, conditions: [never_bust]}
    - {title: Second Helpings, conditions: [sets_lost_at_most: 0, win_sets_on_20: 1]}
    - {title: Licked the Spoon, conditions: [win_sets_on_20: 3]}
  - id: the-collector
    title: The Collector
    opponent: jex-corlan
    world: The Last Light
    place: The bar
    teaser: There is a man in the bar, and he is measuring it.
    purse: 60
    min_stake: 10
    max_stake: 45
    prize_credits: 60
    prize_shelf: Pell's biscuit tin
    before:
    - says: The tip jar will get you about a third of the way to Tatooine. In the bar, a young man is sticking labels on the furniture.
    - {who: jex-corlan, says: "Jex Corlan, for the House. I'm to collect Granny's gold cards before you do. Sorry for your loss, and the next one."}
    - {who: pell, mood: sour, says: "He's put a label on me."}
    - {who: you, says: "Do they give you travel money?"}
    - {who: jex-corlan, mood: glad, says: "A purseful. Oh, you want to bet for it! Yes, do. It's so much lighter to carry than furniture."}
    after:
    - {who: jex-corlan, mood: startled, says: "That was my fare."}
    - says: Something clicks under his scarf. It is a steel collar with a number on it, and the number has just gone up.
    - {who: jex-corlan, mood: sour, says: "Staff loan. Stop looking. Find all the cards you like, you'll still have to play the Dealer, and nobody has ever beaten the Dealer."}
    - {who: pell, says: "Thin, isn't he? Here, I've brought the biscuit tin. The cards in it go up or down, whichever you need. I'm afraid I'll have to charge."}
    - says: You lock up. Neither of you touches the lamp.
    medals:
    - {title: Expenses Claimed, conditions: [hand_cards_at_most: 2]}
    - {title: Label Peeler, conditions: [rescues_at_least: 2]}
    - {title: Return to Sender, conditions: [sets_lost_at_most: 0, hand_cards_at_most: 1]}
  - id: half-a-tank
    title: Half a Tank
    opponent: dunna-krell
    world: Tatooine
    place: The water depot
    teaser: The receipt leads to a water-hauler who gives nothing away, including directions.
    purse: 80
    min_stake: 10
    max_stake: 80
    player_opening: 10
    opponent_opening: 10
    missing: 1 3 5 7 9
    prize_cards: D
    prize_credits: 40
    before:
    - says: A gold card is wedged in the tanker's windscreen, keeping the suns out of an old woman's eyes.
    - {who: dunna-krell, says: "Varro's? Thought so. Same chin. Card's yours when my purse is dry."}
    - {who: pell, says: "We've come a long way. Might there be a glass of water?"}
    - {who: dunna-krell, says: "There might."}
    - {who: dunna-krell, says: "Nobody sets out empty here. Boards start half full, yours and mine. And water goes in pairs of cans. Threw the odd cards out."}
    - {who: pell, says: "Then it's evens you want in your hand, pet. I've some in the luggage, under the onions."}
    after:
    - {who: dunna-krell, says: "The Double. Repeats the card you just drew. Wipe it, it's got fly on."}
    - {who: you, says: "How did you beat her?"}
    - {who: dunna-krell, mood: sour, says: "She drew on nineteen. Three sets running. Then asked was I in good health, and likely to stay put."}
    - {who: dunna-krell, says: "Sent a postcard. Lost another to a diver on Manaan, another to a logger on Kashyyyk. Bank boy's sniffing about. You've time for one."}
    - says: She pours two glasses of water, full, and looks the other way while you drink them.
    medals:
    - {title: Not a Drop Spilt, conditions: [win_sets_on_20: 2]}
    - {title: Fair Measure, conditions: [never_bust]}
    - {title: Said When, conditions: [never_over_20, sets_lost_at_most: 1]}
  - id: the-shallows
    title: The Shallows
    opponent: ulu-sei
    world: Manaan
    place: The pearl beds
    teaser: Warm water, small cards and a diver with all day. The road for the patient.
    goal: match
    missing: 7 8 9 10
    barred: ±1 ±2 ±3 ±4 ±5 ±6
    prize_cards: 2&4 ±2
    prize_credits: 80
    before:
    - says: The table stands in a lagoon. After an hour, what you took for a rock opens its eyes.
    - {who: ulu-sei, says: "You are Varro's grandchild. Forgive me for rushing out like this."}
    - {who: ulu-sei, says: "I dropped the deck some years ago, and the big cards sank. We play with what floated. And nothing two-coloured, please. It excites the eels."}
    - {who: ulu-sei, mood: glad, says: "Fill all nine places without going over, and the set is yours. A little, and a little. It is how an oyster does it, and they have no education."}
    - {who: pell, says: "Nine! You'll want a great big minus, to make room."}
    after:
    - {who: ulu-sei, mood: glad, says: "Her Two-and-Four. It turns the twos and fours on your board from plus to minus, or back. And a small card of mine, for company."}
    - {who: ulu-sei, says: "She lost it to me in four minutes. Then she sat until dark with her feet in the sea, telling me how you rush."}
    - {who: you, says: "I don't r..."}
    - {who: ulu-sei, says: "She took the Telos ferry. She let two go without her first."}
    medals:
    - {title: One Long Breath, conditions: [win_set_with_slots_at_least: 7]}
    - {title: Grit into Pearl, conditions: [win_set_with_full_board]}
    - {title: Barely a Ripple, conditions: [never_over_20, sets_lost_at_most: 0]}
  - id: heavy-timber
    title: Heavy Timber
    opponent: harrowa
    world: Kashyyyk
    place: The logging deck
    teaser: Tall trees, big cards and a long way down. The road for the bold.
    goal: match
    kind: choice
    missing: 1 2 3 4 5
    player_opening: 9
    opponent_opening: 9
    prize_cards: 3&6 ±3
    prize_credits: 80
    before:
    - says: Half a mile up a tree, something huge puts down an axe and roars until Pell's pans ring. A small box on her chest clears its throat.
    - {who: harrowa, says: "Madam says good afternoon."}
    - {who: harrowa, says: "Madam found the small cards fiddly, and has used most of them as kindling. What remains comes down rather hard, and on top of a stump."}
    - {who: harrowa, says: "She advises climbing, as there will be no getting back down. She had this from a colleague, very briefly."}
    - {who: pell, says: "I think she means plus cards, pet. The little ones."}
    after:
    - {who: harrowa, says: "The Three-and-Six. It fells the threes and sixes on your board, plus to minus, or stands them up again. Madam adds a card she has hardly chewed."}
    - {who: harrowa, says: "Your grandmother lost it, corrected Madam's grip on the axe, and left for Telos. She was humming. Madam has never seen a loser hum."}
    - says: Harrowa notices the hat, tied to Pell's luggage. She makes one low sound, and picks you up, and holds on.
    - {who: harrowa, says: "I have nothing for that one. I do apologise."}
    medals:
    - {title: Stood Well Clear, conditions: [hand_cards_at_least: 3]}
    - {title: Against the Grain, conditions: [rescue_from: 25]}
    - {title: Madam Is Impressed, conditions: [sets_lost_at_most: 0, win_sets_on_20: 2]}
  - id: nothing-to-declare
    title: Nothing to Declare
    opponent: inspector-quill
    world: Telos
    place: The customs hall
    teaser: Everyone who passes through Telos is written down. So is their luggage.
    purse: 80
    min_stake: 20
    max_stake: 160
    barred: -1 -2 -3 -4 -5 -6 ±1 ±2 ±3 ±4 ±5 ±6
    prize_shelf: Seized goods
    prize_credits: 150
    before:
    - {who: inspector-quill, says: "Eleven pans. One hat, not being worn. And what are these? Cards that take away?"}
    - {who: inspector-quill, mood: sour, says: "Telos is rebuilding. Subtraction is contraband. That includes the sort that can't make up its mind."}
    - {who: you, says: "I need to see my grandmother's travel record."}
    - {who: inspector-quill, says: "There is a fee. I may not accept money from the public, so it is collected at cards. Should I run out first, it is deemed paid."}
    after:
    - {who: inspector-quill, says: "Varro, N. Two gold cards, one red earring. Bound for Onderon, and ultimately the House. A year ago, just before they took on that Dealer."}
    - {who: inspector-quill, says: "Ticket, single. I pointed out that a return was the same price."}
    - {who: pell, mood: startled, says: "But she told me to keep her dinner warm."}
    - says: The Inspector straightens a stamp that was already straight.
    - {who: inspector-quill, says: "I am going to face the wall. If the seized goods should get into that gentleman's luggage, for resale, I shall be appalled."}
    medals:
    - {title: Green Channel, conditions: [never_bust]}
    - {title: Duty Free, conditions: [win_sets_unaided: 2, sets_lost_at_most: 1]}
    - {title: In Triplicate, conditions: [win_sets_on_20: 3]}
  - id: lost-property
    title: Lost Property
    opponent: tibbet
    world: Telos
    place: Lost property
    teaser: Somebody small is living behind the umbrellas, and wants a game.
    goal: match
    kind: side
    borrowed_deck: +1 +5 +6 +6 +6 -1 -5 -6 -6 D
    prize_cards: ±4
    before:
    - says: Between the umbrellas and a false leg sits a child with a luggage tag on one wrist.
    - {who: tibbet, says: "I'm Tibbet. I got handed in. If nobody claims me in ninety days I get to keep myself."}
    - {who: tibbet, says: "You can't use your own cards, that's cheating. You have to use the box. It's all the ones nobody came back for."}
    after:
    - {who: tibbet, mood: sour, says: "You won with those? I thought they were just rubbish."}
    - {who: tibbet, says: "Have my best one. It's a four that goes both ways. I only found it a bit inside someone's pocket."}
    - says: Pell leaves a pie on the shelf. Then he turns the tag over and, under 'If unclaimed', writes the address of the Last Light.
    medals:
    - {title: Finders Keepers, conditions: [hand_cards_at_least: 2]}
    - {title: One Careful Owner, conditions: [never_bust, sets_lost_at_most: 1]}
    - {title: Claimed, conditions: [hand_cards_at_least: 4]}
  - id: the-collector-again
    title: The Collector Again
    opponent: jex-corlan
    world: Onderon
    place: The beast market
    teaser: The next card is on Onderon. So is a familiar coat.
    goal: match
    opponent_deck: +2 +3 -2 -3 -4 ±1 ±2 ±6 ±1T ±1T
    skill: 45
    opponent_sets: 1
    tiebreaker: anywhere
    prize_cards: ±1T
    prize_credits: 100
    before:
    - says: Nan lost her next card to a stable boy. Jex Corlan is sitting on the stable boy's bucket, holding it. He has sold his scarf.
    - {who: jex-corlan, says: "He just handed it over. I'd prepared threats. But it isn't House property until I've defended it once, so sit down."}
    - {who: jex-corlan, mood: sour, says: "I started without you, and you're behind. Local rules, too. This thing breaks a tie from anywhere on the board."}
    - {who: jex-corlan, says: "I borrowed three hundred, at sixteen, for a coat. This card takes five years off my neck. I'm only telling you to put you off."}
    - says: It works. You pick up your cards anyway.
    after:
    - says: The collar clicks for a long time.
    - {who: jex-corlan, mood: sour, says: "The Tiebreaker. One up or one down, and it wins a tie. Off Onderon it has to be your last card. Take it, my hand's shaking."}
    - {who: jex-corlan, says: "They'll put me back on nights, outside the Dealer's room. Hours of humming, through a door."}
    - {who: pell, says: "There's a dumpling in your pocket. I put it there. You needn't mention it."}
    - {who: jex-corlan, says: "Two people say they saw her last. A hermit on Korriban, a soldier on Dantooine. Pick one. I'm only talking to the dumpling."}
    medals:
    - {title: Fashionably Late, conditions: [sets_lost_at_most: 0]}
    - {title: Stable Finances, conditions: [win_sets_on_20: 2]}
    - {title: Kicked His Bucket, conditions: [sets_lost_at_most: 0, hand_cards_at_most: 1]}
  - id: second-opinion
    title: Second Opinion
    opponent: the-brothers-oom
    world: Onderon
    place: The surgery
    teaser: Pell has a cough. The nearest doctor is two doctors.
    goal: match
    kind: side
    flip: table
    borrowed_deck: +2 +3 +4 -2 -3 -4 2&4 2&4 3&6 3&6
    prize_credits: 200
    before:
    - says: Pell has a cough. The doctor has two heads, and each has had a look.
    - {who: the-brothers-oom, says: 'It''s his chest. "It''s his feet." We settle these things at cards. "We need a third party. We keep seeing each other''s hand."'}
    - {who: the-brothers-oom, says: 'Use our deck, it''s full of flips. "Whatever turns over on your side turns over on ours." As with breakfast.'}
    after:
    - {who: the-brothers-oom, mood: startled, says: 'Then we''re both wrong. "Both?" Cook, how long since you slept in your own kitchen?'}
    - {who: pell, says: "I try not to count. It's only that the stove sulks if nobody talks to it."}
    - {who: the-brothers-oom, mood: glad, says: 'Homesick. "Homesick." Good grief. "Pay them, quickly, before it happens again."'}
    medals:
    - {title: Heads You Win, conditions: [never_bust]}
    - {title: Side Effects, conditions: [flip_cards: 2]}
    - {title: Unanimous, conditions: [flip_cards: 3]}
  - id: the-empty-hand
    title: The Empty Hand
    opponent: sister-ash
    world: Korriban
    place: A borrowed tomb
    teaser: A hermit among the tombs. Hold fewer cards, and hear what Nan was afraid of.
    purse: 140
    min_stake: 30
    max_stake: 280
    player_hand_size: 2
    opponent_hand_size: 2
    prize_cards: ±2 ±3
    before:
    - says: Sister Ash lives in the tomb of a lord who owned nine planets. She uses the porch.
    - {who: sister-ash, mood: sour, says: "Pilgrims keep filling my alms bowl. It is ruining my reputation. Empty it and I will tell you about your grandmother."}
    - {who: sister-ash, says: "All those cards, in one hand? Put some back. So shall I. You will be surprised how well you get to know the rest."}
    after:
    - {who: sister-ash, mood: glad, says: "Empty. Take these two cards as well. I caught myself being fond of them."}
    - {who: sister-ash, says: "She came for a lesson. How to go a long time without being called by your name. She was a poor student. She kept showing me your picture."}
    - {who: you, says: "Why would she need that?"}
    - {who: sister-ash, says: "I gave up asking why. Her last card was for a droid on Yavin. She left me the picture. No, you can't have it."}
    medals:
    - {title: Less Is Plenty, conditions: [win_sets_unaided: 2]}
    - {title: Vow of Victory, conditions: [hand_cards_at_most: 0]}
    - {title: Holier Than Thou, conditions: [never_over_20, sets_lost_at_most: 0]}
  - id: first-over-the-top
    title: First Over the Top
    opponent: marshal-brandt
    world: Dantooine
    place: The turnip field
    teaser: An old soldier with a full footlocker. Lead every charge, and hear what Nan asked him.
    purse: 140
    min_stake: 30
    max_stake: 280
    kind: choice
    first_turn: player
    starter: fixed
    prize_cards: ±4
    prize_shelf: The Marshal's footlocker
    before:
    - {who: marshal-brandt, says: "Halt! You're standing on B Company. Varro's grandchild, eh? Can't discuss her. Gave my word. You'd have to capture my entire purse."}
    - says: He puts the purse on a barrel, and nudges it towards you.
    - {who: marshal-brandt, mood: glad, says: "You'll go first, every set. Rotten position. Other fellow sits and watches you get shot at. I did it for thirty years, and now it's someone else's turn."}
    after:
    - {who: marshal-brandt, mood: glad, says: "Captured! Have a card. Your quartermaster may loot the footlocker."}
    - {who: marshal-brandt, says: "She asked how long a person can hold a position, alone, if they believe relief is coming. I said a year, at the outside."}
    - {who: you, says: "What did she say?"}
    - {who: marshal-brandt, says: "'It'll be close. That child is never ready on time.' Then off to some droid on Yavin with her last card. Blasted pollen. Dismissed."}
    medals:
    - {title: In Dispatches, conditions: [never_bust, never_stand_below: 18]}
    - {title: Order of the Turnip, conditions: [win_set_with_slots_at_most: 3, sets_lost_at_most: 1]}
    - {title: Bristling With Honour, conditions: [win_sets_on_20: 3]}
  - id: the-audit
    title: The Audit
    opponent: aud-17
    world: Yavin
    place: The records dump
    teaser: The House dumps its old ledgers in the jungle. It dumped the auditor with them.
    goal: match
    conditions: [never_bust]
    prize_cards: 1±2
    prize_credits: 150
    before:
    - says: Every month the House drops its old ledgers on this moon. Somebody has been putting them in order.
    - {who: aud-17, says: "I was the auditor. I was asked what two and two made, and I answered too quickly."}
    - {who: aud-17, says: "I hold one gold card and one discrepancy. They may be released only to a careful person."}
    - {who: aud-17, says: "Defeat me without once going bust. I have seen what becomes of people who go a little over."}
    after:
    - {who: aud-17, mood: glad, says: "Your fourth gold card. Plus or minus, one or two, as you prefer. Now the discrepancy. I have been so looking forward to it."}
    - {who: aud-17, says: "Varro, N. Eleven thousand matches, no defeats. Then five in a month, the last to me. Every move was the worst available. One has to be perfect to do that."}
    - {who: pell, mood: startled, says: "She lost on purpose?"}
    - {who: aud-17, says: "To persons who each do one thing well. I believe you have been sent to school. The stable boy was paid to give his card to the collector."}
    - {who: you, says: "What was Jex meant to teach me?"}
    - {who: aud-17, says: "Her note says, 'To beat someone you're sorry for.'"}
    - {who: aud-17, says: "Lastly. The House bills for everything. It billed for posting the hat. I have been through the year twice, and there is no body in the books, and no box."}
    - says: Pell sits down on the ledgers, and puts all four hands over his face.
    medals:
    - {title: True and Fair, conditions: [win_sets_on_20: 2]}
    - {title: No Further Queries, conditions: [sets_lost_at_most: 0, never_tie]}
    - {title: Carried the One, conditions: [never_over_20, win_sets_on_20: 2]}
  - id: the-door
    title: The Door
    opponent: jex-corlan
    world: Nar Shaddaa
    place: The staff entrance
    teaser: The House has ninety doors for people with money, and one round the back.
    purse: 200
    min_stake: 40
    max_stake: 260
    opponent_deck: +3 -2 -3 -4 ±1 ±2 ±2 ±3 ±4 ±6
    skill: 74
    player_hand_open: yes
    before:
    - says: The front of the House will not admit you. Round the back, by the bins, Jex is guarding a door in his shirtsleeves. The collar has grown an extra digit.
    - {who: jex-corlan, says: "Last chance, they said. So I've watched every match you've played. I know what you're holding from how you breathe. You may as well show me."}
    - {who: you, says: "I think she's alive, Jex."}
    - {who: jex-corlan, mood: sour, says: "Don't. I sold the coat for this stake. Please just sit down and be worse than me."}
    after:
    - {who: jex-corlan, says: "I could see every card. Every card, and you still did it."}
    - {who: jex-corlan, says: "It won't be enough. I've carried the Dealer's tray in. Two taps on the deck, and then somebody loses a moon."}
    - says: He has only to stand there, and you will never get in. He finds a dumpling in his pocket, and looks at it for some time.
    - {who: jex-corlan, says: "It's forty years for opening this. Well. I was never going to live through the first sixty."}
    - says: He holds it for you, like a doorman, clicking all the while.
    medals:
    - {title: Nothing to Hide, conditions: [hand_cards_at_least: 3]}
    - {title: Tradesman's Entrance, conditions: [win_sets_unaided: 2, sets_lost_at_most: 1]}
    - {title: After You, conditions: [sets_lost_at_most: 0, win_sets_on_20: 2]}
  - id: the-small-print
    title: The Small Print
    opponent: comptroller-sarn
    world: The House
    place: The counting room
    teaser: The Comptroller will see you now. He has been seeing you for some time.
    purse: 250
    min_stake: 50
    max_stake: 600
    player_opening: 5
    barred: D 2&4 3&6 ±1T 1±2
    prize_credits: 200
    before:
    - {who: comptroller-sarn, says: "Four gold cards. How touching. I shall hold them as evidence that you have them."}
    - {who: comptroller-sarn, says: "There remains the table fee, which you may win from me. You will find a card already on your board. Everyone here starts with a balance."}
    - {who: you, says: "Where is she?"}
    - {who: comptroller-sarn, mood: glad, says: "Mrs Varro ceased to be a customer. We have only the one form for that."}
    after:
    - {who: comptroller-sarn, mood: sour, says: "Have your cards back. I have added Mr Corlan's debt to your note, as he is so attached to you. It saves paper."}
    - {who: comptroller-sarn, says: "Did you never wonder why we left you alone for a year? Someone has been paying the interest. In kind."}
    - {who: comptroller-sarn, says: "Do not hope for mercy upstairs. Every move the Dealer makes is audited. One soft card, and the cantina is ours."}
    - {who: pell, says: "Go on up, pet. I'll bring the hat."}
    medals:
    - {title: Terms and Conditions, conditions: [rescues_at_least: 1, never_bust]}
    - {title: Fee Waived, conditions: [sets_lost_at_most: 0, win_sets_on_20: 2]}
    - {title: A Crease in His Cuff, conditions: [hand_cards_at_most: 1]}
  - id: face-up
    title: Face Up
    opponent: the-dealer
    world: The House
    place: The last table
    teaser: One table, two chairs, and nobody has ever got up from it a winner.
    goal: match
    player_hand_open: yes
    opponent_hand_open: yes
    player_sets: 1
    opponent_sets: 1
    before:
    - says: Twelve auditors sit in the dark. Under the only light is a gold mask, very still. You put down four gold cards.
    - {who: the-dealer, says: "The House accepts the challenge. The House notes that you have not been eating."}
    - {who: the-dealer, says: "For the auditors. This is an adjourned match. The score was level."}
    - {who: comptroller-sarn, mood: startled, says: "Adjourned from where?"}
    - says: The Dealer taps the deck twice. Then she lays out her hand, card by card, face up, turned round so that a child could read it.
    - {who: you, says: "Nan."}
    - {who: the-dealer, says: "The House will play as well as it possibly can. It has to. Do you understand?"}
    - says: You lay your cards face up beside hers.
    after:
    - says: The auditors go through it three times, and cannot find one soft card. The note is void. So is everything on it, and Jex's collar drops on Sarn's foot.
    - says: The mask takes two hands. She is smaller than you remembered, and it has left a dent in her nose.
    - {who: nan-varro, says: "They'd have had the roof off you, so I signed myself over as the interest. Only an honest beating would get me out, and nobody was up to it. I had to make somebody."}
    - {who: you, says: "We had a funeral. For a hat."}
    - {who: nan-varro, mood: sour, says: "I didn't know they'd send that form. I did know I wasn't saying goodbye. You be as angry as you like, love. I'll be there for all of it."}
    - {who: pell, mood: glad, says: "Your dinner's ruined."}
    - {who: nan-varro, says: "I should think it is. Give me my hat. And bring that boy, he's got no coat."}
    - says: At the door she takes your arm, and leans on it more than she lets the auditors see.
    - {who: nan-varro, mood: glad, says: "I tried my hardest, you know. Every card. Oh, it was lovely."}
    medals:
    - {title: Kitchen Rules, conditions: [never_bust, win_sets_on_20: 1]}
    - {title: Wiped the Slate, conditions: [hand_cards_at_least: 4]}
    - {title: Everyone In, conditions: [sets_lost_at_most: 0, win_sets_on_20: 2]}
