package courier

import (
	"context"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
)

// patience is how old a click may grow before it is deferred. Discord allows 3 s.
const patience = 2 * time.Second

// Answer is the answer to one click. However long the work takes, Discord hears
// something in time. Failing to answer is logged and never undoes the work.
type Answer struct {
	c       *Courier
	in      *discord.Interaction
	from    outbox.Origin
	reader  func() screen.Reader
	inPlace bool // it will most likely replace the tapped message
	arrived time.Time
	late    bool // it was out of patience when it arrived
	timer   clockwork.Timer

	mu       sync.Mutex
	original target
	thinking bool  // the original is a "thinking…" that is still to be filled in
	doubted  bool  // a first answer that was given up may have arrived all the same
	failure  error // of the last request
}

// Answer starts the clock on a click. inPlace says that the answer will most likely
// replace the tapped message, rather than be a new private one. reader gives the caller.
func (c *Courier) Answer(ctx context.Context, in *discord.Interaction, from outbox.Origin, reader func() screen.Reader, inPlace bool) *Answer {
	c.queue.countClicks(1)
	c.dms.noteClick(from.User)
	a := &Answer{c: c, in: in, from: from, reader: reader, inPlace: inPlace || from.Private(), arrived: c.cfg.Clock.Now()}
	age := max(0, a.lag()-time.Duration(c.clickLag.Load())) // a resumed gateway replays old clicks
	a.late = age >= patience
	a.timer = c.cfg.Clock.AfterFunc(patience-age, func() { a.buyTime(ctx) })
	return a
}

func (a *Answer) lag() time.Duration { return a.arrived.Sub(a.in.ID.Time()) }

func (a *Answer) buyTime(ctx context.Context) {
	if a.inPlace {
		a.Hold(ctx)
	} else {
		a.Defer(ctx)
	}
}

// TooLate reports whether a click is not to be served: it is a command that has expired, and so could
// leave what its caller never hears of, or it has been served before. It asks Discord only about an old click.
func (a *Answer) TooLate(ctx context.Context) bool {
	if !a.late {
		return false
	}
	a.buyTime(ctx)
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.original == unknown || a.in.Command != "" && a.expired()
}

// Close answers a tap that has had no answer, with no change.
func (a *Answer) Close(ctx context.Context) {
	a.timer.Stop()
	if a.in.Command == "" {
		a.Hold(ctx)
	}
	a.c.queue.countClicks(-1)
}

// Hold answers a tap with no change yet, unless it has had an answer.
func (a *Answer) Hold(ctx context.Context) {
	a.mu.Lock()
	defer a.mu.Unlock()
	_ = a.hold(ctx, tapped)
}

// Defer answers with a private "thinking…", unless there has been an answer.
func (a *Answer) Defer(ctx context.Context) {
	a.mu.Lock()
	defer a.mu.Unlock()
	_ = a.hold(ctx, private)
}

// Tell answers with a new message that only the caller sees.
func (a *Answer) Tell(ctx context.Context, s screen.Screen) { a.show(ctx, private, s) }

// Send is Tell for a caller that has to know whether the message arrived.
func (a *Answer) Send(ctx context.Context, s screen.Screen) error { return a.show(ctx, private, s).Err }

// Ask answers with a modal, and reports whether it could: none can follow a deferral.
func (a *Answer) Ask(ctx context.Context, m discord.Modal) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.original != unanswered {
		return false
	}
	err := a.first(ctx, unknown, func() error { return a.c.cfg.Client.ShowModal(ctx, a.in.Token, m) })
	return err == nil
}

// Suggest answers for an option that is being typed. A failure is let go, since the next letter asks again.
func (c *Courier) Suggest(ctx context.Context, in *discord.Interaction, choices []discord.Choice) {
	if err := c.cfg.Client.Suggest(ctx, in.Token, choices); err != nil {
		c.cfg.Log.Debug("could not suggest choices", "error", err)
	}
}

// Page replaces the private message that was tapped, or else starts one.
func (a *Answer) Page(ctx context.Context, s screen.Screen) { a.show(ctx, a.pageTarget(), s) }

func (a *Answer) pageTarget() target {
	if a.from.Private() {
		return tapped
	}
	return private
}

// Publish answers with a new message in the channel or, if it is too late for that, in private. It may follow a Page.
func (a *Answer) Publish(ctx context.Context, s screen.Screen) {
	// Others would see the answer to a tap on an ephemeral message as a reply to a deleted one, so that is the last choice.
	if a.from.Ephemeral && a.from.Kind == outbox.Server && len(a.from.Lacks) == 0 && !a.c.limits.Scarce(a.from.Channel) {
		a.Hold(ctx)
		post := &outbox.Request{Action: outbox.Post, Channel: a.from.Channel, Nonce: string(a.in.ID)}
		result := a.c.send(ctx, post, Worded{Screen: s})
		if result.Err == nil {
			return
		}
	}
	a.show(ctx, public, s)
}

// show puts a screen where it is wanted. A screen that cannot go there goes to
// the caller in private, so a private one never reaches the channel. So does one
// that AutoMod refuses; if it is refused in private too, the caller is told that.
func (a *Answer) show(ctx context.Context, want target, s screen.Screen) outbox.Result {
	a.mu.Lock()
	defer a.mu.Unlock()
	result := a.try(ctx, want, s)
	if discord.CodeOf(result.Err) == discord.AlreadyAcknowledged {
		result = a.try(ctx, want, s) // as a follow-up
	}
	if !blocked(result.Err) {
		return result
	}
	if want == public {
		if a.original == public && a.thinking {
			a.put(ctx, public, a.reader().Message(screen.KeptPrivate).Message)
		} else {
			s = a.reader().Blocked(s)
		}
		inPrivate := a.try(ctx, private, s)
		if !blocked(inPrivate.Err) {
			return result
		}
	}
	a.put(ctx, private, a.reader().Message(screen.NotShown).Message)
	return result
}

func blocked(err error) bool { return discord.CodeOf(err) == discord.BlockedByAutoMod }

// carryClaim shows the requests that the click has claimed of an outbox, and says how that went. Either may be nil.
func (a *Answer) carryClaim(ctx context.Context, claim *outbox.Claim, board, panel *delivery) (out outbox.Outcome) {
	if board != nil {
		out.Board = a.c.deliver(ctx, *board, a.carry)
	}
	if claim.Acknowledge {
		a.Hold(ctx)
	}
	if panel != nil {
		out.Panel = a.c.deliver(ctx, *panel, a.carry)
	}

	a.mu.Lock()
	defer a.mu.Unlock()
	if out.Muted() { // it takes the place of the board, which only the caller can see
		a.original, a.thinking = private, true
		a.put(ctx, private, a.reader().Refusal(screen.ErrMuted).Message)
	}
	return out
}

// describe completes an outcome with how the click's token stands.
func (a *Answer) describe(out outbox.Outcome) outbox.Outcome {
	a.mu.Lock()
	defer a.mu.Unlock()
	code := discord.CodeOf(a.failure)
	out.Lost = a.failure != nil && code != discord.BlockedByAutoMod && code != discord.UnknownMessage && code != discord.AlreadyAcknowledged
	out.Expired = a.expired()
	out.Acknowledged = a.original == tapped && !out.Lost
	out.Usable = a.original != unanswered && !a.thinking && !out.Lost
	return out
}

// carry shows a claimed request in the message that it is for. If a board is refused, its outbox finds the remedy.
func (a *Answer) carry(ctx context.Context, r *outbox.Request, w Worded) outbox.Result {
	if r.Place == outbox.InEphemeral || r.Place == outbox.InDM && r.Action == outbox.Edit {
		return a.show(ctx, a.pageTarget(), w.Screen)
	}
	a.timer.Stop()
	a.mu.Lock()
	defer a.mu.Unlock()
	switch {
	case r.Action == outbox.Post && a.original == unanswered:
		return a.try(ctx, public, w.Screen)
	case r.Action == outbox.Edit && (a.original == unanswered || a.original == tapped):
		return a.try(ctx, tapped, w.Screen)
	}
	return outbox.Result{Err: outbox.ErrNotSent} // it has been deferred, and so in private
}

// sayInsteadOfBoard answers a click whose new board goes another way.
func (a *Answer) sayInsteadOfBoard(ctx context.Context, s screen.Screen) {
	a.mu.Lock()
	want := a.pageTarget()
	if a.original == public && a.thinking {
		want = public
	}
	a.mu.Unlock()
	a.show(ctx, want, s)
}
