// Package games is the contract between a game and whatever hosts it, and the
// referee that every move passes through. It touches the standard library
// only: no Discord, no SQL, no clock.
package games

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"math/rand/v2"
)

// Game describes one game. A host needs nothing else to offer it.
type Game struct {
	ID      string // lasting: names the game in commands, records and the database
	Name    string
	Pitch   string // one line of at most 100 characters
	Credit  string // the designers
	Min     int    // fewest players
	Max     int    // most players, up to MaxSeats
	Options []Option
	Rules   []Page // a few short pages that teach the game

	// New deals a game. The setup is valid and has every option filled in.
	New func(Setup, *rand.Rand) State
	// Load reads a State that was saved with encoding/json; see FromJSON.
	Load func([]byte) (State, error)

	// The rest is optional.

	Best    int             // the table size at which it plays best
	Minutes func(Setup) int // how long people take over a game
	// FaceUp reports whether every move will be an open one, so that nobody need be told where secret ones are made.
	FaceUp func(Setup) bool
	// RulesWith gives Rules for a table whose options, all filled in, change what they say.
	RulesWith func(Options) []Page
	// Revision rises with each correction that changes what some moves lead to.
	Revision int
	Figures  []Figure
	// PhaseLabels has what people read in place of each code that Phased gives.
	PhaseLabels map[string]string
	Daily       *Daily
	// Words holds the game's catalogue, and Translate gives the game in one of
	// its languages. Package words sets both.
	Words     fs.FS
	Translate func(Language) Game
}

// Figure is something that a designer wants to know about a game.
// Over many games it is the sum of the totals divided by the sum of the counts.
type Figure struct {
	Name  string // lasting, and in English: "coins left a player"
	Label string // what people read in place of Name, if set
	Share bool   // shown as a percentage
	// Of measures a finished game. A count of 0 says that it has nothing to tell.
	Of func(end State) (total, count float64)
}

// Setup is all that is settled before the deal.
type Setup struct {
	Players int
	First   Seat
	Options Options
}

// State is one game in progress: a plain struct, saved as JSON. Only Apply
// changes it, and the other methods may run at the same time as each other.
type State interface {
	// Waiting lists, in rising order, the seats that owe a move. None: the game is over.
	Waiting() []Seat
	// Secret reports whether the awaited moves are made in private panels, and sealed
	// until all are in. If not, one seat is waiting, and moves on the board.
	Secret() bool
	// Forced reports whether everyone can tell that a waiting seat has only
	// one move. The host then makes it, so the game's words should say so.
	Forced(Seat) bool
	// Apply plays one legal move from each waiting seat.
	Apply(moves Moves, chance *rand.Rand) []Event
	// View copies out what a seat, Everyone or Hindsight knows.
	View(Seat) View
	// Ranks gives each seat's place in a finished game; see Rank.
	Ranks() []int
	// Recap tells a finished game's secrets and turning points.
	Recap() []Page
}

// View is what one seat knows, including all that it was ever shown. It holds
// no path back to the State, so nothing made from it can leak a secret.
type View interface {
	// Ask gives the next choice after a legal draft; nil when the draft is a
	// whole move or the seat owes none. While a move is open, Everyone is
	// asked the same as the waiting seat, which puts it on the board.
	Ask(draft Move) *Step
	// Describe words a whole legal move for its player: "the 75".
	Describe(Move) Text
	// Scene words and draws the position.
	Scene() Scene
	// Choose gives a computer's move for a waiting seat, at Easy, Normal or Hard.
	Choose(Level, *rand.Rand) Move
	// Hint gives Hard's move for a waiting seat, and one line of why.
	Hint(*rand.Rand) (Move, Text)
}

// Phased is a State that names its phase for playtest reports.
type Phased interface {
	// Phase is a lasting code for what is being decided: "auction".
	Phase() string
}

// Chaptered is a State that gives its Scene's Chapter without wording the rest, which a host asks at every step.
type Chaptered interface {
	Chapter() int
}

// ChapterOf is the Chapter of a state's scenes.
func ChapterOf(state State) int {
	if c, ok := state.(Chaptered); ok {
		return c.Chapter()
	}
	return state.View(Everyone).Scene().Chapter
}

// Picker is a View that gives its legal picks without wording them. It builds
// Ask from Picks, so that legality has one source.
type Picker interface {
	// Picks lists the picks of Ask(draft) in order, and none if that is nil.
	Picks(draft Move) []int
}

// Imaginer is a View that package search can play from.
type Imaginer interface {
	// Imagine makes a new whole State that gives this seat this very view,
	// drawing at random all that the seat does not know. It is asked only of a
	// waiting seat's view, and of Everyone's if the State is an Undoer.
	Imagine(*rand.Rand) State
}

// InRounds is a State that package search need only play to a round's end.
type InRounds interface {
	// Standing gives a number that rises when a round ends, and what each seat
	// has gained so far. More is better.
	Standing() (round int, points []int)
}

// Undoer is a State whose moves everyone sees, but not the secrets that they
// were made from. Package search then reads those moves, and bluffs with its own.
type Undoer interface {
	// Undo takes back this round's latest step and returns its moves, or nil if
	// there is none or it used chance. It is asked only of an imagined state.
	Undo() Moves
}

// Event is one line of a game's record: a struct whose JSON fields are written
// beside "kind". Events hold secrets, so they feed only the record.
type Event interface {
	Kind() string
}

// FromJSON is the Load function of a game whose State is a *S.
func FromJSON[S any, P interface {
	*S
	State
}](saved []byte) (State, error) {
	state := P(new(S))
	if err := json.Unmarshal(saved, state); err != nil {
		return nil, fmt.Errorf("reading a saved game: %w", err)
	}
	return state, nil
}

// Rank gives each seat its place: 1 plus the number of seats strictly ahead.
// compare is positive when a did better than b.
func Rank(players int, compare func(a, b Seat) int) []int {
	ranks := make([]int, players)
	for seat := range Seat(players) {
		ranks[seat] = 1
		for other := range Seat(players) {
			if compare(other, seat) > 0 {
				ranks[seat]++
			}
		}
	}
	return ranks
}
