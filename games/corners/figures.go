package corners

import (
	"facedown/games"
	"facedown/games/words"
)

// usualRounds is the median length of a game between Normal computers that no limit
// cuts short, by the number of players and then the size of a set.
var usualRounds = [games.MaxSeats + 1][games.MaxSeats + 1]int{
	3: {3: 8},
	4: {3: 4, 4: 14},
	5: {3: 3, 4: 9, 5: 21},
	6: {3: 2, 4: 6, 5: 19, 6: 27},
}

// minutes allows each round the time that its slowest player takes to read and tap.
func minutes(setup games.Setup) int {
	const reading, eachPlayer, paperBid = 12, 2, 10 // seconds
	seconds := reading + eachPlayer*setup.Players
	if setup.Options[styleOption] == paperStyle {
		seconds += paperBid
	}
	rounds := min(usualRounds[setup.Players][setOf(setup)], setup.Options.Int(roundsOption))
	return (rounds*seconds + 59) / 60
}

func figures(w *words.Voice) []games.Figure {
	return []games.Figure{
		{Name: "rounds a game", Label: w.Plain("report.rounds"), Of: measure((*state).length)},
		{Name: "games won by a set", Label: w.Plain("report.sets"), Share: true, Of: measure((*state).wonBySet)},
		{Name: "rounds in which nothing moves", Label: w.Plain("report.still"), Share: true, Of: measure((*state).stillRounds)},
		{Name: "bids that several match", Label: w.Plain("report.matched"), Share: true, Of: measure((*state).matchedBids)},
		{Name: "games that someone has to watch", Label: w.Plain("report.watchers"), Share: true, Of: measure((*state).hadWatchers)},
		{Name: "rounds that such a player watches", Label: w.Plain("report.watched"), Of: measure((*state).watched)},
	}
}

func measure(of func(*state) (total, count int)) func(games.State) (float64, float64) {
	return func(end games.State) (float64, float64) {
		s, _ := end.(*state)
		total, count := of(s)
		return float64(total), float64(count)
	}
}

func (s *state) length() (rounds, played int) { return len(s.Past), 1 }

func (s *state) wonBySet() (won, played int) {
	_, collected := s.position().collector()
	return oneIf(collected), 1
}

func (s *state) stillRounds() (still, rounds int) {
	return s.decidedBy(tieBelow) + s.decidedBy(allAbove), len(s.Past)
}

func (s *state) matchedBids() (matched, bids int) { return s.decidedBy(severalMatches), len(s.Past) }

func (s *state) hadWatchers() (watched, played int) {
	_, watchers := s.watched()
	return oneIf(watchers > 0), 1
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// decidedBy counts the rounds that ended in one way.
func (s *state) decidedBy(way verdict) int {
	var n int
	for _, r := range s.Past {
		verdict, _ := r.judge()
		n += oneIf(verdict == way)
	}
	return n
}

// watched counts the rounds sat out, and the players who sat out any.
func (s *state) watched() (rounds, watchers int) {
	for seat := range games.Seat(len(s.Hands)) {
		missed := len(s.Past) - lasted(s.Past, seat)
		rounds, watchers = rounds+missed, watchers+oneIf(missed > 0)
	}
	return rounds, watchers
}
