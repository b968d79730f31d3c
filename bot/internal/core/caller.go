package core

import (
	"context"
	"time"

	"facedown/bot/internal/screen"
	"facedown/store"
	"facedown/store/model"
)

// nameCacheTime is how long a caller's name is not compared with the stored one again. It spares a move its only
// read of the database.
const nameCacheTime = time.Minute

type personIn struct {
	user  model.UserID
	place store.Place
}

// Place is where the caller goes by the name that came with the click.
func (c *Click) Place() store.Place { return store.PlaceOf(c.Venue().Home(), c.ChannelID()) }

// updateCaller stores the caller's name if it has changed. If they may get a seat, it also stores their Discord's
// language, for the messages that answer no click. Otherwise it stores nothing about a stranger.
func (r *Router) updateCaller(ctx context.Context, c *Click, caller func() store.User, maySeat bool) error {
	who, now := personIn{c.UserID(), c.Place()}, r.Clock.Now()
	if name, checked := r.names.Get(who, now); checked && name == c.User.Name && !maySeat {
		return nil
	}
	known := caller()
	if known.Named && known.Name != c.User.Name {
		err := r.Hall.ChangePerson(ctx, c.UserID(), func(tx *store.Tx) error {
			tx.Rename(c.UserID(), c.Place(), c.User.Name)
			return nil
		})
		if err != nil {
			return err
		}
	}
	r.names.Set(who, c.User.Name, now, nameCacheTime)
	locale := string(c.Locale)
	if !maySeat || screen.Catalogue.Match(known.Locale) == screen.Catalogue.Match(locale) {
		return nil
	}
	_, err := r.Hall.ChangePreferences(ctx, c.UserID(), func(p *model.Preferences) { p.Locale = locale })
	return err
}

// readerOf words messages for the caller, by their preferences and their Discord's language.
func (r *Router) readerOf(c *Click, p model.Preferences) screen.Reader {
	p.Locale = string(c.Locale)
	return r.Reader.For(p)
}

// ChannelReader words an answer that everyone in the caller's channel sees. If the server's defaults cannot be
// read, it goes by the server's language in Discord.
func (b *Core) ChannelReader(ctx context.Context, c *Click) screen.Reader {
	defaults, _ := b.Store.Defaults(ctx, c.GuildID())
	return b.Reader.In(screen.SharedLanguage(defaults.Language, string(c.GuildLocale), c.Reader().Language))
}
