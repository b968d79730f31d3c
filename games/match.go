package games

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
)

// Match is a game under the referee. Tables, simulations and replays all move
// through Play, so they agree on what is legal and on every shuffle.
type Match struct {
	State State
	Seed  Seed
	Step  int // how many times moves have been played
}

// Deal starts a match from a setup that Game.Setup returned.
func (g Game) Deal(setup Setup, seed Seed) *Match {
	return &Match{State: g.New(setup, seed.Stream("deal", 0)), Seed: seed}
}

// Over reports whether the game has ended.
func (m *Match) Over() bool { return len(m.State.Waiting()) == 0 }

// Play applies one move from each waiting seat and returns the events as the
// record holds them. Anything but exactly those moves, all legal, changes nothing.
func (m *Match) Play(moves Moves) ([]json.RawMessage, error) {
	waiting := m.State.Waiting()
	if len(waiting) == 0 || len(moves) != len(waiting) {
		return nil, fmt.Errorf("%s given, but the game waits for %d", Count(len(moves), "move"), len(waiting))
	}
	for _, seat := range waiting {
		if !Legal(m.State.View(seat), moves[seat]) {
			return nil, fmt.Errorf("%v is not a legal move for seat %d", moves[seat], int(seat))
		}
	}
	events := m.State.Apply(moves, m.Seed.Stream("step", m.Step))
	m.Step++
	written := make([]json.RawMessage, len(events))
	for i, event := range events {
		fields, err := json.Marshal(event)
		if err != nil {
			return nil, fmt.Errorf("writing a %s event: %w", event.Kind(), err)
		}
		written[i] = fmt.Appendf(nil, `{"kind":%q`, event.Kind())
		if len(fields) > len("{}") {
			written[i] = append(written[i], ',')
		}
		written[i] = append(written[i], fields[1:]...)
	}
	return written, nil
}

// Whim is the random stream of the computer in a seat at this step. It tells
// nothing about the game's chance.
func (m *Match) Whim(seat Seat) *rand.Rand {
	return m.Seed.Stream("computer", m.Step*MaxSeats+int(seat))
}
