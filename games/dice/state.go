package dice

import (
	"math/rand/v2"
	"slices"

	"facedown/games"
	"facedown/games/search"
)

const faces = 6

// bid claims that at least Count of all the dice show Face.
type bid struct {
	Seat  games.Seat `json:"seat"`
	Count int        `json:"count"`
	Face  int        `json:"face"`
}

func (bid) Kind() string { return "bid" }

// call is the end of a round.
type call struct {
	Seat  games.Seat `json:"seat"`
	Bid   bid        `json:"bid"`
	Dice  [][]int    `json:"dice"`
	Found int        `json:"found"` // how many of them count for the bid
	Loser games.Seat `json:"loser"`
}

func (call) Kind() string { return "call" }

// table is all that everyone can see. Its lists and its call are replaced, and
// never changed in place, so views and imagined states can share them.
type table struct {
	Wild  bool         `json:"wild"`
	Round int          `json:"round"` // how many have ended
	Left  []int        `json:"left"`  // dice, by seat
	Out   []games.Seat `json:"out"`   // in the order that they lost their last die
	Turn  games.Seat   `json:"turn"`
	Bids  []bid        `json:"bids"` // this round's
	Call  *call        `json:"call"` // the last one
}

func (t table) inPlay() (dice int) {
	for _, left := range t.Left {
		dice += left
	}
	return dice
}

// lastBid is the bid to beat. Before the opening bid it is one that every bid beats.
func (t table) lastBid() bid {
	if len(t.Bids) == 0 {
		return bid{Face: faces}
	}
	return t.Bids[len(t.Bids)-1]
}

func (t table) over() bool { return t.Left[t.Turn] == t.inPlay() }

// counts reports whether a die counts for a bid on a face.
func (t table) counts(die, face int) bool { return die == face || t.Wild && die == 1 }

// highest reports whether a bid cannot be raised when so many dice are in play.
func (b bid) highest(dice int) bool { return b.Count == dice && b.Face == faces }

type state struct {
	table
	Dice       [][]int      `json:"dice"` // by seat, sorted: the secret
	LiesCaught int          `json:"lies_caught"`
	Diary      search.Diary `json:"diary"`
	language   games.Language
}

func deal(setup games.Setup, chance *rand.Rand) games.State {
	s := &state{table: table{
		Wild: setup.Options["ones"] == "wild",
		Left: slices.Repeat([]int{setup.Options.Int("dice")}, setup.Players),
		Turn: setup.First,
	}}
	s.roll(chance)
	s.Diary = search.NewDiary(s)
	return s
}

// roll gives everyone new dice, and leaves the old ones to the views and the call that show them.
func (s *state) roll(chance *rand.Rand) {
	s.Dice = make([][]int, len(s.Left))
	cup := make([]int, s.inPlay()) // one list for all, since the search rolls thousands of times a move
	for seat, left := range s.Left {
		s.Dice[seat], cup = cup[:left:left], cup[left:]
		for i := range left {
			s.Dice[seat][i] = 1 + chance.IntN(faces)
		}
		slices.Sort(s.Dice[seat])
	}
}

func (s *state) Waiting() []games.Seat {
	if s.over() {
		return nil
	}
	return []games.Seat{s.Turn}
}

// Secret is true although all see each bid, so that it is made beside the player's dice.
func (s *state) Secret() bool { return true }

func (s *state) Forced(games.Seat) bool { return s.lastBid().highest(s.inPlay()) }

func (s *state) Apply(moves games.Moves, chance *rand.Rand) []games.Event {
	s.Diary.Note(moves, chance)
	move := moves[s.Turn]
	if move[0] == callPick {
		return []games.Event{s.call(chance)}
	}
	made := bidOf(move[len(move)-1])
	made.Seat = s.Turn
	s.Bids = append(slices.Clip(s.Bids), made)
	s.passTurn()
	return []games.Event{made}
}

// call shows the dice, takes one from whoever was wrong, and begins the next round.
func (s *state) call(chance *rand.Rand) *call {
	c := &call{Seat: s.Turn, Bid: s.lastBid(), Dice: s.Dice, Loser: s.Turn}
	for _, hand := range s.Dice {
		for _, die := range hand {
			if s.counts(die, c.Bid.Face) {
				c.Found++
			}
		}
	}
	if c.Found < c.Bid.Count {
		c.Loser = c.Bid.Seat
		s.LiesCaught++
	}
	s.Call, s.Bids, s.Turn = c, nil, c.Loser
	s.Round++
	s.Left = slices.Clone(s.Left)
	s.Left[c.Loser]--
	if s.Left[c.Loser] == 0 {
		s.Out = append(slices.Clip(s.Out), c.Loser)
		s.passTurn()
	}
	s.roll(chance)
	return c
}

// passTurn goes clockwise to the next player who has a die.
func (s *state) passTurn() {
	s.Turn = s.Turn.Next(len(s.Left))
	for s.Left[s.Turn] == 0 {
		s.Turn = s.Turn.Next(len(s.Left))
	}
}

func (s *state) Undo() games.Moves {
	if len(s.Bids) == 0 {
		return nil
	}
	last := s.lastBid()
	s.Bids, s.Turn = s.Bids[:len(s.Bids)-1], last.Seat
	return games.Moves{last.Seat: s.moveOf(last)}
}

func (s *state) Standing() (round int, points []int) { return s.Round, s.Left }
func (s *state) Chapter() int                        { return s.Round }

func (s *state) Ranks() []int {
	ranks := slices.Repeat([]int{1}, len(s.Left))
	for i, seat := range s.Out {
		ranks[seat] = len(ranks) - i
	}
	return ranks
}

func (s *state) Recap() []games.Page { return s.Diary.Recap(games.FromJSON[state], s.language) }

func (s *state) In(language games.Language) games.State {
	said := *s
	said.language = language
	return &said
}
