package tickets

import (
	"slices"

	"facedown/games"
)

// journal is the open part of the game's past. A deed never changes once it is written.
type journal struct {
	Deeds   []deed `json:"deeds,omitempty"`
	Chapter int    `json:"chapter"`
	Opened  int    `json:"opened"` // the chapter's first deed
}

// deed is a split, a take, a check or a pass.
type deed struct {
	Phase  phase      `json:"phase"`
	At     stop       `json:"at"`
	Seat   games.Seat `json:"seat"`
	Forced bool       `json:"forced,omitzero"`
	Groups []pile     `json:"groups,omitzero"` // of a split
	Group  int        `json:"group,omitzero"`  // taken, or that a checked card lay in
	Check  check      `json:"check,omitzero"`
	Price  coins      `json:"price,omitzero"`
	Face   card       `json:"face,omitzero"`
	Left   int        `json:"left,omitzero"` // cards that a pass leaves unchecked
	Coins  coins      `json:"coins"`         // the seat's, afterwards
}

// gain is what a deed won or lost.
func (d deed) gain(fine coins) coins {
	if d.Face == cheater {
		return fine - d.Price
	}
	return -d.Price
}

// begunAt reports whether anyone has yet made a choice at a stop. A stop's
// chapter opens with the first, so that the one before keeps its last move.
func (j *journal) begunAt(at stop) bool {
	last := j.lastChoice()
	return last >= 0 && j.Deeds[last].At == at
}

// lastChoice finds the latest deed that was not forced; -1 if there is none.
func (j *journal) lastChoice() int {
	i := len(j.Deeds) - 1
	for i >= 0 && j.Deeds[i].Forced {
		i--
	}
	return i
}

// turn is what a seat has found at a stop, and what that gained it.
func (j *journal) turn(at stop, seat games.Seat, fine coins) (found tally, gain coins) {
	for _, d := range j.Deeds {
		if d.At == at && d.Seat == seat && d.Face != 0 {
			found.add(d.Face, 1)
			gain += d.gain(fine)
		}
	}
	return found, gain
}

func (j *journal) has(like func(deed) bool) bool { return slices.ContainsFunc(j.Deeds, like) }
