package courier

import (
	"context"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
)

// This file follows Discord's rules for an interaction: one first answer, which
// settles the token's original for good, then edits of that and follow-ups.
// The caller of each method holds Answer.mu.

// answerTries is how often an answer is sent while Discord's failures are temporary.
const answerTries = 3

// target is a message that an answer can go to.
type target int

const (
	unanswered target = iota
	tapped            // the message that was tapped
	private           // a new ephemeral message
	public            // a new message for all to see
	unknown           // one of these, so it is never edited
)

// try sends a screen once, with its picture if it can.
func (a *Answer) try(ctx context.Context, want target, s screen.Screen) outbox.Result {
	if a.from.NoFiles() && s.Picture != nil {
		s = screen.Screen{Message: a.c.pictures.wordsOf(s)}
	}
	if p, had := s.Picture, a.in.Attachment; p != nil && p.Key != 0 && want == tapped && had.Name == fileName(p) {
		kept := s.Message
		kept.File = &discord.File{Keep: had.ID, Name: had.Name, Alt: p.Alt}
		result := a.put(ctx, want, kept)
		if discord.CodeOf(result.Err) != discord.InvalidBody {
			return result
		}
	}
	// Drawing is kept off the click's path, but for a message that pings: an edit notifies nobody.
	if a.c.pictures.draws(s, a.from.Channel) && len(s.Ping)+len(s.PingRoles) == 0 {
		if err := a.hold(ctx, want); err != nil {
			return outbox.Result{Err: err}
		}
	}
	return a.c.pictures.send(ctx, s, a.from.Channel, true, func(m discord.Message) outbox.Result { return a.put(ctx, want, m) })
}

// put sends a message as the first answer, else as an edit of the original, else as a follow-up.
func (a *Answer) put(ctx context.Context, want target, m discord.Message) outbox.Result {
	client, token := a.c.cfg.Client, a.in.Token
	result := outbox.Result{Channel: a.from.Channel}
	var sent discord.Sent
	switch {
	case a.original == unanswered && want == tapped:
		sent.ID = a.in.Message
		result.Err = a.first(ctx, want, func() error { return client.Update(ctx, token, m) })
	case a.original == unanswered:
		m.Ephemeral = want == private
		result.Err = a.first(ctx, want, func() (err error) {
			sent, err = client.Reply(ctx, token, m)
			return err
		})
		if result.Err == nil && want == public && sent.ID == "" {
			sent, result.Err = client.Original(ctx, token)
		}
	case a.originalTakes(want):
		result.Err = a.persist(ctx, func() (err error) {
			sent, err = client.EditOriginal(ctx, token, m)
			return err
		})
		a.thinking = a.thinking && result.Err != nil
	default:
		afterPage := a.original == tapped && a.from.Private()
		m.Ephemeral, result.FollowUp = want != public || !afterPage, true
		result.Err = a.persist(ctx, func() (err error) {
			sent, err = client.FollowUp(ctx, token, m)
			a.c.limits.noteFollowUp(a.from.Channel, err)
			return err
		})
	}
	result.Message = outbox.MessageID(sent.ID)
	if result.Err == nil && want == public && (m.Ephemeral || sent.Ephemeral) {
		result.Err = outbox.ErrMuted
	}
	return result
}

// originalTakes reports whether a screen that is wanted somewhere may replace the original.
func (a *Answer) originalTakes(want target) bool {
	switch a.original {
	case tapped:
		return want == tapped
	case public:
		return want == public && a.thinking
	case private:
		return a.thinking // in private, anything may be shown
	default:
		return false
	}
}

// hold answers with nothing yet, unless there has been an answer.
func (a *Answer) hold(ctx context.Context, want target) error {
	if a.original != unanswered {
		return nil
	}
	a.thinking = want != tapped
	return a.first(ctx, want, func() error {
		if want == tapped {
			return a.c.cfg.Client.Acknowledge(ctx, a.in.Token)
		}
		return a.c.cfg.Client.Defer(ctx, a.in.Token, want == private)
	})
}

// first sends the one answer that an interaction gets.
func (a *Answer) first(ctx context.Context, becomes target, send func() error) error {
	retried := false
	err := a.persist(ctx, func() error {
		err := send()
		if retried && !a.doubted && discord.CodeOf(err) == discord.AlreadyAcknowledged {
			return nil // the earlier try arrived, and only its reply was lost
		}
		retried = true
		return err
	})
	a.c.cfg.Answered(a.c.cfg.Clock.Since(a.arrived))
	switch {
	case err == nil:
		a.original = becomes
		a.c.clickLag.Store(int64(a.lag()))
	case discord.CodeOf(err) == discord.AlreadyAcknowledged: // by an earlier answer, whose message may be a shared one
		a.original, a.thinking = unknown, false
	default: // a refusal does not use the interaction up
		a.thinking, a.doubted = false, a.doubted || discord.Temporary(err)
	}
	return err
}

func (a *Answer) expired() bool { return discord.CodeOf(a.failure) == discord.UnknownInteraction }

// persist tries again at once, or after a rate limit that is short enough to sit out.
func (a *Answer) persist(ctx context.Context, send func() error) error {
	if a.expired() {
		return a.failure
	}
	err := send()
	for range answerTries - 1 {
		wait := discord.RetryAfter(err)
		if !discord.Temporary(err) || wait > patience {
			break
		}
		if wait > 0 {
			select {
			case <-a.c.cfg.Clock.After(wait):
			case <-ctx.Done():
			}
		}
		err = send()
	}
	a.failure = err
	if blocked(err) {
		a.c.warnOnce("AutoMod refuses an answer", a.from.Channel, err)
	} else if err != nil {
		a.c.cfg.Log.Warn("could not answer a click", "error", err)
	}
	return err
}
