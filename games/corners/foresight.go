package corners

import "facedown/games"

// chances is each seat's chance of winning the game.
type chances [games.MaxSeats]float64

// foresight is every way that one round can end, with what each would do to
// the seats' chances. Gains are counted from a round in which nothing moves.
type foresight struct {
	position
	answerers seats
	still     chances
	taken     [len(values)][games.MaxSeats]chances      // by bid, and by who takes it
	matched   [len(values)][1 << games.MaxSeats]chances // by bid, and by the seats that match it together
}

// foresee judges each position that p can lead to. It fills f in place, as it is large.
func (f *foresight) foresee(p position, judge func(*position) chances) {
	f.position, f.answerers = p, p.in()&^only(p.bidder)
	next := p.after(transfer{})
	f.still = next.outlook(judge)
	gain := func(t transfer) chances {
		next = p.after(t)
		c := next.outlook(judge)
		for seat := range c {
			c[seat] -= f.still[seat]
		}
		return c
	}
	for i, bid := range values {
		if p.held[p.bidder][i] == 0 {
			continue
		}
		for rest := f.answerers; rest != 0; rest &= rest - 1 {
			f.taken[i][rest.first()] = gain(transfer{value: bid, from: only(p.bidder), to: rest.first()})
		}
		holders := p.holders(i) & f.answerers
		for some := holders; some != 0; some = (some - 1) & holders {
			if some.count() > 1 {
				f.matched[i][some] = gain(transfer{value: bid, from: some, to: p.bidder})
			}
		}
	}
}

// outlook is the result if the game is over, and otherwise what judge makes of it.
func (p *position) outlook(judge func(*position) chances) chances {
	if p.over() {
		return p.result()
	}
	return judge(p)
}

// result splits the win of a finished game among its leaders.
func (p *position) result() chances {
	var c chances
	leaders := p.leaders()
	for rest := leaders; rest != 0; rest &= rest - 1 {
		c[rest.first()] = 1 / float64(leaders.count())
	}
	return c
}

// holders is the seats that have a corner of values[i].
func (p *position) holders(i int) seats {
	var holders seats
	for seat := range games.Seat(p.players) {
		if p.held[seat][i] > 0 {
			holders |= only(seat)
		}
	}
	return holders
}

// worths gives what a seat can expect from each value that it holds, if the others lay as in m.
func (f *foresight) worths(seat games.Seat, m mixes) worths {
	var worth worths
	if seat == f.bidder {
		for bid, n := range f.held[seat] {
			if n > 0 {
				worth[bid] = f.fromTaking(seat, bid, &m) + f.fromMatching(seat, bid, &m, f.answerers, 0)
			}
		}
		return worth
	}
	for bid, chance := range m[f.bidder] {
		if chance == 0 {
			continue
		}
		rivals := f.answerers &^ only(seat)
		aside := f.fromMatching(seat, bid, &m, rivals, 0)
		for i, n := range f.held[seat] {
			if n == 0 {
				continue
			}
			matching := aside
			if i == bid {
				matching = f.fromMatching(seat, bid, &m, rivals, only(seat))
			}
			m[seat] = surely(i)
			worth[i] += chance * (f.fromTaking(seat, bid, &m) + matching)
		}
	}
	return worth
}

// fromTaking is a seat's expected gain from the ways that a bid of values[bid]
// is taken: one seat answers some value, and no other from there up to the bid.
func (f *foresight) fromTaking(seat games.Seat, bid int, m *mixes) float64 {
	var total float64
	var inTheWay [games.MaxSeats]float64
	for answer := bid; answer >= 0; answer-- {
		nobody, gain := 1.0, 0.0
		for rest := f.answerers; rest != 0; rest &= rest - 1 {
			taker := rest.first()
			inTheWay[taker] += m[taker][answer]
			gain = gain*(1-inTheWay[taker]) + nobody*m[taker][answer]*f.taken[bid][taker][seat]
			nobody *= 1 - inTheWay[taker]
		}
		total += gain
	}
	return total
}

// fromMatching is a seat's expected gain from a bid of values[bid] being
// matched by several, when some have matched it and the rest are yet to show.
func (f *foresight) fromMatching(seat games.Seat, bid int, m *mixes, rest, some seats) float64 {
	for ; rest != 0; rest &= rest - 1 {
		next := rest.first()
		if chance, others := m[next][bid], rest&^only(next); chance > 0 {
			return chance*f.fromMatching(seat, bid, m, others, some|only(next)) +
				(1-chance)*f.fromMatching(seat, bid, m, others, some)
		}
	}
	return f.matched[bid][some][seat]
}

// reply is how a seat lays one of some values against the mixes m: mostly the
// best, and the others as far as they come close. slack is a share of its stake.
func (f *foresight) reply(seat games.Seat, among holding, m mixes, slack float64) mix {
	return favour(among, f.worths(seat, m), slack*f.stake(seat))
}

// stake scales with how far one round can move a seat's chance, so that a seat
// far behind or far ahead chooses with as much care as any other.
func (f *foresight) stake(seat games.Seat) float64 {
	const least = 0.005
	return least + f.still[seat]*(1-f.still[seat])
}
