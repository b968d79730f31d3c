package corners

import (
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// view is what one point of view knows. With paper, that is more than it is
// shown: only computers may use others' holdings and the reveals before the last.
type view struct {
	seat  games.Seat
	paper bool
	now   position
	past  []round
	owes  bool
	hands [games.MaxSeats]hand // only those that this point of view may look at
	bid   corner               // the paper bid, if laid: only its back, unless its hand is in view

	language games.Language
}

func (v *view) In(language games.Language) games.View {
	said := *v
	said.language = language
	return &said
}

func (v *view) voice() *words.Voice { return catalogue.In(v.language) }

func (s *state) View(seat games.Seat) games.View { return s.view(seat) }

func (s *state) view(seat games.Seat) *view {
	v := &view{
		seat:  seat,
		paper: s.Paper,
		now:   s.position(),
		past:  slices.Clip(s.Past),
		owes:  seat >= 0 && s.waiting().has(seat),
		bid:   s.Bid.back(),
	}
	for owner, h := range s.Hands {
		if v.sees(games.Seat(owner)) {
			v.hands[owner] = h
		}
	}
	if v.sees(s.Bidder) {
		v.bid = s.Bid
	}
	return v
}

// sees reports whether the view may look at a seat's own corners.
func (v *view) sees(owner games.Seat) bool { return v.seat == owner || v.seat == games.Hindsight }

func (v *view) bidding() bool { return v.seat == v.now.bidder }

// out reports whether the view is that of a player who can only watch the rest of the game.
func (v *view) out() bool { return v.seat >= 0 && v.now.out(v.seat) && !v.now.over() }

// hidesHands reports whether the table is one of face-down corners.
func (v *view) hidesHands() bool { return v.paper && !v.now.over() }

// rounds is the most rounds that the game can last.
func (v *view) rounds() int { return len(v.past) + v.now.left }

// last is the round that was just turned over.
func (v *view) last() (round, bool) {
	if len(v.past) == 0 {
		return round{}, false
	}
	return v.past[len(v.past)-1], true
}

// positions gives the position before each past round, and then the present one.
func (v *view) positions() []position {
	if len(v.past) == 0 {
		return []position{v.now}
	}
	all := make([]position, 1, len(v.past)+1)
	all[0] = opening(v.now.players, v.now.set, v.past[0].Bidder, v.rounds())
	for i, r := range v.past {
		all = append(all, all[i].after(r.transfer()))
	}
	return all
}

// Picks leaves out repeats, since tokens of one value are all the same move.
func (v *view) Picks(draft games.Move) []int {
	if !v.owes || len(draft) > 0 {
		return nil
	}
	picks := make([]int, len(v.hands[v.seat]))
	for i, c := range v.hands[v.seat] {
		picks[i] = int(c)
	}
	return slices.Compact(picks)
}

// mostButtons is how many paper corners fit two rows of buttons on a phone.
const mostButtons = 4

func (v *view) Ask(draft games.Move) *games.Step {
	picks := v.Picks(draft)
	if picks == nil {
		return nil
	}
	w := v.voice()
	step := &games.Step{Prompt: v.prompt(w), Menu: len(picks) > mostButtons}
	for _, pick := range picks {
		choice := games.Choice{Pick: pick, Label: corner(pick).name(w)}
		if !v.paper {
			choice.Place = value(pick).index() + 1
		}
		step.Choices = append(step.Choices, choice)
	}
	if !v.paper {
		for _, token := range values {
			step.Places = append(step.Places, corner(token).name(w))
		}
	}
	return step
}

func (v *view) prompt(w *words.Voice) games.Text {
	switch {
	case v.bidding() && v.paper:
		return w.Say("ask.paper-bid")
	case v.bidding():
		return w.Say("ask.bid")
	case v.paper:
		return w.Say("ask.paper-answer", v.bid.mark().arg(w))
	default:
		return w.Say("ask.answer", words.Who(v.now.bidder))
	}
}

func (v *view) Describe(move games.Move) games.Text {
	w := v.voice()
	if v.bidding() {
		return w.Say("move.bid", corner(move[0]).arg(w))
	}
	return w.Say("move.answer", corner(move[0]).arg(w))
}
