// Package daily runs the daily challenge: one seed a day, one try at it for
// each person, and one post a day in the servers that ask for it. A try is an
// ordinary table with one seat. Days are those of UTC, by the machine's clock.
package daily

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"slices"
	"sync"
	"time"

	"facedown/bot/internal/core"
	"facedown/bot/internal/hall"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

const (
	keptDays = 30          // how long a try and its table are kept
	shareGap = time.Minute // the least between two of a person's shares in one channel
)

// Offered finds the game whose challenge is played: the first on the shelf that has one.
func Offered(shelf games.Shelf) (games.Game, bool) {
	if i := slices.IndexFunc(shelf, func(g games.Game) bool { return g.Daily != nil }); i >= 0 {
		return shelf[i], true
	}
	return games.Game{}, false
}

// Challenge is safe for concurrent use.
type Challenge struct {
	cfg     *core.Core
	game    games.Game
	offered bool
	erasing bool // there may be more that is old; it belongs to Round

	mu      sync.Mutex
	looked  time.Time // for posts that are due
	posting map[model.GuildID]bool
	shared  map[sharing]time.Time
}

type sharing struct {
	user    model.UserID
	channel model.ChannelID
}

// newChallenge returns the shelf's challenge. If it has none, all that is asked of it is refused.
func newChallenge(cfg *core.Core) *Challenge {
	c := &Challenge{cfg: cfg, posting: map[model.GuildID]bool{}, shared: map[sharing]time.Time{}}
	c.game, c.offered = Offered(cfg.Games)
	return c
}

func (c *Challenge) today() store.Day { return store.DayOf(c.cfg.Clock.Now()) }

// Try gives a person's try of today and its table, which is dealt the first time that they ask.
func (c *Challenge) Try(ctx context.Context, p table.Person) (store.Try, model.TableID, error) {
	if !c.offered {
		return store.Try{}, 0, screen.ErrUnknown
	}
	db, day := c.cfg.Store, c.today()
	seed, err := c.seed(ctx, day)
	if err != nil {
		return store.Try{}, 0, err
	}
	last, err := db.LastFinishedTry(ctx, p.User, day)
	if err != nil {
		return store.Try{}, 0, err
	}
	try, err := db.Try(ctx, p.User, day)
	if errors.Is(err, store.ErrNotFound) {
		try, err = c.begin(ctx, p.User, day, seed, last)
	}
	if err != nil {
		return try, 0, err
	}
	terms := table.Daily{Until: (day + 1).Start(), Streak: try.Streak}
	if terms.Previous, err = db.Dealt(ctx, last.Dealer); err != nil && !errors.Is(err, store.ErrNotFound) {
		return try, 0, err
	}
	id, err := c.cfg.Hall.Deal(ctx, hall.Deal{
		Seed: seed, Venue: outbox.Venue{Kind: outbox.Ephemeral},
		Plan: table.Plan{Dealer: try.Dealer, Game: c.game, Players: []table.Player{{Person: p}}, Terms: table.Terms{Daily: &terms, Keep: keptDays * 24 * time.Hour}},
	})
	return try, id, err
}

// seed is the day's, which the first to ask draws for all.
func (c *Challenge) seed(ctx context.Context, day store.Day) (seed games.Seed, err error) {
	stored, err := c.cfg.Store.DailySeed(ctx, day)
	if !errors.Is(err, store.ErrNotFound) {
		copy(seed[:], stored)
		return seed, err
	}
	if seed, err = c.cfg.Hall.Seed(); err != nil {
		return seed, err
	}
	if err := c.cfg.Store.Commit(ctx, store.DrawDailySeed(day, seed[:])); err != nil {
		return seed, err
	}
	return c.seed(ctx, day)
}

// begin takes a person's one try. Its dealer is random, so that its table says nothing of them once
// they are forgotten. Their mark stays until the day is over, or they could start again knowing the deal.
func (c *Challenge) begin(ctx context.Context, user model.UserID, day store.Day, seed games.Seed, last store.Try) (store.Try, error) {
	try := store.Try{Day: day, Dealer: "daily/" + rand.Text(), Streak: 1}
	if last.Day == day-1 {
		try.Streak += last.Streak
	}
	mark := hmac.New(sha256.New, seed[:])
	mark.Write([]byte(user))
	if err := c.cfg.Store.Commit(ctx, store.BeginTry(user, mark.Sum(nil)[:8], try)); err != nil {
		return try, err
	}
	try, err := c.cfg.Store.Try(ctx, user, day) // of two clicks at once, one has won
	if errors.Is(err, store.ErrNotFound) {
		err = ErrTried
	}
	return try, err
}

// Listener scores each try that is played to its end.
func Listener(_ context.Context, e hall.Ending) (heard hall.Heard, err error) {
	if e.Terms.Daily != nil && e.Status == table.Finished && e.Game.Daily != nil {
		result := e.Game.Daily.Result(e.State)
		heard.Writes = append(heard.Writes, store.FinishTry(e.Players[0].User, e.Terms.Daily.Day(), result.Score, result.Par))
	}
	return heard, nil
}

// MayShare reports whether a person's result may be shared in a channel now. A double tap shares it once.
func (c *Challenge) MayShare(user model.UserID, channel model.ChannelID) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	key, now := sharing{user, channel}, c.cfg.Clock.Now()
	if now.Sub(c.shared[key]) < shareGap {
		return false
	}
	c.shared[key] = now
	return true
}
