package discord

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// Gateway opcodes.
const (
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHeartbeatAck   = 11
)

// An interaction's type, as Discord sends it and as link passes it on.
const (
	interactionEvent = "INTERACTION_CREATE"
	disguisedEvent   = "interaction_create"
)

// The parts of a websocket frame (RFC 6455, section 5.2).
const (
	textFrame  = 0x80 | websocket.TextMessage
	closeFrame = 0x80 | websocket.CloseMessage
	masked     = 0x80
	length16   = 126 // the length follows in two bytes
	length64   = 127 // the length follows in eight bytes
)

var (
	errReconnect   = errors.New("asked to reconnect")
	errSessionOver = errors.New("the session cannot be resumed")
	errLinkDead    = errors.New("heartbeats go unanswered")
)

// link is the socket under one discordgo session, above TLS. discordgo offers
// no hook for the few frames that it mishandles, so link deals with them:
//
//   - A close code, which discordgo only logs, becomes the reason for the drop.
//   - Reconnect and Invalid Session end the link. discordgo would deadlock on
//     the one during a handshake, and answer the other with an identify that no
//     budget has allowed.
//   - A heartbeat left unanswered ends the link, where discordgo waits for five.
//   - discordgo's closing frame, which would forfeit the session, is withheld.
//   - Its identify is replaced by a resume, so that a fresh discordgo session
//     can carry on at once while the last one sleeps in Close.
//   - An interaction is given a type that discordgo does not know, so that it
//     hands the event over undecoded. Its own decoding would be thrown away,
//     and would cost a fifth of a click, all on the one reading goroutine.
type link struct {
	net.Conn
	resume      []byte // sent in place of the identify, if set
	identifying func() // called before an identify is sent
	ackTimeout  time.Duration
	handshake   *time.Timer // drops the link, unless READY or RESUMED stops it
	drop        func(reason error)

	in       *bufio.Reader
	left     int  // the unread bytes of the current frame or HTTP header
	upgraded bool // the HTTP response is past

	greeted  atomic.Bool // the identify or resume is sent
	open     atomic.Bool // discordgo's handshake is over
	awaiting atomic.Bool // nothing has come since the last heartbeat
	leaving  atomic.Bool // the bot is stopping, so the session may end
}

func (l *link) Read(p []byte) (n int, err error) {
	for l.left == 0 && err == nil {
		if l.upgraded {
			l.left, err = l.nextFrame()
		} else {
			l.left, err = l.upgrade()
			l.upgraded = true
		}
	}
	if err == nil {
		n, err = l.in.Read(p[:min(len(p), l.left)])
		l.left -= n
	}
	if e, ok := errors.AsType[net.Error](err); ok && e.Timeout() {
		err = errLinkDead
	}
	if err != nil {
		l.drop(err)
	}
	return n, err
}

// upgrade returns the length of the HTTP response that opens the websocket.
func (l *link) upgrade() (int, error) {
	for n := 1; ; n++ {
		head, err := l.in.Peek(n)
		if err != nil {
			return 0, err
		}
		if !bytes.HasSuffix(head, []byte("\r\n\r\n")) {
			continue
		}
		if status, _, _ := bytes.Cut(head, []byte("\r\n")); !bytes.Contains(status, []byte(" 101")) {
			return 0, fmt.Errorf("the gateway answered %q", status)
		}
		return n, nil
	}
}

// nextFrame returns the length of the next frame, or zero if it was skipped.
func (l *link) nextFrame() (int, error) {
	head, err := l.in.Peek(2)
	if err != nil {
		return 0, err
	}
	if l.awaiting.Load() {
		_ = l.SetReadDeadline(time.Time{}) // fails only on a closed socket, as the next read will
		l.awaiting.Store(false)
	}
	switch head[1] {
	case length16:
		if head, err = l.in.Peek(4); err != nil {
			return 0, err
		}
		return l.disguise(4 + int(binary.BigEndian.Uint16(head[2:])))
	case length64:
		if head, err = l.in.Peek(10); err != nil {
			return 0, err
		}
		return 10 + int(binary.BigEndian.Uint64(head[2:])&math.MaxInt32), nil
	}
	frame, err := l.in.Peek(2 + int(head[1]))
	if err != nil {
		return 0, err
	}
	return l.screen(frame)
}

// disguise renames an interaction in the buffered frame. Inside a JSON string
// the quotes would be escaped, so nothing that a user writes can match.
func (l *link) disguise(length int) (int, error) {
	frame, err := l.in.Peek(min(length, readBuffer))
	if i := bytes.Index(frame, []byte(`"t":"`+interactionEvent+`"`)); i >= 0 {
		copy(frame[i:], `"t":"`+disguisedEvent)
	}
	return length, err
}

// screen looks into a short frame, as all the troublesome ones are.
func (l *link) screen(frame []byte) (int, error) {
	body := frame[2:]
	if frame[0] == closeFrame && len(body) >= 2 {
		return 0, &websocket.CloseError{Code: int(binary.BigEndian.Uint16(body)), Text: string(body[2:])}
	}
	var event struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if frame[0] == textFrame && json.Unmarshal(body, &event) == nil {
		switch {
		case event.Op == opReconnect, event.Op == opInvalidSession && string(event.Data) == "true":
			return 0, errReconnect
		case event.Op == opInvalidSession:
			return 0, errSessionOver
		case event.Op == opHeartbeatAck && !l.open.Load(): // another deadlock
			_, err := l.in.Discard(len(frame))
			return 0, err
		}
	}
	return len(frame), nil
}

// Write takes the HTTP request, then one whole frame at a time. It reports a
// failure through drop alone: told of one, discordgo would close a second time.
func (l *link) Write(p []byte) (int, error) {
	out := p
	switch {
	case p[0] == closeFrame && !l.leaving.Load():
		l.drop(errLinkDead)
		return len(p), nil
	case p[0] != textFrame:
	case !l.greeted.Swap(true):
		if l.resume != nil {
			out = maskedText(l.resume)
		} else {
			l.identifying()
		}
	case !l.awaiting.Load(): // all that follows the greeting is heartbeats
		_ = l.SetReadDeadline(time.Now().Add(l.ackTimeout)) // fails only as the write will
		l.awaiting.Store(true)
	}
	if _, err := l.Conn.Write(out); err != nil {
		l.drop(err)
	}
	return len(p), nil
}

// maskedText frames a text of under 64 KiB as a client must.
func maskedText(text []byte) []byte {
	frame := []byte{textFrame, masked | byte(min(len(text), length16)&0x7f)}
	if len(text) >= length16 {
		frame = binary.BigEndian.AppendUint16(frame, uint16(len(text)&math.MaxUint16))
	}
	var key [4]byte
	rand.Read(key[:])
	frame = append(frame, key[:]...)
	for i, b := range text {
		frame = append(frame, b^key[i%len(key)])
	}
	return frame
}
