"""What an opponent says on an occasion for which their author wrote nothing, by temperament."""

from django.utils.translation import gettext_noop

FALLBACKS: dict[str, dict[str, tuple[str, ...]]] = {
    "cautious": {
        "greeting": (
            gettext_noop("Let us take this slowly."),
            gettext_noop("I have checked the table. It seems safe."),
        ),
        "rematch": (
            gettext_noop("Another? Very well, but nothing wild."),
            gettext_noop("Once more, now that I know where the exits are."),
        ),
        "losing_streak": (
            gettext_noop("I keep losing to you. Clearly I have been too daring."),
            gettext_noop("I was afraid this would become a pattern."),
        ),
        "winning_streak": (
            gettext_noop("All this winning makes me nervous."),
            gettext_noop("Care has served me well against you so far."),
        ),
        "last_credits": (
            gettext_noop("Everything I have. This is not like me at all."),
            gettext_noop("My last credits. I promised myself I would never do this."),
        ),
        "cleaned_out": (
            gettext_noop("I knew it. I always knew it."),
            gettext_noop("And that was the emergency fund."),
        ),
        "own_bust": (
            gettext_noop("This is exactly what I worry about."),
            gettext_noop("Me, of all players!"),
        ),
        "player_bust": (
            gettext_noop("That is why I like to stop early."),
            gettext_noop("I could hardly bear to watch."),
        ),
        "own_rescue": (
            gettext_noop("Much too close. Never again."),
            gettext_noop("Back under the limit, and badly shaken."),
        ),
        "player_rescue": (
            gettext_noop("How can you live like that?"),
            gettext_noop("You got back, but think what might have happened."),
        ),
        "own_twenty": (
            gettext_noop("Twenty. I feel almost safe."),
            gettext_noop("At last, a total I need not fret over."),
        ),
        "player_twenty": (
            gettext_noop("Oh dear. Being sensible will not be enough."),
            gettext_noop("Twenty. You are going to make me take a risk."),
        ),
        "player_yellow": (
            gettext_noop("Are those things quite safe?"),
            gettext_noop("I never trust a card that needs explaining."),
        ),
        "own_yellow": (
            gettext_noop("I read the instructions twice first."),
            gettext_noop("Yellow. Stand well back, please."),
        ),
        "tie": (
            gettext_noop("A tie. Nobody got hurt."),
            gettext_noop("No gain, no loss. I could get used to that."),
        ),
        "own_match_point": (
            gettext_noop("One more set. I am celebrating nothing yet."),
            gettext_noop("Two won. Now is the time to be really careful."),
        ),
        "player_match_point": (
            gettext_noop("I did plan for this. The plan was to worry."),
            gettext_noop("You need one more. I shall not be rushed."),
        ),
        "decider": (
            gettext_noop("Two all. I had hoped to avoid excitement."),
            gettext_noop("Everything on one set? How irresponsible."),
        ),
        "winning": (
            gettext_noop("Safely home."),
            gettext_noop("Dull, they call me. Dull and victorious."),
        ),
        "losing": (
            gettext_noop("I lost, but I like to think I lost prudently."),
            gettext_noop("Well played. I did have my doubts about sitting down."),
        ),
    },
    "reckless": {
        "greeting": (
            gettext_noop("Deal! We can think afterwards."),
            gettext_noop("I hope you like it fast."),
        ),
        "rematch": (
            gettext_noop("Again! Why did we even stop?"),
            gettext_noop("Yes, yes, another. Skip the shuffle if you like."),
        ),
        "losing_streak": (
            gettext_noop("I see the problem. I have not been bold enough."),
            gettext_noop("All those losses mean I am due."),
        ),
        "winning_streak": (
            gettext_noop("I am on a roll, and I do not do brakes."),
            gettext_noop("Still chasing me? Good, keep up!"),
        ),
        "last_credits": (
            gettext_noop("The lot! What else is it for?"),
            gettext_noop("Last credits. Now it gets interesting."),
        ),
        "cleaned_out": (
            gettext_noop("Gone! And what a way to go."),
            gettext_noop("All of it? Ha! I never did like half measures."),
        ),
        "own_bust": (
            gettext_noop("Worth it."),
            gettext_noop("Twenty is set far too low, if you ask me."),
        ),
        "player_bust": (
            gettext_noop("That's the spirit!"),
            gettext_noop("Glorious. I could not have crashed it better."),
        ),
        "own_rescue": (
            gettext_noop("Over the edge and back. Best way to travel."),
            gettext_noop("You thought I was done! So did I!"),
        ),
        "player_rescue": (
            gettext_noop("Fun out there past twenty, isn't it?"),
            gettext_noop("Ooh, a daredevil. We should get along."),
        ),
        "own_twenty": (
            gettext_noop("Twenty! I almost want another card anyway."),
            gettext_noop("And they tell me to slow down."),
        ),
        "player_twenty": (
            gettext_noop("Good. Now I have an excuse."),
            gettext_noop("Twenty? Out of my way, I'm coming after it."),
        ),
        "player_yellow": (
            gettext_noop("Yes! Bring out the dangerous ones!"),
            gettext_noop("Yellow! Now it's a party."),
        ),
        "own_yellow": (
            gettext_noop("Let's see what this sets off."),
            gettext_noop("Yellow card, coming through!"),
        ),
        "tie": (
            gettext_noop("A tie? I would rather have exploded."),
            gettext_noop("Nobody won? Quick, deal before I get bored."),
        ),
        "own_match_point": (
            gettext_noop("One more, and I am not tiptoeing there."),
            gettext_noop("Two sets! Faster!"),
        ),
        "player_match_point": (
            gettext_noop("No point being careful now. Lovely."),
            gettext_noop("Right on the brink, just where I like it."),
        ),
        "decider": (
            gettext_noop("Two all! Why can't they all start like this?"),
            gettext_noop("One set for everything. My kind of sum."),
        ),
        "winning": (
            gettext_noop("Never a doubt! Never a plan, either."),
            gettext_noop("Let that be a lesson to sensible people."),
        ),
        "losing": (
            gettext_noop("Down in flames, and I would do it all again."),
            gettext_noop("You got me. I blame a moment of caution."),
        ),
    },
    "miserly": {
        "greeting": (
            gettext_noop("Try not to wear out the cards."),
            gettext_noop("I will play, but I am not giving anything away."),
        ),
        "rematch": (
            gettext_noop("Another? Well, the table is already in use."),
            gettext_noop("Again, provided we reuse the same deck."),
        ),
        "losing_streak": (
            gettext_noop("You have had quite enough out of me."),
            gettext_noop("All these wins of yours. I want them back."),
        ),
        "winning_streak": (
            gettext_noop("I am building a nice little collection of your defeats."),
            gettext_noop("I have kept every one of those wins, you know."),
        ),
        "last_credits": (
            gettext_noop("My last credits. I know each of them by name."),
            gettext_noop("That is all there is. Do not breathe on it."),
        ),
        "cleaned_out": (
            gettext_noop("My savings! My lovely savings!"),
            gettext_noop("Could I just hold one of them for a moment?"),
        ),
        "own_bust": (
            gettext_noop("A whole set, thrown away."),
            gettext_noop("For once, I have too much of something."),
        ),
        "player_bust": (
            gettext_noop("Such extravagance."),
            gettext_noop("A free set? I will take it."),
        ),
        "own_rescue": (
            gettext_noop("That card was practically new."),
            gettext_noop("Saved, but at what a price."),
        ),
        "player_rescue": (
            gettext_noop("You spend cards as if they were meant for it."),
            gettext_noop("A rescue, yes, but think of the cost."),
        ),
        "own_twenty": (
            gettext_noop("Twenty, and not a point wasted."),
            gettext_noop("All twenty are mine, and I am keeping them."),
        ),
        "player_twenty": (
            gettext_noop("This could get expensive."),
            gettext_noop("Twenty, all for yourself? Greedy."),
        ),
        "player_yellow": (
            gettext_noop("A yellow, and you just used it? Like that?"),
            gettext_noop("I would have kept that in its wrapper."),
        ),
        "own_yellow": (
            gettext_noop("Goodbye, my beauty."),
            gettext_noop("I had hoped to leave that to someone in my will."),
        ),
        "tie": (
            gettext_noop("A whole set, and nothing to show for it."),
            gettext_noop("A tie. Is there a refund?"),
        ),
        "own_match_point": (
            gettext_noop("Two put away. I do like a full collection."),
            gettext_noop("One more, as cheaply as possible."),
        ),
        "player_match_point": (
            gettext_noop("Two sets you have had. Is that not plenty?"),
            gettext_noop("I begrudge you both of those."),
        ),
        "decider": (
            gettext_noop("Two each. I may have to splash out."),
            gettext_noop("One set left, and I am not sharing it."),
        ),
        "winning": (
            gettext_noop("Mine. What a lovely word."),
            gettext_noop("I shall make this win last for years."),
        ),
        "losing": (
            gettext_noop("Take the match, then. Look after it."),
            gettext_noop("I would congratulate you, but I am saving that."),
        ),
    },
    "erratic": {
        "greeting": (
            gettext_noop("I have a system. Several, in fact."),
            gettext_noop("I wonder how I shall play this time."),
        ),
        "rematch": (
            gettext_noop("Again! Forget everything you know about me. I have."),
            gettext_noop("Good, I have just thought of a much better method."),
        ),
        "losing_streak": (
            gettext_noop("None of my systems work on you. Time for a new one."),
            gettext_noop("I keep losing, but never for the same reason."),
        ),
        "winning_streak": (
            gettext_noop("Something is working. I wish I knew which thing."),
            gettext_noop("All these wins! I had better change everything."),
        ),
        "last_credits": (
            gettext_noop("All my credits. It seemed wise a second ago."),
            gettext_noop("The whole purse, on a theory I have only just had."),
        ),
        "cleaned_out": (
            gettext_noop("But the diagram was so convincing!"),
            gettext_noop("Nothing left. Which system was that?"),
        ),
        "own_bust": (
            gettext_noop("Right, that theory is finished."),
            gettext_noop("Interesting! Wrong, but interesting."),
        ),
        "player_bust": (
            gettext_noop("I used to play that way. Earlier today, I think."),
            gettext_noop("Over twenty! Is that a system? May I borrow it?"),
        ),
        "own_rescue": (
            gettext_noop("Up, then down. I do like to try both."),
            gettext_noop("I have changed my mind about going bust."),
        ),
        "player_rescue": (
            gettext_noop("Over, then not over? You are as bad as I am."),
            gettext_noop("A sudden reversal. I approve of those."),
        ),
        "own_twenty": (
            gettext_noop("Twenty! I shall play like this for ever, or until next set."),
            gettext_noop("It worked! What was it?"),
        ),
        "player_twenty": (
            gettext_noop("Twenty. This calls for plan, let me see, Q."),
            gettext_noop("That upsets all of my theories but two."),
        ),
        "player_yellow": (
            gettext_noop("Yellow! That gives me an idea. No, it has gone."),
            gettext_noop("Ooh. I am going to base my whole game on that."),
        ),
        "own_yellow": (
            gettext_noop("It felt like a yellow sort of moment."),
            gettext_noop("I did not see that coming either."),
        ),
        "tie": (
            gettext_noop("The same total? One of us is being predictable."),
            gettext_noop("A tie. I shall take it as a sign, of something."),
        ),
        "own_match_point": (
            gettext_noop("One to go. The perfect time to experiment."),
            gettext_noop("Two sets, and I could not tell you how."),
        ),
        "player_match_point": (
            gettext_noop("You need one more, but you have not met my next system."),
            gettext_noop("Very well. From now on, the opposite."),
        ),
        "decider": (
            gettext_noop("Two all. Bold or careful? Ask me in a moment."),
            gettext_noop("The last set! Which of me shall play it?"),
        ),
        "winning": (
            gettext_noop("Exactly as one of my plans predicted."),
            gettext_noop("I won! I shall never play that way again."),
        ),
        "losing": (
            gettext_noop("Right systems, wrong order."),
            gettext_noop("Well played. You were very confusing, and I should know."),
        ),
    },
    "steady": {
        "greeting": (
            gettext_noop("Ready when you are."),
            gettext_noop("Good. I was hoping for a proper game."),
        ),
        "rematch": (
            gettext_noop("Once more, with pleasure."),
            gettext_noop("Same opponent, fresh deck. That suits me."),
        ),
        "losing_streak": (
            gettext_noop("You have had the better of me lately. I have been studying."),
            gettext_noop("Your run has been a good one. I mean to end it."),
        ),
        "winning_streak": (
            gettext_noop("The last few were mine. This one belongs to nobody yet."),
            gettext_noop("You keep coming back. I respect that."),
        ),
        "last_credits": (
            gettext_noop("Everything I have. It will not change how I play."),
            gettext_noop("My last credits. The cards do not know that."),
        ),
        "cleaned_out": (
            gettext_noop("That is the last of it, and fairly won."),
            gettext_noop("Empty. Well, I knew it could happen."),
        ),
        "own_bust": (
            gettext_noop("Over. The deck gets a say too."),
            gettext_noop("That set is yours. On we go."),
        ),
        "player_bust": (
            gettext_noop("Hard luck. It comes to all of us."),
            gettext_noop("Over twenty. I will take it, without gloating."),
        ),
        "own_rescue": (
            gettext_noop("Back within bounds."),
            gettext_noop("That is what a side deck is for."),
        ),
        "player_rescue": (
            gettext_noop("Coolly done."),
            gettext_noop("I thought I had you. I will not assume again."),
        ),
        "own_twenty": (
            gettext_noop("Twenty. Over to you."),
            gettext_noop("I can ask no more of a set than that."),
        ),
        "player_twenty": (
            gettext_noop("A fine twenty. I have work to do."),
            gettext_noop("Well, now I know what to aim for."),
        ),
        "player_yellow": (
            gettext_noop("A yellow. That bears thinking about."),
            gettext_noop("So you brought one of those."),
        ),
        "own_yellow": (
            gettext_noop("The right tool, I think."),
            gettext_noop("Yellow, and not on a whim."),
        ),
        "tie": (
            gettext_noop("Nothing between us."),
            gettext_noop("Level. We shall have to ask the deck again."),
        ),
        "own_match_point": (
            gettext_noop("That is two. The third is the one that matters."),
            gettext_noop("One set away, and no change of plan."),
        ),
        "player_match_point": (
            gettext_noop("Two to you. You will have to earn the last."),
            gettext_noop("I am behind, but I am not finished."),
        ),
        "decider": (
            gettext_noop("Two sets all. As it should be."),
            gettext_noop("One set to settle it. Play well."),
        ),
        "winning": (
            gettext_noop("My match. Thank you for the game."),
            gettext_noop("That one went my way. The next may not."),
        ),
        "losing": (
            gettext_noop("Your match, and no excuses."),
            gettext_noop("Well won. I should like another try some time."),
        ),
    },
}
