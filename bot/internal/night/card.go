package night

import (
	"context"
	"crypto/rand"
	"time"

	"facedown/bot/internal/courier"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
	"facedown/store"
)

const (
	// answerTime is how long a new card is left for the answer to its click to carry.
	answerTime = 5 * time.Second
	// A card that fails is tried again after a second, and then ever more rarely, since refusals count towards a ban.
	longestWait = 10 * time.Minute
	mostTries   = 20 // once its night is over
)

// card is how a night's one public message stands.
type card struct {
	Message outbox.MessageID   `json:"message,omitzero"` // empty while a new one is to be posted
	Last    outbox.MessageID   `json:"last,omitzero"`    // the latest that was
	Litter  []outbox.MessageID `json:"litter,omitzero"`  // earlier ones, to be deleted once there is a new one
	Want    int                `json:"want"`             // counts the night's changes
	Shown   int                `json:"shown"`
	Nonce   string             `json:"nonce,omitzero"` // of a post that has been tried

	Tries    int       `json:"tries,omitzero"`
	RetryAt  time.Time `json:"retry_at,omitzero"`
	NoFiles  bool      `json:"no_files,omitzero"`
	Nameless bool      `json:"nameless,omitzero"`
	Lost     bool      `json:"lost,omitzero"` // it has been given up
}

func newCard(now time.Time) card { return card{Want: 1, RetryAt: now.Add(answerTime)} }

func (c *card) stale() bool { return c.Message == "" || c.Shown != c.Want }

func (c *card) unsent() bool { return !c.Lost && (c.stale() || len(c.Litter) > 0) }

// move has a new message take the card's place, at the bottom of its channel.
func (c *card) move() {
	if c.Message != "" {
		c.Message, c.Litter = "", append(c.Litter, c.Message)
	}
}

func (c *card) posted(id outbox.MessageID) {
	c.move()
	c.Message, c.Last, c.Nonce = id, id, ""
}

func (f *file) uproot() {
	f.Card.Lost = true
	f.Close(Homeless)
}

// claim makes the caller a card's one writer, unless it has one.
func (s *Steward) claim(id store.NightID) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	had := s.writing[id]
	s.writing[id] = true
	return !had
}

func (s *Steward) release(id store.NightID) {
	s.mu.Lock()
	delete(s.writing, id)
	s.mu.Unlock()
	s.job.WakeNow()
}

func (s *Steward) render(f *file) screen.Screen {
	r := s.cfg.Reader.In(f.Terms.Language)
	r.Pictures = r.Pictures && !f.Card.NoFiles
	return cardScreen(r, &f.Night, s.moment(f.Guild).Skew, f.Card.Nameless)
}

// Show brings a night's card to the bottom of its channel. If it can, it has post do that, with the answer
// to a click there. It reports whether post did; otherwise the card follows through the queue.
func (s *Steward) Show(ctx context.Context, id store.NightID, post func(screen.Screen) outbox.MessageID) (posted bool, err error) {
	writer := s.claim(id)
	if writer {
		defer s.release(id)
	}
	f, err := s.change(ctx, id, func(f *file) error {
		f.Card.move()
		f.Card.RetryAt, f.Card.NoFiles = time.Time{}, false // whatever was amiss may have been mended
		return nil
	})
	if err != nil || !writer || f.Card.Nonce != "" { // a post that may have been made has to be settled by its nonce
		return false, err
	}
	message := post(s.render(f))
	if message == "" {
		return false, nil
	}
	_, err = s.change(context.WithoutCancel(ctx), id, func(latest *file) error {
		latest.Card.posted(message)
		latest.Card.Shown = f.Card.Want
		return nil
	})
	return true, err
}

func (s *Steward) queueCard(row store.Night) {
	if s.claim(row.ID) {
		e := &errand{steward: s, id: row.ID}
		s.cfg.Courier.Send(&courier.Bulletin{Guild: row.Guild, Priority: outbox.Live, Write: e.write, Done: e.done})
	}
}

// errand is one request about a card.
type errand struct {
	steward *Steward
	id      store.NightID
	sheet   courier.Sheet
	shows   int // the card's Want, or zero if an earlier post may be what arrives
}

func (e *errand) write(ctx context.Context) *courier.Sheet {
	s := e.steward
	f, err := s.change(ctx, e.id, func(f *file) error {
		e.plan(f)
		return nil
	})
	if s.fail(ctx, e.id, "could not read a night's card", err); err != nil || !f.Card.unsent() || f.Card.RetryAt.After(s.cfg.Hall.Now()) {
		s.release(e.id)
		return nil
	}
	if e.sheet.Errand != outbox.Delete {
		e.sheet.Screen = s.render(f)
	}
	return &e.sheet
}

func (e *errand) plan(f *file) {
	c := &f.Card
	e.sheet, e.shows = courier.Sheet{Errand: outbox.Edit, Channel: f.Channel, Message: c.Message}, c.Want
	switch {
	case c.Message == "" && c.Nonce == "":
		c.Nonce = rand.Text()[:20]
		e.sheet.Errand, e.sheet.Nonce = outbox.Post, c.Nonce
	case c.Message == "":
		e.sheet.Errand, e.sheet.Nonce, e.shows = outbox.Post, c.Nonce, 0
		if c.Last != "" {
			e.sheet.Button, e.sheet.After = NightMark(f.ID), c.Last
		}
	case len(c.Litter) > 0:
		e.sheet.Errand, e.sheet.Message = outbox.Delete, c.Litter[0]
	}
}

func (e *errand) done(ctx context.Context, message outbox.MessageID, failure *outbox.Failure) {
	s := e.steward
	defer s.release(e.id)
	_, err := s.change(ctx, e.id, func(f *file) error {
		if failure == nil {
			e.sent(&f.Card, message)
		} else {
			e.failed(f, *failure, s.cfg.Hall.Now())
		}
		return nil
	})
	s.fail(ctx, e.id, "could not save how a night's card stands", err)
}

func (e *errand) sent(c *card, message outbox.MessageID) {
	c.Tries = 0
	switch e.sheet.Errand {
	case outbox.Delete:
		c.Litter = c.Litter[1:]
	case outbox.Post:
		c.posted(message)
		c.Shown = e.shows
	default:
		c.Shown = e.shows
	}
}

func (e *errand) failed(f *file, failure outbox.Failure, now time.Time) {
	c, cause := &f.Card, failure.Cause
	switch {
	case cause == outbox.Limited:
		c.RetryAt = now.Add(failure.Wait)
	case cause == outbox.ChannelGone:
		f.uproot()
	case e.sheet.Errand == outbox.Delete && cause != outbox.Passing:
		c.Litter = c.Litter[1:]
	case e.sheet.Errand == outbox.Edit && (cause == outbox.MessageGone || cause == outbox.Uneditable):
		c.move()
	case cause == outbox.FilesBarred:
		c.NoFiles = true
	case cause == outbox.Rejected && !c.Nameless:
		c.Nameless = true
	default:
		c.RetryAt = now.Add(min(time.Second<<min(c.Tries, mostTries), longestWait))
		c.Tries++
		c.Lost = f.Stage == Over && c.Tries >= mostTries
	}
}
