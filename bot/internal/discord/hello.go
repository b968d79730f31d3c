package discord

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// AwaitHello dials the gateway as a shard does, reads its Hello and hangs up.
// It sends no token, so it costs no identify and takes no click from a running bot.
func AwaitHello(ctx context.Context, address string) error {
	const opHello = 10
	ctx, cancel := context.WithTimeoutCause(ctx, dialTimeout, errHandshakeHung)
	defer cancel()
	closeAtTheEnd := func(conn net.Conn) net.Conn {
		context.AfterFunc(ctx, func() { _ = conn.Close() })
		return conn
	}

	address, _, _ = strings.Cut(address, "?")
	address += "?v=" + discordgo.APIVersion + "&encoding=json"
	conn, _, err := dialer(ctx, nil, closeAtTheEnd).DialContext(ctx, address, nil) //nolint:bodyclose // gorilla closes it
	var first struct {
		Op int `json:"op"`
	}
	if err == nil {
		err = conn.ReadJSON(&first)
	}
	switch {
	case err != nil:
		return cmp.Or(context.Cause(ctx), err)
	case first.Op != opHello:
		return fmt.Errorf("it opened with opcode %d, not with Hello", first.Op)
	default:
		return nil
	}
}
