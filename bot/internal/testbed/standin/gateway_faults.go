package standin

import (
	"encoding/json"
	"slices"
	"time"
)

// Handshake is the way that a new gateway connection starts.
type Handshake int

// The ways that a handshake can go.
const (
	// GoodHandshake goes as it should.
	GoodHandshake Handshake = iota
	// NoHello accepts the connection and says nothing.
	NoHello
	// ReconnectForHello sends op 7 in place of the hello.
	ReconnectForHello
	// NoReady says hello, and nothing after the identify or resume.
	NoReady
	// ReconnectForReady answers the identify or resume with op 7.
	ReconnectForReady
	// AckBeforeReady sends op 11 before it answers the identify or resume.
	AckBeforeReady
)

// SpoilHandshakes says how the next connections start, one each.
func (d *Discord) SpoilHandshakes(next ...Handshake) {
	defer d.update()()
	d.gateway.handshakes = slices.Clone(next)
}

// spoilGreeting plays the link's handshake, and reports whether the identify or resume is to go unanswered.
func (l *link) spoilGreeting() bool {
	switch l.handshake {
	case NoReady:
		l.dead = true
	case ReconnectForReady:
		l.send(frame{Op: opReconnect})
	case AckBeforeReady:
		l.send(frame{Op: opHeartbeatAck})
		return false
	default:
		return false
	}
	return true
}

func (d *Discord) eachLink(do func(*link)) {
	defer d.update()()
	for l := range d.gateway.links {
		do(l)
	}
}

// DropGateway cuts every gateway connection without a word. Sessions can be resumed.
func (d *Discord) DropGateway() {
	d.eachLink(func(l *link) {
		d.detach(l, true)
		l.drop()
	})
}

// CloseGateway closes every gateway connection with a close code, which decides whether sessions can be resumed.
func (d *Discord) CloseGateway(code int) { d.eachLink(func(l *link) { d.closeLink(l, code) }) }

// AskReconnect sends op 7. Events wait for a resume from then on.
func (d *Discord) AskReconnect() {
	d.eachLink(func(l *link) {
		d.detach(l, true)
		l.send(frame{Op: opReconnect})
	})
}

// InvalidateSessions sends op 9.
func (d *Discord) InvalidateSessions(resumable bool) {
	d.eachLink(func(l *link) {
		d.detach(l, resumable)
		l.send(frame{Op: opInvalidSession, Data: resumable})
	})
}

// SilenceGateway leaves the present connections open but dead: no event and no
// heartbeat's acknowledgement arrives. New connections work.
func (d *Discord) SilenceGateway() { d.eachLink(func(l *link) { l.dead = true }) }

// SetIdentifiesLeft sets what remains of the day's 1,000 identifies. One more than that resets the token.
func (d *Discord) SetIdentifiesLeft(n int) {
	defer d.update()()
	d.gateway.renewBudget(d.opts.Now())
	d.gateway.identifiesLeft = n
}

// Dispatch sends any event to the first shard as it is, whatever the intents.
// The stand-in knows nothing of it, so the answer to such an interaction gets 10062.
func (d *Discord) Dispatch(event string, data json.RawMessage) error {
	defer d.update()()
	s := d.listener(nil, 0)
	if s == nil || s.link == nil {
		return ErrOffline
	}
	s.dispatch(event, slices.Clone(data))
	return nil
}

// InteractionTrouble is what goes wrong with interactions on their way to the bot. The zero value is nothing.
type InteractionTrouble struct {
	// Late is how old each is when it arrives, as when a resume replays it. From 3 s on, it has expired.
	Late time.Duration
	// Repeats is how many more times each arrives.
	Repeats int
}

// SetInteractionTrouble holds for every interaction from now on.
func (d *Discord) SetInteractionTrouble(trouble InteractionTrouble) {
	defer d.update()()
	d.trouble = trouble
}
