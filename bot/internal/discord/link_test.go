package discord

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

const (
	upgradeResponse = "HTTP/1.1 101 Switching Protocols\r\n\r\n"
	silence         = 10 * time.Second
)

// watched is a link in a handshake, whose other end is the test's.
type watched struct {
	*link
	gateway net.Conn
	reasons chan error
}

func watch(t *testing.T) watched {
	t.Helper()
	near, far := net.Pipe()
	t.Cleanup(func() { _ = far.Close() })
	w := watched{gateway: far, reasons: make(chan error, 8)}
	drop := func(reason error) { w.reasons <- reason }
	w.link = &link{
		greeting: func() {}, handshakeTimeout: silence, ackTimeout: silence, drop: drop,
		handshake: time.AfterFunc(silence, func() { drop(errHandshakeHung) }),
	}
	w.over(near)
	return w
}

// send has the gateway send these and hang up, and returns what discordgo reads.
func (w watched) send(frames ...string) string {
	go func() {
		_, _ = io.WriteString(w.gateway, upgradeResponse+strings.Join(frames, ""))
		_ = w.gateway.Close()
	}()
	got, _ := io.ReadAll(w.link)
	return strings.TrimPrefix(string(got), upgradeResponse)
}

func frame(body string) string {
	head := []byte{textFrame, byte(len(body) & 0xff)}
	if len(body) >= length16 {
		head = []byte{textFrame, length16, byte(len(body) >> 8 & 0xff), head[1]}
	}
	return string(head) + body
}

func TestTheLinkTakesAnInteractionAndLeavesItsSequenceNumber(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := watch(t)
		var taken []string
		w.interaction = func(data []byte) { taken = append(taken, string(data)) }
		got := w.send(frame(`{"t":"INTERACTION_CREATE","s":2,"op":0,"d":{"id":"1"}}`), frame(`{"d":{"id":"2"},"s":3,"t":"INTERACTION_CREATE"}`))
		if got != frame(`{"op":0,"s":2}`)+frame(`{"op":0,"s":3}`) || strings.Join(taken, "") != `{"id":"1"}{"id":"2"}` {
			t.Errorf("discordgo read %q, and the link took %q", got, taken)
		}
	})
}

func TestTheLinkChangesNoOtherFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := watch(t)
		w.open.Store(true)
		frames := []string{
			frame(`{"op":10,"d":{"heartbeat_interval":41250}}`),
			frame(fmt.Sprintf(`{"t":"GUILD_CREATE","s":2,"op":0,"d":%q}`, strings.Repeat("x", 2*readBuffer/3))),
			frame(`{"op":11}`),
		}
		if got := w.send(frames...); got != strings.Join(frames, "") {
			t.Errorf("discordgo read %.200q", got)
		}

		w = watch(t)
		identify, got := []byte(frame(`{"op":2}`)), make([]byte, 64)
		go func() { _, _ = w.Write(identify) }()
		if n, _ := w.gateway.Read(got); !bytes.Equal(got[:n], identify) {
			t.Errorf("the gateway read %q", got[:n])
		}
	})
}

func TestALinkEndsWithTheTrueReason(t *testing.T) {
	for last, want := range map[string]error{
		string([]byte{closeFrame, 0}): errClosed,
		"":                            errCut,
		frame(`{"op":7,"d":null}`):    errReconnect,
		frame(`{"op":9,"d":false}`):   errSessionOver,
		frame(`{"op":11}`):            errEarlyAck,
	} {
		synctest.Test(t, func(t *testing.T) {
			w := watch(t)
			w.send(last)
			if got := <-w.reasons; !errors.Is(got, want) {
				t.Errorf("after %q the reason is %q, want %q", last, got, want)
			}
		})
	}
}

func TestAReplayMayLastWhileItKeepsComing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := watch(t)
		go func() { _, _ = io.Copy(io.Discard, w.link) }()
		go func() { _, _ = io.Copy(io.Discard, w.gateway) }()
		_, _ = io.WriteString(w.gateway, upgradeResponse)
		event, _ := json.Marshal(strings.Repeat("x", 200))
		for _, b := range []byte(frame(string(event)) + frame(string(event))) {
			_, _ = w.Write([]byte(frame(`{"op":1}`))) // its acknowledgement waits behind the replay
			time.Sleep(silence - time.Second)
			_, _ = w.gateway.Write([]byte{b})
			synctest.Wait()
		}
		if len(w.reasons) > 0 {
			t.Fatalf("dropped while bytes still came: %v", <-w.reasons)
		}
		if got := <-w.reasons; !errors.Is(got, errHandshakeHung) {
			t.Errorf("when they stopped, the reason was %q", got)
		}
	})
}
