package discord

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
	"golang.org/x/sync/errgroup"

	"facedown/bot/internal/backoff"
)

// grace is how long the handlers in hand get once the bot is stopping.
const grace = 3 * time.Second

// Handlers receive the gateway's events. Any of them may be nil.
//
// Each interaction has a goroutine of its own. A shard's other events are
// handled one at a time and in order, and hold up no interaction. The context
// outlasts Run's by three seconds, so that clicks in hand can finish.
type Handlers struct {
	// Ready is called whenever a shard starts a new session, having perhaps
	// missed events. A resumed session has missed none.
	Ready       func(context.Context, Ready)
	Interaction func(context.Context, *Interaction)
	// ChannelDeleted is called for threads too.
	ChannelDeleted func(ctx context.Context, channel ID)
	// GuildJoined is called for a guild that Ready did not list.
	GuildJoined func(ctx context.Context, guild ID)
	// GuildChannels is called whenever a guild becomes available, with all of
	// its channels. Threads are not among them.
	GuildChannels func(ctx context.Context, guild ID, channels []ID)
	// GuildRemoved is called when the bot is out of a guild, not for an outage.
	GuildRemoved func(ctx context.Context, guild ID)
	// GuildDown and GuildUp are called at the start and the end of one guild's outage. GuildUp may come without one.
	GuildDown, GuildUp func(ctx context.Context, guild ID)
}

// Ready describes a shard's new session.
type Ready struct {
	App           ID
	Shard, Shards int
	// Guilds lists all of this shard's guilds, available or not.
	Guilds []ID
}

// Gateway keeps the bot connected, on as many shards as Discord asks for.
type Gateway struct {
	client *Client
	ledger Ledger
	log    *slog.Logger

	// Connections live in real time, whichever clock the rest of the bot keeps.
	clock                        clockwork.Clock
	handshakeTimeout, ackTimeout time.Duration
	tls                          *tls.Config // nil trusts the system's roots

	shards, connected atomic.Int64
	guilds            sync.Map // by ID, those that the bot is in: each a *layout, or nil until it arrives
}

// NewGateway returns a Gateway that connects with the client's token.
func NewGateway(client *Client, ledger Ledger, log *slog.Logger) *Gateway {
	return &Gateway{
		client:           client,
		ledger:           ledger,
		log:              log,
		clock:            client.clock,
		handshakeTimeout: 10 * time.Second,
		ackTimeout:       10 * time.Second,
	}
}

// Connected reports whether every shard is receiving events.
func (g *Gateway) Connected() bool {
	shards := g.shards.Load()
	return shards > 0 && g.connected.Load() == shards
}

// Has reports whether the bot is in a guild. It knows by the time that an
// interaction comes from there.
func (g *Gateway) Has(guild ID) bool {
	_, in := g.guilds.Load(guild)
	return in
}

// Run serves until ctx ends, and then returns nil once the handlers and every
// goroutine of its own have finished. That takes at least the second for which
// discordgo sleeps on closing. Run returns an error only for what no retry can
// mend, such as [ErrTokenRefused].
func (g *Gateway) Run(ctx context.Context, handlers Handlers) error {
	handlerCtx, cancelHandlers := context.WithCancel(context.WithoutCancel(ctx))
	defer cancelHandlers()
	events := &dispatcher{ctx: handlerCtx, handlers: handlers, log: g.log, clock: g.client.clock}
	var background sync.WaitGroup

	err := g.serve(ctx, events, &background)

	defer time.AfterFunc(grace, cancelHandlers).Stop()
	events.finish()
	background.Wait()
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// serve runs the shards, and starts over when Discord wants more of them.
func (g *Gateway) serve(ctx context.Context, events *dispatcher, background *sync.WaitGroup) error {
	budget := &budget{client: g.client, ledger: g.ledger, clock: g.clock, log: g.log, buckets: map[int]identify{}}
	count := 0
	for {
		info, err := g.discover(ctx)
		if err != nil {
			return err
		}
		if count > 0 && info.Shards <= count {
			return fmt.Errorf("%w, yet asks for no more than %d", errReshard, count)
		}
		count = max(info.Shards, 1)
		g.shards.Store(int64(count))
		budget.learn(info)

		shards, shardCtx := errgroup.WithContext(ctx)
		shards.Go(func() error {
			select {
			case <-g.client.refused: // no click could be answered
				return ErrTokenRefused
			case <-shardCtx.Done():
				return nil
			}
		})
		for id := range count {
			s := &shard{
				gateway: g, budget: budget, events: events, background: background,
				log: g.log.With("shard", id), id: id, count: count, address: info.URL,
			}
			shards.Go(func() error { return s.run(shardCtx) })
		}
		if err := shards.Wait(); !errors.Is(err, errReshard) {
			return err
		}
	}
}

// discover asks how to connect, for as long as Discord is out of reach.
func (g *Gateway) discover(ctx context.Context) (GatewayInfo, error) {
	for failures := 1; ; failures++ {
		info, err := g.client.GatewayInfo(ctx)
		e, failed := errors.AsType[*Error](err)
		switch {
		case !failed && info.URL == "":
			return info, errors.New("the API names no gateway: check discord.api_url")
		case !failed:
			return info, nil
		case errors.Is(err, ErrTokenRefused):
			return info, ErrTokenRefused
		case !e.Temporary() || ctx.Err() != nil:
			return info, fmt.Errorf("%w: check discord.api_url", err)
		}
		wait := max(reconnectWait(failures), e.RetryAfter)
		g.log.WarnContext(ctx, "cannot reach Discord", "error", err, "retry_in", wait)
		if !sleep(ctx, g.clock, wait) {
			return info, ctx.Err()
		}
	}
}

// reconnectWait returns the pause after so many failures in a row. There is none after the first.
func reconnectWait(failures int) time.Duration {
	return backoff.Wait(failures-1, time.Second, time.Minute)
}
