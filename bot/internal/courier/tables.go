package courier

import (
	"context"
	"slices"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/hall"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/store/model"
)

// Offer implements hall.Sender.
func (c *Courier) Offer(id model.TableID, guild model.GuildID, ready outbox.Ready, take func() *hall.Outgoing) {
	j := job{subject: subject{table: id, serial: ready.Serial}, guild: guild, class: class{ready.Priority, ready.Counted}}
	j.run = func() { c.sendForTable(c.cfg.Hall.Take(c.ctx, id, ready.Serial)) }
	c.queue.offer(j, func() func() {
		out := take()
		return func() { c.sendForTable(out) }
	})
}

// Backlog implements hall.Sender.
func (c *Courier) Backlog() int { return c.queue.length(outbox.Slow) }

// Limits implements hall.Sender.
func (c *Courier) Limits() outbox.Limits { return c.limits }

func (c *Courier) sendForTable(out *hall.Outgoing) {
	if out == nil {
		return
	}
	result := c.deliver(c.ctx, *c.deliveryOf(out), c.send)
	if result.Err == nil || c.ctx.Err() == nil { // one that the bot's stopping cut off is simply still unsent
		c.cfg.Hall.Record(c.ctx, out, result)
	}
}

// AtTable answers a click with what its visit to a table brought back, and
// tells the table how that went. Whatever fails here, the table sends later.
func (a *Answer) AtTable(ctx context.Context, t *hall.Tapped) {
	outcome := a.carryClaim(ctx, t.Claim, a.c.deliveryOf(t.Board), a.c.deliveryOf(t.Panel))
	defer func() { a.c.cfg.Hall.Answered(ctx, t, a.describe(outcome)) }()
	if t.AwaitsDMs {
		a.OpenDM()
	}

	with, notice := t.Response.With, t.Response.Notice
	boardShown := t.Board != nil && outcome.Board.Err == nil
	switch {
	case t.Onlooker != nil:
		a.Page(ctx, a.reader().Onlooker(t.Onlooker.Board, Setting(t.Onlooker.Situation), notice))
	case notice == "" || outcome.Muted():
	case with == outbox.NewBoard && (boardShown || t.Panel != nil): // the notice only stands in for the board
	case with == outbox.NewBoard:
		a.sayInsteadOfBoard(ctx, screen.Plain(notice))
	case with == outbox.OwnPanel && (t.Panel == nil || t.Panel.Panel != nil): // a panel has room for it, which a lobby or a result has not
	default:
		a.Tell(ctx, screen.Plain(notice))
	}
}

func (c *Courier) deliveryOf(out *hall.Outgoing) *delivery {
	if out == nil {
		return nil
	}
	return &delivery{Request: out.Request, guild: out.Situation.Venue.Home(), word: func(ctx context.Context) (Worded, error) {
		c.cfg.Hall.RecallViews(ctx, out)
		return c.wordTable(out), nil
	}}
}

// wordTable words a table's message: for its player if it is private, and otherwise for the whole table.
func (c *Courier) wordTable(out *hall.Outgoing) Worded {
	h, at := out.Heading(), c.settingOf(out)
	r := c.cfg.Reader.In(h.Terms.Language)
	if out.Place != outbox.InChannel && int(out.Seat) < len(h.Players) {
		r = c.cfg.Reader.For(h.Players[out.Seat].Preferences)
	}
	w := Worded{Owns: func(buttonID string) bool { return belongsToTable(out.Table, buttonID) }}
	switch {
	case out.Shows == outbox.Thread:
		w.threadName = r.ThreadName(h, at)
	case out.Shows == outbox.DMsClosed:
		w.Screen = r.Unreached(h)
	case out.Shows == outbox.Call:
		w.Screen = r.Call(out.Board, at)
	case out.Shows == outbox.PastBoard:
		w.Screen = r.Board(out.Board.Retired(out.Chapter), at)
	case out.Panel != nil:
		w.Screen = r.Panel(out.Panel, at, out.Focus.Notice)
	default:
		w.Screen = r.Board(out.Board, at)
	}
	return w
}

// belongsToTable reports whether a button is a table's Start, Play, Details or Recap. Each of its messages that has
// buttons has one of those.
func belongsToTable(id model.TableID, buttonID string) bool {
	marks := []route.Button{route.Start{Table: id}, route.Play{Table: id}, route.Details{Table: id}, route.Recap{Table: id}}
	return slices.ContainsFunc(marks, func(b route.Button) bool { return route.ID(b) == buttonID })
}

func (c *Courier) settingOf(out *hall.Outgoing) screen.Setting {
	at := Setting(out.Situation)
	at.Ping, at.Role, at.Shelf = out.Ping, out.Role, c.cfg.Hall.Games()
	at.InDM, at.Wiped, at.Elsewhere = out.Place == outbox.InDM, out.Shows == outbox.WipedPanel, out.Shows == outbox.MovedPanel
	at.Nameless = at.Nameless || out.Nameless
	for _, chapter := range out.Earlier {
		if chapter.View != nil {
			at.Earlier = append(at.Earlier, chapter.View)
		}
	}
	return at
}

// Setting is a table's situation as its screens take it.
func Setting(s outbox.Situation) screen.Setting {
	return screen.Setting{
		Guild: s.Venue.Guild, Channel: s.Venue.Here(), Message: discord.ID(s.Board), InThread: s.Venue.Thread != "",
		Lacks: s.Lacks, Parked: s.Parked, NoFiles: s.NoFiles, Nameless: s.Nameless, Barred: screen.Bar(s.Obstacle),
		NoDMs: s.Venue.Kind != outbox.Server, Solo: s.Venue.Solo(),
	}
}
