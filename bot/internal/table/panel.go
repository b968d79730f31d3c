package table

import (
	"slices"

	"facedown/games"
	"facedown/store/model"
)

// Panel is what one seat may know. It is made from that seat's view alone.
type Panel struct {
	Heading
	Seat    games.Seat
	View    games.View   // nil if nothing is left to show: the game is over, or the player has left it
	Secret  bool         // the moves awaited are sealed ones
	Asking  bool         // the player is offered the choices after Draft
	Draft   games.Move   // the picks made so far
	Sealed  games.Move   // the move that stands, if any
	Forced  bool         // it was the only one
	Covered bool         // a computer chose it
	Movers  []games.Seat // who have a move at this step, made or not
	Notes   []Note
	Details bool   // the player has asked for it all in words
	Result  *Board // of a finished game, so that its ending reaches those who played by DM
}

// Panel copies out what a seat may know. A draft that is not nil reopens a
// sealed move; the move stands until another is whole.
func (k Keeper) Panel(i games.Seat, draft games.Move) *Panel {
	s := &k.seats[i]
	panel := &Panel{Heading: k.heading(), Seat: i}
	if k.status == Finished {
		panel.Result = k.Board()
	}
	if !k.playing() || s.Presence == Left {
		return panel
	}
	panel.View, panel.Secret = k.match.State.View(i), k.match.State.Secret()
	panel.Movers, panel.Notes, panel.Details = k.waiting(), slices.Clone(k.notes), s.details
	if k.status != Running || s.Presence == Away || !slices.Contains(k.waiting(), i) {
		return panel
	}
	if s.Sealed != nil {
		panel.Sealed, panel.Forced, panel.Covered = s.Sealed, k.match.State.Forced(i), s.ByComputer
	}
	if s.Sealed == nil || draft != nil {
		panel.Draft, panel.Asking = draft, true
	}
	return panel
}

// PanelSeat is the seat whose panel a person is shown, or Everyone if they only look on.
func (k Keeper) PanelSeat(user model.UserID) games.Seat {
	if k.match == nil {
		return games.Everyone
	}
	return k.find(user)
}

// ShowDetails has a person's panel say the whole position in words, until their next tap.
// So it is always of the present, and leaves no trail of what a game gives players to remember.
func (t *Table) ShowDetails(user model.UserID) error {
	i, err := t.seatOf(user)
	if err == nil {
		t.seats[i].details = true
	}
	return err
}
