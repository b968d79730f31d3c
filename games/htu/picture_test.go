package htu

import (
	"testing"

	"facedown/games"
	"facedown/games/draw"
)

func TestAFullTableIsNoTallerThanItIsWide(t *testing.T) {
	s := stack(t, nil, 0, "", "", "", "", "", "")
	board := s.play("HTU", "HTU", "HTU", "HTU", "HTU", "HTU").board().Picture
	result := s.asDealt().board().Picture
	for _, picture := range []*games.Picture{board, result, s.pilesPage().Picture} {
		if size := picture.Draw(games.Examples()).Bounds().Size(); size.Y > size.X {
			t.Errorf("the picture is %v: %s", size, picture.Alt)
		}
	}
}

// BenchmarkPicture draws and encodes each board of a game for six.
func BenchmarkPicture(b *testing.B) {
	views, drawn, size := positions(b, games.MaxSeats, 1, nil), 0, 0
	for b.Loop() {
		png, err := draw.Encode(views[drawn%len(views)].picture().Draw(games.Examples()))
		if err != nil {
			b.Fatal(err)
		}
		drawn, size = drawn+1, size+len(png)
	}
	b.ReportMetric(float64(size)/float64(drawn), "bytes/picture")
}
