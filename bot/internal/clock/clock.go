package clock

import (
	"maps"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/store/model"
)

const (
	// doubtTime is how long a clock that has leapt is doubted.
	doubtTime = 10 * time.Minute
	// longAbsence is how long the bot may have been stopped before the clock that says so is doubted too.
	longAbsence = time.Hour
)

// Record is what a Clock has to keep from one run to the next.
type Record struct {
	Alive    time.Time // when the bot was last running; zero before its first start
	Downtime time.Duration
	Skew     time.Duration
	// Guilds has the downtime that servers have had on top of that.
	Guilds map[model.GuildID]time.Duration
}

// Clock tells the bot's time. It is safe for concurrent use.
type Clock struct {
	machine    clockwork.Clock
	online     func() bool
	longestGap time.Duration

	mu          sync.Mutex
	record      Record // Alive is when it was last read
	wasOnline   bool   // at that time
	leap        time.Duration
	doubted     time.Time // until when
	unavailable map[model.GuildID]bool
	unsaved     map[model.GuildID]time.Duration // the part of record.Guilds that Record is yet to give
}

// New carries on from a record. online says whether people can play. The clock has to be read often: a gap
// of more than longestGap means that the machine slept or that its clock was set. With zero, no gap does.
func New(machine clockwork.Clock, last Record, online func() bool, longestGap time.Duration) *Clock {
	c := &Clock{machine: machine, online: online, record: last}
	c.record.Guilds = map[model.GuildID]time.Duration{}
	maps.Copy(c.record.Guilds, last.Guilds)
	c.unavailable, c.unsaved = map[model.GuildID]bool{}, map[model.GuildID]time.Duration{}
	c.advance(false)
	if !last.Alive.IsZero() && c.record.Alive.Sub(last.Alive) > longAbsence {
		c.doubted = c.record.Alive.Add(doubtTime)
	}
	c.longestGap = longestGap
	return c
}

// advance brings the record up to the machine's clock. The caller holds c.mu.
func (c *Clock) advance(online bool) {
	r := &c.record
	now := c.machine.Now().UTC().Truncate(time.Millisecond).Add(r.Skew)
	gap := now.Sub(r.Alive)
	leapt := c.longestGap > 0 && gap.Abs() > c.longestGap
	switch {
	case r.Alive.IsZero():
	case gap < 0: // it was set back, so the bot's time runs ahead of it by as much from now on
		now, r.Skew = r.Alive, r.Skew-gap
	case leapt:
		r.Downtime += gap
	case !online || !c.wasOnline:
		r.Downtime += gap
	default:
		for guild := range c.unavailable {
			r.Guilds[guild] += gap
			c.unsaved[guild] = r.Guilds[guild]
		}
	}
	if leapt {
		c.leap, c.doubted = c.leap+gap, now.Add(doubtTime)
	} else if !now.Before(c.doubted) {
		c.leap = 0
	}
	r.Alive, c.wasOnline = now, online
}

// In is the time in a server or, if guild is empty, outside any.
func (c *Clock) In(guild model.GuildID) Moment {
	online := c.online()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.advance(online)
	r := &c.record
	return Moment{Now: r.Alive, Skew: r.Skew, Downtime: r.Downtime + r.Guilds[guild], Leap: c.leap}
}

// Now is the time that deadlines and rows hold.
func (c *Clock) Now() time.Time { return c.In("").Now }

// Calendar is Moment.Calendar.
func (c *Clock) Calendar() time.Time { return c.In("").Calendar() }

// Online reports whether people can play.
func (c *Clock) Online() bool { return c.online() }

// Doubted reports whether the machine's clock has just leapt, so that nothing should be erased on its word.
func (c *Clock) Doubted() bool {
	now := c.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	return now.Before(c.doubted)
}

// Available reports whether a server is free of an outage of its own.
func (c *Clock) Available(guild model.GuildID) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return !c.unavailable[guild]
}

// SetAvailable notes the start or the end of one server's outage.
func (c *Clock) SetAvailable(guild model.GuildID, available bool) {
	online := c.online()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.advance(online)
	if available {
		delete(c.unavailable, guild)
	} else {
		c.unavailable[guild] = true
	}
}

// Record gives what is to be kept. Of the servers, it has those that have changed since it was last called.
func (c *Clock) Record() Record {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := c.record
	r.Guilds, c.unsaved = c.unsaved, map[model.GuildID]time.Duration{}
	return r
}
