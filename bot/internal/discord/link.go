package discord

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"sync/atomic"
	"time"
)

const readBuffer = 32 << 10

// The reasons for which a link ends, other than a close code.
var (
	errReconnect     = errors.New("asked to reconnect")
	errSessionOver   = errors.New("the session cannot be resumed")
	errLinkDead      = errors.New("heartbeats go unanswered")
	errHandshakeHung = errors.New("the handshake goes unanswered")
	errEarlyAck      = errors.New("a heartbeat was acknowledged before any was sent")
	errClosed        = errors.New("the gateway closed the connection without a code")
	errCut           = errors.New("the connection was cut")
)

// link is the socket under a discordgo session, above TLS. It watches the
// frames, and takes the interactions out of them. Its one remedy, for what
// discordgo mishandles and offers no hook for, is to close the socket:
//
//   - on a close frame, whose code discordgo only logs;
//   - on Reconnect or an acknowledgement, at which it deadlocks in a handshake;
//   - on Invalid Session, which it answers with an identify that no budget has allowed;
//   - on a silent handshake, for which it waits for ever, or one unanswered
//     heartbeat, where it waits for five;
//   - before its own closing frame, which would forfeit the session.
type link struct {
	net.Conn
	greeting                     func() // called before the identify or resume is sent
	interaction                  func(data []byte)
	handshakeTimeout, ackTimeout time.Duration
	drop                         func(reason error) // keeps the first reason
	released                     chan struct{}      // closed when discordgo has let go of the socket
	beat                         chan struct{}      // holds a value once the first heartbeat has been written

	// These belong to whichever goroutine reads.
	handshake *time.Timer // nil after READY or RESUMED
	in        *bufio.Reader
	left      int          // the unread bytes of the current frame or HTTP header
	stub      bytes.Buffer // the unread part of the frame that stands for an interaction's
	upgraded  bool         // the HTTP response is past

	greeted  atomic.Bool // the identify or resume is sent
	open     atomic.Bool // discordgo's handshake is over
	awaiting atomic.Bool // nothing has come since the last heartbeat
	leaving  atomic.Bool // the bot is stopping, so the session may end
}

// over lays the link over a socket.
func (l *link) over(conn net.Conn) {
	l.Conn, l.in = conn, bufio.NewReaderSize(pulse{l}, readBuffer)
}

// pulse reads the socket, and takes any byte as a sign of life. A resume's
// replay may then last as long as it keeps coming.
type pulse struct{ link *link }

func (p pulse) Read(buffer []byte) (int, error) {
	l := p.link
	n, err := l.Conn.Read(buffer)
	if n > 0 && l.handshake != nil {
		l.handshake.Reset(l.handshakeTimeout)
	}
	if n > 0 && l.awaiting.Load() {
		_ = l.SetReadDeadline(time.Time{}) // fails only on a closed socket, as the next read will
		l.awaiting.Store(false)
	}
	return n, err
}

// established ends the handshake.
func (l *link) established() {
	if l.handshake != nil {
		l.handshake.Stop()
		l.handshake = nil
	}
}

// awaitRelease waits out the second for which discordgo sleeps on closing, and
// reports false if ctx ends first.
func (l *link) awaitRelease(ctx context.Context) bool {
	select {
	case <-l.released:
		return true
	case <-ctx.Done():
		return false
	}
}

func (l *link) end(reason error) {
	l.drop(reason)
	_ = l.Close() // fails only if it is closed already
}

func (l *link) Read(p []byte) (n int, err error) {
	switch {
	case l.left > 0 || l.stub.Len() > 0:
	case l.upgraded:
		l.left, err = l.nextFrame()
	default:
		l.left, err = l.upgrade()
		l.upgraded = true
	}
	if l.stub.Len() > 0 {
		return l.stub.Read(p)
	}
	if err == nil {
		n, err = l.in.Read(p[:min(len(p), l.left)])
		l.left -= n
	}
	switch e, _ := errors.AsType[net.Error](err); {
	case e != nil && e.Timeout():
		l.end(errLinkDead)
	case errors.Is(err, io.EOF):
		l.end(errCut)
	case err != nil:
		l.end(err)
	}
	if err != nil && l.open.Load() {
		l.awaitFirstHeartbeat()
	}
	return n, err
}

// awaitFirstHeartbeat keeps the news of a drop from discordgo until its heartbeats have begun. One that
// began after the close would fail and close the session a second time, which could hit the next connection.
func (l *link) awaitFirstHeartbeat() {
	select {
	case <-l.beat:
	case <-time.After(time.Second):
	}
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

// Write takes the HTTP request, then one whole frame at a time. It reports a
// failure by ending the link alone: told of one, discordgo would close a
// second time, and that could hit the next connection.
func (l *link) Write(p []byte) (int, error) {
	switch {
	case p[0] == closeFrame && !l.leaving.Load():
		l.end(errLinkDead)
	case p[0] != textFrame:
	case !l.greeted.Swap(true):
		l.greeting()
	case !l.awaiting.Load(): // all that follows the greeting is heartbeats
		_ = l.SetReadDeadline(time.Now().Add(l.ackTimeout)) // fails only as the write will
		l.awaiting.Store(true)
	}
	if _, err := l.Conn.Write(p); err != nil {
		l.end(err)
	}
	if l.open.Load() {
		select {
		case l.beat <- struct{}{}:
		default:
		}
	}
	return len(p), nil
}
