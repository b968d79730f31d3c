package outbox

import (
	"slices"
	"time"

	"facedown/bot/internal/table"
	"facedown/games"
)

const (
	// patience is the longest that a reveal waits for its channel's limit when a token could carry it.
	patience = time.Second
	// waryTime is how long what was refused is left alone while the whole bot is refused too often.
	waryTime = 5 * time.Minute
	// mostEarlier is how many passed chapters one board tells.
	mostEarlier = 4
)

// job is what the channel gets next.
type job struct {
	purpose Purpose
	errand  Errand
	page    *page
}

func (o *Outbox) wantsThread() bool {
	v := o.s.Venue
	return o.outline.Thread && o.outline.Dealt && o.outline.Status.Open() && v.Kind == Server && v.Thread == "" && !o.s.NoThread
}

// channelJob picks it, passing over what waits. New messages go in the order
// in which things happened, and ahead of all tidying.
func (o *Outbox) channelJob(waits func(time.Time) bool) job {
	routes := o.s.Venue.Kind == Server && !waits(o.s.Barred.At)
	can := func(j job) bool { return !waits(o.s.Retries[j.purpose].At) && (routes || o.tokenCarries(j)) }
	only := func(j job) job {
		if can(j) {
			return j
		}
		return job{}
	}
	board := &o.s.Board
	switch unposted := slices.IndexFunc(o.s.Past, func(p page) bool { return p.Message == "" }); {
	case o.s.Lost || o.s.Venue.Solo():
		return job{}
	case o.wantsThread():
		return only(job{purpose: Thread, errand: StartThread})
	case unposted >= 0:
		return only(job{Reveal, Post, &o.s.Past[unposted]})
	case board.Message == "" && waits(o.s.Hold):
		return job{}
	case board.Message == "":
		return only(job{Reveal, Post, board})
	}
	if edit := (job{Board, Edit, board}); (board.stale() || o.stranded()) && !waits(o.s.Hold) && can(edit) {
		return edit
	}
	// A call waits for the click that caused it, whose token can carry it.
	if call := (job{purpose: Call, errand: Post}); len(o.s.Calling) > 0 && o.answering == 0 && can(call) {
		return call
	}
	return o.tidyJob(can)
}

// stranded reports whether a table that went on by taps has run out of tokens. Only trying the routes can start its clock again.
func (o *Outbox) stranded() bool {
	return o.s.Barred.Tries > 0 && o.outline.Status == table.Running && !o.live(o.s.Board.grant) && o.spare("") == nil
}

func (o *Outbox) tidyJob(can func(job) bool) (first job) {
	for i := range o.s.Past {
		j := job{Tidy, Edit, &o.s.Past[i]}
		if j.page.CalledAt != nil || j.page.Moved {
			j.errand = Delete
		}
		current := j.page.CalledAt != nil && *j.page.CalledAt == o.outline.Step && slices.ContainsFunc(o.outline.Seats, awaited)
		switch {
		case current || !can(j):
		case o.tokenCarries(j):
			return j
		case first.errand == nothing:
			first = j
		}
	}
	return first
}

func awaited(seat table.Attendance) bool { return seat.Awaited }

// tokenCarries reports whether a job can be done without the channel's routes.
func (o *Outbox) tokenCarries(j job) bool {
	switch j.purpose {
	case Reveal:
		return o.mayDivert() && (o.foldable() != nil || o.spare("") != nil)
	case Board:
		worthMoving := o.s.Urgent || o.s.Retries[Board].Tries > 0 // a failing edit holds the clock
		return o.live(j.page.grant) || !o.routes() && worthMoving && o.spare("") != nil
	case Call:
		s := o.spare("")
		return s != nil && (o.onTokens() || o.waits(s.at.Add(freshTime)))
	case Tidy:
		return o.live(j.page.grant)
	default:
		return false
	}
}

// mayDivert reports whether the unposted boards may go by a token. One that a
// post may have made already has to be settled by its nonce, and one that is parked
// is left to the channel's routes unless tokens are its only way.
func (o *Outbox) mayDivert() bool {
	tried := func(p page) bool { return p.Message == "" && p.Untried != o.run }
	if len(o.s.Lacks) > 0 || o.s.Retries[Reveal].Parked && !o.onTokens() {
		return false
	}
	return !o.routes() || !tried(o.s.Board) && !slices.ContainsFunc(o.s.Past, tried)
}

// previous is the board before those that are unposted, if it is still there to be written over.
func (o *Outbox) previous() *page {
	for i, p := range slices.Backward(o.s.Past) {
		if p.Message != "" && p.CalledAt == nil {
			if p.Moved || p.buried || p.Channel != o.s.Venue.Here() || o.s.Summon {
				break
			}
			return &o.s.Past[i]
		}
	}
	return nil
}

// foldable is previous, if a token reaches it.
func (o *Outbox) foldable() *page {
	if p := o.previous(); p != nil && o.live(p.grant) {
		return p
	}
	return nil
}

// gather has the board tell the chapters that have no message, so that one message is enough.
// If onto is not nil, that message is the one.
func (o *Outbox) gather(onto *page) {
	board := &o.s.Board
	var earlier []table.Chapter
	if onto != nil {
		earlier = onto.untold()
		board.spot = onto.spot
		o.dropPage(onto.Serial)
		o.showBoard()
	}
	for i, p := range o.s.Past {
		switch untold := p.untold(); {
		case p.Message == "" && !p.Lobby:
			earlier = append(append(earlier, p.Earlier...), p.Chapter)
		case o.s.Venue.Kind == Guest && len(untold) > 0: // its token may lapse before it has told them
			earlier, o.s.Past[i] = append(earlier, untold...), page{spot: p.spot, Moved: true}
		}
	}
	o.s.Past = slices.DeleteFunc(o.s.Past, func(p page) bool { return p.Message == "" || o.abandoned(p) })
	earlier = append(earlier, board.Earlier...)
	board.Earlier, board.told = earlier[max(0, len(earlier)-mostEarlier):], 0
	delete(o.s.Retries, Reveal)
}

// untold lists the chapters of a posted page that it has not shown to their ends.
func (p *page) untold() (chapters []table.Chapter) {
	if !p.stale() {
		return nil
	}
	if p.told == 0 { // it has shown nothing since it was given them
		chapters = append(chapters, p.Earlier...)
	}
	if p.Step != nil && p.told <= *p.Step {
		chapters = append(chapters, p.Chapter)
	}
	return chapters
}

// abandoned reports whether an old message is beyond every route and token, and so stays as it is.
func (o *Outbox) abandoned(p page) bool {
	return o.s.Venue.Kind == Guest && p.Message != "" && !o.live(p.grant)
}

// pressing reports whether a post would be late, or refused.
func (o *Outbox) pressing(traffic Traffic) bool {
	return !o.routes() || traffic.Scarce || traffic.Wary && o.onTokens() || o.waits(o.pressed) || traffic.Wait(Post, o.s.Venue.Here()) > patience
}

func (o *Outbox) nextInChannel(traffic Traffic) *Letter {
	if o.s.Board.Message != "" && o.answering == 0 {
		o.s.Past = slices.DeleteFunc(o.s.Past, o.abandoned)
	}
	for !o.writing {
		j := o.channelJob(o.waits)
		if j.errand == nothing {
			break
		}
		if j.purpose == Board && !j.page.stale() {
			o.showBoard() // so that a stranded table's try is repeated like any edit
		}
		if j.purpose == Board && !o.live(j.page.grant) && !o.routes() {
			o.moveBoard()
			continue
		}
		if o.tokenCarries(j) && (j.purpose != Reveal || o.pressing(traffic)) {
			return o.takeByToken(j)
		}
		if traffic.Ahead && o.cosmetic(j) {
			break // the letter that it was let through for has gone, or waits
		}
		if !o.holdBack(j, traffic) {
			return o.take(j)
		}
	}
	return nil
}

func (o *Outbox) cosmetic(j job) bool { return j.purpose == Tidy || j.purpose == Board && !o.s.Urgent }

// holdBack puts off a job that its route would refuse.
func (o *Outbox) holdBack(j job, traffic Traffic) bool {
	r := o.s.Retries[j.purpose]
	wait := traffic.Wait(j.errand, o.s.Venue.Here())
	if wait > 0 && j.purpose == Call {
		wait += patience // the reveals that wait for the same route go first
	}
	if traffic.Wary && (r.Parked || o.s.Barred.Tries > 0) {
		wait = waryTime
	}
	if wait > 0 {
		r.wait(wait, o.now)
		o.setRetry(j.purpose, r)
	}
	return wait > 0
}

// takeByToken shows a reveal in the last board's place or, if that is soon out of reach, as a follow-up.
func (o *Outbox) takeByToken(j job) *Letter {
	s := o.spare("")
	if j.purpose == Reveal {
		onto := o.foldable()
		if onto != nil && !o.young(onto.grant) && s != nil && o.young(s.grant) {
			onto = nil
		}
		o.gather(onto)
		j.page = &o.s.Board
		if onto != nil {
			j.purpose, j.errand = Board, Edit
		}
	}
	l := o.take(j)
	if j.errand == Post {
		s.left--
		l.use(s.grant)
		l.first, l.Doubted = true, false
	}
	return l
}

func (o *Outbox) take(j job) (l *Letter) {
	o.writing = true
	switch j.purpose {
	case Thread:
		l = &Letter{Purpose: Thread, Errand: StartThread, Channel: o.s.Venue.Channel}
		if i := slices.IndexFunc(o.s.Past, func(p page) bool { return p.Lobby }); i >= 0 {
			l.Message = o.s.Past[i].Message
		}
		return l
	case Call:
		l = o.letter(Lane{}, Call, Post, &spot{Serial: o.s.Call})
		l.Ping = slices.Sorted(slices.Values(o.s.Calling))
	default:
		l = o.letter(Lane{}, j.purpose, j.errand, &j.page.spot)
		l.Earlier = slices.Clone(j.page.Earlier)
		if j.page != &o.s.Board {
			l.Retired = new(j.page.Chapter)
		} else if j.errand == Post {
			l.Ping, l.Role = o.summoned(), o.s.Role
		}
	}
	r := o.s.Retries[j.purpose]
	l.Tries = r.Tries
	if j.errand == Post {
		l.Channel, l.After = o.s.Venue.Here(), o.s.Last
		l.Doubted = j.purpose == Reveal && !l.first && !r.Parked && !o.waits(j.page.Doubt)
	}
	return l
}

// summoned lists those whom a new board pings, which saves them a call of their own.
func (o *Outbox) summoned() (seats []games.Seat) {
	for i, s := range o.outline.Seats {
		if o.s.Summon && s.Expected || slices.Contains(o.s.Calling, games.Seat(i)) {
			seats = append(seats, games.Seat(i))
		}
	}
	return seats
}
