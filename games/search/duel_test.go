package search_test

import (
	"math/rand/v2"
	"slices"

	"facedown/games"
	"facedown/games/search"
)

// The duel is a card game for two after Seiji Kanai's Love Letter. Each player
// holds one card, and in turn draws a second and plays either. A round goes to
// whoever is left in it or, once the pile is empty, holds the higher card.
const (
	guess  = 1 // name another card: if the rival holds it, they are out
	peek   = 2 // see the rival's card
	fight  = 3 // the lower card is out
	shield = 4 // the rival's next card cannot touch you
	redraw = 5 // either player throws their card away and draws again
	swap   = 6 // trade hands
	noble  = 7 // must be played when held with a redraw or a swap
	crown  = 8 // whoever plays it or throws it away is out

	roundsToWin = 7
)

var guesses = []int{peek, fight, shield, redraw, swap, noble, crown}

var deck = []int{guess, guess, guess, guess, guess, peek, peek, fight, fight, shield, shield, redraw, redraw, swap, noble, crown}

// duelTable is what everyone sees.
type duelTable struct {
	WithStanding bool
	Wins         [2]int
	Turn         games.Seat
	Shielded     [2]bool
	FaceUp       []int // only ever added to, so views share it
}

func (t duelTable) over() bool { return max(t.Wins[0], t.Wins[1]) == roundsToWin }

type duel struct {
	duelTable
	Held  [2]int
	Drawn int    // by the seat whose turn it is
	Seen  [2]int // the card of each seat's that the rival knows of, or 0
	Pile  []int  // its last card is drawn only by a redraw
}

// duelInRounds is the same game, telling the search where its rounds end.
type duelInRounds struct{ *duel }

func (d duelInRounds) Standing() (int, []int) { return d.Wins[0] + d.Wins[1], d.Wins[:] }

func (d *duel) state() games.State {
	if d.WithStanding {
		return duelInRounds{d}
	}
	return d
}

func newDuel(withStanding bool, first games.Seat, chance *rand.Rand) games.State {
	d := &duel{duelTable: duelTable{WithStanding: withStanding, Turn: first}}
	d.deal(chance)
	return d.state()
}

func (d *duel) deal(chance *rand.Rand) {
	cards := games.Shuffled(deck, chance)
	d.Held, d.Drawn, d.FaceUp, d.Pile = [2]int(cards), cards[2], slices.Clone(cards[3:6]), cards[6:]
	d.Shielded, d.Seen = [2]bool{}, [2]int{}
}

func (d *duel) draw() (card int) {
	card, d.Pile = d.Pile[0], d.Pile[1:]
	return card
}

func (d *duel) Waiting() []games.Seat {
	if d.over() {
		return nil
	}
	return []games.Seat{d.Turn}
}

func (d *duel) Secret() bool           { return true }
func (d *duel) Forced(games.Seat) bool { return false }
func (d *duel) Ranks() []int           { return games.RankBy(d.Wins[:]) }
func (d *duel) Recap() []games.Page    { return nil }

func (d *duel) Apply(moves games.Moves, chance *rand.Rand) []games.Event {
	me, rival := d.Turn, 1-d.Turn
	loser, decided := d.play(moves[me])
	if !decided && len(d.Pile) <= 1 {
		loser, decided = rival, true // a tie goes to whoever moved last
		if d.Held[me] < d.Held[rival] {
			loser = me
		}
	}
	if decided {
		d.Turn = 1 - loser
		d.Wins[d.Turn]++
		d.deal(chance)
		return nil
	}
	d.Turn, d.Drawn, d.Shielded[rival] = rival, d.draw(), false
	return nil
}

func (d *duel) play(move games.Move) (loser games.Seat, decided bool) {
	me, rival, card := d.Turn, 1-d.Turn, move[0]
	d.Held[me] += d.Drawn - card
	d.FaceUp = append(d.FaceUp, card)
	if d.Seen[me] == card {
		d.Seen[me] = 0
	}
	switch {
	case card == crown:
		return me, true
	case card == shield:
		d.Shielded[me] = true
	case card == redraw:
		target := games.Seat(move[1])
		thrown := d.Held[target]
		d.FaceUp = append(d.FaceUp, thrown)
		d.Held[target], d.Seen[target] = d.draw(), 0
		return target, thrown == crown
	case d.Shielded[rival]:
	case card == guess:
		return rival, d.Held[rival] == move[1]
	case card == peek:
		d.Seen[rival] = d.Held[rival]
	case card == fight && d.Held[me] < d.Held[rival]:
		return me, true
	case card == fight:
		d.Seen = d.Held
		return rival, d.Held[me] > d.Held[rival]
	case card == swap:
		d.Held[me], d.Held[rival] = d.Held[rival], d.Held[me]
		d.Seen = d.Held
	}
	return 0, false
}

type duelView struct {
	games.View // what the search does not call
	duelTable
	seat games.Seat
	hand []int
	seen [2]int
}

func (d *duel) View(seat games.Seat) games.View {
	v := duelView{duelTable: d.duelTable, seat: seat}
	if seat == d.Turn {
		v.hand, v.seen = []int{min(d.Held[seat], d.Drawn), max(d.Held[seat], d.Drawn)}, d.Seen
	}
	return v
}

func (v duelView) Picks(draft games.Move) []int {
	open := !v.Shielded[1-v.Turn]
	switch {
	case len(draft) == 0 && v.hand[1] == noble && v.hand[0] >= redraw, len(draft) == 0 && v.hand[0] == v.hand[1]:
		return v.hand[1:]
	case len(draft) == 0:
		return v.hand
	case len(draft) > 1:
		return nil
	case draft[0] == guess && open:
		return guesses
	case draft[0] == redraw && open:
		return []int{0, 1}
	case draft[0] == redraw:
		return []int{int(v.seat)}
	}
	return nil
}

func (v duelView) unseen() []int { return games.Without(deck, slices.Concat(v.FaceUp, v.hand)...) }

func (v duelView) Imagine(rng *rand.Rand) games.State {
	rival := 1 - v.seat
	d := &duel{duelTable: v.duelTable, Drawn: v.hand[1], Seen: v.seen}
	d.FaceUp = append(make([]int, 0, len(deck)), v.FaceUp...)
	d.Pile = games.Shuffled(games.Without(v.unseen(), v.seen[rival]), rng)
	d.Held[v.seat], d.Held[rival] = v.hand[0], v.seen[rival]
	if d.Held[rival] == 0 {
		d.Held[rival] = d.draw()
	}
	return d.state()
}

func (v duelView) Describe(move games.Move) games.Text { return games.Say("%v", move) }

func (v duelView) Choose(level games.Level, rng *rand.Rand) games.Move {
	if level == ruleOfThumb {
		return v.byRuleOfThumb()
	}
	return search.Choose(v, v.seat, level, rng)
}

const ruleOfThumb games.Level = "rule of thumb"

// byRuleOfThumb keeps the higher card, fights only with a good one, uses what it
// has seen, and otherwise guesses the card of which most are unseen.
func (v duelView) byRuleOfThumb() games.Move {
	rival, cards := 1-v.seat, v.Picks(nil)
	known, open := v.seen[rival], !v.Shielded[rival]
	card, kept := cards[0], v.hand[1]
	winsFight := func(with int) bool { return known > 0 && with > known || known == 0 && with >= redraw }
	switch {
	case len(cards) == 1:
	case open && known == crown && card != guess && slices.Contains(cards, redraw):
		card = redraw
	case open && card == fight && !winsFight(kept) && kept != crown:
		card = kept
	}
	move := games.Move{card}
	switch picks := v.Picks(move); {
	case len(picks) == 0:
		return move
	case card == redraw && open:
		return append(move, int(rival))
	case card == redraw:
		return append(move, int(v.seat))
	case known > guess:
		return append(move, known)
	}
	var unseen [crown + 1]int
	for _, card := range v.unseen() {
		unseen[card]++
	}
	likeliest := crown
	for named := noble; named > guess; named-- {
		if unseen[named] > unseen[likeliest] {
			likeliest = named
		}
	}
	return append(move, likeliest)
}
