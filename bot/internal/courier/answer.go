package courier

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
	"facedown/store/model"
)

const (
	// patience is how long a click may go unanswered before it is deferred. Discord allows 3 s.
	patience = 2 * time.Second
	// answerTries is how often an answer is sent while Discord fails in passing.
	answerTries = 3
)

// original is the message that an interaction's token edits, which its first answer settles for good.
type original int

const (
	unanswered original = iota
	tapped              // the message that was tapped
	private             // a new ephemeral message
	public              // a new message for all to see
	unknown             // one of these, so it is never edited
)

// Answer is the answer to one click. However long the work takes, Discord hears
// something in time. Failing to answer is logged and never undoes the work.
type Answer struct {
	c         *Courier
	in        *discord.Interaction
	onPrivate bool // the tapped message is seen by its player alone
	reader    func() screen.Reader
	began     time.Time
	timer     clockwork.Timer

	mu       sync.Mutex
	original original
	blank    bool // the original is a "thinking…" that is still to be filled in
	doubted  bool // a first answer that was given up may have arrived all the same
	lost     bool // some of the answer did not get through to Discord
}

// Answer starts the clock on a click. inPlace says that the answer will most
// likely replace the tapped message, rather than be a new private one. reader gives the caller.
func (c *Courier) Answer(ctx context.Context, in *discord.Interaction, reader func() screen.Reader, onPrivate, inPlace bool) *Answer {
	c.queue.countClicks(1)
	a := &Answer{c: c, in: in, reader: reader, onPrivate: onPrivate, began: c.cfg.Clock.Now()}
	a.timer = c.cfg.Clock.AfterFunc(patience, func() {
		if inPlace || onPrivate {
			a.Hold(ctx)
		} else {
			a.Defer(ctx)
		}
	})
	return a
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
func (a *Answer) Tell(ctx context.Context, s screen.Screen) { _, _ = a.show(ctx, private, s) }

// Send is Tell for a caller that has to know whether the message arrived.
func (a *Answer) Send(ctx context.Context, s screen.Screen) error {
	_, err := a.show(ctx, private, s)
	return err
}

// Publish answers with a new message in the channel or, if it is too late for that, in private.
// It may follow a Page.
func (a *Answer) Publish(ctx context.Context, s screen.Screen) { _, _ = a.show(ctx, public, s) }

// Page replaces the private message that was tapped, or else starts one.
func (a *Answer) Page(ctx context.Context, s screen.Screen) { _, _ = a.show(ctx, a.pageGoes(), s) }

func (a *Answer) pageGoes() original {
	if a.onPrivate {
		return tapped
	}
	return private
}

// awaitsPublic reports whether a "thinking…" has been left for all to see.
func (a *Answer) awaitsPublic() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.original == public && a.blank
}

// show puts a screen where it is wanted. A screen that cannot go there goes to
// the caller in private, so a private one never reaches the channel. So does one
// that AutoMod refuses; if it is refused in private too, the caller is told that.
func (a *Answer) show(ctx context.Context, want original, s screen.Screen) (landing outbox.Landing, err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	landing, err = a.try(ctx, want, s)
	if discord.CodeOf(err) == discord.AlreadyAcknowledged {
		landing, err = a.try(ctx, want, s) // as a follow-up
	}
	if !blocked(err) {
		return landing, err
	}
	if want == public {
		if a.original == public && a.blank {
			_, _ = a.put(ctx, public, a.reader().Message(screen.KeptPrivate).Message)
		} else {
			s = a.reader().Blocked(s)
		}
		if _, again := a.try(ctx, private, s); !blocked(again) {
			return landing, err
		}
	}
	_, _ = a.put(ctx, private, a.reader().Message(screen.NotShown).Message)
	return landing, err
}

// try is show for a screen that has some other remedy if it is refused. The caller holds a.mu, as for all that follows.
func (a *Answer) try(ctx context.Context, want original, s screen.Screen) (landing outbox.Landing, err error) {
	if p, had := s.Picture, a.in.Attachment; p != nil && p.Key != 0 && want == tapped && had.Name == fileName(p) {
		kept := s.Message
		kept.File = &discord.File{Keep: had.ID, Name: had.Name, Alt: p.Alt}
		if landing, err = a.put(ctx, want, kept); discord.CodeOf(err) != discord.InvalidBody {
			return landing, err
		}
	}
	// Drawing is kept off the click's path, but for a message that pings: an edit notifies nobody.
	if a.c.studio.draws(s) && len(s.Ping)+len(s.PingRoles) == 0 {
		if err := a.hold(ctx, want); err != nil {
			return landing, err
		}
	}
	err = a.c.studio.send(ctx, s, true, func(m discord.Message) (err error) {
		landing, err = a.put(ctx, want, m)
		return err
	})
	return landing, err
}

// put is try for a message that is ready.
func (a *Answer) put(ctx context.Context, want original, m discord.Message) (outbox.Landing, error) {
	client, token := a.c.cfg.Client, a.in.Token
	var sent discord.Sent
	var err error
	followUp := false
	switch {
	case a.original == unanswered && want == tapped:
		sent.ID, err = a.in.Message, a.first(ctx, want, func() error { return client.Update(ctx, token, m) })
	case a.original == unanswered:
		m.Ephemeral = want == private
		err = a.first(ctx, want, func() (err error) {
			sent, err = client.Reply(ctx, token, m)
			return err
		})
		if err == nil && want == public && sent.ID == "" {
			sent, err = client.Original(ctx, token)
		}
	case a.originalTakes(want):
		err = a.persist(ctx, func() (err error) {
			sent, err = client.EditOriginal(ctx, token, m)
			return err
		})
		a.blank = a.blank && err != nil
	default:
		paged := a.original == tapped && a.onPrivate
		m.Ephemeral, followUp = want != public || !paged, true
		err = a.persist(ctx, func() (err error) {
			sent, err = client.FollowUp(ctx, token, m)
			return err
		})
	}
	hidden := want == public && (m.Ephemeral || sent.Ephemeral)
	muted := hidden && a.original == public && !followUp
	return outbox.Landing{Arrived: err == nil && !hidden, Message: outbox.MessageID(sent.ID), FollowUp: followUp, Muted: muted}, err
}

// originalTakes reports whether a screen that is wanted somewhere may replace the original.
func (a *Answer) originalTakes(want original) bool {
	switch a.original {
	case tapped:
		return want == tapped
	case public:
		return want == public && a.blank
	case private:
		return a.blank // in private, anything may be shown
	default:
		return false
	}
}

// hold answers with nothing yet, unless there has been an answer.
func (a *Answer) hold(ctx context.Context, want original) error {
	if a.original != unanswered {
		return nil
	}
	a.blank = want != tapped
	return a.first(ctx, want, func() error {
		if want == tapped {
			return a.c.cfg.Client.Acknowledge(ctx, a.in.Token)
		}
		return a.c.cfg.Client.Defer(ctx, a.in.Token, want == private)
	})
}

// first sends the one answer that an interaction gets.
func (a *Answer) first(ctx context.Context, becomes original, send func() error) error {
	a.original = becomes
	defer func() { a.c.cfg.Answered(a.c.cfg.Clock.Since(a.began)) }()
	retried := false
	err := a.persist(ctx, func() error {
		err := send()
		if retried && !a.doubted && discord.CodeOf(err) == discord.AlreadyAcknowledged {
			return nil // the earlier try arrived, and only its reply was lost
		}
		retried = true
		return err
	})
	switch code := discord.CodeOf(err); {
	case code == discord.AlreadyAcknowledged: // by an earlier answer, whose message may be a shared one
		a.original, a.blank = unknown, false
	case temporary(err):
		a.original, a.blank, a.doubted = unanswered, false, true
	case code == discord.UnknownMessage || code == discord.InvalidBody || blocked(err): // it does not use the interaction up
		a.original, a.blank = unanswered, false
	}
	return err
}

// persist tries again at once, or after a rate limit that is short enough to sit out.
func (a *Answer) persist(ctx context.Context, send func() error) error {
	err := a.c.queue.first(ctx, send)
	for range answerTries - 1 {
		e, ok := errors.AsType[*discord.Error](err)
		if !ok || !e.Temporary() || e.RetryAfter > patience {
			break
		}
		if e.RetryAfter > 0 {
			select {
			case <-a.c.cfg.Clock.After(e.RetryAfter):
			case <-ctx.Done():
			}
		}
		err = a.c.queue.first(ctx, send)
	}
	a.lost = temporary(err) || discord.CodeOf(err) == discord.UnknownInteraction
	switch {
	case err == nil:
	case !blocked(err):
		a.c.cfg.Log.Warn("could not answer a click", "error", err)
	case a.c.told.first(model.ChannelID(a.in.Channel), discord.BlockedByAutoMod):
		a.c.cfg.Log.Warn("AutoMod refuses an answer", "channel", a.in.Channel, "error", err)
	}
	return err
}
