package courier

import (
	"bytes"
	"image"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
)

func TestWhenDrawingIsBehindTheWordsGoOnTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log bytes.Buffer
		p := newPictures(clockwork.NewRealClock(), time.Now, slog.New(slog.NewTextHandler(&log, nil)))
		for range cap(p.drawing) {
			p.drawing <- struct{}{}
		}
		s := screen.Plain("a reveal")
		s.Picture = &screen.Picture{Draw: func() image.Image { return image.NewGray(image.Rect(0, 0, 1, 1)) }}
		for range 2 {
			began := time.Now()
			p.send(t.Context(), s, "games", false, func(m discord.Message) outbox.Result {
				if m.File != nil || m.Content != "a reveal" || time.Since(began) != drawingWait {
					t.Errorf("sent %+v after %v", m, time.Since(began))
				}
				return outbox.Result{}
			})
		}
		if warnings := strings.Count(log.String(), "level=WARN"); warnings != 1 {
			t.Errorf("%d warnings, want 1", warnings)
		}
	})
}

func TestAScreenIsSentThoughItsPictureOrItsLongerWordsPanic(t *testing.T) {
	for want, longer := range map[string]func() screen.Screen{
		"a reveal in full": func() screen.Screen { return screen.Plain("a reveal in full") },
		"a reveal":         func() screen.Screen { panic("a bug in the words") },
	} {
		s := screen.Reader{Pictures: true}.Either(func(r screen.Reader) screen.Screen {
			if !r.Pictures {
				return longer()
			}
			brief := screen.Plain("a reveal")
			brief.Picture = &screen.Picture{Draw: func() image.Image { panic("a bug in the picture") }}
			return brief
		})
		var sent discord.Message
		p := newPictures(clockwork.NewFakeClock(), time.Now, slog.New(slog.DiscardHandler))
		p.send(t.Context(), s, "games", false, func(m discord.Message) outbox.Result {
			sent = m
			return outbox.Result{}
		})
		if sent.Content != want || sent.File != nil {
			t.Errorf("sent %+v, want only %q", sent, want)
		}
	}
}
