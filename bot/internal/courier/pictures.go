package courier

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/expiring"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
	"facedown/games/draw"
	"facedown/store/model"
)

const (
	// After failedUploads in a row, a message that goes through without its picture
	// shows that uploads are to blame, and no pictures are sent for uploadsOff.
	failedUploads = 3
	uploadsOff    = 5 * time.Minute
	// refusedTime is how long a channel that has refused a picture gets none.
	refusedTime = time.Hour
	// drawingWait is the longest that a message waits for its turn to be drawn. Words on time are better than a picture too late.
	drawingWait = time.Second

	everywhere model.ChannelID = "everywhere"
)

var errBehind = errors.New("drawing is behind")

// sendFunc sends a message that is ready.
type sendFunc func(discord.Message) outbox.Result

// pictures draws them as they are about to be sent, and does without them when they fail.
type pictures struct {
	clock   clockwork.Clock
	now     func() time.Time
	log     *slog.Logger
	drawing chan struct{} // holds one for each that is being drawn

	failed atomic.Int64 // uploads in a row
	off    expiring.Set[model.ChannelID]
	logged expiring.Set[error]
}

func newPictures(clock clockwork.Clock, now func() time.Time, log *slog.Logger) *pictures {
	// One core is left for clicks, however many pictures are being drawn.
	return &pictures{clock: clock, now: now, log: log, drawing: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1))}
}

// draws reports whether a screen is sent to a channel with a picture.
func (p *pictures) draws(s screen.Screen, channel model.ChannelID) bool {
	return s.Picture != nil && !p.off.Has(everywhere, p.now()) && !p.off.Has(channel, p.now())
}

// fileName is the same for equal pictures, so that an edit can keep the attachment that it has.
func fileName(p *screen.Picture) string {
	if p.Key == 0 {
		return "picture.png"
	}
	return fmt.Sprintf("picture-%x.png", p.Key)
}

// send sends a screen. The words go alone, since they are enough to play, if its
// picture is refused, or if its upload fails and it has had its last chance.
func (p *pictures) send(ctx context.Context, s screen.Screen, channel model.ChannelID, lastChance bool, send sendFunc) (result outbox.Result) {
	defer func() { result.Channel = channel }()
	if !p.draws(s, channel) {
		return send(p.wordsOf(s))
	}
	png, err := p.draw(ctx, s.Picture)
	if err != nil {
		p.logUndrawn(ctx, err)
		return send(p.wordsOf(s))
	}
	message := s.Message
	message.File = &discord.File{Name: fileName(s.Picture), Alt: s.Picture.Alt, Data: png}
	result = send(message)
	failure, failed := errors.AsType[*discord.Error](result.Err)
	switch {
	case !failed:
		p.failed.Store(0)
		return result
	case ctx.Err() != nil || failure.RetryAfter > 0 || !outbox.MayBeThePicture(failure.Code):
		return result
	case failure.Temporary():
		p.failed.Add(1)
		if !lastChance {
			return result
		}
	}
	words := send(p.wordsOf(s))
	if words.Err == nil {
		words.LacksFiles = failure.Code == discord.MissingPermissions
		p.pauseAfter(failure, channel)
	} else if failure.Temporary() {
		return result // it may have arrived
	}
	return words
}

// wordsOf is a screen's message without its picture. Its longer words are laid out only now, so if they panic, the brief ones go.
func (p *pictures) wordsOf(s screen.Screen) (message discord.Message) {
	defer func() {
		if cause := recover(); cause != nil {
			p.log.Error("wording a message panicked", "cause", cause)
			message = s.Message
		}
	}()
	return s.Wordy()
}

// pauseAfter may stop pictures for a while, after a message has gone through only without its picture.
func (p *pictures) pauseAfter(failure *discord.Error, channel model.ChannelID) {
	switch {
	case failure.Code == discord.MissingPermissions: // the outbox keeps track of that, since each click lists the bot's permissions
	case !failure.Temporary():
		isNew := p.off.Add(channel, p.now(), refusedTime)
		if isNew {
			p.log.Warn("Discord refuses pictures in a channel, so play there goes on in words", "error", failure, "for", refusedTime)
		}
	case p.failed.Load() >= failedUploads:
		isNew := p.off.Add(everywhere, p.now(), uploadsOff)
		if isNew {
			p.log.Warn("uploads are failing, so play goes on in words for a while", "error", failure, "for", uploadsOff)
		}
	}
}

func (p *pictures) draw(ctx context.Context, picture *screen.Picture) (png []byte, err error) {
	patience := p.clock.NewTimer(drawingWait)
	defer patience.Stop()
	select {
	case p.drawing <- struct{}{}:
	case <-patience.Chan():
		return nil, errBehind
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	defer func() {
		<-p.drawing
		if cause := recover(); cause != nil {
			err = fmt.Errorf("it panicked: %v", cause)
		}
	}()
	drawn := picture.Draw()
	defer draw.Recycle(drawn)
	return draw.Encode(drawn)
}

func (p *pictures) logUndrawn(ctx context.Context, err error) {
	switch {
	case ctx.Err() != nil:
	case !errors.Is(err, errBehind):
		p.log.Error("could not draw a picture", "error", err)
	default:
		isNew := p.logged.Add(errBehind, p.now(), uploadsOff)
		if isNew {
			p.log.Warn("the machine cannot draw pictures as fast as they are needed, so some messages go in words")
		}
	}
}
