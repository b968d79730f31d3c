package outbox

import (
	"time"

	"facedown/bot/internal/table"
)

// A channel's routes are Discord's REST endpoints under /channels, which take the bot's
// own token. They reach any message for ever, and give a post a nonce, by which Discord
// drops a repeat. But they count against Discord's limits, and work only
// where the bot itself has access.

const (
	// firstDMDelay is how long a first DM steps aside when requests are scarce. Play always works.
	firstDMDelay = 10 * time.Second
	// callDelay lets the boards that wait for a channel's limit go ahead of the calls.
	callDelay = time.Second
	// waryDelay is how long what may well be refused waits while the whole bot is refused too often.
	waryDelay = 5 * time.Minute
)

// hasRoute reports whether there is a route to a message at all.
func (o *Outbox) hasRoute(m *message) bool {
	return m.Place == InDM || m.Place == InChannel && o.s.Venue.Kind == Server
}

// routesOpen reports whether the channel's routes are worth trying.
func (o *Outbox) routesOpen() bool { return o.s.Venue.Kind == Server && !o.waits(o.s.Barred.At) }

// prefersRoute reports whether a message takes its route though a token could carry it. A new board
// does in calm times, since that keeps play at the bottom. So does a call whose only token is a last choice.
func (o *Outbox) prefersRoute(m *message, action Action, limits Limits) bool {
	switch {
	case action != Post || m.Place != InChannel:
		return false
	case m.Shows == Call && (o.onTokens() || !o.followUpFor(m).onEphemeral):
		return false
	}
	return o.routesOpen() && !limits.Scarce(o.s.Venue.Here()) && o.routeWait(m, action, limits) == 0
}

// routeIsFree reports whether a message's route takes it now. If it will later, the message notes when.
func (o *Outbox) routeIsFree(m *message, action Action, limits Limits) bool {
	if !o.hasRoute(m) || m.Place == InChannel && !o.routesOpen() || o.waits(m.RouteBusy) {
		return false
	}
	wait := o.routeWait(m, action, limits)
	if wait == 0 || m.Shows == Thread && wait > ThreadTime {
		return true // a thread is not waited for: it fails at once, and play stays in the channel
	}
	m.RouteBusy = o.now.Add(wait + time.Millisecond)
	return false
}

func (o *Outbox) routeWait(m *message, action Action, limits Limits) time.Duration {
	here := o.s.Venue.Here()
	mayBeRefused := m.Retry.Parked || o.s.Barred.Tries > 0 || o.s.Background
	firstDM := action == Post && !o.inDoubt(m) && !o.s.Venue.Solo()
	switch {
	case o.waits(m.RouteBusy):
		return m.RouteBusy.Sub(o.now)
	case m.Place == InDM && firstDM && (limits.Scarce(here) || limits.Wary()):
		return firstDMDelay
	case m.Place == InDM:
		return 0
	case mayBeRefused && limits.Wary():
		return waryDelay
	}
	wait := limits.RouteWait(action, o.channelOf(m))
	if wait > 0 && m.Shows == Call {
		wait += callDelay
	}
	return wait
}

func (o *Outbox) takeByRoute(m *message) *Request {
	r := o.request(m, o.need(m), token{})
	switch {
	case r.Action == StartThread:
		r.Message = o.s.LastBoard // the lobby, if there was one
	case r.certain: // there is nothing to look for
	case m.Place == InDM && !o.s.Venue.Solo():
		r.Search = &Search{Age: o.now.Sub(m.Created)}
	default:
		r.Search = &Search{After: o.s.Last, Age: o.now.Sub(m.Created)}
	}
	return r
}

// probeRoutes has a board that has run out of tokens tried by its routes again. Nothing else could start its clock.
func (o *Outbox) probeRoutes() {
	board := o.main()
	if o.s.Barred.Tries > 0 && o.outline.Status == table.Running && board != nil && !board.stale() && !o.hasTokenForBoard() {
		board.refresh()
	}
}

// reopenRoutes goes back to the channel's routes. The board is shown afresh, without its warning, which starts its clock.
func (o *Outbox) reopenRoutes() {
	if o.s.Barred.Tries > 0 {
		o.s.Barred = retry{}
		o.Refresh()
	}
}
