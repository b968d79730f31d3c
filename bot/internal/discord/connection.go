package discord

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	readBuffer = 32 << 10
	// farewell is how long a stopping bot gives its closing frame to leave.
	farewell = 100 * time.Millisecond
)

var errHandshakeHung = errors.New("the handshake took too long")

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// connect serves one connection, on a discordgo session of its own, and
// returns why it ended. It resumes the shard's session if there is one.
func (s *shard) connect(ctx context.Context, address string) error {
	alive, drop := context.WithCancelCause(ctx)
	defer drop(nil)
	link := &link{
		resume:      s.resumePayload(),
		identifying: func() { s.budget.spend(alive, s.id) },
		ackTimeout:  s.gateway.ackTimeout,
		handshake:   time.AfterFunc(s.gateway.handshakeTimeout, func() { drop(errHandshakeHung) }),
		drop:        drop,
	}
	defer link.handshake.Stop()

	session := s.newSession(address)
	session.AddHandler(func(*discordgo.Session, *discordgo.Connect) { link.open.Store(true) })
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) { s.receive(link, event) })
	s.attach(link)
	defer s.attach(nil)

	// Closing the socket is the one way to interrupt Open.
	var keepSocket func() bool
	session.Dialer = dialer(alive, s.gateway.tls, func(conn net.Conn) net.Conn {
		link.Conn, link.in = conn, bufio.NewReaderSize(conn, readBuffer)
		keepSocket = context.AfterFunc(alive, func() { _ = conn.Close() })
		return link
	})
	err := session.Open()
	if err != nil {
		drop(err)
		return context.Cause(alive)
	}
	keepSocket()

	<-alive.Done()
	link.leaving.Store(ctx.Err() != nil)
	_ = link.SetWriteDeadline(time.Now().Add(farewell))
	// Close sleeps for a second, which the next connection need not wait for.
	s.background.Go(func() { _ = session.Close() })
	return context.Cause(alive)
}

func (s *shard) newSession(address string) *discordgo.Session {
	address, _, _ = strings.Cut(address, "?") // discordgo appends its own query
	session := newSession(s.gateway.client.token, gatewayAddress(address))
	session.Identify.Token = s.gateway.client.token
	session.Identify.Intents = discordgo.IntentsGuilds
	session.ShardID, session.ShardCount = s.id, s.count
	session.Compress = false  // the link reads frames
	session.SyncEvents = true // in order; receive starts the goroutines
	return session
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
