package tickets

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"facedown/games"
)

// forecast is Hard at one move. It imagines the rest of the game many times,
// with cards dealt from its belief. In those games everyone splits evenly and
// checks while that gains, but casual players give up early.
type forecast struct {
	*view
	rng      *rand.Rand
	belief   belief
	casuals  [maxPlayers]float64
	outlooks [maxPlayers]outlook
	planted  *odds // of another player, at a stop that they bid on
	unknown  *odds // and at the other stops
}

func (v *view) forecast(rng *rand.Rand) *forecast {
	f := &forecast{
		view: v, rng: rng, belief: v.believe(),
		planted: v.plainOdds(cheater), unknown: v.plainOdds(passenger),
	}
	for seat := range v.seats() {
		if seat != v.me {
			f.casuals[seat] = v.casual(seat)
			f.expect(seat, v.Offers[seat])
		}
	}
	f.outlooks[v.me] = f.belief.outlook(&v.table)
	return f
}

// expect has another player check as if their cheaters were where they bid.
func (f *forecast) expect(seat games.Seat, o offer) {
	f.outlooks[seat] = outlook{f.unknown, f.unknown, f.unknown, f.unknown}
	f.outlooks[seat][o[0].Stop], f.outlooks[seat][o[1].Stop] = f.planted, f.planted
}

// world is one way that all that is hidden or still to come might be.
type world struct {
	faces    [stops][maxPlayers + 1]card // each stop's, in the order of turning
	patience [stops][maxPlayers]int      // the most checks that a seat makes at a stop
	offers   [maxPlayers]offer           // the others', while those are sealed
	whim     int                         // settles whom a stop's winner makes split
}

func (f *forecast) imagine(m manifest) (w world) {
	for at, turned := range f.Turned {
		cheaters := m[at] - turned.Cheaters
		for i := turned.size(); i < f.load(); i++ {
			w.faces[at][i] = passenger
			if f.rng.IntN(f.load()-i) < cheaters {
				w.faces[at][i] = cheater
				cheaters--
			}
		}
	}
	for seat := range f.seats() {
		casual := f.rng.Float64() < f.casuals[seat]
		for at := f.Stop; at < stops; at++ {
			w.patience[at][seat] = stops * f.load()
			if casual {
				w.patience[at][seat] = int(f.rng.ExpFloat64() / -math.Log(1-casualQuits))
			}
		}
		if f.Phase == bidding && seat != f.me {
			w.offers[seat] = f.imagineOffer(m, casual)
			f.expect(seat, w.offers[seat])
		}
	}
	w.whim = f.rng.Int()
	return w
}

// imagineOffer makes a planner's stops the likelier the more cheaters ride there.
func (f *forecast) imagineOffer(m manifest, casual bool) offer {
	for {
		o := oneOf(pairs(), f.rng)
		if casual {
			return oneOf(o.amounts(f.Numbers.Purse), f.rng)
		}
		if f.rng.IntN(2*f.load()+1) <= m[o[0].Stop]+m[o[1].Stop] {
			return f.modestBids(o, f.rng)
		}
	}
}

// lineUp has every stop's winner take the place that Normal would.
func (w *world) lineUp(t *table) {
	if t.lastIsBest() {
		return // the winners are at the head of their lines, and so split
	}
	for at, bidders := range t.Lines {
		if len(bidders) > 1 {
			line, splitter := slices.Clone(bidders), 1+w.whim%(len(bidders)-1)
			line[splitter] = bidders[1]
			line[0], line[1] = bidders[splitter], bidders[0]
			t.Lines[at] = line
		}
	}
}

func (w *world) play(t *table, c check) {
	if c.isPass() {
		t.pass()
		return
	}
	t.check(c, w.faces[c.Boarded][t.Turned[c.Boarded].size()])
}

// finish plays a table to its end.
func (f *forecast) finish(t *table, w *world) {
	for t.Phase != over {
		seat := t.mover()
		switch t.Phase {
		case splitting:
			t.split(t.bus().evenly(len(t.line())))
		case taking:
			t.take(f.outlooks[seat].bestGroup(t))
		default:
			for range w.patience[t.Stop][seat] {
				c := f.outlooks[seat].bestCheck(t)
				if c.isPass() {
					break
				}
				w.play(t, c)
			}
			t.pass()
		}
	}
}

// score runs from 0 for a clear loss to 1 for a clear win. A narrow result
// counts for less, which steadies the average, until the last stop: there only
// winning matters.
func (f *forecast) score(t *table) float64 {
	var rival coins
	for seat := range t.seats() {
		if seat != f.me {
			rival = max(rival, t.Coins[seat])
		}
	}
	narrow := 0.4 * float64(f.Numbers.Fine) // coins
	if f.Stop == stops-1 {
		narrow = 0.3
	}
	return 1 / (1 + math.Exp(float64(rival-t.Coins[f.me])/narrow))
}

// habit is the head start, in score a game, of the first option. Without it
// the noise of a few hundred games would often overturn a sound rule of thumb.
const habit = 0.004

// best plays about as many games as trials, and returns the option that does
// best. try makes an option's move on a copy of the table. All options meet
// the same worlds, and the worse half is dropped after each heat.
func best[T any](f *forecast, options []T, trials int, try func(T, *table, *world)) T {
	type runner struct {
		option       T
		start, score float64
	}
	field := make([]runner, len(options))
	for i, option := range options {
		field[i].option = option
	}
	field[0].start = habit
	var t table
	var w world
	for heats := bits.Len(uint(len(field) - 1)); len(field) > 1; field = field[:(len(field)+1)/2] {
		for _, m := range f.belief.spread(1+trials/heats/len(field), f.rng) {
			w = f.imagine(m)
			for i := range field {
				t = f.table
				try(field[i].option, &t, &w)
				f.finish(&t, &w)
				field[i].score += field[i].start + f.score(&t)
			}
		}
		slices.SortStableFunc(field, func(a, b runner) int { return cmp.Compare(b.score, a.score) })
	}
	return field[0].option
}
