package demo

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"facedown/bot/internal/testbed/standin"
)

// guestNames are of sample people who play by themselves, at random, so that one person can fill a game night.
var guestNames = []string{"Gus", "Hana", "Ivo", "Juno", "Kai", "Lena", "Milo", "Noor", "Omar", "Pia", "Quinn", "Rosa", "Sami", "Tess", "Uma", "Vik"}

// patience is how long a guest who has nothing new to tap waits before trying something a second time.
const patience = 3 * time.Second

var (
	errNothingToJoin = errors.New("open a lobby or a game night in this channel first")
	errNoGuestLeft   = errors.New("all the guests are in")
)

// guest is someone who, once sent in, taps whatever move is offered to them.
type guest struct {
	*standin.User
	joined string         // the message on which they last tapped to join
	tapped map[string]int // how often, by move and by board on which they have tapped Play
}

// sendGuests has more guests tap the first button of a channel's newest lobby or other card.
func (w *world) sendGuests(ctx context.Context, channel *standin.Channel, count int) error {
	w.guestsMu.Lock()
	defer w.guestsMu.Unlock()
	var card *standin.Message
	for _, m := range w.guests[0].Sees(channel) {
		if !m.Ephemeral && len(m.Rows) > 0 && len(offered(m, "play", "move", "rematch")) == 0 {
			card = m
		}
	}
	if card == nil {
		return errNothingToJoin
	}
	waiting := slices.DeleteFunc(slices.Clone(w.guests), func(g *guest) bool { return g.joined == card.ID })
	if len(waiting) == 0 {
		return errNoGuestLeft
	}
	for _, g := range waiting[:min(max(count, 1), len(waiting))] {
		g.joined = card.ID
		if _, err := g.Click(ctx, standin.Click{Message: card, CustomID: card.Components()[0].CustomID}); err != nil {
			return err
		}
	}
	return nil
}

// play makes the guest's moves, at most one tap to a pace, until ctx ends.
func (g *guest) play(ctx context.Context, w *world, pace time.Duration) {
	for last := time.Now(); ctx.Err() == nil; {
		changed, tries := w.discord.Changed(), 1
		if time.Since(last) > pace+patience {
			tries = 2
		}
		if click, ok := g.next(w.channelsOf(g.User), tries); ok {
			_, _ = g.Click(ctx, click) // like anyone, a guest can be too late
			changed, last = nil, time.Now()
		}
		select {
		case <-time.After(pace):
		case <-ctx.Done():
			return
		}
		if changed != nil {
			select {
			case <-changed:
			case <-time.After(patience):
			case <-ctx.Done():
			}
		}
	}
}

// next finds a move of the guest's or, with none, a board that names them and on which they have yet to tap Play.
func (g *guest) next(channels []*standin.Channel, tries int) (standin.Click, bool) {
	var messages []*standin.Message
	for _, c := range channels {
		messages = append(messages, g.Sees(c)...)
	}
	for _, m := range slices.Backward(messages) {
		moves := offered(m, "move")
		if len(moves) > 0 && (m.Audience != nil || g.isPointedAt(m)) && g.mayTry(moves[0].CustomID, tries) {
			return atRandom(m, moves), true
		}
	}
	for _, m := range slices.Backward(messages) {
		play := offered(m, "play")
		if len(play) > 0 && m.Audience == nil && (slices.Contains(m.Mentions, g.User) || strings.Contains(m.Text(), g.Name)) && g.mayTry(m.ID, tries) {
			return atRandom(m, play), true
		}
	}
	return standin.Click{}, false
}

func (g *guest) isPointedAt(board *standin.Message) bool {
	_, rest, _ := strings.Cut(board.Content, "👉")
	who, _, _ := strings.Cut(rest, ":")
	return strings.Contains(who, g.Name)
}

// mayTry reports whether the guest has acted on something fewer than so many times, and notes that now they do.
func (g *guest) mayTry(what string, tries int) bool {
	if g.tapped[what] >= tries {
		return false
	}
	if len(g.tapped) > keptInteractions {
		clear(g.tapped)
	}
	g.tapped[what]++
	return true
}

// offered lists a message's enabled buttons and menus with any of some verbs.
func offered(m *standin.Message, verbs ...string) []standin.Component {
	return slices.DeleteFunc(m.Components(), func(c standin.Component) bool {
		verb, _, _ := strings.Cut(c.CustomID, "/")
		return c.Disabled || !slices.Contains(verbs, verb)
	})
}

func atRandom(m *standin.Message, controls []standin.Component) standin.Click {
	c := controls[rand.N(len(controls))]
	click := standin.Click{Message: m, CustomID: c.CustomID}
	if c.Type == standin.Menu {
		click.Values = []string{c.Options[rand.N(len(c.Options))].Value}
	}
	return click
}
