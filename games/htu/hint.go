package htu

import (
	"math"
	"math/rand/v2"

	"facedown/games"
)

// Hint says what Hard's choice is after, the facts that bear on it, and the odds.
func (v *view) Hint(rng *rand.Rand) (games.Move, games.Text) {
	seat, _ := v.mover()
	choice, odds := v.hardChoice(seat, hardBatches, rng)
	if v.Forced(seat) {
		return choice.move(), "It is your last space."
	}
	return choice.move(), games.Say("%s. %s", v.reason(seat, choice), odds.words(choice))
}

func (v *view) reason(seat games.Seat, choice column) games.Text {
	p, open := play{v.drawn[seat], choice}, v.hand(seat).open
	high, count := p.Digit >= pileSize/2, v.betterLeft(seat)
	var aim games.Text
	switch {
	case choice == discard:
		aim = "Try your next card instead"
	case choice != open.highest():
		aim = games.Say("Keep %v open", open.highest())
	case open.spaces() > 1 && high:
		aim = games.Say("Take the sure %d", p.worth())
	case open.spaces() > 1:
		aim = games.Say("Fill %v now", choice)
	case high || v.lastRound():
		aim = games.Say("Stick with the %d", p.Digit)
	default:
		aim, count = "Save your discard for a later round", ""
	}
	return games.Join(": ", aim, games.Join(", and ", count, v.race(seat)))
}

// betterLeft counts the digits that beat the card in hand, unless that is left to memory.
func (v *view) betterLeft(seat games.Seat) games.Text {
	if v.Rules.Memory {
		return ""
	}
	d, left := v.drawn[seat], v.left(seat)
	switch better := left.above(d).count(); {
	case left.count() == 1:
		return games.Say("your last digit is %s", left.lowest().words())
	case better == 0:
		return games.Say("no digit that you have left beats %s", d.words())
	case better == left.count():
		return games.Say("every digit that you have left beats %s", d.words())
	case better == 1:
		return games.Say("1 of your %d digits left beats %s", left.count(), d.words())
	default:
		return games.Say("%d of your %d digits left beat %s", better, left.count(), d.words())
	}
}

// race names the rival with the best card so far in the column that is worth most.
func (v *view) race(seat games.Seat) games.Text {
	top, best, leader := v.Rules.Top, noDigit, seat
	for rival := range games.Seat(v.players()) {
		if d := v.grid(rival).at(top); rival != seat && d > best {
			best, leader = d, rival
		}
	}
	switch own := v.grid(seat).at(top); {
	case best == noDigit:
		return ""
	case own == noDigit:
		return games.Say("%v has %s in %v", leader, best.words(), top)
	case own > best:
		return games.Say("you lead in %v", top)
	case own == best:
		return games.Say("you are level with %v in %v", leader, top)
	default:
		return games.Say("%v is ahead in %v", leader, top)
	}
}

// words compares a choice with the next best.
func (o odds) words(choice column) games.Text {
	percent := func(c column) int { return int(math.Round(100 * o.chance(c))) }
	next := o.besides(choice).best().column
	switch {
	case percent(choice) == 0:
		return "A win is all but out of reach."
	case percent(next) == 100:
		return "You should win either way."
	case percent(next) >= percent(choice):
		return games.Say("It is a close call: you win about %d%% of games, as with %s.", percent(choice), next.option())
	case percent(choice) == 100:
		return games.Say("You should then win, against about %d%% of games with %s.", percent(next), next.option())
	default:
		return games.Say("You then win about %d%% of games, against %d%% with %s.", percent(choice), percent(next), next.option())
	}
}
