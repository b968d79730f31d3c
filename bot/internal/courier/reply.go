package courier

import (
	"context"

	"facedown/bot/internal/hall"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
)

// Deliver answers a click at a table with what its visit brought back, and
// tells the table how that went. Whatever fails here, the table's lanes show later.
func (a *Answer) Deliver(ctx context.Context, r *hall.Reply) {
	var out outbox.Outcome
	defer func() {
		a.mu.Lock()
		out.Held = a.original == tapped && !a.lost
		out.Spent = a.original == unanswered || a.lost || a.blank
		lost := a.lost
		a.mu.Unlock()
		a.c.cfg.Hall.Answered(ctx, r, out, lost)
	}()
	covered := r.Covered
	if r.Board != nil {
		out.Board = a.carry(ctx, r.Board, tapped)
		if out.Board.Muted {
			a.explainMuting(ctx)
			return
		}
		covered = covered && (out.Board.Arrived || r.Board.Errand == outbox.Edit)
	}
	if r.Hold {
		a.Hold(ctx)
	}
	if r.Panel != nil {
		out.Panel = a.carry(ctx, r.Panel, a.pageGoes())
		covered = out.Panel.Arrived
	}
	switch notice := r.Wish.Notice; {
	case r.Onlooker != nil:
		a.Page(ctx, a.reader().Onlooker(r.Onlooker.Board, Setting(r.Onlooker.Situation), notice))
	case notice == "":
	case r.Wish.For == outbox.NewBoard && covered: // the notice only stands in for the board
	case r.Wish.For == outbox.NewBoard && a.awaitsPublic():
		a.Publish(ctx, screen.Plain(notice))
	case r.Wish.For == outbox.NewBoard:
		a.Page(ctx, screen.Plain(notice))
	case r.Panel != nil && r.Panel.Panel != nil: // a panel has room for it, which a lobby or a result has not
	case r.Panel == nil && r.Wish.For == outbox.OwnPanel: // the panel's lane is about to show it
	default:
		a.Tell(ctx, screen.Plain(notice))
	}
}

// carry shows a parcel where it is wanted or, if it is a new message for all to see, as that.
func (a *Answer) carry(ctx context.Context, p *hall.Parcel, want original) outbox.Landing {
	s, err := a.c.render(p)
	if err != nil {
		return outbox.Landing{}
	}
	if p.Errand == outbox.Post {
		if !a.timer.Stop() { // it has been deferred, and so in private
			return outbox.Landing{}
		}
		want = public
	}
	if p.Lane.Via != outbox.ToChannel {
		landing, _ := a.show(ctx, want, s)
		return landing
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if want == tapped && a.original != unanswered && a.original != tapped {
		return outbox.Landing{} // the token no longer reaches the board
	}
	landing, _ := a.try(ctx, want, s) // if it is refused, its lane sends it without names
	return landing
}

// explainMuting takes the place of a board that Discord has shown to the caller alone.
func (a *Answer) explainMuting(ctx context.Context) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.original, a.blank = private, true
	_, _ = a.put(ctx, private, a.reader().Refusal(screen.ErrMuted).Message)
}
