package outbox

import (
	"slices"
	"time"

	"facedown/bot/internal/table"
	"facedown/games"
)

const (
	// An edit that only says who is still thinking is held back, since in brisk
	// play the reveal comes first. Such edits would otherwise be most of what
	// counts against Discord's global limit.
	progressDelay = 20 * time.Second
	lastOneDelay  = 6 * time.Second // when everyone is waiting for one person
	// computersTime is the longest that messages wait for a computer that is about to move.
	computersTime = time.Second
)

// The notes that are about a table's messages.
const (
	noThread          table.NoteKind = "no_thread" // a permission to open one is missing
	threadsFull       table.NoteKind = "threads_full"
	threadNameRefused table.NoteKind = "thread_name_refused"
	threadFailed      table.NoteKind = "thread_failed"
	unreached         table.NoteKind = "unreached" // the seat's DMs are closed, and it could not be told in private
)

// Note works out which messages have to change, from a report of what has changed at the table.
func (o *Outbox) Note(r table.Report) {
	before := o.outline
	o.outline = r.Outline
	if !before.Status.Open() {
		return // what has been said of a table that is over stays as it is
	}
	if r.Board == table.Changed {
		o.computersBy = time.Time{}
	}
	if r.Imminent {
		o.computersBy = o.now.Add(computersTime)
	}
	o.notePanels(r, before)
	if !o.s.Venue.Solo() && o.main() != nil {
		o.noteBoard(r)
		o.noteCalls(r.Called)
	}
	o.reconcile()
}

func (o *Outbox) noteBoard(r table.Report) {
	for _, chapter := range r.Ended {
		o.endChapter(chapter)
	}
	if r.Announce {
		o.MoveDown()
	}
	switch r.Board {
	case table.Changed:
		o.Refresh()
	case table.Progress:
		o.showProgress(o.main(), progressDelay)
	case table.LastOne:
		o.showProgress(o.main(), lastOneDelay)
	case table.Unchanged:
	}
}

// Refresh has the board brought up to date at once.
func (o *Outbox) Refresh() {
	if board := o.main(); board != nil {
		board.refresh()
	}
}

// Reword is Refresh for a board that has no chapters to end. Its names are tried again, as a new chapter's are.
func (o *Outbox) Reword() {
	if board := o.main(); board != nil {
		board.Nameless = false
		board.refresh()
	}
}

// MoveDown brings the board to the bottom of the channel, unless it is on its way there.
func (o *Outbox) MoveDown() {
	if board := o.main(); board != nil {
		o.moveDown(board)
	}
}

// showProgress has a board or a call say who is still thinking, after a delay or with whatever it says sooner.
func (o *Outbox) showProgress(m *message, delay time.Duration) {
	if by := o.now.Add(delay); !m.stale() || m.Hold.After(by) {
		m.Hold, m.Minor = by, true
	}
	m.Version++
}

// endChapter leaves the board's message to a chapter that has ended, and starts a new board.
func (o *Outbox) endChapter(chapter table.Chapter) {
	old := o.main()
	chapter.Notes = slices.Concat(chapter.Notes, o.s.Notes)
	old.Shows, old.Chapter, old.Hold, o.s.Notes = PastBoard, chapter, time.Time{}, nil
	switch {
	case old.posted():
		old.Retry, old.RouteBusy = retry{}, time.Time{}
	case chapter.Lobby && !o.inDoubt(old):
		o.forgetOne(old) // nobody has seen it
	}
	if chapter.Lobby {
		o.askForThread()
	}
	o.add(InChannel, Board, 0)
}

// askForThread has the table's own thread started, if its game has begun and it wants one.
func (o *Outbox) askForThread() {
	if o.outline.Thread && o.outline.Dealt && o.s.Venue.Kind == Server && o.s.Venue.Thread == "" {
		o.add(InChannel, Thread, 0)
	}
}

// addNote has the board tell something about the table's messages, once a chapter.
func (o *Outbox) addNote(note table.Note) {
	if o.outline.Status.Open() && !slices.Contains(o.s.Notes, note) {
		o.s.Notes = append(slices.Clip(o.s.Notes), note)
		o.Refresh()
	}
}

// unsentCall is the call that more people can still be added to, or nil.
func (o *Outbox) unsentCall() *message {
	return o.find(func(m *message) bool { return m.Shows == Call && !m.posted() && !m.sending })
}

func (o *Outbox) noteCalls(called []games.Seat) {
	for _, seat := range called {
		call := o.unsentCall()
		if call == nil {
			call = o.add(InChannel, Call, 0)
		}
		if !slices.Contains(call.Called, seat) {
			call.Called = slices.Sorted(slices.Values(append(slices.Clip(call.Called), seat)))
			o.unpost(call) // its old nonce might bring back a call without them
		}
	}
}

// dropCalls takes people off the calls that have not been posted, and forgets one that has nobody left.
func (o *Outbox) dropCalls(done func(games.Seat) bool) {
	for _, m := range o.s.Messages {
		if m.Shows == Call && !m.posted() {
			m.Called = slices.DeleteFunc(slices.Clone(m.Called), done)
		}
	}
	empty := o.find(func(m *message) bool { return m.Shows == Call && len(m.Called) == 0 && !m.posted() && !m.sending })
	if empty != nil && empty.Retry.Parked {
		o.Refresh() // which starts its clock
	}
	o.forgetOne(empty)
}

// pruneCalls calls nobody who is no longer awaited. A posted call loses their name, and is deleted with its last or with its step.
func (o *Outbox) pruneCalls() {
	done := func(seat games.Seat) bool { return !o.outline.Seats[seat].Awaited }
	o.dropCalls(done)
	for _, m := range o.s.Messages {
		if m.Shows != Call || !m.posted() {
			continue
		}
		switch left := slices.DeleteFunc(slices.Clone(m.Called), done); {
		case len(left) == 0 || m.Step != o.outline.Step:
			m.Shows, m.Hold, m.Minor = Nothing, time.Time{}, false
		case len(left) < len(m.Called):
			m.Called = left
			o.showProgress(m, progressDelay)
		}
	}
}

// pingedByBoard lists those whom a new board pings, which saves them a call of their own.
func (o *Outbox) pingedByBoard() (seats []games.Seat) {
	call := o.unsentCall()
	for i, attendance := range o.outline.Seats {
		seat := games.Seat(i)
		called := call != nil && slices.Contains(call.Called, seat) && !o.firstDMComing(seat)
		if called || o.s.Summon && attendance.Expected {
			seats = append(seats, seat)
		}
	}
	return seats
}

// LoseChannel drops all that was to be shown in a channel that is gone.
func (o *Outbox) LoseChannel() {
	o.forget(func(m *message) bool { return m.Place == InChannel })
	o.s.Barred, o.s.Lacks, o.s.Notes = retry{}, nil, nil
}
