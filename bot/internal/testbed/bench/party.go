package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"facedown/bot/internal/route"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/store/model"
)

const (
	seats = 4
	// promptly is well short of when the bot defers a click that it is still working on.
	promptly = time.Second
)

// party is four friends who play one table after another. They know only what
// they have been shown, and tap one at a time.
type party struct {
	channel *standin.Channel
	people  [seats]*standin.User
	shelf   []string // what they type after /play, in turn
	whim    *rand.Rand
	news    chan struct{}
	// confirmed, if set, hears of each move that was answered as played or
	// sealed. It misses those whose answer waits for a picture.
	confirmed func(move)

	mu       sync.Mutex
	opened   int
	finished int
	moves    int
	wordy    int // live boards that came without a picture
	reveals  reveals
	latest   model.TableID // the table that they are at, or have just left
	sitting  *sitting      // nil between tables
	asked    bool          // for a new table, which has yet to be shown
}

// sitting is what a party has seen and done at one table.
type sitting struct {
	board  shown
	panels [seats]shown
	step   int          // the highest on offer so far
	lobby  uint64       // the version of the lobby that was last tapped
	tapped [seats]*move // each seat's last tap, unless it led on to further choices
	unsure [seats]*move // each seat's last tap that nothing came of, though the bot may have played it
	wrong  games.Seat   // how many have found that the board's move is not theirs
	lost   bool         // nothing has been on offer for a while
	looker games.Seat   // who last tapped Play
	placed [seats]bool  // who has had a panel, or has asked for one
}

// move is a whole move, or its first picks.
type move struct {
	table model.TableID
	step  int
	seat  games.Seat
	picks games.Move
	sure  bool // it was confirmed, so it is never made again
}

// see takes in a new version of a message, and reports whether it is the lobby of the party's next table.
func (p *party) see(m *standin.Message) (opens bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	table, now := tableOf(m), read(m)
	if opens = p.sitting == nil && table > p.latest && has(m, "start"); opens {
		p.latest, p.sitting, p.asked = table, &sitting{board: now}, false
		p.opened++
	}
	s := p.sitting
	if s == nil || table != p.latest && table != 0 {
		return opens
	}
	if now.step > s.step {
		s.step, s.wrong = now.step, 0
		p.reveals.stepEnded()
	}
	switch seat := slices.Index(p.people[:], m.Audience); {
	case seat >= 0:
		p.seePanel(s, seat, now)
	case has(m, "rematch"):
		p.reveals.stepEnded()
		p.reveals.shown()
		p.sitting = nil
		p.finished++
	case m.ID < s.board.ID:
	case isBoard(m):
		p.reveals.shown()
		s.board = now
		if len(m.Attachments) == 0 {
			p.wordy++
		}
	case has(m, "start"), m.ID == s.board.ID:
		s.board = now
	}
	select {
	case p.news <- struct{}{}:
	default:
	}
	return opens
}

// seePanel keeps the private message that last offered a seat a move.
func (p *party) seePanel(s *sitting, seat int, now shown) {
	if old := s.panels[seat]; now.offers(s.step) || old.Message != nil && old.ID == now.ID {
		s.panels[seat] = now
	}
	s.placed[seat] = s.placed[seat] || tableOf(now.Message) != 0
	if now.leadsOn(s.tapped[seat]) {
		s.tapped[seat] = nil
		p.moves--
	}
}

// next gives something that one of the party can do now, or nil.
func (p *party) next() action {
	p.mu.Lock()
	defer p.mu.Unlock()
	s := p.sitting
	if s == nil {
		return p.open()
	}
	if has(s.board.Message, "start") {
		return p.gather(s)
	}
	if seat, m := p.offer(s); m != nil {
		return p.choose(s, seat, m)
	}
	return p.look(s)
}

func (p *party) open() action {
	if p.asked {
		return nil
	}
	command := standin.Typed(p.channel, "/play "+p.shelf[p.opened%len(p.shelf)])
	return func(ctx context.Context) (standin.Answer, error) {
		p.locked(func() { p.asked = p.sitting == nil })
		return p.people[0].Invoke(ctx, command)
	}
}

// gather has the next friend join the lobby or, once all are in, the host start.
func (p *party) gather(s *sitting) action {
	lobby := s.board.Message
	if lobby.Version == s.lobby {
		return nil
	}
	who, verb, text := p.people[0], "start", lobby.Text()
	if i := slices.IndexFunc(p.people[:], func(u *standin.User) bool { return !strings.Contains(text, u.Name) }); i >= 0 {
		who, verb = p.people[i], "join"
	}
	button, _ := find(lobby, verb)
	return func(ctx context.Context) (standin.Answer, error) {
		p.locked(func() { s.lobby = lobby.Version })
		return who.Click(ctx, standin.Click{Message: lobby, CustomID: button.CustomID})
	}
}

// owes reports whether a seat has yet to tap at the present step.
func (s *sitting) owes(seat games.Seat) bool {
	return s.tapped[seat] == nil || s.tapped[seat].step < s.step
}

// offer finds a seat that is to move, and the message to do it on: the board, if that has the move.
func (p *party) offer(s *sitting) (games.Seat, *standin.Message) {
	open := s.board.offers(s.step)
	from := games.Seat(p.whim.IntN(seats))
	for i := range games.Seat(seats) {
		seat := (from + i) % seats
		switch panel := s.panels[seat]; {
		case !s.owes(seat) && open:
			return 0, nil
		case !s.owes(seat) || !panel.offers(s.step):
		case open && len(panel.draft) == 0 && s.wrong == 0:
			return seat, s.board.Message
		default:
			return seat, panel.Message
		}
	}
	if !open || s.wrong >= seats {
		return 0, nil
	}
	return (pointedAt(s.board.Message, p.people[:]) + s.wrong) % seats, s.board.Message
}

// choose taps one of a message's moves at random.
func (p *party) choose(s *sitting, seat games.Seat, m *standin.Message) action {
	choices := movesOn(m)
	c := choices[p.whim.IntN(len(choices))]
	click := standin.Click{Message: m, CustomID: c.CustomID, Values: pick(c, p.whim.IntN(max(1, len(c.Options))))}
	path, _ := route.Parse[route.Move](click.CustomID, click.Values)
	made := &move{table: path.Table, step: path.Step, seat: seat, picks: path.Picks}
	// An earlier try may have been played, and then this one is refused with the same buttons as if it stood.
	again := s.unsure[seat] != nil && s.unsure[seat].step == made.step
	return func(ctx context.Context) (standin.Answer, error) {
		p.locked(func() {
			s.tapped[seat], s.lost = made, false
			if !again {
				p.moves++
				p.reveals.tap()
			}
		})
		answer, err := p.people[seat].Click(ctx, click)
		if err == nil {
			p.locked(func() {
				made.sure = !again && confirms(answer, made)
				if m.Audience == nil && answer.Type == standin.Reply && s.tapped[seat] == made && s.step == made.step {
					s.tapped[seat] = nil
					s.wrong++
					p.moves--
				}
			})
		}
		if made.sure && p.confirmed != nil {
			p.confirmed(*made)
		}
		return answer, err
	}
}

// confirms reports whether an answer tells the player that their move stands.
// A refusal is a new private message, or a panel that still asks for the move.
func confirms(a standin.Answer, made *move) bool {
	switch {
	case a.Message == nil:
		return false
	case a.Message.Audience == nil:
		return a.Type == standin.Update || a.Type == standin.DeferredUpdate && a.Took < promptly
	default:
		return a.Type == standin.Update && !read(a.Message).offers(made.step)
	}
}

// look has someone tap Play when no move has come to them, as where DMs give way.
// Those with no panel go first, then those who may owe a move.
func (p *party) look(s *sitting) action {
	board := s.board.Message
	button, ok := find(board, "play")
	if !s.lost || !ok {
		return nil
	}
	seat := (s.looker + 1) % seats
	for tries := 0; tries < seats && !s.owes(seat); tries++ {
		seat = (seat + 1) % seats
	}
	if i := slices.Index(s.placed[:], false); i >= 0 {
		seat = games.Seat(i)
	}
	return func(ctx context.Context) (standin.Answer, error) {
		p.locked(func() { s.lost, s.looker, s.placed[seat] = false, seat, true })
		return p.people[seat].Click(ctx, standin.Click{Message: board, CustomID: button.CustomID})
	}
}

// tryAgain forgets the taps that nothing has come of, as people do when the bot seems not to have heard.
func (p *party) tryAgain() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.asked = false
	if s := p.sitting; s != nil {
		s.lobby, s.wrong, s.lost = 0, 0, true
		for seat, last := range s.tapped {
			if last != nil && !last.sure {
				s.tapped[seat], s.unsure[seat] = nil, last
			}
		}
	}
}

func (p *party) locked(do func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	do()
}

// between reports whether the party has no table, and has asked for none.
func (p *party) between() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.sitting == nil && !p.asked
}

// dealt reports whether the party's game is waiting for a move.
func (p *party) dealt() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.sitting != nil && isBoard(p.sitting.board.Message)
}

// seated reports whether the party has a table, if only a lobby.
func (p *party) seated() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.sitting != nil
}

func (p *party) hasFinished() bool { return finished([]*party{p}) > 0 }

// String is all that the party has before it.
func (p *party) String() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.sitting == nil {
		return "no table"
	}
	texts := []string{p.sitting.board.Text()}
	for seat, panel := range p.sitting.panels {
		if panel.Message != nil {
			texts = append(texts, fmt.Sprintf("%s, who last tapped %v, sees:\n%s", p.people[seat], p.sitting.tapped[seat], panel.Text()))
		}
	}
	return strings.Join(texts, "\n\n")
}
