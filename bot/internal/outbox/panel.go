package outbox

import (
	"slices"
	"time"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// watchingDelay is the least between two edits of a panel whose player only watches. Tokens have a limit too.
const watchingDelay = time.Second

// Focus is what a panel is to show beyond the table's state.
type Focus struct {
	Notice games.Text // is shown once
	Step   int
	Draft  games.Move // if not nil, the choices after these picks at Step are shown, even over a sealed move
	// Glance says that the tap was no choice of where to play. Someone who plays by DM goes on doing so.
	Glance bool
}

// panel finds a seat's DM or its ephemeral panel, or nil.
func (o *Outbox) panel(place Place, seat games.Seat) *message {
	return o.find(func(m *message) bool {
		return m.Place == place && m.Seat == seat && m.Shows != Nothing && m.Shows != DMsClosed
	})
}

func (o *Outbox) notePanels(r table.Report, before table.Outline) {
	for _, m := range o.s.Messages {
		switch {
		case m.Shows != Panel:
		case o.s.Venue.Solo() && (r.Board == table.Changed || len(r.Panels) > 0):
			m.refresh()
		case slices.Contains(r.Panels, m.Seat):
			o.refreshPanel(m, watches(m.Seat, r.Outline) && watches(m.Seat, before))
		}
	}
	for _, seat := range r.Panels {
		if before.Dealt && r.Seats[seat].DMs && !before.Seats[seat].DMs {
			o.playByDM(seat).Asked = true
		}
		if r.Seats[seat].User == "" { // forgotten
			o.forgetOne(o.panel(InEphemeral, seat))
		}
	}
}

// watches reports whether a seat's player only looks on while others make open moves.
func watches(seat games.Seat, at table.Outline) bool {
	return at.Status == table.Running && !at.Secret && !at.Seats[seat].Awaited
}

func (o *Outbox) refreshPanel(m *message, watching bool) {
	switch {
	case !watching:
		m.Hold = time.Time{}
	case o.live(m.token):
		m.Hold = m.shownAt.Add(watchingDelay)
	case !m.stale(): // others' open moves are not worth a counted request each
		m.Hold = o.now.Add(progressDelay)
	}
	m.Version++
}

// placePanels gives each player one place to play: their ephemeral panel for as long as a token reaches it, and otherwise their DM.
// A panel that they have only glanced at does not count.
func (o *Outbox) placePanels() {
	if o.s.Venue.Solo() {
		return
	}
	for i, attendance := range o.outline.Seats {
		seat := games.Seat(i)
		shows := o.dmShouldShow(seat)
		dm := o.panel(InDM, seat)
		switch {
		case dm == nil && shows == Panel && attendance.Awaited && o.outline.Secret:
			o.add(InDM, Panel, seat) // the first DM waits for the first secret move, which some games never have
		case dm == nil:
		case shows != Panel && !dm.posted() && !dm.sending:
			o.forgetOne(dm)
		default:
			dm.show(shows)
		}
	}
}

func (o *Outbox) dmShouldShow(seat games.Seat) Content {
	ephemeral := o.panel(InEphemeral, seat)
	switch {
	case o.s.Venue.Kind != Server || !o.outline.Seats[seat].DMs || slices.Contains(o.s.NoDMs, seat):
		return WipedPanel
	case ephemeral != nil && !ephemeral.focus.Glance && (ephemeral.sending || o.live(ephemeral.token)):
		return MovedPanel
	}
	return Panel
}

// dmIsDue reports whether a new DM is worth a notification now.
func (o *Outbox) dmIsDue(dm *message) bool {
	if o.s.Venue.Solo() {
		return o.outline.Status.Open() && !slices.Contains(o.s.NoDMs, dm.Seat)
	}
	return dm.Asked || o.outline.Seats[dm.Seat].Awaited
}

// firstDMComing reports whether a DM is about to notify a player, with nothing in its way so far. Their call waits to see.
func (o *Outbox) firstDMComing(seat games.Seat) bool {
	dm := o.panel(InDM, seat)
	return dm != nil && o.need(dm) == Post && dm.Retry.Tries == 0 && dm.RouteBusy.IsZero()
}

// playByDM makes a seat's DM its place to play, and returns it.
func (o *Outbox) playByDM(seat games.Seat) *message {
	o.s.NoDMs = slices.DeleteFunc(slices.Clone(o.s.NoDMs), func(s games.Seat) bool { return s == seat })
	o.deleteEphemeralPanel(seat)
	if dm := o.panel(InDM, seat); dm != nil {
		return dm
	}
	return o.add(InDM, Panel, seat)
}

// deleteEphemeralPanel leaves no second panel with buttons that look live.
func (o *Outbox) deleteEphemeralPanel(seat games.Seat) {
	if m := o.panel(InEphemeral, seat); m != nil {
		m.show(Nothing)
	}
}

// KeepDMChannel lets a seat's DM be wiped after its person, and with them the id of their DM channel, has been forgotten.
func (o *Outbox) KeepDMChannel(seat games.Seat, channel model.ChannelID) {
	if dm := o.panel(InDM, seat); dm != nil && channel != "" {
		dm.dmChannel = channel
	}
}
