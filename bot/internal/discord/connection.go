package discord

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// farewell is how long a stopping bot gives its closing frame to leave.
const farewell = 100 * time.Millisecond

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// connect serves one connection, and returns why it ended. It resumes the
// shard's session if there is one, which takes the discordgo session that began it.
func (s *shard) connect(ctx context.Context) error {
	session, resuming := s.conn, s.session.id != ""
	if !resuming {
		session = s.newSession()
	} else if !s.link.awaitRelease(ctx) {
		return ctx.Err()
	}
	point(session, cmp.Or(s.session.address, s.address))

	alive, drop := context.WithCancelCause(ctx)
	defer drop(nil)
	handshake := time.AfterFunc(s.gateway.handshakeTimeout, func() { drop(errHandshakeHung) })
	defer handshake.Stop()
	link := &link{
		greeting: func() {
			if !resuming {
				s.budget.spend(alive, s.id)
			}
		},
		interaction:      s.events.interaction,
		handshakeTimeout: s.gateway.handshakeTimeout, ackTimeout: s.gateway.ackTimeout,
		handshake: handshake, drop: drop, released: make(chan struct{}), beat: make(chan struct{}, 1),
	}
	s.attach(session, link)
	defer s.detach()

	// Closing the socket is the one way to interrupt Open.
	var keepSocket func() bool
	session.Dialer = dialer(alive, s.gateway.tls, func(conn net.Conn) net.Conn {
		link.over(conn)
		keepSocket = context.AfterFunc(alive, func() { _ = conn.Close() })
		return link
	})
	release := sync.OnceFunc(func() { close(link.released) })
	defer session.AddHandler(func(*discordgo.Session, *discordgo.Connect) { link.open.Store(true) })()
	unhook := session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { release() })
	s.background.Go(func() {
		<-link.released
		unhook()
	})
	if err := session.Open(); err != nil {
		release()
		drop(err)
		return context.Cause(alive)
	}
	keepSocket()

	<-alive.Done()
	if ctx.Err() == nil {
		_ = link.Close() // discordgo notices, and closes its side
	} else {
		link.leaving.Store(true)
		_ = link.SetWriteDeadline(time.Now().Add(farewell))
		s.background.Go(func() { _ = session.Close() })
	}
	return context.Cause(alive)
}

func (s *shard) newSession() *discordgo.Session {
	session := newSession("", nil)
	// Without "Bot " in front, as the gateway takes it. This session makes no REST call.
	session.Token, session.Identify.Token = s.gateway.client.token, s.gateway.client.token
	session.Identify.Intents = discordgo.IntentsGuilds
	session.ShardID, session.ShardCount = s.id, s.count
	session.Compress = false  // the link reads frames
	session.SyncEvents = true // in order; receive starts the goroutines
	session.AddHandler(s.receive)
	return session
}

// point tells a closed session where to connect. discordgo keeps the address
// that it first looked up, and looks again only after a dial has failed.
func point(session *discordgo.Session, address string) {
	address, _, _ = strings.Cut(address, "?") // discordgo appends its own query
	session.Client.Transport = gatewayAddress(address)
	session.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return nil, net.ErrClosed }}
	_ = session.Open()
}

// dialer dials within ctx and lays wrap over the socket.
func dialer(ctx context.Context, config *tls.Config, wrap func(net.Conn) net.Conn) *websocket.Dialer {
	wrapped := func(dial dialFunc) dialFunc {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(ctx, network, address)
			if err != nil {
				return nil, err
			}
			return wrap(conn), nil
		}
	}
	return &websocket.Dialer{
		NetDialContext:    wrapped(new(net.Dialer).DialContext),
		NetDialTLSContext: wrapped((&tls.Dialer{Config: config}).DialContext),
	}
}

// gatewayAddress answers the request with which discordgo looks up the
// gateway. It is the only way to tell a session where to connect.
type gatewayAddress string

func (a gatewayAddress) RoundTrip(*http.Request) (*http.Response, error) {
	body, err := json.Marshal(map[string]gatewayAddress{"url": a})
	if err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, nil
}
