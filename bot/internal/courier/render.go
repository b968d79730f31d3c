package courier

import (
	"fmt"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/hall"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
)

// Setting is a table's situation as its screens take it.
func Setting(s outbox.Situation) screen.Setting {
	return screen.Setting{
		Guild: s.Venue.Guild, Channel: s.Venue.Here(), Message: discord.ID(s.Board), InThread: s.Venue.Thread != "",
		Lacks: s.Lacks, Parked: s.Parked, NoFiles: s.NoFiles, Nameless: s.Nameless, Barred: screen.Bar(s.Obstacle),
		NoDMs: s.Venue.Kind != outbox.Server, Solo: s.Venue.Solo(),
	}
}

// reader is whom a parcel is worded for: its player if it is private, and otherwise its table.
func (c *Courier) reader(p *hall.Parcel) screen.Reader {
	h := p.Heading()
	if p.Lane.Via == outbox.ToChannel || int(p.Lane.Seat) >= len(h.Players) {
		return c.cfg.Reader.In(h.Terms.Language)
	}
	return c.cfg.Reader.For(h.Players[p.Lane.Seat].Preferences)
}

// render words a parcel. A game whose words panic must not take the process down.
func (c *Courier) render(p *hall.Parcel) (s screen.Screen, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("wording a message panicked: %v", cause)
			c.cfg.Log.Error("could not word a message", "table", p.Table, "error", err)
		}
	}()
	r, at := c.reader(p), Setting(p.Situation)
	at.Ping, at.InDM, at.Wiped, at.Elsewhere = p.Ping, p.Lane.Via == outbox.ToDM, p.Wiped, p.Elsewhere
	at.Role, at.Shelf = p.Role, c.cfg.Hall.Games()
	for _, chapter := range p.Earlier {
		if chapter.View != nil {
			at.Earlier = append(at.Earlier, chapter.View)
		}
	}
	switch {
	case p.Errand == outbox.Delete || p.Errand == outbox.StartThread:
		return s, nil
	case p.Purpose == outbox.Whisper:
		return r.Unreached(p.Heading()), nil
	case p.Purpose == outbox.Call:
		return r.Call(p.Board, at), nil
	case p.Panel != nil:
		return r.Panel(p.Panel, at, p.Focus.Notice), nil
	case p.Retired != nil:
		return r.Board(p.Board.Retired(*p.Retired), at), nil
	}
	return r.Board(p.Board, at), nil
}
