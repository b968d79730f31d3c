// Package bot is Facedown's Discord side: slash commands and buttons in,
// messages out. It decides what a click means and who may make it; the rules
// of a table are package table's, the words package screen's, and the sending
// package courier's.
package bot

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"log/slog"
	"time"

	"github.com/jonboulle/clockwork"
	"golang.org/x/sync/errgroup"

	"facedown/bot/internal/config"
	"facedown/bot/internal/core"
	"facedown/bot/internal/courier"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/hall"
	"facedown/bot/internal/monitor"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// drainTime is how long messages may still leave once the clicks in hand are done.
const drainTime = time.Second

// Config is what a bot runs with.
type Config struct {
	Games    games.Shelf
	Settings config.Settings
	Log      *slog.Logger
	// Ready, if set, is called once, when the bot is connected and its commands are registered.
	Ready func()
}

type bot struct {
	*core.Core
	features []core.Feature
	client   *discord.Client
	monitor  *monitor.Monitor
	exports  queue[model.UserID]
	reports  reportDesk
	app      chan discord.ID // gets the application's id from the first session
	ready    func()
}

// Run serves until ctx ends, and then finishes the clicks in hand. It returns
// an error only for what an operator has to mend.
func Run(ctx context.Context, cfg Config) error {
	if err := cfg.Games.Validate(); err != nil {
		return err
	}
	cfg.Log = cmp.Or(cfg.Log, slog.Default())
	b, err := open(ctx, cfg, world{clock: clockwork.NewRealClock(), entropy: rand.Reader, longestRound: 10 * time.Second})
	if err != nil {
		return err
	}
	return b.run(ctx)
}

// world is what tests replace.
type world struct {
	clock        clockwork.Clock
	entropy      io.Reader
	longestRound time.Duration
}

func open(ctx context.Context, cfg Config, w world) (*bot, error) {
	settings, clock := cfg.Settings, w.clock
	db, err := store.Open(ctx, settings.Store.Path)
	if err != nil {
		return nil, err
	}
	switch restored, err := db.SkipLostNumbers(ctx, clock.Now()); {
	case err != nil:
		return nil, errors.Join(err, db.Close())
	case restored:
		cfg.Log.Info("the database may have been restored, so table numbers skip ahead of any that it has lost")
	}
	b := &bot{app: make(chan discord.ID, 1), ready: cfg.Ready}
	b.Core = &core.Core{Games: cfg.Games, Settings: settings, Log: cfg.Log, Clock: clock, Store: db}
	b.features = features(b.Core)
	b.Reader = readerOf(b.features, settings.Play.Pictures)
	var listeners []hall.Listener
	for _, feature := range b.features {
		listeners = append(listeners, feature.OnEnding)
	}
	b.Hall, err = hall.New(ctx, hall.Config{
		Games: cfg.Games, Store: db, Clock: clock, Entropy: w.entropy, Log: cfg.Log,
		Listeners:     listeners,
		ComputerDelay: settings.Play.ComputerDelay, SlipTime: core.SlipTime(settings.Play), LongestRound: w.longestRound,
	})
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	b.monitor = monitor.New(monitor.Gauges{
		Connected: func() bool { return b.Gateway.Connected() }, Tables: db.OpenTables, OutboxAge: b.outboxAge,
		Parked: db.ParkedTables, Writable: db.Writable,
	})
	b.client = discord.NewClient(discord.Config{
		Token: settings.Discord.Token, APIURL: settings.Discord.APIURL, RequestsPerSecond: settings.Discord.RequestsPerSecond,
		Clock: clock, OnError: b.monitor.DiscordError,
	})
	b.Gateway = discord.NewGateway(b.client, db, cfg.Log)
	b.Courier = courier.New(courier.Config{
		Hall: b.Hall, Store: db, Client: b.client, Clock: clock, Log: cfg.Log,
		Reader: b.Reader, RequestsPerSecond: settings.Discord.RequestsPerSecond, Answered: b.monitor.Answered,
	})
	return b, nil
}

// run serves, and closes all that open opened.
func (b *bot) run(ctx context.Context) (err error) {
	defer func() { err = errors.Join(err, b.close(context.WithoutCancel(ctx))) }()
	stopListening, err := b.monitor.Listen(ctx, b.Settings.Metrics.Listen)
	if err != nil {
		return err
	}
	defer stopListening()

	handlers := b.handlers()
	var chores []func(context.Context)
	for _, feature := range b.features {
		handlers = append(handlers, feature.Handlers...)
		if feature.Chore != nil {
			chores = append(chores, feature.Chore)
		}
	}
	tasks, ctx := errgroup.WithContext(ctx)
	tasks.Go(func() error {
		return b.Gateway.Run(ctx, discord.Handlers{
			Ready: b.onReady, Interaction: core.NewRouter(b.Core, handlers).Serve,
			ChannelDeleted: b.onChannelDeleted, GuildJoined: b.onGuildJoined, GuildRemoved: b.onGuildRemoved, GuildChannels: b.onGuildChannels,
		})
	})
	tasks.Go(func() error { return b.register(ctx) })
	tasks.Go(func() error { return b.eraseRemovedGuilds(ctx) })
	tasks.Go(func() error {
		b.Hall.Run(ctx, b.Gateway.Connected, chores...)
		return nil
	})
	return tasks.Wait()
}

func (b *bot) close(ctx context.Context) error {
	drain, cancel := context.WithTimeout(ctx, drainTime)
	defer cancel()
	b.Courier.Close(drain)
	b.Hall.Close(ctx)
	b.client.Close()
	return b.Store.Close()
}

func (b *bot) outboxAge(ctx context.Context) (time.Duration, error) {
	since, err := b.Store.BacklogSince(ctx)
	if since.IsZero() {
		return 0, err
	}
	return b.Hall.Now().Sub(since), err
}
