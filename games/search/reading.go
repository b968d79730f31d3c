package search

import (
	"math/rand/v2"
	"slices"

	"facedown/games"
)

// belief is a sample of the secrets that a view leaves open, each with how well it fits the moves so far.
type belief struct {
	view    games.Imaginer
	secrets []uint64
	fits    []float64
	sums    []float64 // of fits, up to and including each
}

func (s *search) newBelief(view games.Imaginer) *belief {
	b := &belief{view: view}
	for i := range max(1, s.playouts/3) {
		b.secrets = append(b.secrets, s.rng.Uint64())
		b.fits, b.sums = append(b.fits, 1), append(b.sums, float64(i+1))
	}
	return b
}

func (b *belief) draw(rng *rand.Rand) world {
	i, _ := slices.BinarySearch(b.sums, rng.Float64()*b.sums[len(b.sums)-1])
	return world{secrets: b.secrets[i], luck: rng.Uint64()}
}

// read goes back a few moves and follows the round from there. At each move
// the seats practise the position, and what they learn says which secrets would
// have led to the move that was made. They practise with all secrets redrawn, the
// searcher's too, so nobody learns to see through its bluffs.
func (s *search) read(state games.State) {
	everyone, ok := state.View(games.Everyone).(games.Imaginer)
	if !ok {
		return
	}
	var earlier []games.Moves // the latest first
	for undoer, _ := state.(games.Undoer); len(earlier) < s.reads; {
		moves := undoer.Undo()
		if moves == nil {
			break
		}
		earlier = append(earlier, moves)
	}
	public, own := s.newBelief(everyone), s.newBelief(s.view)
	share := s.practice().part(len(earlier) + 1)
	for back := len(earlier); back > 0; back-- {
		s.practise(public, back, earlier[back-1], share)
		s.narrow(public, back, earlier[back-1])
		s.narrow(own, back, earlier[back-1])
	}
	s.practise(public, 0, nil, share)
	s.belief = own
}

// rewind imagines a world as it was some steps back.
func (s *search) rewind(b *belief, w world, back int) games.State {
	state := s.imagine(b.view, w)
	undoer, _ := state.(games.Undoer)
	for range back {
		undoer.Undo()
	}
	return state
}

// practise plays a position out again and again. Every third time it begins with
// the moves that were made there, since their worth is what has to be known best.
func (s *search) practise(b *belief, back int, made games.Moves, e effort) {
	for !e.spent() {
		var drafts games.Moves
		if e.playouts%3 == 0 {
			drafts = made
		}
		w := b.draw(s.rng)
		paid := s.playOut(s.rewind(b, w, back), w, drafts, &e)
		s.habits.learn(&paid, everySeat)
	}
}

// narrow weighs each of a belief's secrets by how likely they make the moves of some steps back.
func (s *search) narrow(b *belief, back int, made games.Moves) {
	// doubt is how often a move is taken to say nothing of its player's secrets.
	const doubt = 0.25
	likelihoods := make([]float64, len(b.secrets))
	var usual float64
	for i, secrets := range b.secrets {
		state := s.rewind(b, world{secrets: secrets}, back)
		likelihoods[i] = 1
		for _, seat := range state.Waiting() {
			likelihoods[i] *= s.habits.likelihood(state.View(seat), seat, made[seat])
		}
		usual += likelihoods[i] * b.fits[i] / b.sums[len(b.sums)-1]
	}
	s.habits.cost() // the belief's size bounds this work
	if usual == 0 {
		return
	}
	var sum float64
	for i, likelihood := range likelihoods {
		b.fits[i] *= doubt + (1-doubt)*likelihood/usual
		sum += b.fits[i]
		b.sums[i] = sum
	}
}
