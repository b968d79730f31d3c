package hall

import (
	"context"
	"slices"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// Parcel is a letter with a copy of what it is to show, which shares nothing with its table.
type Parcel struct {
	*outbox.Letter
	Table     model.TableID
	Situation outbox.Situation
	// It has one of these. A letter to a shared place never has a Panel.
	Board *table.Board
	Panel *table.Panel

	record *games.Record // if a chapter's view is to be made from the log
}

// Heading is that of whichever it has.
func (p *Parcel) Heading() *table.Heading {
	if p.Panel != nil {
		return &p.Panel.Heading
	}
	return &p.Board.Heading
}

// pack copies out what a letter is to show.
func (o *holder) pack(l *outbox.Letter) *Parcel {
	if l == nil {
		return nil
	}
	p := &Parcel{Letter: l, Table: o.good.ID, Situation: o.outbox.Situation()}
	status := o.table.Outline().Status
	if inPlay := status == table.Running || status == table.Paused; l.Lane.Via != outbox.ToChannel && (inPlay || !p.Situation.Venue.Solo()) {
		p.Panel = o.table.Panel(l.Lane.Seat, l.Focus.Draft)
		return p
	}
	p.Board = o.board()
	if slices.ContainsFunc(l.Earlier, forgotten) || l.Retired != nil && forgotten(*l.Retired) {
		p.record = new(o.table.Record())
	}
	return p
}

// board is the table's, with what its messages have to add.
func (o *holder) board() *table.Board {
	b := o.table.Board()
	b.Notes = append(b.Notes, o.outbox.Situation().Mishaps...)
	return b
}

func forgotten(c table.Chapter) bool { return c.Step != nil && c.View == nil }

// Take takes the next letter of a lane whose turn has come, or nil. Whoever gets one reports back with Sent or Failed.
func (h *Hall) Take(ctx context.Context, id model.TableID, turn outbox.Waiting) (p *Parcel) {
	h.complain(ctx, "could not read a table's outbox", h.visit(ctx, id, func(o *holder) error {
		o.draft() // if the game breaks in being copied out, no letter is left in the air
		traffic := h.mailer.Traffic(o.outbox.Venue().Here())
		traffic.Ahead = turn.Priority != outbox.Cosmetic || !turn.Counted
		p = o.pack(o.outbox.Next(turn.Lane, traffic))
		return nil
	}))
	h.recall(ctx, p)
	return p
}

// Sent records that a parcel was delivered.
func (h *Hall) Sent(ctx context.Context, p *Parcel, receipt outbox.Receipt) {
	// Once its nonce has lapsed, only a post's receipt keeps it from being sent twice.
	h.report(ctx, p.Table, p, p.Errand != outbox.Edit, func(o *holder) outbox.Effect { return o.outbox.Sent(p.Letter, receipt) })
}

// Failed records that it was not.
func (h *Hall) Failed(ctx context.Context, p *Parcel, failure outbox.Failure) {
	h.report(ctx, p.Table, p, false, func(o *holder) outbox.Effect { return o.outbox.Failed(p.Letter, failure) })
}

// report tells an outbox what has become of a letter, and its table what that
// means for the players. It is never undone, or the letter would be sent again at once.
func (h *Hall) report(ctx context.Context, id model.TableID, shown *Parcel, urgent bool, tell func(*holder) outbox.Effect) {
	ctx = context.WithoutCancel(ctx) // what was sent is recorded even while the bot is stopping
	h.complain(ctx, "could not save what a table has sent; trying again", h.visit(ctx, id, func(o *holder) (err error) {
		o.dirty = true
		switch tell(o) {
		case outbox.Seen:
			o.table.Seen(shown.Heading())
			err = o.absorb()
		case outbox.Deleted:
			o.table.Hidden()
			err = o.absorb()
		case outbox.Homeless:
			o.outbox.Uproot()
			err = h.change(ctx, o, func() error { return o.table.Close(table.Homeless) })
		case outbox.None:
		}
		if err == nil && urgent {
			err = h.save(ctx, o)
		}
		return err
	}))
}
