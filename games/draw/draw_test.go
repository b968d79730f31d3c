package draw

import (
	"flag"
	"image"
	"os"
	"strconv"
	"testing"

	"facedown/games"
)

var samplerPath = flag.String("sampler", "", "write a picture of every piece to this PNG file")

// sampler is a crowded board with every piece on it.
func sampler() image.Image {
	names := []string{"Ada", "Bartholomew the Unready III", "山田", "Дмитрий", "Zoë", "Fay 🎉"}
	c := New(360)
	c.Heading("Round 3 of 24", "12 cards left")
	top := Band(HeadingHeight+4, 60).Spread(7, 40, 56, 9)
	c.FaceDown(top[0])
	c.Arrow(Muted, 2, top[1].At(0, 0.5), top[1].At(1, 0.5))
	c.Card(top[2], Paper, "7")
	c.Highlight(top[2])
	c.Card(top[3], Faded, "100")
	c.Slot(top[4], "×10")
	c.Coin(top[5].At(0.5, 0.25), 13, "14")
	c.Coin(top[5].At(0.5, 0.8), 8, "")
	c.Tick(top[6].At(0.5, 0.2), 8, Green)
	c.Cross(top[6].At(0.5, 0.8), 8, Red)
	c.Dashes(Edge, 1.5, Pt(Margin, 104), Pt(Width-Margin, 104))
	for i, r := range Band(112, 240).Grid(2, 3, Margin) {
		seat := games.Seat(i)
		if seat == 1 {
			c.HighlightPanel(r)
		} else {
			c.Panel(r)
		}
		r = r.Inset(6)
		c.Tag(seat, names[i], Area(r.X, r.Y, r.W-34, 18), Bold.In(Chalk))
		c.Badge("+"+strconv.Itoa(i), r.At(1, 0).Add(0, 9), Green, Right)
		hand := Area(r.X, r.Y+22, r.W, 28).Spread(7, 20, 28, 2)
		for n, card := range hand[:4] {
			c.Card(card, Paper, strconv.Itoa(i+n))
		}
		c.Card(hand[4], SeatColor(seat), "")
		c.SymbolIn(Ink, seat, hand[4].Center(), 6)
		c.FaceDown(hand[5])
		c.Slot(hand[6], "")
		c.Pips(Area(r.X, r.Y+56, 60, 8), i, 6, SeatColor(seat))
		c.Text("needs two more", r.At(1, 0).Add(0, 60), Small.In(Muted).Righted())
	}
	return c.Image()
}

func TestAFullBoardIsSmall(t *testing.T) {
	encoded, err := Encode(sampler())
	if err != nil {
		t.Fatal(err)
	}
	if len(encoded) > 80_000 {
		t.Errorf("a full board takes %d bytes, want at most 80 kB", len(encoded))
	}
	if *samplerPath != "" {
		if err := os.WriteFile(*samplerPath, encoded, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		sampler()
	}
}

func BenchmarkDrawAndEncode(b *testing.B) {
	b.ReportAllocs()
	var encoded []byte
	for b.Loop() {
		var err error
		if encoded, err = Encode(sampler()); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(encoded))/1000, "kB/picture")
}
