package corners

import (
	"slices"

	"facedown/games"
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
}

func (s *state) View(seat games.Seat) games.View { return s.view(seat) }

func (s *state) view(seat games.Seat) *view {
	v := &view{
		seat:  seat,
		paper: s.Paper,
		now:   s.position(),
		past:  append([]round(nil), s.Past...),
		owes:  seat >= 0 && s.waiting().has(seat),
		bid:   s.Bid.back(),
	}
	for owner, h := range s.Hands {
		if v.sees(games.Seat(owner)) {
			v.hands[owner] = slices.Clone(h)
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
	all[0] = opening(v.now.players, v.past[0].Bidder, len(v.past)+v.now.left)
	for i, r := range v.past {
		all = append(all, all[i].after(r.transfer()))
	}
	return all
}

func (v *view) Ask(draft games.Move) *games.Step {
	if !v.owes || len(draft) > 0 {
		return nil
	}
	step := &games.Step{Prompt: v.prompt()}
	if !v.paper {
		for _, token := range values {
			step.Places = append(step.Places, games.Text(corner(token).String()))
		}
	}
	for _, c := range v.hands[v.seat].distinct() {
		step.Choices = append(step.Choices, games.Choice{Pick: int(c), Label: games.Text(c.String())})
	}
	return step
}

func (v *view) Scene() games.Scene {
	return games.Scene{
		Chapter:  len(v.past),
		Story:    v.story(),
		Phase:    v.phase(),
		Position: v.standing(),
		Secrets:  v.secrets(),
		Scores:   v.scores(),
		Picture:  v.picture(),
	}
}
