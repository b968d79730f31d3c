package search

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"

	"facedown/games"
)

const (
	// A pick that is worth this much more than another is made e times as often.
	temperature = 0.05
	// curiosity is added to the worth of a pick that has not been tried, and wanes as it is.
	curiosity = 0.1
	// caution is about how many playouts it takes before a pick's lessons are half believed.
	caution = 3
	// patience is how often a seat meets a view before it plays on there as often as it ends the round.
	patience = 10
)

// habits is what the seats have learnt in a search's playouts. A pick's worth is
// a sum of lessons: one about that pick anywhere, one about it in this public
// position, and one for each of the seat's secrets there. So what is learnt with
// one hand carries over to hands that share a card with it.
//
// In a round of card play a position seldom comes twice, so seats also count
// cards: there is a lesson for each time that the pick is in one of the view's
// lists. One teaches "name a card that you have seen", whichever card that is.
type habits struct {
	prints   fingerprints
	anywhere [512]lesson         // by a hash of the pick
	counted  [2048]lesson        // by a hash of the draft, a list, and how often the pick is in it
	counting bool                // whether those lessons are used
	here     map[uint64][]lesson // by position, choice and secret; one for each pick
	met      map[uint64]int      // how often each view has been learnt from
	endings  []int               // the first picks of moves that have ended a round

	// The playout in hand.
	familiar bool // no position so far was new, so the next is worth looking up
	guessing bool // chance has led away from all that is familiar, so picks are made at random
	trail    []visit
	used     []*lesson // room for the lessons of all its visits

	// The move in hand. Its fingerprints are zero if it was not looked up.
	seat     games.Seat
	position uint64
	secrets  []uint64
	view     uint64   // of the position and the secrets together
	listed   []listed // only if seats are counting

	// The choice in hand.
	rows    [][]lesson
	odds    []float64
	general []*lesson // room for one pick's general lessons
}

// A lesson is one term of a pick's worth.
type lesson struct{ worth, times float32 }

// A visit is a pick that was made in the playout in hand.
type visit struct {
	seat    games.Seat
	view    uint64
	lessons []*lesson
}

func newHabits(prints fingerprints) *habits {
	return &habits{prints: prints, here: map[uint64][]lesson{}, met: map[uint64]int{}}
}

// begin starts a playout.
func (h *habits) begin() {
	h.familiar, h.guessing = true, false
	h.trail, h.used = h.trail[:0], h.used[:0]
}

// dealt notes a step that used chance.
func (h *habits) dealt() { h.guessing = !h.familiar }

// ended notes moves that have ended a round.
func (h *habits) ended(moves games.Moves) {
	for _, move := range moves {
		if !slices.Contains(h.endings, move[0]) {
			h.endings = append(h.endings, move[0])
		}
	}
}

// turnTo starts a seat's move, and looks its view up if told to.
func (h *habits) turnTo(seat games.Seat, view games.View, lookUp bool) {
	h.seat, h.position, h.view = seat, 0, 0
	if h.counting {
		h.listed = h.prints.appendListed(h.listed[:0], reflect.Indirect(reflect.ValueOf(view)), 0)
	}
	if !lookUp {
		return
	}
	h.position, h.secrets = h.prints.split(view, h.secrets[:0])
	h.position = mix(h.position, uint64(seat))
	h.view = h.position
	for _, secret := range h.secrets {
		h.view = mix(h.view, secret)
	}
}

// choose gives the pick that a seat makes after a draft.
func (h *habits) choose(draft games.Move, picks []int, dice *rand.Rand) int {
	luck := dice.Float64()
	if len(picks) == 1 || h.guessing {
		return picks[int(luck*float64(len(picks)))]
	}
	odds := h.weigh(draft, picks, curiosity)
	if len(draft) == 0 {
		h.favourEndings(picks, odds)
	}
	i := 0
	for ; i < len(odds)-1 && luck >= odds[i]; i++ {
		luck -= odds[i]
	}
	h.note(draft, picks, i)
	return picks[i]
}

// follow is choose for a pick that is given, which it returns if it is on offer.
func (h *habits) follow(draft games.Move, picks []int, pick int) int {
	i := max(0, slices.Index(picks, pick))
	h.findRows(draft, picks)
	h.note(draft, picks, i)
	return picks[i]
}

// note keeps the lessons of a pick of the choice in hand, for learn.
func (h *habits) note(draft games.Move, picks []int, i int) {
	first := len(h.used)
	h.used = h.appendGeneral(h.used, draft, picks[i])
	for _, row := range h.rows {
		h.used = append(h.used, &row[i])
	}
	h.trail = append(h.trail, visit{seat: h.seat, view: h.view, lessons: h.used[first:]})
}

// favourEndings has a seat end the round if it can, unless it has often met its
// view. So a claim is put to the test before anyone has learnt when to doubt it.
func (h *habits) favourEndings(picks []int, odds []float64) {
	var ending float64
	for i, pick := range picks {
		if slices.Contains(h.endings, pick) {
			ending += odds[i]
		}
	}
	if ending == 0 {
		return
	}
	share := patience / float64(patience+h.met[h.view])
	for i, pick := range picks {
		factor := 1 - share
		if slices.Contains(h.endings, pick) {
			factor += share / ending
		}
		odds[i] *= factor
	}
}

// likelihood is how likely a waiting seat is to make a move.
func (h *habits) likelihood(view games.View, seat games.Seat, move games.Move) float64 {
	h.turnTo(seat, view, true)
	likelihood := 1.0
	for n, pick := range move {
		picks := games.Picks(view, move[:n])
		i := slices.Index(picks, pick)
		if i < 0 {
			return 0
		}
		likelihood *= h.weigh(move[:n], picks, 0)[i]
	}
	return likelihood
}

// weigh gives the odds of each pick, and leaves in h.rows the lessons that apply here.
func (h *habits) weigh(draft games.Move, picks []int, curiosity float64) []float64 {
	h.findRows(draft, picks)
	h.odds = h.odds[:0]
	var sum float64
	for i, pick := range picks {
		var worth float64
		h.general = h.appendGeneral(h.general[:0], draft, pick)
		for _, l := range h.general {
			worth += float64(l.worth)
		}
		for _, row := range h.rows {
			worth += float64(row[i].worth)
		}
		if len(h.rows) > 0 {
			worth += curiosity / math.Sqrt(1+float64(h.rows[len(h.rows)-1][i].times))
		}
		h.odds = append(h.odds, math.Exp(worth/temperature))
		sum += h.odds[i]
	}
	for i := range h.odds {
		h.odds[i] /= sum
	}
	return h.odds
}

// appendGeneral adds the lessons of a pick that do not depend on the position.
func (h *habits) appendGeneral(lessons []*lesson, draft games.Move, pick int) []*lesson {
	lessons = append(lessons, &h.anywhere[mix(uint64(len(draft)), uint64(pick))%uint64(len(h.anywhere))])
	var list, key uint64
	for _, item := range h.listed {
		if item.number != pick {
			continue
		}
		if item.list != list {
			list, key = item.list, item.list
		}
		key = mixAll(key, draft) // so a second copy in a list has a lesson of its own
		lessons = append(lessons, &h.counted[key%uint64(len(h.counted))])
	}
	return lessons
}

func (h *habits) findRows(draft games.Move, picks []int) {
	h.rows = h.rows[:0]
	if h.position == 0 {
		return
	}
	choice := mixAll(mixAll(h.position, draft), picks)
	if !h.addRow(choice, len(picks)) {
		h.familiar = false
	}
	for _, secret := range h.secrets {
		h.addRow(mix(choice, secret), len(picks))
	}
}

func (h *habits) addRow(key uint64, picks int) (known bool) {
	row, known := h.here[key]
	if !known {
		row = make([]lesson, picks)
		h.here[key] = row
	}
	h.rows = append(h.rows, row)
	return known
}

// learn moves the lessons of some seats' picks in the playout towards what they
// paid, the less the more often they have been moved before.
func (h *habits) learn(paid *outcomes, learns func(games.Seat) bool) {
	for _, v := range h.trail {
		if !learns(v.seat) {
			continue
		}
		if v.view != 0 {
			h.met[v.view]++
		}
		surprise := float32(paid[v.seat].reward - 0.5)
		for _, l := range v.lessons {
			surprise -= l.worth
		}
		for _, l := range v.lessons {
			l.times++
			l.worth += surprise / (l.times + float32(caution*len(v.lessons)))
		}
	}
}

// cost is the work done on views since it was last asked, in picks.
func (h *habits) cost() int {
	const valuesAPick = 15
	cost := h.prints.values / valuesAPick
	h.prints.values = 0
	return cost
}
