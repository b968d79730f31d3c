// Package example is Prizes, a small game of sealed bids after Merrill Flood's
// Goofspiel, kept as the pattern for a new game. It touches only package games.
package example

import (
	"math/rand/v2"
	"slices"

	"facedown/games"
)

const rounds = 5 // and as many prizes, and cards in a hand

// Game describes Prizes to a host.
func Game() games.Game {
	return games.Game{
		ID: "prizes", Name: "Prizes", Pitch: "Five cards, five prizes: outbid your friends, but only just.",
		Credit: "after Goofspiel by Merrill Flood", Min: 2, Max: 4, New: deal, Load: games.FromJSON[state],
		Rules: []games.Page{{Title: "How to play", Body: "Prizes of 1 to 5 points come up in a random order. " +
			"For each, spend one of your cards 1 to 5 in secret. The highest wins it, unless that is a tie."}},
	}
}

type state struct {
	Prizes []int   `json:"prizes"` // by round; those still to come are the secret
	Hands  [][]int `json:"hands"`
	Points []int   `json:"points"`
	Rounds []round `json:"rounds"` // those played
}

// round is one reveal, in the state and in the record.
type round struct {
	Prize  int        `json:"prize"`
	Bids   []int      `json:"bids"`
	Winner games.Seat `json:"winner"` // Everyone, if the highest bids tied
}

func (round) Kind() string { return "round" }

func (r round) story() games.Text {
	if r.Winner == games.Everyone {
		return games.Say("The bids were %s. It is a tie at the top: nobody wins the prize of %d.", games.List(r.Bids), r.Prize)
	}
	return games.Say("The bids were %s. %v bid highest and wins **%s**.", games.List(r.Bids), r.Winner, games.Count(r.Prize, "point"))
}

func deal(setup games.Setup, chance *rand.Rand) games.State {
	s := &state{Prizes: []int{1, 2, 3, 4, 5}, Points: make([]int, setup.Players)}
	for range setup.Players {
		s.Hands = append(s.Hands, slices.Clone(s.Prizes))
	}
	chance.Shuffle(rounds, func(i, j int) { s.Prizes[i], s.Prizes[j] = s.Prizes[j], s.Prizes[i] })
	return s
}

func (s *state) Waiting() []games.Seat {
	if len(s.Rounds) == rounds {
		return nil
	}
	return []games.Seat{0, 1, 2, 3}[:len(s.Hands)]
}

func (s *state) Secret() bool                { return true }
func (s *state) Forced(seat games.Seat) bool { return len(s.Hands[seat]) == 1 }

func (s *state) Apply(moves games.Moves, _ *rand.Rand) []games.Event {
	r, high := round{Prize: s.Prizes[len(s.Rounds)]}, 0
	for _, seat := range s.Waiting() {
		bid := moves[seat][0]
		r.Bids = append(r.Bids, bid)
		s.Hands[seat] = slices.DeleteFunc(s.Hands[seat], func(card int) bool { return card == bid })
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

func (s *state) Ranks() []int {
	return games.Rank(len(s.Points), func(a, b games.Seat) int { return s.Points[a] - s.Points[b] })
}

func (s *state) Recap() []games.Page {
	best := slices.MaxFunc(s.Rounds, func(a, b round) int { return a.Prize - b.Prize })
	return []games.Page{{Title: "The biggest prize", Body: best.story()}}
}

// view starts empty and is given copies of what its seat may know.
type view struct {
	played       int
	story        games.Text
	prize        int // the one that is face up
	hand, points []int
}

func (s *state) View(seat games.Seat) games.View {
	v := view{played: len(s.Rounds), story: "Win the most points.", points: slices.Clone(s.Points)}
	if v.played > 0 {
		v.story = s.Rounds[v.played-1].story()
	}
	if v.played < rounds {
		v.prize = s.Prizes[v.played]
	}
	if seat >= 0 {
		v.hand = slices.Clone(s.Hands[seat])
	}
	return v
}

func (v view) Ask(draft games.Move) *games.Step {
	if len(draft) > 0 || len(v.hand) == 0 {
		return nil
	}
	step := &games.Step{Prompt: games.Say("Bid a card for %s. Win or lose, it is spent.", games.Count(v.prize, "point"))}
	for _, card := range v.hand {
		step.Choices = append(step.Choices, games.Choice{Pick: card, Label: games.Say("%d", card)})
	}
	return step
}

func (v view) Describe(move games.Move) games.Text { return games.Say("the %d", move[0]) }

func (v view) Scene() games.Scene {
	scene := games.Scene{Chapter: v.played, Story: v.story, Phase: games.Say("A prize of %d", v.prize)}
	for seat, points := range v.points {
		scene.Scores = append(scene.Scores, games.Count(points, "point"))
		scene.Position = games.Lines(scene.Position, games.Say("%v: %s", games.Seat(seat), scene.Scores[seat]))
	}
	if v.played == rounds {
		scene.Phase, scene.Position = "The last cards played themselves", ""
	}
	return scene
}

// Choose bids about what the prize is worth, at every level.
func (v view) Choose(_ games.Level, rng *rand.Rand) games.Move {
	i, _ := slices.BinarySearch(v.hand, v.prize-1+rng.IntN(3))
	return games.Move{v.hand[min(i, len(v.hand)-1)]}
}

func (v view) Hint(rng *rand.Rand) (games.Move, games.Text) {
	return v.Choose(games.Hard, rng), "Bid about what the prize is worth."
}
