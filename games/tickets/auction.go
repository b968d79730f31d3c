package tickets

import (
	"slices"

	"facedown/games"
)

// bid is coins offered for one stop.
type bid struct {
	Stop  stop  `json:"stop"`
	Coins coins `json:"coins"`
}

// offer is one player's two bids, the earlier stop first.
type offer [2]bid

// pairs lists the six pairs of stops, with nothing bid yet.
func pairs() []offer {
	all := make([]offer, 0, 6)
	for first := range stop(stops) {
		for second := first + 1; second < stops; second++ {
			all = append(all, offer{{Stop: first}, {Stop: second}})
		}
	}
	return all
}

// amounts lists the ways to bid on the offer's stops with some coins.
func (o offer) amounts(purse coins) []offer {
	all := make([]offer, 0, waysToBid(purse))
	for o[0].Coins = 0; o[0].Coins <= purse; o[0].Coins++ {
		for o[1].Coins = 0; o[0].Coins+o[1].Coins <= purse; o[1].Coins++ {
			all = append(all, o)
		}
	}
	return all
}

func waysToBid(purse coins) int { return int((purse + 1) * (purse + 2) / 2) }

// risk is the most that the offer can cost: a payment needs a lowest bid of at least 1.
func (o offer) risk() coins { return max(o[0].Coins-1, 0) + max(o[1].Coins-1, 0) }

// sale is how one stop's auction went. Its lists run from the winner down.
type sale struct {
	bidders []games.Seat
	bids    []coins
}

// sale ranks a stop's bidders. Equal bids rank clockwise from the conductor.
func (t *table) sale(at stop) sale {
	s := sale{bidders: make([]games.Seat, 0, t.Players), bids: make([]coins, 0, t.Players)}
	for i := range t.Players {
		seat := (t.Conductor + games.Seat(i)) % games.Seat(t.Players)
		for _, b := range t.Offers[seat] {
			if b.Stop != at {
				continue
			}
			place := len(s.bids)
			for place > 0 && s.bids[place-1] < b.Coins {
				place--
			}
			s.bidders = slices.Insert(s.bidders, place, seat)
			s.bids = slices.Insert(s.bids, place, b.Coins)
		}
	}
	return s
}

// dues returns what each bidder at one stop pays: their bid less the lowest.
// A zero bid excuses everyone.
func dues(bids []coins) []coins {
	pay := make([]coins, len(bids))
	if len(bids) == 0 || slices.Contains(bids, 0) {
		return pay
	}
	lowest := slices.Min(bids)
	for i, b := range bids {
		pay[i] = b - lowest
	}
	return pay
}

// payments is what the auction costs each seat.
func (t *table) payments() (paid [maxPlayers]coins) {
	for at := range stop(stops) {
		sale := t.sale(at)
		for i, due := range dues(sale.bids) {
			paid[sale.bidders[i]] += due
		}
	}
	return paid
}

// auction takes everyone's dues and gathers each stop's bidders, winner first,
// until the winner puts them in line. If the bids set the lines, the bus sets off.
func (t *table) auction(offers [maxPlayers]offer) {
	t.Offers = offers
	for at := range stop(stops) {
		sale := t.sale(at)
		for i, due := range dues(sale.bids) {
			t.Coins[sale.bidders[i]] -= due
		}
		t.Lines[at] = sale.bidders
		if t.ByBid && len(sale.bidders) > 1 {
			t.Lines[at] = lineOf(sale.bidders)
		}
	}
	t.Phase = lining
	if t.ByBid {
		t.drive(0)
	}
}

// toLine lists the stops whose line a seat has yet to set. A line of one sets itself.
func (t *table) toLine(seat games.Seat) []stop {
	var won []stop
	for at, line := range t.Lines {
		if t.Phase == lining && len(line) > 1 && line[0] == seat {
			won = append(won, stop(at))
		}
	}
	return won
}

// orders lists every order of some seats.
func orders(seats []games.Seat) [][]games.Seat {
	if len(seats) <= 1 {
		return [][]games.Seat{slices.Clone(seats)}
	}
	var all [][]games.Seat
	for i, seat := range seats {
		for _, rest := range orders(slices.Concat(seats[:i], seats[i+1:])) {
			all = append(all, append([]games.Seat{seat}, rest...))
		}
	}
	return all
}

// checkers turns a line into the order in which it checks: the splitter last.
func checkers(line []games.Seat) []games.Seat {
	if len(line) == 0 {
		return nil
	}
	return slices.Concat(line[1:], line[:1])
}

// lineOf is the inverse of checkers.
func lineOf(checkers []games.Seat) []games.Seat {
	last := len(checkers) - 1
	return slices.Concat(checkers[last:], checkers[:last])
}
