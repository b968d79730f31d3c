package tickets

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"facedown/games"
)

// state is a whole game: what everyone sees, and what nobody does.
type state struct {
	Table   table   `json:"table"`
	Journal journal `json:"journal"`
	Secrets secrets `json:"secrets"`

	language games.Language // of its recap
}

// secrets is all that is face down.
type secrets struct {
	Plays [maxPlayers][]play `json:"plays"`           // by seat, then by round
	Drawn []card             `json:"drawn,omitempty"` // from the pool, by round
	// Riders are the face-down cards by where they board. Each stop's are
	// shuffled once; a split gives the first to group A, the next to B, and so on.
	Riders [stops][]card `json:"riders"`
}

func deal(setup games.Setup) *state {
	return newState(table{
		Players:   setup.Players,
		Conductor: setup.First,
		ByBid:     setup.Options[orderOption] == orderBid,
		Numbers:   numbersOf(setup.Options),
	})
}

// newState starts a game at a table that has only its setup.
func newState(t table) *state {
	t.Stop = filledIn(0)
	for seat := range t.seats() {
		t.Coins[seat] = t.Numbers.Purse
	}
	return &state{Table: t}
}

// load reads a saved game. One without numbers has the standard ones.
func load(saved []byte) (games.State, error) {
	s := &state{Table: table{Numbers: standard}}
	if err := json.Unmarshal(saved, s); err != nil {
		return nil, fmt.Errorf("reading a saved game: %w", err)
	}
	return s, nil
}

func (s *state) Waiting() []games.Seat {
	var waiting []games.Seat
	for seat := range s.Table.seats() {
		if s.Table.waits(seat) {
			waiting = append(waiting, seat)
		}
	}
	return waiting
}

func (s *state) Secret() bool { return s.Table.sealed() }

func (s *state) Chapter() int { return s.Journal.Chapter }

func (s *state) Phase() string { return phaseCodes[s.Table.Phase] }

// Forced is never true. Apply itself makes the moves that everyone can see are
// forced, and a lone choice in the last round of building gives a hand away.
func (s *state) Forced(games.Seat) bool { return false }

func (s *state) Ranks() []int { return games.RankBy(s.Points()) }

func (s *state) Apply(moves games.Moves, chance *rand.Rand) []games.Event {
	t, j := &s.Table, &s.Journal
	before, sealed := len(j.Deeds), t.sealed()
	opens := sealed || !j.begunAt(t.Stop)
	var events []games.Event
	switch t.Phase {
	case building:
		events = append(events, s.board(moves, chance))
	case bidding:
		events = append(events, s.auction(moves))
	case lining:
		s.lineUp(moves)
	default:
		s.do(moves[t.mover()], false)
	}
	if sealed && !t.sealed() {
		events = append(events, t.lineEvents()...)
	}
	for move, ok := t.forced(); ok; move, ok = t.forced() {
		s.do(move, true)
	}
	if opens || t.Phase == over {
		j.Chapter, j.Opened = j.Chapter+1, before
	}
	for _, d := range j.Deeds[before:] {
		events = append(events, d.event())
	}
	return events
}

// board plays one round of building the bus.
func (s *state) board(moves games.Moves, chance *rand.Rand) games.Event {
	t, hidden := &s.Table, &s.Secrets
	event := boardEvent{Stop: t.Stop.number()}
	var riders []card
	for seat := range t.seats() {
		p := playOf(moves[seat][0])
		hidden.Plays[seat] = append(hidden.Plays[seat], p)
		riders = append(riders, p.Ride)
		event.Ride = append(event.Ride, p.Ride.String())
		event.Discard = append(event.Discard, p.Throw.String())
	}
	drawn := passenger
	if pool := hidden.pool(); chance.IntN(pool.size()) < pool.Cheaters {
		drawn = cheater
	}
	hidden.Drawn, event.Drawn = append(hidden.Drawn, drawn), drawn.String()
	riders = append(riders, drawn)
	chance.Shuffle(len(riders), func(i, j int) { riders[i], riders[j] = riders[j], riders[i] })
	hidden.Riders[t.Stop] = riders
	if t.Stop == 0 {
		t.Phase = bidding
	} else {
		t.Stop--
	}
	return event
}

// pool is the cards thrown away in all rounds and not drawn since.
func (h *secrets) pool() (pool tally) {
	for _, plays := range h.Plays {
		for _, p := range plays {
			pool.add(p.Throw, 1)
		}
	}
	for _, drawn := range h.Drawn {
		pool.add(drawn, -1)
	}
	return pool
}

func (s *state) auction(moves games.Moves) games.Event {
	t := &s.Table
	var offers [maxPlayers]offer
	var event auctionEvent
	for seat := range t.seats() {
		o := offerIn(moves[seat])
		offers[seat] = o
		event.Bids = append(event.Bids, [2]bidEntry{{o[0].Stop.number(), o[0].Coins}, {o[1].Stop.number(), o[1].Coins}})
	}
	t.auction(offers)
	event.Coins = slices.Clone(t.Coins[:t.Players])
	return event
}

// lineUp sets every line. There is always one to set: six bids or more fall on four stops.
func (s *state) lineUp(moves games.Moves) {
	t := &s.Table
	var used [maxPlayers]int
	for at, line := range t.Lines {
		if len(line) > 1 {
			winner := line[0]
			t.Lines[at] = pickedLine(moves[winner][used[winner]])
			used[winner]++
		}
	}
	t.drive(0)
}

// do makes the mover's open move and writes it in the journal.
func (s *state) do(move games.Move, forced bool) {
	t := &s.Table
	d := deed{Phase: t.Phase, At: t.Stop, Seat: t.mover(), Forced: forced}
	switch {
	case t.Phase == splitting:
		groups, _ := t.drafted(move)
		d.Groups = groups[:len(t.line())]
		t.split(groups)
	case t.Phase == taking:
		d.Group = move[0]
		t.take(d.Group)
	case checkOf(move[0]).isPass():
		d.Left = t.pile(own).size() + t.pile(leftover).size()
		t.pass()
	default:
		d.Check = checkOf(move[0])
		d.Group, d.Price = t.groupOf(d.Check), t.price(d.Check.From)
		riders, i := &s.Secrets.Riders[d.Check.Boarded], t.Groups.offset(d.Group, d.Check.Boarded)
		d.Face = (*riders)[i]
		*riders = slices.Delete(*riders, i, i+1)
		t.check(d.Check, d.Face)
	}
	d.Coins = t.Coins[d.Seat]
	s.Journal.Deeds = append(s.Journal.Deeds, d)
}

// offset is where a group's cards begin among one stop's riders.
func (s split) offset(group int, boarded stop) (i int) {
	for _, earlier := range s[:group] {
		i += earlier[boarded]
	}
	return i
}
