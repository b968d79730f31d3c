package games

// Daily is a game's challenge for one player. Game.New deals it from a Setup
// of one seat with the default options. All of its chance is in that deal, so
// everyone who is given the same seed has the same luck whatever they choose.
// Seat 0's scenes say "you", and hold no seat's mark.
type Daily struct {
	// Goal tells the player what Score measures.
	Goal Text
	// Legend, if its results have Marks, says what those mean.
	Legend Text
	// Result judges a finished challenge, in the language of the Game that it came from.
	Result func(end State) DailyResult
}

// DailyResult is how one player did in a challenge.
type DailyResult struct {
	// Score ranks those who played the same seed: higher is better.
	Score int
	// Par is the score that best play makes of the same seed. Best play does
	// not see ahead either, so a lucky guess can beat it.
	Par int
	// Page gives both, and what each choice cost. It gives the deal away.
	Page Page
	// Share is one line that tells how it went, and nothing about the deal.
	// A score may tell something, so it is not in it.
	Share Text
	// Marks, if set, grade the choices in a few symbols that are the same in every language.
	Marks Text
}

// Seating gives the game that a record of so many players was dealt by: for
// one player of a game with a Daily, a game that seats just one; else g itself.
func (g Game) Seating(players int) Game {
	if players == 1 && g.Daily != nil {
		g.Min, g.Max, g.Best = 1, 1, 1
	}
	return g
}
