package corners

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"slices"

	"facedown/games"
)

// state is one game, with its secrets. Its JSON is a lasting format.
type state struct {
	Paper  bool       `json:"paper"`
	Rounds int        `json:"rounds"`
	Set    int        `json:"set,omitzero"` // how many corners of one value win; without it, all
	Bidder games.Seat `json:"bidder"`
	Hands  []hand     `json:"hands"`
	// Bid is the paper corner that lies face down while the others answer.
	// It counts as part of the bidder's hand until it is taken.
	Bid  corner  `json:"bid"`
	Past []round `json:"past"` // only ever appended to, so views share it

	language games.Language // of the recap
}

func (s *state) In(language games.Language) games.State {
	said := *s
	said.Hands, said.Past, said.language = slices.Clone(s.Hands), slices.Clip(s.Past), language
	return &said
}

func deal(setup games.Setup, chance *rand.Rand) games.State {
	s := &state{
		Paper:  setup.Options[styleOption] == paperStyle,
		Rounds: setup.Options.Int(roundsOption),
		Set:    setOf(setup),
		Bidder: setup.First,
		Hands:  make([]hand, setup.Players),
	}
	marks := make([]mark, len(tears))
	if s.Paper {
		for i, drawn := range chance.Perm(len(marks)) {
			marks[i] = mark(drawn + 1)
		}
	}
	for seat := range s.Hands {
		for i, v := range values {
			s.Hands[seat] = append(s.Hands[seat], torn(v, marks[seat*len(values)+i]))
		}
	}
	return s
}

func (s *state) position() position {
	p := position{players: len(s.Hands), set: cmp.Or(s.Set, len(s.Hands)), bidder: s.Bidder, left: s.Rounds - len(s.Past)}
	for seat, h := range s.Hands {
		p.held[seat] = h.holding()
	}
	return p
}

func (s *state) waiting() seats {
	switch p := s.position(); {
	case p.over():
		return 0
	case !s.Paper:
		return p.in()
	case s.Bid == 0:
		return only(s.Bidder)
	default:
		return p.in() &^ only(s.Bidder)
	}
}

func (s *state) Waiting() []games.Seat { return s.waiting().list() }

func (s *state) Secret() bool { return true }

func (s *state) Chapter() int { return len(s.Past) }

func (s *state) Phase() string {
	switch {
	case !s.Paper:
		return "round"
	case s.Bid == 0:
		return "bid"
	default:
		return "answer"
	}
}

func (s *state) Forced(seat games.Seat) bool {
	return s.waiting().has(seat) && s.Hands[seat].holding().forced(s.Paper)
}

func (s *state) Apply(moves games.Moves, _ *rand.Rand) []games.Event {
	if s.Paper && s.Bid == 0 {
		s.Bid = corner(moves[s.Bidder][0])
		return nil
	}
	r := round{Bidder: s.Bidder}
	r.Played[s.Bidder] = s.Bid // with tokens, the bid is among the moves
	for seat, move := range moves {
		r.Played[seat] = corner(move[0])
	}
	t := r.transfer()
	after := s.position().after(t)
	for _, from := range t.from.list() {
		s.Hands[from] = s.Hands[from].without(r.Played[from])
		s.Hands[t.to] = s.Hands[t.to].with(r.Played[from])
	}
	s.Bidder, s.Bid, s.Past = after.bidder, 0, append(s.Past, r)
	return []games.Event{roundEvent{r, after}}
}

// Ranks puts larger groups first. Hands that are out compare equal and below
// all others, and among them the one that lasted longer is ahead.
func (s *state) Ranks() []int {
	p := s.position()
	return games.Rank(p.players, func(a, b games.Seat) int {
		return cmp.Or(p.held[a].compare(p.held[b]), cmp.Compare(lasted(s.Past, a), lasted(s.Past, b)))
	})
}

// lasted counts the rounds that a seat played in.
func lasted(past []round, seat games.Seat) int {
	if i := slices.IndexFunc(past, func(r round) bool { return r.Played[seat] == 0 }); i >= 0 {
		return i
	}
	return len(past)
}

// roundEvent is a round for the record. Its lists are made only when it is
// written, which a search's many playouts never do.
type roundEvent struct {
	round round
	after position
}

func (roundEvent) Kind() string { return "round" }

func (e roundEvent) MarshalJSON() ([]byte, error) {
	fields := struct {
		Bidder   games.Seat `json:"bidder"`
		Played   []value    `json:"played"`
		Holdings [][]value  `json:"holdings"`
	}{Bidder: e.round.Bidder}
	for seat := range e.after.players {
		fields.Played = append(fields.Played, e.round.Played[seat].value())
		fields.Holdings = append(fields.Holdings, e.after.held[seat].list())
	}
	return json.Marshal(fields)
}
