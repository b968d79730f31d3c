package gametest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"facedown/games"
	"facedown/games/draw"
)

// Writings draws a picture and lists the texts in it.
func Writings(picture *games.Picture, names []string) []draw.Writing {
	img := picture.Draw(names)
	defer draw.Recycle(img)
	return draw.Writings(img)
}

// Legible draws a picture and reports each text that a phone would not show
// well: too small, cut short, lacking a glyph, over an edge or over other
// text. Only a player's name may be cut short.
func Legible(picture *games.Picture, names []string) error {
	img := picture.Draw(names)
	defer draw.Recycle(img)
	size := img.Bounds().Size()
	height := draw.Width * float64(size.Y) / float64(size.X)
	var faults []error
	writings := draw.Writings(img)
	for i, w := range writings {
		switch {
		case w.Size < draw.Legible:
			faults = append(faults, fmt.Errorf("%q has %v points, less than %d", w.Text, w.Size, draw.Legible))
		case w.Cut && !isName(w, names):
			faults = append(faults, fmt.Errorf("%q is cut short", w.Text))
		case w.Lacking:
			faults = append(faults, fmt.Errorf("%q has a character that the fonts lack", w.Text))
		case w.Area.X < 0 || w.Area.Y < 0 || w.Area.Right() > draw.Width || w.Area.Bottom() > height:
			faults = append(faults, fmt.Errorf("%q runs over the picture's edge", w.Text))
		}
		for _, other := range writings[:i] {
			if overlap(w.Area, other.Area) {
				faults = append(faults, fmt.Errorf("%q is written over %q", w.Text, other.Text))
			}
		}
	}
	return errors.Join(faults...)
}

// isName tells a player's name, of which a picture may have left out some
// characters, from the word for "You" that stands in the same place.
func isName(w draw.Writing, names []string) bool {
	return w.Name && slices.ContainsFunc(names, func(name string) bool { return strings.Trim(w.Text, name+" ") == "" })
}

func overlap(a, b draw.Rect) bool {
	return max(a.X, b.X) < min(a.Right(), b.Right()) && max(a.Y, b.Y) < min(a.Bottom(), b.Bottom())
}
