package daily

import (
	"time"

	"facedown/bot/internal/table"
)

// Day is a day in UTC, counted from 1 January 1970.
type Day int

const secondsADay = 24 * 60 * 60

// dayOf is the day that a time falls in.
func dayOf(t time.Time) Day { return Day(t.Unix() / secondsADay) }

// Start is the day's first moment.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsADay, 0).UTC() }

// dayAt is the day whose challenge a table is a try at.
func dayAt(h *table.Heading) Day { return dayOf(h.Terms.Until) - 1 }
