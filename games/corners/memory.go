package corners

import "facedown/games"

// memory is what an attentive player has learnt of the marks from the reveals.
type memory struct {
	values [len(tears) + 1]value   // by mark; 0 until it has been turned over
	shown  [games.MaxSeats]holding // which of the corners dealt to a seat have been turned over
}

func (m *memory) knows(tear mark) bool { return m.values[tear] != 0 }

func (m *memory) note(r round) {
	for seat, c := range r.Played {
		if c.mark() != 0 && !m.knows(c.mark()) {
			m.values[c.mark()] = c.value()
			m.shown[seat][c.value().index()] = 1
		}
	}
}

// bids gives the values that a face-down bid with some mark can have. A corner
// changes hands only face up, so a new mark is one that its bidder was dealt.
func (m *memory) bids(p *position, tear mark) holding {
	var bids holding
	switch {
	case tear == 0:
		return p.held[p.bidder]
	case m.knows(tear):
		bids[m.values[tear].index()] = 1
	default:
		for i, shown := range m.shown[p.bidder] {
			bids[i] = 1 - shown
		}
	}
	return bids
}
