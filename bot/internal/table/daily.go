package table

import (
	"time"

	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// Daily makes a table one person's try at a deal that others are given too.
// It is none of their tables: it is in no list, and counts against no limit.
type Daily struct {
	// Until is when its day is over, by the calendar. It can be played
	// until then and no longer, and only from then on has it a record.
	Until    time.Time     `json:"until"`
	Streak   int           `json:"streak"`            // how many days in a row finishing it makes
	Previous model.TableID `json:"previous,omitzero"` // the last that its player finished
}

// Day is the day whose challenge it is.
func (d *Daily) Day() store.Day { return store.DayOf(d.Until) - 1 }

// ErrEmbargo refuses what would give away a deal that others may still play.
const ErrEmbargo Refusal = "refusal.embargo"

const errDayOver Refusal = "refusal.day_over"

// midnight is when an open daily closes, whatever downtime there was; otherwise zero.
func (t *Table) midnight() time.Time {
	if t.terms.Daily == nil || !t.status.Open() {
		return time.Time{}
	}
	return t.terms.Daily.Until.Add(t.at.Skew)
}

// embargoed reports whether it is a daily whose day is not over.
func (t *Table) embargoed() bool {
	return t.terms.Daily != nil && !t.at.Reached(t.terms.Daily.Until.Add(t.at.Skew))
}

// outdated reports whether it is a daily whose day is over.
func (t *Table) outdated() bool { return t.terms.Daily != nil && !t.embargoed() }

// verdict judges a finished daily in a language, without handing its state out; it is nil for any other table.
func (t *Table) verdict() func(games.Language) games.DailyResult {
	if t.terms.Daily == nil || t.status != Finished || t.game.Daily == nil {
		return nil
	}
	game, end := t.game, t.match.State
	return func(language games.Language) games.DailyResult { return game.In(language).Daily.Result(end) }
}
