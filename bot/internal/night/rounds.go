package night

import (
	"slices"
	"time"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/hall"
	"facedown/bot/internal/table"
	"facedown/store/model"
)

const (
	signUpTime = 6 * time.Hour    // the life of a sign-up that waits for a tap
	hostTime   = 10 * time.Minute // after which that tap may be anyone's
	breakTime  = 2 * time.Minute
	returnTime = 2 * time.Minute // to notice that the bot is back
	extraTime  = 5 * time.Minute // what one tap of the host's adds
	warnTime   = 4 * time.Minute // before a round's deadline
	rushTime   = 5 * time.Minute // for computers to finish the games that are still on after it

	// shownOutage is the shortest outage for which every message of a night is given the new deadline at once.
	shownOutage = 30 * time.Second
	// maxExtensions is how often a round gains extraTime for a table that cannot be shown. Other tables are waiting.
	maxExtensions = 6
	// A round may take three times as long as its game usually does, and at least this.
	leastMinutes = 15
)

// Clock times a stage. What it has shown people is never brought forward.
type Clock struct {
	clock.Deadline

	// A sign-up ends at a Date by the calendar, so an outage moves only one that it has covered.
	Opened time.Time `json:"began,omitzero"`
	Date   time.Time `json:"date,omitzero"`
	ByTap  bool      `json:"by_tap,omitzero"` // it then lapses, instead of beginning

	Warned bool `json:"warned,omitzero"` // the round's time is nearly up
	Rushed bool `json:"rushed,omitzero"` // it is up

	Extensions int       `json:"extensions,omitzero"` // see extend
	Extended   time.Time `json:"extended,omitzero"`   // when the last was given
}

// minutes is about how long the game takes for so many players, or zero if it does not say or breaks in saying.
func (n *Night) minutes(players int) int {
	defer func() { _ = recover() }()
	setup, err := n.Game.Setup(players, 0, n.Terms.Options)
	if err != nil || n.Game.Minutes == nil {
		return 0
	}
	return n.Game.Minutes(setup)
}

// alarm is when tick next has something to do.
func (n *Night) alarm() time.Time {
	if n.Stage == Playing && !n.Clock.Warned && !n.Clock.Rushed {
		return n.Clock.At.Add(-warnTime)
	}
	return n.Clock.At
}

// tick does what has come due. room is how many more tables may be open.
func (n *Night) tick(at clock.Moment, room int) {
	c := &n.Clock
	if at.Downtime-c.Downtime >= shownOutage || at.Reached(n.alarm()) {
		n.excuse(at)
	}
	switch {
	case !at.Reached(n.alarm()) || c.Rushed:
	case n.Stage == Playing && at.Passed(c.Deadline):
		n.rush(at)
	case n.Stage == Playing:
		c.Warned = true
	case c.ByTap:
		n.close(Expired)
	case len(n.in()) < n.least():
		n.close(TooFew)
	case len(sizes(n.Game, len(n.in()))) > room:
		n.close(Crowded)
	default:
		n.seat(at)
	}
}

// excuse sets the clock anew, if there has been an outage.
func (n *Night) excuse(at clock.Moment) {
	c := &n.Clock
	if n.Stage == SignUp && at.Interrupted(c.Deadline) {
		c.Deadline = at.After(max(c.Date.Sub(at.Calendar()), returnTime))
	}
	c.Deadline = at.Excuse(c.Deadline, returnTime)
}

// least is how many people the next round needs. Once the night has begun, computers make up a table.
func (n *Night) least() int {
	if n.Stage == SignUp {
		return n.Game.Min
	}
	return min(2, n.Game.Min)
}

// begin seats a round now, if it is the next. That is for the host, or for anyone who is in once the host is overdue.
func (n *Night) begin(c caller, round int, at clock.Moment, room int) error {
	standIn := n.Clock.ByTap && at.Reached(n.Clock.Opened.Add(hostTime)) && slices.Contains(n.in(), n.find(c.user))
	switch {
	case n.Stage == Over:
		return errOver
	case n.Stage == Playing || round != n.Round()+1:
		return errBegun
	case n.needHost(c) != nil && !standIn:
		return errNotHost
	case len(n.in()) < n.least():
		return errTooFew
	case len(sizes(n.Game, len(n.in()))) > room:
		return errNoRoom
	}
	n.seat(at)
	return nil
}

func (n *Night) seat(at clock.Moment) {
	var tables []Table
	for _, seats := range n.seating() {
		tables = append(tables, Table{Seats: seats})
	}
	minutes := max(leastMinutes, 3*n.minutes(len(tables[0].Seats))) // the first table is the largest
	n.Stage, n.Tables = Playing, append(n.Tables, tables)
	n.Clock = Clock{Deadline: at.After(time.Duration(minutes) * time.Minute)}
}

// timed reports whether the stage has a deadline that the host can put off.
func (n *Night) timed() bool { return n.Stage != Over && !n.Clock.ByTap && !n.Clock.Rushed }

// addTime puts off the end of a round or a break, or a night's set time.
func (n *Night) addTime() error {
	if !n.timed() {
		return errMovedOn
	}
	c := &n.Clock
	c.At, c.Warned = c.At.Add(extraTime), false
	if n.Stage == SignUp {
		c.Date = c.Date.Add(extraTime)
	}
	return nil
}

// extend is for a round with a table that cannot be shown. It puts the
// end off as fast as time passes, in steps, since every message shows it.
func (n *Night) extend(at clock.Moment) {
	c := &n.Clock
	if c.Extensions < maxExtensions && at.Now.Sub(c.Extended) >= extraTime && n.addTime() == nil {
		c.Extensions, c.Extended = c.Extensions+1, at.Now
	}
}

// soonestLast is the first round that could be the last: the one being played, or else the next.
func (n *Night) soonestLast() int {
	if n.Stage == Playing {
		return n.Round()
	}
	return n.Round() + 1
}

// rush hands the games that are still on to computers.
func (n *Night) rush(at clock.Moment) { n.Clock = Clock{Deadline: at.After(rushTime), Rushed: true} }

// takeResult takes in how one of a round's tables has ended, unless it is too late to count.
func (n *Night) takeResult(p position, e hall.Ending, at clock.Moment) {
	t := n.table(p)
	if t == nil || t.Ended || n.Stage != Playing || p.round != n.Round() {
		return
	}
	t.ID, t.Ended, t.Seen, t.Gone = e.ID, true, e.Seen, nil
	if n.Threads == nil {
		n.Threads = map[int]model.ChannelID{}
	}
	n.Threads[p.index] = e.Thread
	if e.Seen { // otherwise nobody had a game to win, or to miss
		t.Places = e.Places
		n.dropAbsent(t, e.Players)
	}
	if len(n.unfinished()) == 0 {
		n.endRound(at)
	}
}

// dropAbsent drops whoever was not there at a table's end, unless they have entered again meanwhile.
func (n *Night) dropAbsent(t *Table, players []table.Player) {
	for seat, i := range t.Seats {
		if i == Computer || players[seat].Presence == table.Here || players[seat].Retired {
			continue
		}
		t.Gone = append(t.Gone, i)
		if n.Entrants[i].EnteredIn != n.Round() {
			n.Entrants[i].In = false
		}
	}
}

// endRound counts the round, unless nobody could see it. A table that is still on is a tie.
func (n *Night) endRound(at clock.Moment) {
	if !slices.ContainsFunc(n.current(), func(t Table) bool { return t.Seen }) {
		n.close(Unseen)
		return
	}
	n.Counted = n.Round()
	if n.hasMore() {
		n.Stage, n.Clock = Break, Clock{Deadline: at.After(breakTime)}
	} else {
		n.close("")
	}
}
