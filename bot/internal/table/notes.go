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
	NoThread   NoteKind = "no_thread"   // a thread could not be opened
	Late       NoteKind = "late"        // a computer moved for the seat
	Skipped    NoteKind = "skipped"     // or did, because the others would not wait
	Replaced   NoteKind = "replaced"    // a computer keeps the seat
	Returned   NoteKind = "returned"
	Quit       NoteKind = "quit"
	Unreached  NoteKind = "unreached" // the seat's DMs are closed, and it could not be told in private
)

// note tells something once a chapter.
func (t *Table) note(kind NoteKind, i games.Seat) {
	t.Notes = slices.DeleteFunc(t.Notes, func(n Note) bool {
		superseded := n.Kind == Replaced && kind == Returned || kind == Replaced && (n.Kind == Returned || n.Kind == Late)
		return n.Seat == i && (n.Kind == kind || superseded)
	})
	t.Notes = append(t.Notes, Note{Kind: kind, Seat: i, Step: t.Step})
	t.showBoard()
	t.save(vital)
}

// closeNotes returns the notes that stay with a chapter that is ending. Those
// that explain the start of the game, or who made the step just played, go on to the next.
func (t *Table) closeNotes() []Note {
	var stay, carry []Note
	for _, n := range t.Notes {
		if t.Status == Lobby || n.Step == t.Step && (n.Kind == Late || n.Kind == Skipped || n.Kind == Replaced || n.Kind == Quit) {
			carry = append(carry, n)
		} else {
			stay = append(stay, n)
		}
	}
	t.Notes = carry
	return stay
}
