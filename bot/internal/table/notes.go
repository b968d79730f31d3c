package table

import (
	"slices"

	"facedown/games"
)

// Note is something that happened at the table rather than in its game. It is
// told beside the story of the chapter in which it happened.
type Note struct {
	Kind NoteKind   `json:"kind"`
	Seat games.Seat `json:"seat"`
	Step int        `json:"step"`
}

// NoteKind is what happened.
type NoteKind string

// The kinds of note.
const (
	Filled     NoteKind = "filled"      // a computer was added to make up the numbers
	FirstDrawn NoteKind = "first_drawn" // the chosen first player did not join
	Late       NoteKind = "late"        // a computer moved for the seat
	Skipped    NoteKind = "skipped"     // or did, because the others would not wait
	Replaced   NoteKind = "replaced"    // a computer keeps the seat
	Excused    NoteKind = "excused"     // or does, because its person has not come back from a pause
	Refused    NoteKind = "refused"     // its person has turned a vote down
	Withdrew   NoteKind = "withdrew"    // or has ended it by taking their own vote back
	Sat        NoteKind = "sat"         // a latecomer has taken a computer's seat
	Forfeited  NoteKind = "forfeited"   // the seat came first in the game, but its person did not finish
	Returned   NoteKind = "returned"
	Quit       NoteKind = "quit"
	Rushed     NoteKind = "rushed" // computers finish the game for everyone
)

// handsOver reports whether a note says that a computer keeps a seat until its person comes back.
func (k NoteKind) handsOver() bool { return k == Replaced || k == Excused }

// EndsVote reports whether a note says why a vote has failed.
func (k NoteKind) EndsVote() bool { return k == Refused || k == Withdrew }

// note tells something once a chapter.
func (t *Table) note(kind NoteKind, i games.Seat) {
	t.notes = slices.DeleteFunc(t.notes, func(n Note) bool {
		superseded := n.Kind.handsOver() && kind == Returned || kind.handsOver() && (n.Kind == Returned || n.Kind == Late || n.Kind == Skipped)
		return n.Seat == i && (n.Kind == kind || superseded)
	})
	t.notes = append(t.notes, Note{Kind: kind, Seat: i, Step: t.step})
}

// closeNotes returns the notes that stay with a chapter that is ending. Those
// that explain who made the step just played go on to the next.
func (t *Table) closeNotes() []Note {
	var stay, carry []Note
	for _, n := range t.notes {
		if n.Kind == Rushed || n.Step == t.step && (n.Kind == Late || n.Kind == Skipped || n.Kind.handsOver() || n.Kind == Quit) {
			carry = append(carry, n)
		} else {
			stay = append(stay, n)
		}
	}
	t.notes = carry
	return stay
}
