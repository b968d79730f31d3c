package screen

import (
	"cmp"
	"fmt"
	"hash/fnv"

	"facedown/bot/internal/table"
	"facedown/games"
)

// scene is a position as one reader is shown it.
type scene struct {
	games.Scene
	view  games.View // in the reader's language
	brief bool       // the picture says most of it
}

func (r Reader) scene(view games.View) scene {
	if view == nil {
		return scene{}
	}
	view = games.In(view, r.Language)
	s := scene{Scene: view.Scene(), view: view}
	s.brief = r.Pictures && s.Picture != nil && s.Picture.Complete
	return s
}

// told is what has just happened.
func (s scene) told() games.Text { return cmp.Or(When(s.brief, s.Latest), s.Story) }

// kept is what stays in the channel once play has moved on.
func (s scene) kept() games.Text { return cmp.Or(s.Kept, s.Story) }

// gist is the chapter in as few words as there are, without what is not to stay.
func (s scene) gist() games.Text { return cmp.Or(s.Kept, s.Latest, s.Story) }

// earlier tells the chapters that never had a board of their own.
func (r Reader) earlier(at Setting, tell func(scene) games.Text) games.Text {
	return games.Lines(Each(at.Earlier, func(view games.View) games.Text { return tell(r.scene(view)) })...)
}

// where is the position, as far as the picture leaves it unsaid.
func (s scene) where() games.Text { return games.Lines(Bold(s.Phase), When(!s.brief, s.Position)) }

// stack sets the parts of a message under each other: tightly above a picture, and otherwise with room to breathe.
func (s scene) stack(parts ...games.Text) games.Text {
	if s.brief {
		return games.Lines(parts...)
	}
	return Paragraphs(parts...)
}

// position is the picture of a board or a panel. It depends on nothing but the step, the names and who looks.
func (r Reader) position(h *table.Heading, c Cast, seat games.Seat, s scene) *Picture {
	p := r.Picture(c, s.Picture)
	if p != nil {
		key := fnv.New64a()
		_, _ = fmt.Fprintf(key, "%d %d %d %s %q", h.ID, h.Step, int(seat), r.Language, c.bare) // a hash takes every write
		p.Key = key.Sum64()
	}
	return p
}
