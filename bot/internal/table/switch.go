package table

import (
	"slices"

	"facedown/games"
	"facedown/store/model"
)

const (
	errSwitched Refusal = "refusal.switched"
	errTooMany  Refusal = "refusal.too_many"
)

// JoinAt is Join for someone who has not seen the lobby, and expects a certain game.
func (t *Table) JoinAt(game games.Game, p Person) error {
	if t.status == Lobby && game.ID != t.game.ID {
		return errSwitched
	}
	return t.Join(p)
}

// Switch has a rematch's lobby play another game, with some options. Computers that it has no room for go.
func (t *Table) Switch(by model.UserID, game games.Game, options games.Options) error {
	if err := t.mayArrange(by); err != nil {
		return err
	}
	switch {
	case game.ID == t.game.ID:
		return nil
	case !t.rematch:
		return ErrIllegal
	case len(t.stayers()) > game.Max:
		return errTooMany
	}
	for len(t.seats) > game.Max {
		last := int(slices.Max(t.where(func(s *seat) bool { return s.Computer })))
		t.seats = slices.Delete(t.seats, last, last+1)
	}
	t.game, t.terms.Options = game, options
	return nil
}
