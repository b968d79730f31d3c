package discord

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
)

const (
	budgetWindow = 24 * time.Hour
	// dailyIdentifies is the least that Discord allows a bot.
	dailyIdentifies = 1000
	// identifyGap is the time between identifies that share a concurrency
	// bucket: five seconds, and a little for the handshake's unevenness.
	identifyGap = 5*time.Second + transit
	// recheck is how often a held shard looks at the budget again.
	recheck = 10 * time.Minute
)

// Ledger remembers identifies across restarts. Discord resets the token of a
// bot that identifies 1,000 times in a day, as one in a crash loop would.
type Ledger interface {
	// Identifies returns the times noted since then. Older ones may be forgotten.
	Identifies(ctx context.Context, since time.Time) ([]time.Time, error)
	NoteIdentify(ctx context.Context, at time.Time) error
}

// budget decides when a shard may identify. It goes by Discord's count and by
// the ledger's, whichever is worse.
type budget struct {
	client *Client
	ledger Ledger
	clock  clockwork.Clock
	log    *slog.Logger

	mu      sync.Mutex
	info    GatewayInfo
	learnt  time.Time
	buckets map[int]identify // the last in each concurrency bucket
}

type identify struct {
	shard int
	at    time.Time
}

func (b *budget) learn(info GatewayInfo) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.info, b.learnt = info, b.clock.Now()
}

// await waits until the shard may identify.
func (b *budget) await(ctx context.Context, shard int) error {
	for {
		wait, err := b.try(ctx, shard)
		if err != nil || wait <= 0 {
			return err
		}
		if wait > identifyGap {
			b.log.WarnContext(ctx, "waiting to connect: few of today's identifies are left", "shard", shard, "wait", wait.Round(time.Second))
		}
		if !sleep(ctx, b.clock, min(wait, recheck)) {
			return ctx.Err()
		}
	}
}

// try gives the shard its bucket's turn, or says how long to wait for it.
func (b *budget) try(ctx context.Context, shard int) (time.Duration, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if err := b.refresh(ctx); err != nil {
		return 0, err
	}
	now := b.clock.Now()
	// A shard that follows itself is held back by its own drops instead.
	if last, ok := b.buckets[b.bucket(shard)]; ok && last.shard != shard && now.Sub(last.at) < identifyGap {
		return identifyGap - now.Sub(last.at), nil
	}
	// A broken ledger must not keep the bot offline: Discord's count remains.
	spent, err := b.ledger.Identifies(ctx, now.Add(-budgetWindow))
	if err != nil {
		b.log.WarnContext(ctx, "cannot read the identify count", "error", err)
	}
	if wait := b.holdBack(now, spent); wait > 0 {
		return wait, nil
	}
	b.buckets[b.bucket(shard)] = identify{shard, now}
	return 0, ctx.Err()
}

// spend counts an identify that is about to be sent. An attempt that never
// gets so far, as in an outage, costs nothing.
func (b *budget) spend(ctx context.Context, shard int) {
	if err := b.ledger.NoteIdentify(ctx, b.clock.Now()); err != nil {
		b.log.WarnContext(ctx, "cannot save the identify count", "error", err)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.buckets[b.bucket(shard)] = identify{shard, b.clock.Now()}
	b.info.Limit.Remaining--
}

func (b *budget) bucket(shard int) int { return shard % max(b.info.Limit.MaxConcurrency, 1) }

// refresh asks for Discord's count again once the last answer has aged.
func (b *budget) refresh(ctx context.Context) error {
	if b.clock.Since(b.learnt) < min(time.Minute, b.resetAfter()) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	info, err := b.client.GatewayInfo(ctx)
	if errors.Is(err, ErrTokenRefused) {
		return ErrTokenRefused
	}
	if err == nil {
		b.info, b.learnt = info, b.clock.Now()
	}
	return nil
}

func (b *budget) resetAfter() time.Duration {
	return max(time.Duration(b.info.Limit.ResetAfter)*time.Millisecond, time.Second)
}

// holdBack returns how long to wait, given the identifies of the last day.
// Four fifths of the budget are free. After that they are spaced so that
// the rest would last a day, and the last hundredth is never touched.
func (b *budget) holdBack(now time.Time, spent []time.Time) time.Duration {
	total := max(b.info.Limit.Total, dailyIdentifies)
	reserve := total / 100
	left := total - len(spent)
	if b.info.Limit.Total > 0 { // a proxy may not pass the count on
		if b.info.Limit.Remaining <= reserve {
			return max(b.learnt.Add(b.resetAfter()).Sub(now), time.Second)
		}
		left = min(left, b.info.Limit.Remaining)
	}
	switch {
	case left > total/5 || len(spent) == 0:
		return 0
	case left <= reserve:
		return slices.MinFunc(spent, time.Time.Compare).Add(budgetWindow).Sub(now) + time.Second
	default:
		return slices.MaxFunc(spent, time.Time.Compare).Add(budgetWindow / time.Duration(left)).Sub(now)
	}
}
