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

	"facedown/bot/internal/clock"
	"facedown/bot/internal/config"
	"facedown/bot/internal/core"
	"facedown/bot/internal/courier"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/expiring"
	"facedown/bot/internal/hall"
	"facedown/bot/internal/monitor"
	"facedown/bot/internal/schedule"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// drainTime is how long messages may still leave once the clicks in hand are done.
const drainTime = time.Second

// commitGap is too short to notice beside a request to Discord, and spares a busy bot most of its syncs.
const commitGap = 20 * time.Millisecond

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
	features    []core.Feature
	client      *discord.Client
	monitor     *monitor.Monitor
	schedule    *schedule.Scheduler
	outage      outage
	wiping      *schedule.Job
	exports     core.Queue[model.UserID]
	invitations expiring.Set[invitation] // those that were pinged lately
	app         chan discord.ID          // gets the application's id from the first session
	ready       func()
}

// Run serves until ctx ends, and then finishes the clicks in hand. It returns
// an error only for what an operator has to mend.
func Run(ctx context.Context, cfg Config) error {
	if err := cfg.Games.Validate(); err != nil {
		return err
	}
	cfg.Log = cmp.Or(cfg.Log, slog.Default())
	b, err := open(ctx, cfg, world{clock: clockwork.NewRealClock(), entropy: rand.Reader, longestGap: 10 * time.Second, commitGap: commitGap})
	if err != nil {
		return err
	}
	return b.run(ctx)
}

// world is what tests replace.
type world struct {
	clock      clockwork.Clock
	entropy    io.Reader
	longestGap time.Duration // see clock.New
	commitGap  time.Duration // see store.Options
}

func open(ctx context.Context, cfg Config, w world) (*bot, error) {
	db, err := store.Open(ctx, cfg.Settings.Store.Path, store.Options{CommitGap: w.commitGap, Log: cfg.Log, Ranks: ranksOn(cfg.Games)})
	if err != nil {
		return nil, err
	}
	b := &bot{app: make(chan discord.ID, 1), ready: cfg.Ready}
	b.exports = core.Queue[model.UserID]{Twice: screen.ErrExporting, Full: screen.ErrExportsBusy}
	b.Core = &core.Core{Games: cfg.Games, Settings: cfg.Settings, Log: monitor.WithoutRepeats(cfg.Log, w.clock.Now), Clock: w.clock, Store: db}
	if err := b.assemble(ctx, w); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return b, nil
}

// ranksOn reads the places in a finished game, for the upgrade of an old database.
func ranksOn(shelf games.Shelf) func(string, []byte) []int {
	return func(id string, saved []byte) []int {
		defer func() { _ = recover() }() // a state that makes no sense has none, and is set aside when it is next read
		game, _ := shelf.Find(id)
		state, _ := game.Load(saved)
		return state.Ranks()
	}
}

// assemble makes the rest of a bot that has its database.
func (b *bot) assemble(ctx context.Context, w world) error {
	db, settings := b.Store, b.Settings
	uptime, err := db.Uptime(ctx)
	if err != nil {
		return err
	}
	b.Time = clock.New(b.Clock, clock.Record(uptime), b.online, w.longestGap)
	b.features = features(b.Core)
	b.Reader = readerOf(b.features, settings.Play.Pictures)
	listeners, jobs := []hall.Listener{recordResults}, b.jobs()
	for _, feature := range b.features {
		jobs = append(jobs, feature.Jobs...)
		if feature.Variant != nil {
			b.Variant = feature.Variant
		}
		if feature.OnEnding != nil {
			listeners = append(listeners, feature.OnEnding)
		}
	}
	b.Hall, err = hall.New(ctx, hall.Config{
		Games: b.Games, Store: db, Clock: b.Clock, Time: b.Time, Entropy: w.entropy, Log: b.Log, Listeners: listeners,
		ComputerDelay: settings.Play.ComputerDelay,
	})
	if err != nil {
		return err
	}
	b.monitor = monitor.New(monitor.Gauges{
		Connected: func() bool { return b.Gateway.Connected() }, Tables: db.OpenTables, OutboxAge: b.outboxAge,
		Parked: db.ParkedTables, Writable: db.Writable,
	})
	b.client = discord.NewClient(discord.Config{
		Token: settings.Discord.Token, APIURL: settings.Discord.APIURL, RequestsPerSecond: settings.Discord.RequestsPerSecond,
		Clock: b.Clock, OnError: b.onDiscordError,
	})
	b.Gateway = discord.NewGateway(b.client, db, b.Log)
	b.Courier = courier.New(courier.Config{
		Hall: b.Hall, Store: db, Client: b.client, Clock: b.Clock, Log: b.Log,
		Reader: b.Reader, RequestsPerSecond: settings.Discord.RequestsPerSecond, Answered: b.monitor.Answered,
	})
	for _, feature := range b.features {
		b.Courier.Register(feature.Messages)
	}
	jobs = append(jobs, b.Courier.Job())
	b.schedule = schedule.New(b.Clock, b.Time, b.Log, append(jobs, b.Hall.Jobs()...)...)
	return nil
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
	for _, feature := range b.features {
		handlers = append(handlers, feature.Handlers...)
	}
	tasks, ctx := errgroup.WithContext(ctx)
	tasks.Go(func() error {
		return b.Gateway.Run(ctx, discord.Handlers{
			Ready: b.onReady, Interaction: core.NewRouter(b.Core, handlers).Serve,
			ChannelDeleted: b.onChannelDeleted, GuildJoined: b.onGuildJoined, GuildRemoved: b.onGuildRemoved, GuildChannels: b.onGuildChannels,
			GuildDown: b.onGuildDown, GuildUp: b.onGuildUp,
		})
	})
	tasks.Go(func() error { return b.register(ctx) })
	tasks.Go(func() error {
		b.schedule.Run(ctx)
		return nil
	})
	return tasks.Wait()
}

func (b *bot) close(ctx context.Context) error {
	drain, cancel := context.WithTimeout(ctx, drainTime)
	defer cancel()
	b.Courier.Close(drain)
	b.Hall.Close(ctx)
	b.complain("could not note the bot's uptime", b.noteUptime(ctx))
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
