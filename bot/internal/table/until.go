package table

import (
	"time"

	"facedown/games"
)

// closingTime is when an open table reaches its Until, whatever downtime there was; otherwise zero.
func (t *Table) closingTime() time.Time {
	if t.terms.Until.IsZero() || !t.status.Open() {
		return time.Time{}
	}
	return t.at.AtCalendar(t.terms.Until)
}

// embargoed reports whether others may still play the table's deal.
func (t *Table) embargoed() bool {
	return !t.terms.Until.IsZero() && t.at.Calendar().Before(t.terms.Until)
}

// pastUntil reports whether the table's Until has come.
func (t *Table) pastUntil() bool { return !t.terms.Until.IsZero() && !t.embargoed() }

// final is Board.Final.
func (t *Table) final() games.State {
	if t.terms.Until.IsZero() || t.status != Finished {
		return nil
	}
	return t.match.State
}
