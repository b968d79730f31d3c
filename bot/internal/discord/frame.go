package discord

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"

	"github.com/gorilla/websocket"
)

// Gateway opcodes.
const (
	opReconnect      = 7
	opInvalidSession = 9
	opHeartbeatAck   = 11
)

// The parts of a websocket frame (RFC 6455, section 5.2).
const (
	textFrame  = 0x80 | websocket.TextMessage
	closeFrame = 0x80 | websocket.CloseMessage
	length16   = 126 // the length follows in two bytes
	length64   = 127 // the length follows in eight bytes
)

const interactionEvent = "INTERACTION_CREATE"

// nextFrame returns how many bytes of the socket discordgo is to read as the
// next frame, or why the link ends there.
func (l *link) nextFrame() (int, error) {
	header, body, err := l.frameSize()
	if err != nil {
		return 0, err
	}
	size := header + body
	if size > readBuffer { // no troublesome frame is so long
		return size, nil
	}
	frame, err := l.in.Peek(size)
	if err != nil {
		return 0, err
	}
	switch frame[0] {
	case closeFrame:
		return size, closeReason(frame[header:])
	case textFrame:
		return l.event(frame[header:], size)
	default:
		return size, nil
	}
}

// frameSize returns the lengths of the next frame's two parts.
func (l *link) frameSize() (header, body int, err error) {
	head, err := l.in.Peek(2)
	if err != nil {
		return 0, 0, err
	}
	switch head[1] {
	case length16:
		if head, err = l.in.Peek(4); err != nil {
			return 0, 0, err
		}
		return 4, int(binary.BigEndian.Uint16(head[2:])), nil
	case length64:
		if head, err = l.in.Peek(10); err != nil {
			return 0, 0, err
		}
		return 10, int(binary.BigEndian.Uint64(head[2:]) & math.MaxInt32), nil
	default:
		return 2, int(head[1]), nil
	}
}

func closeReason(body []byte) error {
	if len(body) < 2 {
		return errClosed
	}
	return &websocket.CloseError{Code: int(binary.BigEndian.Uint16(body)), Text: string(body[2:])}
}

// event looks into the body of a text frame, and returns as nextFrame does.
func (l *link) event(body []byte, size int) (int, error) {
	var event struct {
		Op       int             `json:"op"`
		Type     string          `json:"t"`
		Sequence int64           `json:"s"`
		Data     json.RawMessage `json:"d"`
	}
	_ = decode(body, &event) // what is no JSON is discordgo's to ignore
	switch {
	case event.Type == interactionEvent:
		l.interaction(event.Data)
		l.writeStub(event.Sequence)
		_, err := l.in.Discard(size)
		return 0, err
	case event.Op == opReconnect, event.Op == opInvalidSession && string(event.Data) == "true":
		return size, errReconnect
	case event.Op == opInvalidSession:
		return size, errSessionOver
	case event.Op == opHeartbeatAck && !l.open.Load():
		return size, errEarlyAck
	default:
		return size, nil
	}
}

// writeStub gives discordgo, in place of an interaction, only the sequence
// number that its heartbeats and resumes need. It would decode the rest
// several times over, into structs that the bot does not use.
func (l *link) writeStub(sequence int64) {
	body := fmt.Appendf(nil, `{"op":0,"s":%d}`, sequence)
	l.stub.Write([]byte{textFrame, byte(len(body))})
	l.stub.Write(body)
}
