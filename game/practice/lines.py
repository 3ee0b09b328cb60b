"""What the practice opponents say at the table, by occasion."""

from django.utils.translation import gettext_noop

LINES: dict[str, dict[str, tuple[str, ...]]] = {
    "beginner": {
        "greeting": (gettext_noop("I've read nearly all of the leaflet!"),),
        "rematch": (
            gettext_noop("Oh good, another. I think I'm getting the hang of shuffling."),
            gettext_noop("Do we swap seats, or is that a different game?"),
        ),
        "losing_streak": (
            gettext_noop("Is there a page about winning? Mine might have fallen out."),
        ),
        "winning_streak": (gettext_noop("I keep winning. Am I doing something wrong?"),),
        "own_bust": (
            gettext_noop("More than twenty! Is that extra good? Oh."),
            gettext_noop("The leaflet did mention that."),
        ),
        "player_bust": (
            gettext_noop("Oh! I know this one! That's called a bust!"),
            gettext_noop("Sorry. Do I say sorry? I feel I should."),
        ),
        "own_rescue": (gettext_noop("It went back down! They can go down!"),),
        "player_rescue": (gettext_noop("Wait, you're allowed to come back?"),),
        "own_twenty": (
            gettext_noop("Twenty! That's the one from the picture!"),
            gettext_noop("I got it! Nobody bump the table!"),
        ),
        "player_twenty": (
            gettext_noop("Ooh, you got the good one."),
            gettext_noop("How did you do that? Slowly, so I can write it down."),
        ),
        "player_yellow": (gettext_noop("Is that one from another game?"),),
        "own_yellow": (gettext_noop("I've been dying to find out what that does."),),
        "tie": (gettext_noop("We got the same! Do we both win?"),),
        "own_match_point": (gettext_noop("That's two. How many do I need? Only three?"),),
        "player_match_point": (gettext_noop("You've got two already? Is it nearly over?"),),
        "decider": (gettext_noop("Two each! My hands have gone all funny."),),
        "winning": (
            gettext_noop("That's it? I have to call my mum."),
            gettext_noop("I'd tell you how I did it, if I knew."),
        ),
        "losing": (
            gettext_noop("I came second! That's not bad, is it?"),
            gettext_noop("That was fun. Which part did I lose it in?"),
        ),
    },
    "amateur": {
        "greeting": (
            gettext_noop("Cargo's late, so I'm all yours."),
            gettext_noop("I've played in every port on the run. Won in a couple, too."),
        ),
        "rematch": (
            gettext_noop("Go on, they haven't even found the fuel hose yet."),
            gettext_noop("One more. I'll tell the tower it was engine trouble."),
            gettext_noop("Same again? I'll only miss a launch window."),
        ),
        "losing_streak": (
            gettext_noop("I've had longer bad runs, but they had scenery."),
            gettext_noop("Right. This time I'm using the checklist."),
        ),
        "winning_streak": (
            gettext_noop("Look at me, on a run! The crew will never believe it."),
            gettext_noop("I keep beating you. Must be the local gravity."),
        ),
        "own_bust": (
            gettext_noop("Missed my exit."),
            gettext_noop("And that's why the navicomputer does the sums."),
            gettext_noop("It looked smaller on approach."),
        ),
        "player_bust": (
            gettext_noop("Oh, I've been there. I've got a regular berth there."),
            gettext_noop("Came in a bit hot, didn't you?"),
            gettext_noop("Nice to see it from the outside for once."),
        ),
        "own_rescue": (
            gettext_noop("Retro thrusters! Knew they were there for something."),
            gettext_noop("Back in the lane. Nobody log that."),
        ),
        "player_rescue": (
            gettext_noop("Good save. I'd have clipped the tower."),
            gettext_noop("And there I was, ringing the salvage yard."),
        ),
        "own_twenty": (
            gettext_noop("Twenty! Hang on, let me count it again. Yes!"),
            gettext_noop("Docked, first try."),
            gettext_noop("That's going in the ship's log, underlined."),
        ),
        "player_twenty": (
            gettext_noop("You've taken my parking spot."),
            gettext_noop("Twenty. Well, I've flown through worse weather."),
            gettext_noop("I don't suppose you'd like to recount?"),
        ),
        "player_yellow": (
            gettext_noop("A yellow. I hauled a crate of those once and never looked."),
            gettext_noop("Uh-oh. That's the colour my dashboard goes."),
        ),
        "own_yellow": (
            gettext_noop("Picked that up in a duty-free. Hope I did it right."),
            gettext_noop("Let's see what the yellow button does."),
        ),
        "tie": (
            gettext_noop("Same total. Formation flying!"),
            gettext_noop("Well, that was a round trip."),
        ),
        "own_match_point": (
            gettext_noop("One more jump and I'm home."),
            gettext_noop("Two sets! This is usually where I drop something."),
        ),
        "player_match_point": (
            gettext_noop("That's my fuel light coming on."),
            gettext_noop("One more of those and I'm being towed home."),
        ),
        "decider": (
            gettext_noop("Two all. If the dockmaster calls, I'm out."),
            gettext_noop("Last leg, and we're nose to nose."),
        ),
        "winning": (
            gettext_noop("A win! That'll keep me going for three systems."),
            gettext_noop("Arrived on time, for once in my life."),
            gettext_noop("I'm going to be unbearable on the comms tonight."),
        ),
        "losing": (
            gettext_noop("Ah well. The ship still likes me."),
            gettext_noop("I'll work out what went wrong somewhere around the next moon."),
            gettext_noop("Good game. I'm telling the crew it was a draw."),
        ),
    },
    "regular": {
        "greeting": (gettext_noop("Evening. It's always evening in here."),),
        "rematch": (
            gettext_noop("Same again, as I say to the barman."),
            gettext_noop("I wasn't going anywhere. Ask anyone."),
        ),
        "losing_streak": (gettext_noop("People are starting to think this is your table."),),
        "winning_streak": (gettext_noop("They'll be naming that seat after you."),),
        "own_bust": (
            gettext_noop("That's my one for the week."),
            gettext_noop("I was listening to the next table. Good story, too."),
        ),
        "player_bust": (
            gettext_noop("Everyone does that here. There's a dent where they bang their head."),
            gettext_noop("Spilled a bit, there."),
        ),
        "own_rescue": (gettext_noop("Out by the back door. I know where they all are."),),
        "player_rescue": (gettext_noop("Thought they'd thrown you out, and here you are again."),),
        "own_twenty": (
            gettext_noop("Twenty. My usual."),
            gettext_noop("Full to the brim, and not a drop on the table."),
        ),
        "player_twenty": (
            gettext_noop("Twenty? And I'd just got comfortable."),
            gettext_noop("Keep it down, they'll all want one."),
        ),
        "player_yellow": (gettext_noop("We don't see many of those midweek."),),
        "own_yellow": (gettext_noop("Somebody left that behind the bar years ago."),),
        "tie": (gettext_noop("Call that one on the house."),),
        "own_match_point": (gettext_noop("Last orders, friend."),),
        "player_match_point": (gettext_noop("Steady on. I have to show my face here tomorrow."),),
        "decider": (gettext_noop("Two all. Even the barman's stopped wiping."),),
        "winning": (
            gettext_noop("Home advantage. I practically get my post here."),
            gettext_noop("That's another notch under the table."),
        ),
        "losing": (
            gettext_noop("Not bad. Come in every night for ten years and you'll fit right in."),
            gettext_noop("I'll be hearing about this until closing."),
        ),
    },
    "expert": {
        "greeting": (gettext_noop("Do excuse me if my lips move. It's only arithmetic."),),
        "rematch": (
            gettext_noop("By all means. I have been making notes on you."),
            gettext_noop("Forty fresh cards, and I know each of them personally."),
        ),
        "losing_streak": (
            gettext_noop("I appear to have underestimated you more than once. How novel."),
        ),
        "winning_streak": (
            gettext_noop("You have a pattern, you know. I should hate to spoil it."),
        ),
        "own_bust": (
            gettext_noop("One knows the odds, and they bite regardless."),
            gettext_noop("How vulgar of the deck."),
        ),
        "player_bust": (
            gettext_noop("I could tell you the chances of that, but it would not help."),
            gettext_noop("I winced. Professional courtesy."),
        ),
        "own_rescue": (gettext_noop("One always notes the exits."),),
        "player_rescue": (gettext_noop("Deft. I had already counted that set."),),
        "own_twenty": (
            gettext_noop("Twenty. I do like a round figure."),
            gettext_noop("I shall stop there, and admire my cuffs."),
        ),
        "player_twenty": (
            gettext_noop("That narrows my options rather rudely."),
            gettext_noop("Twenty. Let me see who is left in the deck."),
        ),
        "player_yellow": (gettext_noop("Ah, you have brought the good silver. Gold, rather."),),
        "own_yellow": (gettext_noop("A small professional indulgence."),),
        "tie": (gettext_noop("All that calculation, and no remainder."),),
        "own_match_point": (gettext_noop("One more. You will hardly feel it."),),
        "player_match_point": (gettext_noop("Two sets. I shall stop being sociable now."),),
        "decider": (gettext_noop("Two all. And to think I am doing this for nothing."),),
        "winning": (
            gettext_noop("A few small edges, laid end to end."),
            gettext_noop("Charming. We must do it for money some day."),
        ),
        "losing": (
            gettext_noop("I counted everything except you."),
            gettext_noop("How fortunate that none of my clients were watching."),
        ),
    },
    "master": {
        "greeting": (gettext_noop("There is no hurry. There are only forty cards."),),
        "rematch": (
            gettext_noop("The deck has forgotten the last match. Let us do the same."),
            gettext_noop("Again, gladly. I have not finished looking at this game."),
        ),
        "losing_streak": (gettext_noop("You have been winning. I have been enjoying how."),),
        "winning_streak": (gettext_noop("Do not judge your play by my results."),),
        "own_bust": (
            gettext_noop("A sound road may still end in a river."),
            gettext_noop("It was always possible. Now it has happened."),
        ),
        "player_bust": (
            gettext_noop("Ask whether the choice was good. The card is not your doing."),
            gettext_noop("Let that set go. It has already let go of you."),
        ),
        "own_rescue": (gettext_noop("Over twenty is only a place one passes through."),),
        "player_rescue": (gettext_noop("Good. You did not mistake trouble for the end."),),
        "own_twenty": (
            gettext_noop("Twenty. Nothing to add."),
            gettext_noop("My part is done. I shall enjoy watching yours."),
        ),
        "player_twenty": (
            gettext_noop("Twenty. You have made my choices very simple."),
            gettext_noop("A narrow way is still a way."),
        ),
        "player_yellow": (gettext_noop("An interesting card. It asks when, more than what."),),
        "own_yellow": (gettext_noop("This seemed to be its moment."),),
        "tie": (gettext_noop("The same answer, from two sides of the table."),),
        "own_match_point": (
            gettext_noop("Two sets. I shall play the next as if it were the first."),
        ),
        "player_match_point": (gettext_noop("You need one. I need only the next good move."),),
        "decider": (gettext_noop("Two each. Now the whole game fits in one set."),),
        "winning": (
            gettext_noop("Many small choices, and a little weather."),
            gettext_noop("Thank you. There was something to see in that one."),
        ),
        "losing": (
            gettext_noop("The match is yours, and I am content with it."),
            gettext_noop("Good. I should be sorry if this game could be finished."),
        ),
    },
    "classic": {
        "greeting": (gettext_noop("Dealer unit ready. No updates have been installed."),),
        "rematch": (
            gettext_noop("Returning to page one."),
            gettext_noop("New match, same procedure. It is a short book."),
        ),
        "losing_streak": (
            gettext_noop("Repeated losses logged. Method will remain exactly the same."),
        ),
        "winning_streak": (gettext_noop("The traditional method continues to be traditional."),),
        "own_bust": (
            gettext_noop("Bust, in full accordance with the instructions."),
            gettext_noop("The book says this happens. It does not say why."),
        ),
        "player_bust": (
            gettext_noop("Over twenty. See chapter two, Regret."),
            gettext_noop("Players have been doing that since I was in warranty."),
        ),
        "own_rescue": (gettext_noop("Over twenty: come back down. One of my favourite pages."),),
        "player_rescue": (gettext_noop("A textbook recovery. I have the textbook."),),
        "own_twenty": (
            gettext_noop("Twenty. Stand. They do not write rules like that any more."),
            gettext_noop("Twenty, just as in the illustration."),
        ),
        "player_twenty": (
            gettext_noop("You have twenty. The book advises carrying on bravely."),
            gettext_noop("Consulting index. Twenty, opponent's: see Oh Dear."),
        ),
        "player_yellow": (gettext_noop("Yellow cards are covered in the second edition."),),
        "own_yellow": (gettext_noop("Yellow card played. I still think of them as new."),),
        "tie": (gettext_noop("Tied set. It counts for nobody, as it always has."),),
        "own_match_point": (gettext_noop("Two sets. Turning to the final chapter."),),
        "player_match_point": (gettext_noop("You have two sets. This page is rather worn."),),
        "decider": (gettext_noop("Two sets each. A classic, if I may say so."),),
        "winning": (
            gettext_noop("Match won. Vintage parts, vintage result."),
            gettext_noop("It worked on Taris, and it works today."),
        ),
        "losing": (
            gettext_noop("Match lost, in the time-honoured manner."),
            gettext_noop("I suspect that you have read the book too."),
        ),
    },
}
