package gametest

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"facedown/games"
	"facedown/games/draw"
)

func TestLegibleNamesWhatAPhoneWouldNotShowWell(t *testing.T) {
	body, narrow := draw.Body.In(draw.Chalk), draw.Area(8, 40, 50, 20)
	for want, paint := range map[string]func(*draw.Canvas){
		"<nil>":        func(c *draw.Canvas) { c.Tag(0, "a very long name", narrow, body) },
		"less than 14": func(c *draw.Canvas) { c.Text("small", narrow.Center(), draw.Small.In(draw.Chalk)) },
		"cut short":    func(c *draw.Canvas) { c.Fit("a very long caption", narrow, body) },
		"fonts lack":   func(c *draw.Canvas) { c.Text("🌸", narrow.Center(), body) },
		"edge":         func(c *draw.Canvas) { c.Text("low", draw.Pt(8, 79), body) },
		"written over": func(c *draw.Canvas) { c.Text("high", draw.Pt(20, 20), body) },
	} {
		err := Legible(&games.Picture{Draw: func([]string) image.Image {
			c := draw.New(80)
			c.Heading("Title", "note")
			paint(c)
			return c.Image()
		}}, []string{"a very long name"})
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
