package hall

import (
	"context"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// Reply is what a click's answer is to carry. Whoever gets one reports back with Answered.
type Reply struct {
	Wish outbox.Wish
	// Hold and Covered are those of an outbox.Claim, and the parcels its letters.
	Hold, Covered bool
	Board, Panel  *Parcel
	// Onlooker is for someone who wished for a panel, and has none.
	Onlooker *Sight

	table model.TableID
	claim *outbox.Claim
}

// Sight is a table as one person may see it.
type Sight struct {
	Board     *table.Board
	Panel     *table.Panel // nil if they have no seat in a game
	Situation outbox.Situation
}

// admits reports whether a table is the caller's to look at: it is in their
// server or channel or, from their own DMs, they have sat at it.
func (o *holder) admits(from outbox.Origin) bool {
	switch venue := o.outbox.Venue(); {
	case venue.Kind == outbox.Ephemeral || from.Kind == outbox.BotDM:
		return o.table.Knows(from.User)
	case venue.Kind == outbox.Server:
		return from.Guild == venue.Guild
	default:
		return from.Channel == venue.Channel
	}
}

// Tap is Act for a click, which says what it wishes to be answered with. In the
// same visit, that answer takes the letters that it can carry.
func (h *Hall) Tap(ctx context.Context, id model.TableID, from outbox.Origin, act func(*table.Table) (outbox.Wish, error)) (*Reply, error) {
	r := &Reply{table: id}
	err := h.visit(ctx, id, func(o *holder) error {
		if !o.admits(from) {
			return table.ErrGone
		}
		err := h.change(ctx, o, func() (err error) {
			o.outbox.Permit(from)
			r.Wish, err = act(o.table.Lend())
			return err
		})
		if err == nil {
			h.claim(o, from, r)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	h.recall(ctx, r.Board)
	return r, nil
}

// claim fills a reply in.
func (h *Hall) claim(o *holder, from outbox.Origin, r *Reply) {
	o.draft()
	r.claim = o.outbox.Claim(from, o.table.PanelSeat(from.User), r.Wish, h.mailer.Traffic(o.outbox.Venue().Here()))
	r.Hold, r.Covered, r.Board, r.Panel = r.claim.Hold, r.claim.Covered, o.pack(r.claim.Board), o.pack(r.claim.Panel)
	if r.Wish.For == outbox.OwnPanel && !r.Covered {
		r.Onlooker = &Sight{Board: o.board(), Situation: o.outbox.Situation()}
	}
}

// Answered records how a reply was shown. One that could not be counts as an outage: its player may have been trying to move.
func (h *Hall) Answered(ctx context.Context, r *Reply, outcome outbox.Outcome, lost bool) {
	shown := r.Board
	if shown == nil {
		shown = r.Panel
	}
	h.report(ctx, r.table, shown, shown != nil && shown.Errand == outbox.Post, func(o *holder) outbox.Effect {
		if lost && r.Onlooker == nil {
			o.shake()
		}
		return o.outbox.Answered(r.claim, outcome)
	})
}

// Look copies out a table for a click that changes nothing.
func (h *Hall) Look(ctx context.Context, id model.TableID, from outbox.Origin) (sight Sight, err error) {
	err = h.visit(ctx, id, func(o *holder) error {
		if !o.admits(from) {
			return table.ErrGone
		}
		sight = o.sight(from.User)
		return nil
	})
	return sight, err
}

// Survey copies out the public side of some tables, in order, and passes over those that are gone.
func (h *Hall) Survey(ctx context.Context, ids []model.TableID) (sights []Sight, err error) {
	for _, id := range ids {
		err := h.visit(ctx, id, func(o *holder) error {
			sights = append(sights, o.sight(""))
			return nil
		})
		if err != nil && !refused(err) {
			return nil, err
		}
	}
	return sights, nil
}

func (o *holder) sight(user model.UserID) Sight {
	sight := Sight{Board: o.board(), Situation: o.outbox.Situation()}
	if seat := o.table.PanelSeat(user); seat != games.Everyone {
		sight.Panel = o.table.Panel(seat, nil)
	}
	return sight
}
