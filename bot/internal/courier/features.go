package courier

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"golang.org/x/time/rate"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/schedule"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

// A feature says in its own transaction what it wants of a message: see store.Tx.ShowMessage.
// The message then has an outbox, like a table's board, and so the same limits and remedies.

const (
	// dueBatch is how many messages are taken up at once.
	dueBatch = 64
	// recheckTime is when a message whose request is queued is looked at again, in case the bot has stopped meanwhile.
	recheckTime = 30 * time.Second
)

// Author words one kind of feature's message.
type Author struct {
	Kind string
	// Word is called just before each request, outside any transaction, so the
	// message says what is true by then. It may return ErrUnwanted.
	Word func(context.Context, model.Message, Style) (Worded, error)
	// Done, if set, hears how a message has ended, in the transaction that deletes its row.
	Done func(context.Context, *store.Tx, model.Message, Fate) error
}

// Style is what one wording of a message has to add or leave out.
type Style struct {
	Role     model.RoleID // if set, is to be mentioned and pinged
	Nameless bool         // AutoMod has refused the message, perhaps for someone's name
}

// Fate is how a feature's message has ended.
type Fate int

// The fates.
const (
	undecided   Fate = iota
	Delivered        // it was finished with, and shows its last wording
	Refused          // it was in the background, and Discord refused it
	ChannelGone      // its channel is gone or has refused it for a week, or the command that it was to answer had expired
	Unwanted         // its Author returned ErrUnwanted
)

// fates has the effects that end a message. Being deleted is not one: its outbox posts it again.
var fates = map[outbox.Effect]Fate{outbox.GivenUp: Refused, outbox.NoChannel: ChannelGone}

// ErrUnwanted is what an Author says of a message that is not to be sent after all.
var ErrUnwanted = errors.New("the message is no longer wanted")

// featureMessage stays in memory while it has more than is stored: a request under way, or a token.
type featureMessage struct {
	*outbox.Outbox
	moves *rate.Limiter
}

// noTable is the outline of a message that belongs to no table.
var noTable = table.Outline{Status: table.Running}

// Register names who words a kind of message. Call it before anything is sent.
func (c *Courier) Register(a Author) { c.authors[a.Kind] = a }

// Job is the timed work for features' messages.
func (c *Courier) Job() *schedule.Job { return c.job }

// sendDue sets off the messages that are due, and returns when the next one is.
func (c *Courier) sendDue(ctx context.Context) (next time.Time, err error) {
	by := c.now()
	if !c.resumed { // what was queued when the bot stopped need not wait for its recheck
		by, c.resumed = by.Add(recheckTime), true
	}
	keys, err := c.cfg.Store.DueMessages(ctx, by, dueBatch)
	if err == nil && len(keys) > 0 {
		_, err = c.visit(ctx, keys, func(*featureMessage) Fate { return undecided })
	}
	if err != nil {
		return next, err
	}
	return c.cfg.Store.NextMessageDue(ctx)
}

// visit runs do on some messages in one transaction, which is also their lock, and then queues
// the requests that they have. It returns the rows of those that are still there.
func (c *Courier) visit(ctx context.Context, keys []model.MessageKey, do func(*featureMessage) Fate) (rows []store.Message, err error) {
	err = c.cfg.Store.Update(context.WithoutCancel(ctx), func(tx *store.Tx) error {
		for _, key := range keys {
			row, err := tx.Message(ctx, key)
			if errors.Is(err, store.ErrNotFound) {
				c.features.Delete(key)
				continue
			}
			if err != nil {
				return err
			}
			m := c.load(row)
			fate := do(m)
			if err := c.save(ctx, tx, row, m, fate); err != nil {
				return err
			}
			rows = append(rows, row)
		}
		return nil
	})
	if err != nil {
		for _, key := range keys {
			c.features.Delete(key) // the database is the truth
		}
	}
	return rows, err
}

// load gives a row's outbox, which has taken in what the feature has asked for. One that cannot be read starts anew.
func (c *Courier) load(row store.Message) *featureMessage {
	kept, _ := c.features.Load(row.Key)
	m, inMemory := kept.(*featureMessage)
	if !inMemory {
		o, err := outbox.Decode(c.run, row.Outbox, noTable)
		if err != nil {
			o = outbox.New(c.run, c.now(), outbox.Opening{
				Venue: outbox.Venue{Guild: row.Guild, Channel: row.Channel}, Salt: rand.Text()[:16],
				ForAnswer: row.ForAnswer, Role: row.Role, Background: row.Background,
			}, noTable)
		}
		m = &featureMessage{o, table.NewShowLimit()}
	}
	m.At(c.now())
	if row.Stale {
		m.Reword()
	}
	if row.Move {
		m.MoveDown()
	}
	return m
}

// save writes a message's outbox or, once it has a fate, deletes its row.
func (c *Courier) save(ctx context.Context, tx *store.Tx, row store.Message, m *featureMessage, fate Fate) (err error) {
	if fate == undecided && row.Finished && !m.Unsent() && !m.Busy() {
		fate = Delivered
	}
	c.features.Delete(row.Key)
	if fate != undecided {
		tx.DeleteMessage(row.Key)
		if done := c.authors[row.Key.Kind].Done; done != nil {
			return done(ctx, tx, row.Message, fate)
		}
		return nil
	}
	if !m.Resting() {
		c.features.Store(row.Key, m)
	}
	for _, ready := range m.Ready(c.limits) {
		j := job{subject: subject{feature: row.Key, serial: ready.Serial}, guild: row.Guild, class: class{ready.Priority, ready.Counted}}
		j.run = func() { c.sendForFeature(row.Message, ready.Serial) }
		tx.AfterCommit(func() { c.queue.add(j) })
	}
	row.Due = m.Due()
	if row.Due.IsZero() && m.Unsent() {
		row.Due = c.now().Add(recheckTime)
	}
	row.Outbox, err = m.Encode()
	tx.SaveMessage(row)
	return err
}

// visitOne is visit for one message, and logs its error. It reports whether the message was found and saved.
func (c *Courier) visitOne(key model.MessageKey, do func(*featureMessage) Fate) bool {
	rows, err := c.visit(c.ctx, []model.MessageKey{key}, do)
	if err != nil {
		c.cfg.Log.Error("could not save how a feature's message stands", "error", err)
	}
	return err == nil && len(rows) > 0
}

func (c *Courier) sendForFeature(row model.Message, serial int) {
	var r *outbox.Request
	taken := c.visitOne(row.Key, func(m *featureMessage) Fate {
		r = m.Take(serial, c.limits)
		return undecided
	})
	if !taken || r == nil {
		return
	}
	result := c.deliver(c.ctx, *c.featureDelivery(row, r), c.send)
	if result.Err != nil && c.ctx.Err() != nil {
		return // the bot's stopping has cut it off, so it is simply still unsent
	}
	c.visitOne(row.Key, func(m *featureMessage) Fate {
		if errors.Is(result.Err, ErrUnwanted) {
			return Unwanted
		}
		return fates[m.Record(r, result)]
	})
}

func (c *Courier) featureDelivery(row model.Message, r *outbox.Request) *delivery {
	if r == nil {
		return nil
	}
	return &delivery{Request: r, guild: row.Guild, word: func(ctx context.Context) (Worded, error) {
		author, known := c.authors[row.Key.Kind]
		if !known {
			return Worded{}, ErrUnwanted
		}
		return author.Word(ctx, row, Style{Role: r.Role, Nameless: r.Nameless})
	}}
}

// ShowMessage brings a feature's message to the bottom of its channel, as this answer if it can. It reports whether
// it could; if not, the message follows by itself and the click still needs an answer. It is refused as often as a board's would be.
func (a *Answer) ShowMessage(ctx context.Context, key model.MessageKey) (shown bool, err error) {
	return a.withMessage(ctx, key, outbox.NewBoard)
}

// UpdateMessage answers a tap on a feature's message with that message's next version.
func (a *Answer) UpdateMessage(ctx context.Context, key model.MessageKey) error {
	_, err := a.withMessage(ctx, key, outbox.SameBoard)
	return err
}

func (a *Answer) withMessage(ctx context.Context, key model.MessageKey, with outbox.ResponseKind) (shown bool, err error) {
	c := a.c
	var claim *outbox.Claim
	rows, err := c.visit(ctx, []model.MessageKey{key}, func(m *featureMessage) Fate {
		if with == outbox.NewBoard {
			allowed := m.moves.AllowN(c.now(), 1)
			if !allowed {
				return undecided
			}
			m.MoveDown()
		}
		m.NotePermissions(a.from)
		claim = m.Claim(a.from, 0, outbox.Response{With: with}, c.limits)
		return undecided
	})
	switch {
	case err != nil || len(rows) == 0:
		return false, err
	case claim == nil:
		return false, table.ErrJustShown
	}
	outcome := a.describe(a.carryClaim(ctx, claim, c.featureDelivery(rows[0].Message, claim.Board), nil))
	c.visitOne(key, func(m *featureMessage) Fate { return fates[m.Answered(claim, outcome)] })
	return claim.Board != nil && outcome.Board.Err == nil, nil
}
