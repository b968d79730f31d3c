package tickets

import (
	"slices"

	"facedown/games"
)

// phase is the kind of move that the game waits for. The numbers are saved.
type phase int

const (
	building phase = iota
	bidding
	lining
	splitting
	taking
	checking
	over
)

// phaseCodes name the phases in playtest reports.
var phaseCodes = [...]string{"fill", "auction", "line", "split", "take", "check", "over"}

// table is the position as everyone sees it. Its methods are the rules, for
// the real game and for the games that a computer imagines. It never holds
// the face of a card that is face down.
type table struct {
	Players   int        `json:"players"`
	Conductor games.Seat `json:"conductor"`
	ByBid     bool       `json:"by_bid,omitzero"` // the bids set the lines, not the winners
	Numbers   numbers    `json:"numbers"`
	Phase     phase      `json:"phase"`
	// Stop is the stop being filled, and later the one that the bus is at.
	Stop   stop                `json:"stop"`
	Coins  [maxPlayers]coins   `json:"coins"`
	Offers [maxPlayers]offer   `json:"offers,omitzero"`
	Lines  [stops][]games.Seat `json:"lines,omitzero"`  // splitter first
	Turned [stops]tally        `json:"turned,omitzero"` // by where they boarded

	// The rest is about the stop that the bus is at.
	Groups split           `json:"groups,omitzero"` // what is still face down in each
	Turn   int             `json:"turn,omitzero"`   // how many players have finished
	Takes  [maxPlayers]int `json:"takes,omitzero"`  // the group taken in each turn
	Free   bool            `json:"free,omitzero"`   // the free check is still to be had
}

// check names a card to turn over. The zero check is the pass: no more cards.
type check struct {
	From    source `json:"from"`
	Boarded stop   `json:"boarded"`
}

// source is where a checked card lies. The numbers are saved.
type source int

const (
	own source = iota + 1
	leftover
)

func (c check) isPass() bool { return c.From == 0 }

func (t *table) seats() games.Seat { return games.Seat(t.Players) }

// load is how many cards board at each stop.
func (t *table) load() int { return t.Players + 1 }

func (t *table) line() []games.Seat { return t.Lines[t.Stop] }

// mover is who splits, takes or checks now.
func (t *table) mover() games.Seat {
	if line := t.line(); t.Phase != splitting && t.Turn+1 < len(line) {
		return line[t.Turn+1]
	}
	return t.line()[0]
}

// waits reports whether a seat owes a move.
func (t *table) waits(seat games.Seat) bool {
	switch t.Phase {
	case building, bidding:
		return seat >= 0
	case lining:
		return len(t.toLine(seat)) > 0
	case over:
		return false
	default:
		return seat == t.mover()
	}
}

// sealed reports whether the awaited moves are made in secret.
func (t *table) sealed() bool { return t.Phase <= lining }

// bus is every card that has boarded and is still face down.
func (t *table) bus() (p pile) {
	for boarded := range t.Stop + 1 {
		p[boarded] = t.load() - t.Turned[boarded].size()
	}
	return p
}

// drive takes the bus to the first stop, from a given one on, that has a line.
func (t *table) drive(from stop) {
	t.Groups, t.Turn, t.Takes, t.Free = split{}, 0, [maxPlayers]int{}, false
	for t.Stop = from; t.Stop < stops; t.Stop++ {
		if len(t.line()) > 0 {
			t.Phase = splitting
			return
		}
	}
	t.Stop, t.Phase = stops-1, over
}

func (t *table) split(groups split) { t.Groups, t.Phase = groups, taking }

// untaken reports whether a group is there for the mover to take.
func (t *table) untaken(group int) bool {
	return group < len(t.line()) && !slices.Contains(t.Takes[:t.Turn], group)
}

// holds reports whether a group is the one that the mover is checking.
func (t *table) holds(group int) bool { return t.Phase == checking && group == t.Takes[t.Turn] }

func (t *table) take(group int) { t.Takes[t.Turn], t.Free, t.Phase = group, true, checking }

// pile is the cards of one kind that the mover may check.
func (t *table) pile(from source) (p pile) {
	if from == own {
		return t.Groups[t.Takes[t.Turn]]
	}
	for _, group := range t.Takes[:t.Turn] {
		p = p.plus(t.Groups[group])
	}
	return p
}

func (t *table) price(from source) coins {
	switch {
	case from == leftover:
		return t.Numbers.Leftover
	case t.Free:
		return 0
	default:
		return t.Numbers.Check
	}
}

// checks lists the checks that the mover can pay for.
func (t *table) checks() []check {
	all := make([]check, 0, 4)
	for from := own; from <= leftover; from++ {
		for boarded, count := range t.pile(from) {
			if count > 0 && t.price(from) <= t.Coins[t.mover()] {
				all = append(all, check{from, stop(boarded)})
			}
		}
	}
	return all
}

// groupOf is the group that gives up a checked card. Leftovers from one stop
// are all alike, so the group that was left first does.
func (t *table) groupOf(c check) int {
	if c.From == leftover {
		for _, group := range t.Takes[:t.Turn] {
			if t.Groups[group][c.Boarded] > 0 {
				return group
			}
		}
	}
	return t.Takes[t.Turn]
}

// check charges the mover for a card that turned out to have the given face.
func (t *table) check(c check, face card) {
	seat := t.mover()
	t.Coins[seat] -= t.price(c.From)
	if face == cheater {
		t.Coins[seat] += t.Numbers.Fine
	}
	t.Free = t.Free && c.From != own
	t.Groups[t.groupOf(c)][c.Boarded]--
	t.Turned[c.Boarded].add(face, 1)
}

// pass ends the mover's turn, and after the splitter's the stop.
func (t *table) pass() {
	t.Turn, t.Free, t.Phase = t.Turn+1, false, taking
	if t.Turn == len(t.line()) {
		t.drive(t.Stop + 1)
	}
}
