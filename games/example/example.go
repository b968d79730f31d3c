// Package example is Prizes, a small game of sealed bids after Merrill Flood's
// Goofspiel, kept as the pattern for a new game.
package example

import (
	"embed"
	"math/rand/v2"
	"slices"

	"facedown/games"
	"facedown/games/search"
	"facedown/games/words"
)

const rounds = 5

// cards is everyone's first hand, and also the prizes.
var cards = []int{1, 2, 3, 4, 5}

//go:embed words
var files embed.FS

var catalogue = words.Load(files)

// Game describes Prizes to a host.
func Game() games.Game {
	return catalogue.Game(func(w *words.Voice) games.Game {
		return games.Game{
			ID: "prizes", Name: w.Plain("name"), Pitch: w.Plain("pitch"), Credit: w.Plain("credit"),
			Min: 2, Max: 4, New: deal, Load: games.FromJSON[state],
			Rules:   []games.Page{{Title: w.Plain("rules.title"), Body: w.Say("rules.body")}},
			Figures: []games.Figure{{Name: "prizes lost to a tie", Share: true, Of: ties}},
		}
	})
}

func ties(end games.State) (tied, prizes float64) {
	s, _ := end.(*state)
	for _, r := range s.Rounds {
		if r.Winner == games.Everyone {
			tied++
		}
	}
	return tied, rounds
}

type state struct {
	Prizes []int   `json:"prizes"` // by round; those still to come are the secret
	Hands  [][]int `json:"hands"`
	Points []int   `json:"points"`
	Rounds []round `json:"rounds"` // those played

	Diary    search.Diary `json:"diary"`
	language games.Language
}

// round is one reveal, in the state and in the record.
type round struct {
	Prize  int        `json:"prize"`
	Bids   []int      `json:"bids"`
	Winner games.Seat `json:"winner"` // Everyone, if the highest bids tied
}

func (round) Kind() string { return "round" }

func deal(setup games.Setup, chance *rand.Rand) games.State {
	s := &state{Prizes: games.Shuffled(cards, chance), Points: make([]int, setup.Players)}
	for range setup.Players {
		s.Hands = append(s.Hands, slices.Clone(cards))
	}
	s.Diary = search.NewDiary(s)
	return s
}

func (s *state) Waiting() []games.Seat {
	if len(s.Rounds) == rounds {
		return nil
	}
	return games.Seats(len(s.Hands))
}

func (s *state) Secret() bool                { return true }
func (s *state) Forced(seat games.Seat) bool { return len(s.Hands[seat]) == 1 }

func (s *state) Apply(moves games.Moves, chance *rand.Rand) []games.Event {
	s.Diary.Note(moves, chance)
	r, high := round{Prize: s.Prizes[len(s.Rounds)]}, 0
	for _, seat := range s.Waiting() {
		bid := moves[seat][0]
		r.Bids = append(r.Bids, bid)
		s.Hands[seat] = games.Without(s.Hands[seat], bid)
		if bid > high {
			r.Winner, high = seat, bid
		} else if bid == high {
			r.Winner = games.Everyone
		}
	}
	if r.Winner != games.Everyone {
		s.Points[r.Winner] += r.Prize
	}
	s.Rounds = append(s.Rounds, r)
	return []games.Event{r}
}

func (s *state) Ranks() []int        { return games.RankBy(s.Points) }
func (s *state) Recap() []games.Page { return s.Diary.Recap(games.FromJSON[state], s.language) }

func (s *state) In(language games.Language) games.State {
	said := *s
	said.language = language
	return &said
}
