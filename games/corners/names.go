package corners

import (
	"facedown/games"
	"facedown/games/words"
)

func (m mark) name(w *words.Voice) string { return w.Plain("tear." + tears[m-1].code) }

// name words a corner that is face up: "75", or with paper "75 (Crown)".
func (c corner) name(w *words.Voice) games.Text {
	if c.mark() == 0 {
		return w.Number(int(c))
	}
	return w.Say("corner.torn", c.value().arg(), c.mark().arg(w))
}

// The arguments that many sentences share.

func (v value) arg() words.Argument                { return words.Arg("value", v) }
func (m mark) arg(w *words.Voice) words.Argument   { return words.Arg("tear", m.name(w)) }
func (c corner) arg(w *words.Voice) words.Argument { return words.Arg("corner", c.name(w)) }

func (s seats) arg(w *words.Voice) words.Argument {
	return words.Arg("players", words.List(w, s.list()))
}

func (h hand) arg(w *words.Voice) words.Argument {
	names := make([]games.Text, len(h))
	for i, c := range h {
		names[i] = c.name(w)
	}
	return words.Arg("corners", words.List(w, names))
}

// group words corners of one value for a list: "75", "75×3".
func group(w *words.Voice, v value, n int) games.Text {
	if n == 1 {
		return corner(v).name(w)
	}
	return w.Say("corner.group", v.arg(), words.N(n))
}
