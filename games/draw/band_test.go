package draw

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"strconv"
	"testing"
)

// Pictures that differ in one small thing share most bands, and must share no more.
func TestAPictureNeverShowsABandOfAnother(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 0))
	nudge := func() float64 { return float64(chance.IntN(8)/7) / scale }
	for range 200 {
		c := New(90 + nudge())
		c.Box(Area(5, 2+nudge(), 80+nudge(), 80+nudge()), 4+nudge(), Panel)
		c.Card(Area(10+nudge(), 10+nudge(), 20, 28), Paper+Color(chance.IntN(2)), strconv.Itoa(chance.IntN(3)))
		c.Frame(Area(-3+nudge(), 44, 60, 20+nudge()), 5, 1+nudge(), Gold)
		c.Line(Red, 2, Pt(100, -5), Pt(120+nudge()/2, 95))
		file, err := png.Decode(bytes.NewReader(c.png()))
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := file.(*image.Paletted); !bytes.Equal(got.Pix, c.paint().Pix) {
			t.Fatal("the file differs from the picture painted whole")
		}
	}
}

func TestACacheKeepsWhatIsUsedAndStaysInItsLimit(t *testing.T) {
	const size, favourite = 1000, key(0)
	c, created := cache[band]{limit: 20 * size}, 0
	create := func() band {
		created++
		return band{blocks: make([]byte, size)}
	}
	for k := range key(500) {
		c.get(k, create)
		c.get(favourite, create)
	}
	if kept := len(c.young) + len(c.old); created != 500 || kept*size > c.limit {
		t.Errorf("%d values were created for 500 keys, and %d are kept", created, kept)
	}
}

func TestAFrameIsTheRimOfABox(t *testing.T) {
	c := New(40)
	c.Frame(Area(10, 10, 50, 20), 5, 2, Gold)
	img := c.paint()
	for at, want := range map[image.Point]Color{
		{60, 20}: Gold, {60, 23}: Gold, {60, 24}: Table, {60, 56}: Gold, {60, 60}: Table,
		{23, 40}: Gold, {24, 40}: Table, {116, 40}: Gold, {20, 20}: Table, {24, 24}: Gold, {115, 55}: Gold,
	} {
		if got := Color(img.ColorIndexAt(at.X, at.Y)); got != want {
			t.Errorf("pixel %v has colour %d, want %d", at, got, want)
		}
	}
}
