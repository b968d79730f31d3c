// Package clock is the bot's one idea of time. It knows no table and no game.
//
// The bot's time follows the machine's clock forward and never goes back. Beside
// it runs a count of downtime: all the time in which people could not play. A
// Deadline remembers that count, and so excuses every outage that comes after it.
package clock

import "time"

// Moment is the time in one place: a server, or anywhere outside servers.
type Moment struct {
	Now  time.Time     // it never goes back
	Skew time.Duration // how far Now is ahead of the machine's clock
	// Downtime is how long the place has been unable to play, ever: while the bot was
	// stopped, asleep or unable to save, while Discord was down, or while its server was.
	Downtime time.Duration
	// Leap is how far the machine's clock has lately jumped, ahead or back, until it has stayed there for a while.
	Leap time.Duration
}

// Reached reports whether a time is set and has come, to the database's precision.
// It excuses no outage: see Passed.
func (m Moment) Reached(at time.Time) bool {
	return !at.IsZero() && at.UnixMilli() <= m.Now.UnixMilli()
}

// Shown turns a time of the bot's into the one that people's own clocks will show then.
func (m Moment) Shown(at time.Time) time.Time { return at.Add(-m.Skew) }

// Played is a time that stands still in every outage.
func (m Moment) Played() time.Time { return m.Now.Add(-m.Downtime) }

// Calendar is the date and time of day, for what ends at midnight whatever happens.
// It does not believe a clock that has only just leapt.
func (m Moment) Calendar() time.Time { return m.Now.Add(-m.Skew - m.Leap) }

// AtCalendar is the time of the bot's at which Calendar reaches a date.
func (m Moment) AtCalendar(date time.Time) time.Time { return date.Add(m.Skew + m.Leap) }

// Deadline is a time that moves on by every outage. The zero value never comes.
// Its JSON is a lasting format.
type Deadline struct {
	At       time.Time     `json:"deadline,omitzero"`
	Downtime time.Duration `json:"downtime,omitzero"` // the part of the place's that At allows for
}

// After is the deadline that comes when people have been able to play for so long.
func (m Moment) After(d time.Duration) Deadline {
	return Deadline{At: m.Now.Add(d), Downtime: m.Downtime}
}

// Due is when a deadline comes, unless there is another outage; zero if it is not set.
func (m Moment) Due(d Deadline) time.Time {
	if d.At.IsZero() {
		return time.Time{}
	}
	return d.At.Add(max(0, m.Downtime-d.Downtime))
}

// Passed reports whether a deadline is set and has come.
func (m Moment) Passed(d Deadline) bool { return m.Reached(m.Due(d)) }

// Interrupted reports whether there has been an outage since a deadline was set.
func (m Moment) Interrupted(d Deadline) bool { return !d.At.IsZero() && m.Downtime > d.Downtime }

// Excuse sets an interrupted deadline anew, and leaves people at least so long
// to notice that the bot is back. Any other deadline stays as it is.
func (m Moment) Excuse(d Deadline, least time.Duration) Deadline {
	if !m.Interrupted(d) {
		return d
	}
	return m.After(max(m.Due(d).Sub(m.Now), least))
}

// Earliest gives the first of the times that are not zero.
func Earliest(times ...time.Time) (first time.Time) {
	for _, at := range times {
		if !at.IsZero() && (first.IsZero() || at.Before(first)) {
			first = at
		}
	}
	return first
}
