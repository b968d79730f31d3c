package corners

import (
	"cmp"
	"slices"

	"facedown/games"
)

// value is the number on a corner's face. The zero value is no corner at all.
type value int

// values are the four corners of one card, from low to high.
var values = [4]value{25, 50, 75, 100}

// index is the value's place in values.
func (v value) index() int { return int(v)/25 - 1 }

// corner is one piece of a card: 1000 times its mark, plus its value. A token
// has no mark, so it is just its value. This is also the pick that lays it.
type corner int

func torn(v value, m mark) corner { return corner(1000*int(m) + int(v)) }

func (c corner) value() value { return value(c % 1000) }
func (c corner) mark() mark   { return mark(c / 1000) }

// compare orders corners by value, and then by mark.
func (c corner) compare(other corner) int {
	return cmp.Or(cmp.Compare(c.value(), other.value()), cmp.Compare(c, other))
}

// back is the corner as it looks face down: a mark and no value.
func (c corner) back() corner { return torn(0, c.mark()) }

// hand is one player's corners, from low to high. It is never changed in
// place, so views and imagined states can share it.
type hand []corner

func (h hand) with(c corner) hand {
	h = append(slices.Clip(h), c)
	slices.SortFunc(h, corner.compare)
	return h
}

func (h hand) without(c corner) hand { return games.Without(h, c) }

func (h hand) holding() holding {
	var held holding
	for _, c := range h {
		held[c.value().index()]++
	}
	return held
}

// holding counts a player's corners of each value, in the order of values.
type holding [len(values)]int8

func (h holding) size() int { return int(h[0] + h[1] + h[2] + h[3]) }

// most is the size of the largest group of one value.
func (h holding) most() int { return int(max(h[0], h[1], h[2], h[3])) }

// largest is the value of the largest group, or the lowest of several such.
func (h holding) largest() value { return values[slices.Index(h[:], int8(h.most()))] }

// list gives each corner's value, from low to high.
func (h holding) list() []value {
	list := make([]value, 0, h.size())
	for i, n := range h {
		for range n {
			list = append(list, values[i])
		}
	}
	return list
}

// kinds counts the different values held.
func (h holding) kinds() int { return int(min(h[0], 1) + min(h[1], 1) + min(h[2], 1) + min(h[3], 1)) }

// forced reports whether a hand has only one move. That gives nothing away:
// tokens are held openly, and with paper it is the hand's last corner.
func (h holding) forced(paper bool) bool { return h.size() == 1 || !paper && h.kinds() == 1 }

// groups is the four counts from high to low, which is how hands are ranked.
func (h holding) groups() holding {
	a, b, c, d := max(h[0], h[1]), min(h[0], h[1]), max(h[2], h[3]), min(h[2], h[3])
	middle, other := min(a, c), max(b, d)
	return holding{max(a, c), max(middle, other), min(middle, other), min(b, d)}
}

// compare is positive when h ranks above other.
func (h holding) compare(other holding) int {
	a, b := h.groups(), other.groups()
	return slices.Compare(a[:], b[:])
}
