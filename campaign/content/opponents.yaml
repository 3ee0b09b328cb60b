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
  in_campaign: yes
  purse: 60
  min_stake: 10
  max_stake: 40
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
  in_campaign: yes
  purse: 80
  min_stake: 10
  max_stake: 40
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
  in_campaign: yes
  purse: 100
  min_stake: 10
  max_stake: 40
