package courier

import (
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/expiring"
	"facedown/bot/internal/outbox"
	"facedown/store/model"
)

const (
	// scarceTime is how long requests count as scarce after the global limit was nearly spent.
	scarceTime = 3 * time.Second
	// paceTime is the longest that the client's pacing makes a request wait. That is sat out rather than planned around.
	paceTime = 1500 * time.Millisecond
	// crowdTime is how long a channel counts as crowded after its posts ran out. A board that is
	// posted has no token, so if tables went back to posting at once, soon none could do anything else.
	crowdTime = 30 * time.Second
	// It stays crowded for as long as its tables bring new boards faster than this, whichever way those go.
	calmBoardGap, calmBoardBurst = 2 * time.Second, 5
)

// limits implements outbox.Limits.
type limits struct {
	client *discord.Client
	now    func() time.Time

	scarceUntil atomic.Int64                                 // in Unix milliseconds
	crowded     expiring.Map[model.ChannelID, *rate.Limiter] // which counts its new boards
	noFollowUps expiring.Set[model.ChannelID]                // no header tells of that limit, only a refusal
}

func (l *limits) Scarce(channel model.ChannelID) bool {
	if l.RouteWait(outbox.Post, channel) > paceTime {
		l.crowded.Add(channel, rate.NewLimiter(rate.Every(calmBoardGap), calmBoardBurst), l.now(), crowdTime)
	}
	_, crowded := l.crowded.Get(channel, l.now())
	return crowded || l.globallyScarce()
}

// noteNewBoard keeps a crowded channel marked as such while it has more new boards than it could take as posts.
// Discord's limit no longer shows that, since the boards go by tokens.
func (l *limits) noteNewBoard(channel model.ChannelID) {
	now := l.now()
	boards, crowded := l.crowded.Get(channel, now)
	if !crowded {
		return
	}
	withinLimit := boards.AllowN(now, 1)
	if !withinLimit {
		l.crowded.Set(channel, boards, now, crowdTime)
	}
}

func (l *limits) globallyScarce() bool {
	now := l.now()
	if l.client.Busy() {
		l.scarceUntil.Store(now.Add(scarceTime).UnixMilli())
	}
	return now.UnixMilli() < l.scarceUntil.Load()
}

func (l *limits) Wary() bool { return l.client.Wary() }

var ops = map[outbox.Action]discord.Op{
	outbox.Post: discord.OpPost, outbox.Edit: discord.OpEdit, outbox.Delete: discord.OpDelete, outbox.StartThread: discord.OpStartThread,
}

func (l *limits) RouteWait(action outbox.Action, channel model.ChannelID) time.Duration {
	op, id := ops[action], discord.ID(channel)
	wait := l.client.Wait(op, id)
	if wait > paceTime || wait > 0 && l.client.Left(op, id) == 0 {
		return wait
	}
	return 0
}

func (l *limits) FollowUpWait(channel model.ChannelID) time.Duration {
	return l.noFollowUps.Left(channel, l.now())
}

// noteFollowUp learns from how a follow-up went.
func (l *limits) noteFollowUp(channel model.ChannelID, err error) {
	if wait := discord.RetryAfter(err); wait > 0 {
		l.noFollowUps.Keep(channel, l.now(), wait+time.Millisecond)
	}
}
