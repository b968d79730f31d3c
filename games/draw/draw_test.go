package draw

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"facedown/games"
)

var samplerPath = flag.String("sampler", "", "write a picture of every piece to this PNG file")

// sampler is a crowded board with every piece on it.
func sampler() image.Image {
	names := []string{"Ada", "Bartholomew the Unready III", "山田たろう", "Дмитрий", "Zoë", "Fay 🎉"}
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
	for i, r := range Band(112, 240).Grid(2, 3, Margin) {
		seat := games.Seat(i)
		if seat == 1 {
			c.HighlightPanel(r)
		} else {
			c.Panel(r)
		}
		r = r.Inset(6)
		if line := Area(r.X, r.Y, r.W-34, 18); seat == 0 {
			c.OwnTag(seat, "You", line, Bold.In(Chalk))
		} else {
			c.Tag(seat, names[i], line, Bold.In(Chalk))
		}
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
		c.Text("needs two", r.At(1, 0).Add(0, 60), Body.In(Muted).Righted())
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

// drawn returns a small picture as a PNG, for comparing.
func drawn(t *testing.T, paint func(*Canvas)) string {
	t.Helper()
	c := New(40)
	paint(c)
	encoded, err := Encode(c.Image())
	if err != nil {
		t.Error(err)
	}
	return string(encoded)
}

// painted is the smallest area, in pixels, that holds all that was drawn.
func painted(c *Canvas) image.Rectangle {
	var area image.Rectangle
	img := c.paint()
	for i, shade := range img.Pix {
		if x, y := i%img.Stride, i/img.Stride; shade != uint8(Table) {
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return area
}

func TestOnlyTheUndrawableCharactersOfANameGo(t *testing.T) {
	tag := func(name string) string {
		return drawn(t, func(c *Canvas) { c.Tag(2, name, Band(0, 40), Body.In(Chalk)) })
	}
	for name, want := range map[string]string{
		"Cleo 🌸": "Cleo", "🎉 Fay 🎉 B": "Fay B", "a\u202eb": "ab", "a\nb": "a b", "a\x00": "a", "a\u200b": "a", "a\u00ad": "a",
		"\xff": "", "مريم": "", "  ": "",
	} {
		if tag(name) != tag(want) {
			t.Errorf("%q is not drawn as %q", name, want)
		}
	}
	for _, name := range []string{"Ada", "Zoë", "Дмитрий", "Ελένη", "?", "*_{0}"} {
		if tag(name) == tag("") {
			t.Errorf("%q is left out, want it drawn", name)
		}
	}
}

func TestCanWriteOnlyWhatTheFontsHaveWhole(t *testing.T) {
	for name, want := range map[string]bool{"Zoë  B": true, "山田たろう": true, "Cleo 🌸": false, "مريم": false, "민준": false} {
		if CanWrite(name) != want {
			t.Errorf("CanWrite(%q) is not %v", name, want)
		}
	}
}

func TestEveryLanguageHasItsGlyphs(t *testing.T) {
	for _, text := range []string{
		"¿Ñandú, ação, Œuvre, Straße? « 1\u00a0234\u202f567 » „ja“ 1.º 2.ª ’–—",
		"İıĞğŞşÇçÖöÜü", "Ёж съел щи, №1", "百の位、十の位。「ラウンド３」・車掌〜乗客！捨て札（無賃）ー々",
	} {
		for f := range faces {
			c := New(40)
			c.Text(text, Pt(0, 20), Font(f).In(Chalk))
			if Writings(c.Image())[0].Lacking {
				t.Errorf("font %d draws only %q of %q", f, Font(f).drawable(text), text)
			}
		}
	}
	if len(japaneseTTF) > 2_000_000 {
		t.Errorf("the fallback font takes %d bytes, want at most 2 MB", len(japaneseTTF))
	}
}

func TestTheFallbackFontIsOpenedOnlyWhenNeeded(t *testing.T) {
	f := &face{weight: bold, size: Legible}
	for _, r := range "Zoë Дмитрий مريم" {
		f.find(r)
	}
	if f.fallback != nil {
		t.Error("it was opened for no Japanese")
	}
	if f.find('山') == nil {
		t.Error("it gave no kanji")
	}
}

func TestNoPieceWritesLessThanLegible(t *testing.T) {
	long, tiny := strings.Repeat("W", 32), Area(10, 10, 30, 8)
	c := New(40)
	c.Heading(long, "note")
	c.Card(tiny, Paper, long)
	c.Slot(tiny, long)
	c.Coin(tiny.Center(), 6, long)
	c.Badge(long, tiny.Center(), Gold, Left)
	c.Tag(0, long, tiny, Bold.In(Chalk))
	c.OwnTag(0, long, tiny, Bold.In(Chalk))
	c.Fit(long, tiny, Body.In(Chalk))
	writings := Writings(c.Image())
	if len(writings) != 9 || slices.ContainsFunc(writings, func(w Writing) bool { return w.Size < Legible }) {
		t.Errorf("want 9 legible writings, got %+v", writings)
	}
}

func TestWritingsTellWhatWasCutOrLacking(t *testing.T) {
	c := New(40)
	c.Fit("whole", Band(0, 20), Title.In(Chalk))
	c.Fit("far too long", Area(0, 0, 40, 20), Title.In(Chalk))
	c.Text("🌸", Pt(0, 0), Small.In(Chalk))
	c.Tag(1, "Cleo 🌸", Band(0, 20), Bold.In(Chalk))
	got := Writings(c.Image())
	for i := range got {
		got[i].Area = Rect{}
	}
	want := []Writing{
		{Text: "whole", Size: 18}, {Text: "far too long", Size: 14, Cut: true},
		{Text: "🌸", Size: 12, Lacking: true}, {Text: "Cleo", Size: 14, Name: true},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestLongTextStaysInItsArea(t *testing.T) {
	long := strings.Repeat("W", 32)
	for _, align := range []Align{Left, Center, Right} {
		for name, write := range map[string]func(*Canvas, Rect){
			"Fit": func(c *Canvas, r Rect) { c.Fit(long, r, Style{Huge, Chalk, align}) },
			"Tag": func(c *Canvas, r Rect) { c.Tag(0, long, r, Style{Bold, Chalk, align}) },
		} {
			c := New(40)
			write(c, Area(100, 10, 80, 20))
			if got := painted(c); got.Dx() < 120 || !got.In(image.Rect(200, 20, 360, 60)) {
				t.Errorf("%s aligned %d covers %v, want most of (200,20)-(360,60) and no more", name, align, got)
			}
		}
	}
}

func TestSeatsDifferInShapeAsWellAsColour(t *testing.T) {
	shapes := map[string]bool{}
	for seat := range games.Seat(games.MaxSeats) {
		shapes[drawn(t, func(c *Canvas) { c.SymbolIn(Chalk, seat, Pt(20, 20), 6) })] = true
	}
	if len(shapes) != games.MaxSeats {
		t.Errorf("%d shapes for %d seats", len(shapes), games.MaxSeats)
	}
}

func TestWritingStandsOutInGreyscale(t *testing.T) {
	palette := chooseShades()
	grey := func(c Color) float64 {
		luma, _, _ := color.RGBToYCbCr(palette[c].R, palette[c].G, palette[c].B)
		return float64(luma)
	}
	for ground := range colors {
		if contrast := math.Abs(grey(ground) - grey(ground.writing())); contrast < 90 {
			t.Errorf("writing on colour %d is only %v greys away from it", ground, contrast)
		}
	}
}

func TestWhatFallsOutsideIsCutOff(t *testing.T) {
	c := New(40)
	for _, r := range []Rect{{-90, -90, 50, 50}, {400, 10, 50, 50}, {10, 60, 50, 50}, {10, 10, 0, 0}, {10, 10, -5, -5}} {
		c.Box(r, 4, Gold)
		c.Circle(r.Center(), r.W/2, Gold)
		c.Fit("text", r, Body.In(Chalk))
	}
	if got := painted(c); !got.Empty() {
		t.Errorf("pixels %v were painted, want none", got)
	}
	c.Circle(Pt(Width, 40), 10, Gold)
	if got, want := painted(c), image.Rect(700, 60, 720, 80); got != want {
		t.Errorf("a disc on the corner covers %v, want %v", got, want)
	}
}

func TestEveryPairOfColoursFitsThePalette(t *testing.T) {
	const size = 16
	c := New(Width)
	cells := Area(0, 0, size*float64(colors), size*float64(colors)).Grid(int(colors), int(colors), 0)
	for i, cell := range cells {
		c.Box(cell, 0, Color(i/int(colors)))
		c.Circle(cell.Center(), 6, Color(i%int(colors)))
	}
	encoded, err := Encode(c.Image())
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		t.Fatal(err)
	}
	for i, cell := range cells {
		middle := cell.Center()
		if got, want := decoded.At(pixels(middle.X), pixels(middle.Y)), palette().shades[i%int(colors)]; got != want {
			t.Fatalf("disc %d is %v, want %v", i, got, want)
		}
	}
}

func TestPicturesDrawnAtOnceAreTheSame(t *testing.T) {
	pictures := make([]string, 8)
	var drawing sync.WaitGroup
	for i := range pictures {
		drawing.Go(func() {
			pictures[i] = drawn(t, func(c *Canvas) {
				c.Heading("Quick brown fox", "jumps")
				c.Coin(Pt(200, 20), 15, "50")
			})
		})
	}
	drawing.Wait()
	if len(slices.Compact(pictures)) != 1 {
		t.Error("the same drawing gave different pictures")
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

func TestAnEncodedPictureDecodesToItsPixels(t *testing.T) {
	foreign := image.NewRGBA(image.Rect(0, 0, 3, 2))
	foreign.Pix[0], foreign.Pix[3] = 200, 255
	for _, want := range []image.Image{sampler(), foreign} {
		file, err := Encode(want)
		if err != nil {
			t.Fatal(err)
		}
		got, err := png.Decode(bytes.NewReader(file))
		if err != nil || got.Bounds() != want.Bounds() {
			t.Fatalf("decoding a picture of %v: %v", want.Bounds(), err)
		}
		for y := range want.Bounds().Dy() {
			for x := range want.Bounds().Dx() {
				if g, w := color.RGBAModel.Convert(got.At(x, y)), color.RGBAModel.Convert(want.At(x, y)); g != w {
					t.Fatalf("pixel %d, %d is %v, want %v", x, y, g, w)
				}
			}
		}
	}
}
