package daily

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"strings"
	"time"

	"facedown/bot/internal/core"
	"facedown/bot/internal/hall"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

const (
	keptDays     = 30 // how long a try and its table are kept
	dealerPrefix = "daily/"
)

func (b *feature) today() Day { return dayOf(b.Time.Calendar()) }

// tryToday gives the caller's try of today and its table, which is dealt the first time that they ask.
func (b *feature) tryToday(ctx context.Context, c *core.Click) (try, model.TableID, error) {
	day := b.today()
	t, err := readTry(ctx, b.Store.Queries, c.UserID(), day)
	if errors.Is(err, store.ErrNotFound) {
		t, err = b.begin(ctx, c, day)
	}
	if err != nil {
		return t, 0, err
	}
	seed, err := readSeed(ctx, b.Store.Queries, day)
	if err != nil {
		return t, 0, err
	}
	plan := table.Plan{
		Dealer: t.dealer, Game: b.game, Players: []table.Player{{Person: table.Person{User: c.UserID(), Name: c.User.Name}}},
		Terms: table.Terms{Until: (day + 1).Start(), Keep: keptDays * 24 * time.Hour},
	}
	id, err := b.Hall.Deal(ctx, hall.Deal{Plan: plan, Seed: seed, Venue: outbox.Venue{Kind: outbox.Ephemeral}})
	return t, id, err
}

// begin takes the caller's one try. The first of a day draws its seed for all. The caller's
// mark stays until the day is over, or they could be forgotten and start again, knowing the deal.
func (b *feature) begin(ctx context.Context, c *core.Click, day Day) (t try, err error) {
	drawn, err := b.Hall.Seed()
	if err != nil {
		return t, err
	}
	err = b.Store.Update(ctx, func(tx *store.Tx) error {
		t, err = readTry(ctx, tx.Queries, c.UserID(), day)
		if !errors.Is(err, store.ErrNotFound) { // of two clicks at once, the other was first
			return err
		}
		noteDay(tx, day)
		tx.Exec(`INSERT INTO daily_seeds VALUES (?, ?) ON CONFLICT DO NOTHING`, day, drawn[:])
		seed, err := readSeed(ctx, tx.Queries, day)
		if err != nil {
			return err
		}
		mark := hmac.New(sha256.New, seed[:])
		mark.Write([]byte(c.UserID()))
		tx.Introduce(c.UserID(), store.PlaceOf("", ""), c.User.Name) // its table is in no place
		if !addTry(tx, c.UserID(), day, dealerPrefix+rand.Text(), mark.Sum(nil)[:8]) {
			return ErrTried
		}
		t, err = readTry(ctx, tx.Queries, c.UserID(), day)
		return err
	})
	return t, err
}

// scoreTry scores each try that is played to its end.
func scoreTry(_ context.Context, tx *store.Tx, e hall.Ending) error {
	if strings.HasPrefix(e.Dealer, dealerPrefix) && e.Status == table.Finished && e.Game.Daily != nil {
		finishTry(tx, e.Players[0].User, dayAt(&e.Heading), e.Game.Daily.Result(e.State), e.At)
	}
	return nil
}

// openDay notes each day on which the bot is there to be played with, and sends its posts.
func (b *feature) openDay(ctx context.Context) (time.Time, error) {
	now := b.Time.In("")
	today := dayOf(now.Calendar())
	if today != b.opened {
		err := b.Store.Update(ctx, func(tx *store.Tx) error {
			noteDay(tx, today)
			undoFuture(tx, today)
			return nil
		})
		if err != nil {
			return time.Time{}, err
		}
		b.opened = today
	}
	return now.AtCalendar((today + 1).Start()), b.sendPosts(ctx, today)
}

func (b *feature) erase(ctx context.Context) (next time.Time, err error) {
	more, err := eraseOld(ctx, b.Store, b.today())
	if more && err == nil {
		next = b.Time.Now()
	}
	return next, err
}
