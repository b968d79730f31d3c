package dice

import (
	"math/rand/v2"

	"facedown/games"
	"facedown/games/search"
	"facedown/games/words"
)

// view is the table, and the dice that one viewer may see.
type view struct {
	table
	seat     games.Seat
	language games.Language
	own      []int   // a seat's dice
	all      [][]int // everyone's, for Hindsight
}

func (s *state) View(seat games.Seat) games.View {
	v := view{table: s.table, seat: seat}
	if seat >= 0 {
		v.own = s.Dice[seat]
	} else if seat == games.Hindsight {
		v.all = s.Dice
	}
	return v
}

func (v view) In(language games.Language) games.View {
	v.language = language
	return v
}

func (v view) Picks(draft games.Move) []int {
	switch {
	case v.seat != v.Turn || v.over():
	case len(draft) == 0:
		return v.firstPicks()
	case len(draft) == 1 && draft[0] > rangePick:
		return v.bidsFrom(draft[0] - rangePick)
	}
	return nil
}

func (v view) Ask(draft games.Move) *games.Step {
	w := catalogue.In(v.language)
	prompt := w.Say("prompt.open")
	switch {
	case len(draft) > 0:
		prompt = w.Say("prompt.choose")
	case len(v.Bids) > 0:
		prompt = w.Say("prompt.raise", bidArg(v.lastBid()))
	}
	step := games.Offer(prompt, v.Picks(draft), func(pick int) games.Text { return v.label(w, pick) })
	if step == nil {
		return nil
	}
	step.Menu = len(draft) > 0 && len(step.Choices) > 10
	for i, choice := range step.Choices {
		// The call starts the second row, unless six faces have filled the first.
		step.Choices[i].NewRow = choice.Pick == callPick && i < faces
	}
	return step
}

func (v view) label(w *words.Voice, pick int) games.Text {
	lowest, _ := v.ranges()
	switch from, to := pick-rangePick, v.rangeEnd(pick-rangePick); {
	case pick == callPick:
		return w.Say("label.call")
	case pick < rangePick:
		return bidOf(pick).text()
	case from == lowest && to == v.inPlay():
		return w.Say("label.more")
	case from < to:
		return games.Say("%d–%d×", from, to)
	default:
		return games.Say("%d× …", from)
	}
}

func (v view) Describe(move games.Move) games.Text {
	if move[0] == callPick {
		return catalogue.In(v.language).Say("move.call", bidArg(v.lastBid()))
	}
	return bidOf(move[len(move)-1]).text()
}

func (v view) Imagine(rng *rand.Rand) games.State {
	s := &state{table: v.table}
	s.roll(rng)
	if v.seat >= 0 {
		copy(s.Dice[v.seat], v.own)
	}
	return s
}

func (v view) Choose(level games.Level, rng *rand.Rand) games.Move {
	return search.Choose(v, v.seat, level, rng)
}

func (v view) Hint(rng *rand.Rand) (games.Move, games.Text) {
	return search.Hint(v, v.seat, v.language, rng)
}
