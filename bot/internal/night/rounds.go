package night

import (
	"slices"
	"time"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/table"
	"facedown/store/model"
)

const (
	signUpTime = 6 * time.Hour    // the life of a sign-up that waits for a tap
	hostTime   = 10 * time.Minute // after which that tap may be anyone's
	breakTime  = 2 * time.Minute
	returnTime = 2 * time.Minute // to notice that the bot is back

	// A round may take three times as long as its game usually does. Once half
	// its tables are done, the rest have until twice that time, or lastCall if that is later.
	leastUsual = 5 * time.Minute
	lastCall   = 5 * time.Minute
	rushTime   = 5 * time.Minute // for computers to finish the games that are then still on
)

// Clock times a stage.
type Clock struct {
	Began    time.Time     `json:"began,omitzero"`
	Deadline time.Time     `json:"deadline,omitzero"`
	Downtime time.Duration `json:"downtime,omitzero"` // the bot's, when the clock was last put right
	ByTap    bool          `json:"by_tap,omitzero"`   // at the deadline, the sign-up lapses instead of beginning
	Rushed   bool          `json:"rushed,omitzero"`   // the round's time is up
}

// HostDue is when a sign-up that waits for a tap stops waiting for the host's.
func (c Clock) HostDue() time.Time { return c.Began.Add(hostTime) }

func (n *Night) startClock(d time.Duration, at table.Moment) {
	n.Clock = Clock{Began: at.Now, Deadline: at.Now.Add(d), Downtime: at.Downtime}
}

// Minutes is about how long a round takes at the game's best size, or zero if the game does not say.
func (n *Night) Minutes() int { return n.minutesFor(best(n.Game)) }

func (n *Night) minutesFor(players int) int {
	setup, err := n.Game.Setup(players, 0, n.Terms.Options)
	if err != nil || n.Game.Minutes == nil {
		return 0
	}
	return n.Game.Minutes(setup)
}

// usual is how long the round's largest table should take.
func (n *Night) usual() time.Duration {
	return max(leastUsual, time.Duration(n.minutesFor(len(n.Current()[0].Seats)))*time.Minute)
}

// Room is what the limits on open tables leave for a round.
type Room struct {
	Tables int
	Full   []model.UserID // those who may sit at no more
}

// Tick does what has come due. It asks for room only to seat a round. It returns
// the tables that are to be closed, since not even computers have finished them.
func (n *Night) Tick(at table.Moment, room func() (Room, error)) (stuck []Table, err error) {
	c := &n.Clock
	switch lost := at.Downtime - c.Downtime; {
	case n.Stage == Over || at.Now.Before(c.Deadline):
	case lost > 0 && n.Stage == Playing:
		c.Began, c.Deadline, c.Downtime = c.Began.Add(lost), c.Deadline.Add(lost), at.Downtime
		return n.Tick(at, room)
	case lost > 0 && at.Now.Sub(c.Deadline) > returnTime/4: // it fell due while nobody could enter
		c.Deadline, c.Downtime = at.Now.Add(returnTime), at.Downtime
	case c.ByTap:
		n.Close(Expired)
	case n.Stage != Playing:
		left, err := room()
		if err == nil {
			n.seat(left, at)
		}
		return nil, err
	case !c.Rushed:
		c.Rushed, c.Deadline = true, at.Now.Add(rushTime)
	default:
		stuck = n.Unfinished()
		n.endRound(at)
	}
	return stuck, nil
}

func (n *Night) seat(room Room, at table.Moment) {
	for _, i := range n.In() {
		if slices.Contains(room.Full, n.Entrants[i].User) {
			n.drop(i)
		}
	}
	if len(n.In()) < n.least() {
		n.Close(TooFew)
		return
	}
	seating := n.seating()
	if len(seating) > room.Tables {
		n.Close(Crowded)
		return
	}
	tables := make([]Table, len(seating))
	for i, seats := range seating {
		tables[i].Seats = seats
	}
	n.Stage, n.Tables = Playing, append(n.Tables, tables)
	n.startClock(3*n.usual(), at)
}

// Hear takes in how one of a round's tables has ended, unless it is too late to count.
// Whoever was not there at the end is dropped, unless they have entered again meanwhile.
func (n *Night) Hear(round, index int, e *table.Ending, at table.Moment) {
	if n.Stage != Playing || round != n.Round() || index >= len(n.Current()) || n.Current()[index].Ended {
		return
	}
	t := &n.Current()[index]
	t.ID, t.Ended, t.Places = e.ID, true, e.Places
	for seat, i := range t.Seats {
		gone := e.Players[seat].Presence != table.Here
		if e.Places != nil { // someone who was knocked out may leave early at no cost
			gone = e.Places[seat] > len(t.Seats)
		}
		if i == Computer || !gone {
			continue
		}
		if t.Gone = append(t.Gone, i); n.Entrants[i].Keen != round {
			n.drop(i)
		}
	}
	switch left, c := len(n.Unfinished()), &n.Clock; {
	case left == 0:
		n.endRound(at)
	case 2*left <= len(n.Current()) && !c.Rushed:
		lost := at.Downtime - c.Downtime
		c.Began, c.Deadline, c.Downtime = c.Began.Add(lost), c.Deadline.Add(lost), at.Downtime
		c.Deadline = clock.Earliest(c.Deadline, slices.MaxFunc([]time.Time{c.Began.Add(2 * n.usual()), at.Now.Add(lastCall)}, time.Time.Compare))
	}
}

func (n *Night) endRound(at table.Moment) {
	for i := range n.Current() {
		n.Current()[i].Ended = true
	}
	if n.Counted = n.Round(); n.HasMore() {
		n.Stage = Break
		n.startClock(breakTime, at)
	} else {
		n.Close("")
	}
}
