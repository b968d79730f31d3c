package core

import (
	"context"
	"time"

	"facedown/bot/internal/screen"
	"facedown/store"
	"facedown/store/model"
)

// nameTime is how long taps under one name are spared a look at the store, which would be a move's only read.
const nameTime = time.Minute

type personIn struct {
	user  model.UserID
	place store.Place
}

// Place is where the caller goes by the name that came with the click.
func (c *Click) Place() store.Place { return store.PlaceOf(c.Venue().Home(), c.ChannelID()) }

// learn keeps what a click says of its caller, if that is news: a new name, and the language of
// their Discord, for the messages that answer no click. Of a stranger it keeps nothing until they may get a seat.
func (r *Router) learn(ctx context.Context, c *Click, caller func() store.User, seats bool) error {
	who, now := personIn{c.UserID(), c.Place()}, r.Clock.Now()
	if name, checked := r.names.Get(who, now); checked && name == c.User.Name && !seats {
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
	r.names.Set(who, c.User.Name, now, nameTime)
	locale := string(c.Locale)
	if !seats || screen.Catalogue.Match(known.Locale) == screen.Catalogue.Match(locale) {
		return nil
	}
	_, err := r.Hall.ChangePreferences(ctx, c.UserID(), func(p *model.Preferences) { p.Locale = locale })
	return err
}

// readerOf is the caller as a reader.
func (r *Router) readerOf(c *Click, p model.Preferences) screen.Reader {
	p.Locale = string(c.Locale)
	return r.Reader.For(p)
}
