package example

import (
	"math/rand/v2"
	"slices"

	"facedown/games"
	"facedown/games/search"
	"facedown/games/words"
)

// view starts empty and is given copies of what its seat may know.
type view struct {
	seat     games.Seat // or Everyone, or Hindsight: both are negative
	language games.Language
	rounds   []round
	prize    int // the one that is face up
	hand     []int
	points   []int
}

func (s *state) View(seat games.Seat) games.View {
	v := view{seat: seat, rounds: slices.Clone(s.Rounds), points: slices.Clone(s.Points)}
	if len(s.Rounds) < rounds {
		v.prize = s.Prizes[len(s.Rounds)]
	}
	if seat >= 0 {
		v.hand = slices.Clone(s.Hands[seat])
	}
	return v
}

func (v view) In(language games.Language) games.View {
	v.language = language
	return v
}

// Picks alone says what is legal. Bids are sealed, so only a seat is asked: in
// an open move, Everyone is asked the same as the waiting seat.
func (v view) Picks(draft games.Move) []int {
	if len(draft) > 0 {
		return nil
	}
	return v.hand
}

func (v view) Ask(draft games.Move) *games.Step {
	w := catalogue.In(v.language)
	return games.Offer(w.Say("prompt", words.Arg("prize", v.prize)), v.Picks(draft), w.Number)
}

func (v view) Describe(move games.Move) games.Text {
	return catalogue.In(v.language).Say("card", words.N(move[0]))
}

func (v view) Scene() games.Scene {
	w := catalogue.In(v.language)
	scene := games.Scene{Chapter: len(v.rounds), Story: v.story(w), Phase: w.Say("phase.prize", words.N(v.prize))}
	for seat, points := range v.points {
		// Scores is needed once the game is over: one for each seat.
		scene.Scores = append(scene.Scores, w.Say("points", words.N(points)))
		scene.Position = games.Lines(scene.Position, w.Say("standing", words.Who(games.Seat(seat)), words.N(points)))
	}
	if len(v.rounds) == rounds {
		scene.Phase, scene.Position = w.Say("phase.over"), ""
	}
	return scene
}

func (v view) story(w *words.Voice) games.Text {
	if len(v.rounds) == 0 {
		return w.Say("story.start")
	}
	r := v.rounds[len(v.rounds)-1]
	bids, prize := words.Arg("bids", words.List(w, r.Bids)), words.Arg("prize", r.Prize)
	if r.Winner == games.Everyone {
		return w.Say("story.tied", bids, prize)
	}
	return w.Say("story.won", bids, prize, words.Who(r.Winner))
}

// Imagine works out every hand from the bids, and shuffles the prizes still to come.
func (v view) Imagine(rng *rand.Rand) games.State {
	s := &state{Rounds: slices.Clone(v.rounds), Points: slices.Clone(v.points)}
	s.Hands = slices.Repeat([][]int{cards}, len(v.points))
	for _, r := range v.rounds {
		s.Prizes = append(s.Prizes, r.Prize)
		for seat, bid := range r.Bids {
			s.Hands[seat] = games.Without(s.Hands[seat], bid)
		}
	}
	s.Prizes = append(s.Prizes, v.prize)
	s.Prizes = append(s.Prizes, games.Shuffled(games.Without(cards, s.Prizes...), rng)...)
	return s
}

func (v view) Choose(level games.Level, rng *rand.Rand) games.Move {
	return search.Choose(v, v.seat, level, rng)
}

func (v view) Hint(rng *rand.Rand) (games.Move, games.Text) {
	return search.Hint(v, v.seat, v.language, rng)
}
