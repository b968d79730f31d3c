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
	Limits() outbox.Limits
}

// Outgoing is a request with a copy of what it is to show, which shares nothing with its table.
// Whoever gets one reports back with Record or Answered.
type Outgoing struct {
	*outbox.Request
	Table     model.TableID
	Situation outbox.Situation
	// It has one of these. A request for a shared place never has a Panel.
	Board *table.Board
	Panel *table.Panel

	record *games.Record // if a chapter's view is to be made from the log
}

// Heading is that of whichever it has.
func (out *Outgoing) Heading() *table.Heading {
	if out.Panel != nil {
		return &out.Panel.Heading
	}
	return &out.Board.Heading
}

// offerRequests hands the sender whatever the table can send now. Every visit ends with it.
func (h *Hall) offerRequests(o *holder) {
	for _, ready := range o.outbox.Ready(h.sender.Limits()) {
		h.sender.Offer(o.good.ID, o.good.Guild, ready, func() *Outgoing { return h.take(o, ready.Serial) })
		o.keep() // the request is on its way
	}
}

// Take takes the request of a message whose turn has come. It is nil if that has none after all.
func (h *Hall) Take(ctx context.Context, id model.TableID, serial int) (out *Outgoing) {
	err := h.visit(ctx, id, func(o *holder) error {
		out = h.take(o, serial)
		return nil
	})
	h.complain(ctx, "could not read a table's outbox", err)
	return out
}

func (h *Hall) take(o *holder, serial int) *Outgoing {
	o.draft() // if the game breaks in being copied out, no request is left in the air
	return o.outgoing(o.outbox.Take(serial, h.sender.Limits()))
}

// outgoing copies out what a request is to show.
func (o *holder) outgoing(r *outbox.Request) *Outgoing {
	if r == nil {
		return nil
	}
	out := &Outgoing{Request: r, Table: o.good.ID, Situation: o.outbox.Situation()}
	status := o.table.Outline().Status
	inPlay := status == table.Running || status == table.Paused
	// A solo table's one message is its lobby, then its panel, then its result.
	if r.Place != outbox.InChannel && (inPlay || !out.Situation.Venue.Solo()) {
		out.Panel = o.table.Panel(r.Seat, r.Focus.Draft)
		return out
	}
	out.Board = o.board()
	if lacksView(r.Chapter) || slices.ContainsFunc(r.Earlier, lacksView) {
		out.record = new(o.table.Record())
	}
	return out
}

// board is the table's, with what its messages have to add.
func (o *holder) board() *table.Board {
	b := o.table.Board()
	b.Notes = append(b.Notes, o.outbox.Situation().Notes...)
	return b
}

func lacksView(c table.Chapter) bool { return c.Step != nil && c.View == nil }

// Record tells a table how a request went.
func (h *Hall) Record(ctx context.Context, out *Outgoing, result outbox.Result) {
	h.record(ctx, out.Table, out, func(o *holder) outbox.Effect { return o.outbox.Record(out.Request, result) })
}

// record tells an outbox what has become of a request, and its table what that means for
// the players. It is never undone, or the request would be sent again at once. out may be nil.
func (h *Hall) record(ctx context.Context, id model.TableID, out *Outgoing, tell func(*holder) outbox.Effect) {
	ctx = context.WithoutCancel(ctx) // what was sent is recorded even while the bot is stopping
	var effect outbox.Effect
	err := h.visit(ctx, id, func(o *holder) error {
		o.dirty = true
		effect = tell(o)
		if err := h.applyEffect(ctx, o, effect, out); err != nil {
			return err
		}
		// Where the channel's history cannot be read, only this keeps a post from being made twice once its nonce has lapsed.
		if out != nil && out.Place != outbox.InEphemeral && (out.Action == outbox.Post || out.Action == outbox.StartThread) {
			return h.save(ctx, o)
		}
		return nil
	})
	h.complain(ctx, "could not save what a table has sent; trying again", err)
	if effect == outbox.DMsRefused {
		h.complain(ctx, "could not turn off a player's DMs", h.stopDMs(ctx, out.User))
	}
}

func (h *Hall) applyEffect(ctx context.Context, o *holder, effect outbox.Effect, out *Outgoing) error {
	switch effect {
	case outbox.BoardSeen:
		o.table.Seen(out.Heading())
		return o.absorb()
	case outbox.BoardDeleted:
		o.table.Hidden()
		return o.absorb()
	case outbox.Homeless:
		o.outbox.LoseChannel()
		return h.change(ctx, o, func() error { return o.table.Close(table.NoChannel) })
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
