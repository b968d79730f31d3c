package hall

import (
	"context"
	"slices"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// Sender sends tables' requests. Its methods must not block.
type Sender interface {
	// Offer says that a message of a table in a server has a request. If that can start at once, Offer calls take
	// before it returns, and so under the table's lock. Otherwise the sender calls Hall.Take when its turn has come.
	Offer(id model.TableID, guild model.GuildID, ready outbox.Ready, take func() *Outgoing)
	// Backlog counts the requests of slow tables that are waiting for their turn.
	Backlog() int
	// Limits says how Discord's rate limits stand.
	Limits() outbox.Limits
}

// Outgoing is a request with a copy of what it is to show, which shares nothing with its table.
// Whoever gets one reports back with Record or Answered.
type Outgoing struct {
	*outbox.Request
	Table     model.TableID
	Situation outbox.Situation
	// Exactly one of these is set. A request for a message that others can see never has a Panel.
	Board *table.Board
	Panel *table.Panel

	record *games.Record // set if RecallViews has work to do
}

// Heading is the heading of its board or its panel.
func (out *Outgoing) Heading() *table.Heading {
	if out.Panel != nil {
		return &out.Panel.Heading
	}
	return &out.Board.Heading
}

// offerRequests hands the sender whatever the table can send now. Every visit ends with it.
func (h *Hall) offerRequests(e *entry) {
	for _, ready := range e.outbox.Ready(h.sender.Limits()) {
		h.sender.Offer(e.lastGood.ID, e.lastGood.Guild, ready, func() *Outgoing { return h.take(e, ready.Serial) })
		e.dropCheckpoint() // a request that has started cannot be undone
	}
}

// Take takes the request of a message whose turn has come. It returns nil if the message no longer needs one.
func (h *Hall) Take(ctx context.Context, id model.TableID, serial int) (out *Outgoing) {
	err := h.visit(ctx, id, func(e *entry) error {
		out = h.take(e, serial)
		return nil
	})
	h.complain(ctx, "could not read a table's outbox", err)
	return out
}

func (h *Hall) take(e *entry, serial int) *Outgoing {
	e.checkpointOutbox() // if the game panics in outgoing, the message must not stay marked as being sent
	return e.outgoing(e.outbox.Take(serial, h.sender.Limits()))
}

// outgoing copies out what a request is to show.
func (e *entry) outgoing(r *outbox.Request) *Outgoing {
	if r == nil {
		return nil
	}
	out := &Outgoing{Request: r, Table: e.lastGood.ID, Situation: e.outbox.Situation()}
	status := e.table.Outline().Status
	inPlay := status == table.Running || status == table.Paused
	// A solo table's one message is its lobby, then its panel, then its result.
	if r.Place != outbox.InChannel && (inPlay || !out.Situation.Venue.Solo()) {
		out.Panel = e.table.Panel(r.Seat, r.Focus.Draft)
		return out
	}
	out.Board = e.board()
	if lacksView(r.Chapter) || slices.ContainsFunc(r.Earlier, lacksView) {
		out.record = new(e.table.Record())
	}
	return out
}

// board copies out the table's board, and adds the outbox's notes, such as that no thread could be started.
func (e *entry) board() *table.Board {
	b := e.table.Board()
	b.Notes = append(b.Notes, e.outbox.Situation().Notes...)
	return b
}

func lacksView(c table.Chapter) bool { return c.Step != nil && c.View == nil }

// Record tells a table how a request went.
func (h *Hall) Record(ctx context.Context, out *Outgoing, result outbox.Result) {
	h.record(ctx, out.Table, out, func(e *entry) outbox.Effect { return e.outbox.Record(out.Request, result) })
}

// record tells an outbox what has become of a request, and its table what that means for
// the players. It is never undone, or the request would be sent again at once. out may be nil.
func (h *Hall) record(ctx context.Context, id model.TableID, out *Outgoing, tell func(*entry) outbox.Effect) {
	ctx = context.WithoutCancel(ctx) // what was sent is recorded even while the bot is stopping
	var effect outbox.Effect
	err := h.visit(ctx, id, func(e *entry) error {
		e.dirty = true
		effect = tell(e)
		if err := h.applyEffect(ctx, e, effect, out); err != nil {
			return err
		}
		// A new message's id is saved at once. After a long downtime Discord has forgotten the nonce, and
		// where the bot may not read the channel's history, nothing else would keep it from posting again.
		if out != nil && out.Place != outbox.InEphemeral && (out.Action == outbox.Post || out.Action == outbox.StartThread) {
			return h.save(ctx, e)
		}
		return nil
	})
	h.complain(ctx, "could not save what a table has sent; trying again", err)
	if effect == outbox.DMsRefused {
		h.complain(ctx, "could not turn off a player's DMs", h.stopDMs(ctx, out.User))
	}
}

// applyEffect tells the table what a request's result means for its players.
func (h *Hall) applyEffect(ctx context.Context, e *entry, effect outbox.Effect, out *Outgoing) error {
	switch effect {
	case outbox.BoardSeen:
		if began := e.table.Seen(out.Heading()); !began {
			return nil
		}
		return e.saveLater()
	case outbox.BoardDeleted:
		e.table.Hidden()
		return e.saveLater()
	case outbox.NoChannel:
		e.outbox.LoseChannel()
		return h.change(ctx, e, func() error { return e.table.Close(table.NoChannel) })
	default:
		return nil
	}
}

func (h *Hall) stopDMs(ctx context.Context, user model.UserID) error {
	return h.ChangePerson(ctx, user, func(tx *store.Tx) error {
		tx.NoteDMsClosed(user)
		return nil
	})
}
