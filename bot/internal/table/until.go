package table

import (
	"time"

	"facedown/games"
)

// ErrEmbargo refuses what would give away a deal that others may still play.
const ErrEmbargo Refusal = "refusal.embargo"

const errDayOver Refusal = "refusal.day_over"

// midnight is when an open table reaches its Until, whatever downtime there was; otherwise zero.
func (t *Table) midnight() time.Time {
	if t.terms.Until.IsZero() || !t.status.Open() {
		return time.Time{}
	}
	return t.at.AtCalendar(t.terms.Until)
}

// embargoed reports whether others may still play the table's deal.
func (t *Table) embargoed() bool {
	return !t.terms.Until.IsZero() && t.at.Calendar().Before(t.terms.Until)
}

// outdated reports whether the table's Until has come.
func (t *Table) outdated() bool { return !t.terms.Until.IsZero() && !t.embargoed() }

// final is Board.Final.
func (t *Table) final() games.State {
	if t.terms.Until.IsZero() || t.status != Finished {
		return nil
	}
	return t.match.State
}
