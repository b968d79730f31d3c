package discord

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

// expectSessions waits for the bot to be back, and checks how it got there.
func (w *world) expectSessions(identifies, resumes int) {
	w.Helper()
	w.await(func() bool {
		stats := w.discord.Stats()
		return w.discord.Connected() && stats.Identifies >= identifies && stats.Resumes >= resumes
	})
	w.command(w.channel, "/help")
	if stats := w.discord.Stats(); stats.Identifies != identifies || stats.Resumes != resumes {
		w.Errorf("%d identifies and %d resumes, want %d and %d", stats.Identifies, stats.Resumes, identifies, resumes)
	}
	if !w.gateway.Connected() {
		w.Error("the gateway does not count itself connected")
	}
}

// The world's clock stands still, so any pause but discordgo's own would hang these.
func TestAFirstDropIsMendedWithoutBackingOff(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		drop                func(*standin.Discord)
		identifies, resumes int
	}{
		"a cut link resumes":             {(*standin.Discord).DropGateway, 1, 1},
		"a request to reconnect resumes": {(*standin.Discord).AskReconnect, 1, 1},
		"an unknown error resumes":       {func(d *standin.Discord) { d.CloseGateway(4000) }, 1, 1},
		"a resumable session resumes":    {func(d *standin.Discord) { d.InvalidateSessions(true) }, 1, 1},
		"an invalid session starts anew": {func(d *standin.Discord) { d.InvalidateSessions(false) }, 2, 0},
		"a bad sequence starts anew":     {func(d *standin.Discord) { d.CloseGateway(4007) }, 2, 0},
		"a lapsed session starts anew":   {func(d *standin.Discord) { d.CloseGateway(4009) }, 2, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := connected(t)
			test.drop(w.discord)
			w.expectSessions(test.identifies, test.resumes)
			if log := w.log.String(); strings.LastIndex(log, "is back") < strings.LastIndex(log, "lost") {
				t.Errorf("the log does not end by saying that it is back:\n%s", log)
			}
			if noted, _ := w.ledger.Identifies(t.Context(), time.Time{}); len(noted) != test.identifies {
				t.Errorf("the ledger has %d identifies, want %d", len(noted), test.identifies)
			}
		})
	}
}

func TestARefusedResumeIsPartOfTheFirstDrop(t *testing.T) {
	t.Parallel()
	w := connected(t)
	w.must(w.discord.Dispatch("READY", []byte(`{"session_id":"forgotten","user":{"id":"1"}}`)))
	w.expectNews("ready 1 0/1 []")
	w.discord.DropGateway()
	w.expectSessions(2, 1)
}

func TestAResumeGoesWhereReadySaid(t *testing.T) {
	t.Parallel()
	w, elsewhere := connected(t), newWorld(t, standin.Options{})
	info, err := elsewhere.client.GatewayInfo(t.Context())
	w.must(err)
	w.must(w.discord.Dispatch("READY", fmt.Appendf(nil, `{"session_id":"moved","user":{"id":"1"},"resume_gateway_url":%q}`, info.URL)))
	w.expectNews("ready 1 0/1 []")
	w.discord.DropGateway()
	elsewhere.await(func() bool { return elsewhere.discord.Stats().Resumes == 1 })
	w.expectSessions(2, 0)
}

func TestTheGatewayIsReachedOverTLS(t *testing.T) {
	t.Parallel()
	w := newWorld(t, standin.Options{})
	info, err := w.client.GatewayInfo(t.Context())
	w.must(err)
	plain, err := url.Parse(info.URL)
	w.must(err)
	var secured atomic.Int64
	proxy := httptest.NewTLSServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		secured.Add(1)
		r.SetURL(&url.URL{Scheme: "http", Host: plain.Host})
	}})
	t.Cleanup(proxy.Close)
	w.gateway.tls = &tls.Config{RootCAs: x509.NewCertPool()}
	w.gateway.tls.RootCAs.AddCert(proxy.Certificate())
	w.must(w.client.SetCommands(t.Context(), standin.BotID, testCommands))
	w.run(w.handlers())
	w.expectReady()

	address := "wss://" + proxy.Listener.Addr().String() + plain.Path
	w.must(w.discord.Dispatch("READY", fmt.Appendf(nil, `{"session_id":"secure","user":{"id":"1"},"resume_gateway_url":%q}`, address)))
	w.expectNews("ready 1 0/1 []")
	w.discord.DropGateway()
	w.expectSessions(2, 1)
	if secured.Load() != 1 {
		t.Errorf("%d connections over TLS, want 1", secured.Load())
	}
}

func TestAResumeBringsWhatWasMissedOnce(t *testing.T) {
	t.Parallel()
	w := connected(t)
	seen, missed, later := w.server.AddChannel("seen"), w.server.AddChannel("missed"), w.server.AddChannel("later")
	seen.Delete()
	w.expectNews("deleted " + seen.ID)
	w.discord.AskReconnect()
	missed.Delete()
	w.expectNews("deleted " + missed.ID)
	later.Delete()
	w.expectNews("deleted " + later.ID)
}

func TestRepeatedDropsAreHeldBackUntilALinkLasts(t *testing.T) {
	if testing.Short() {
		t.Skip("discordgo sleeps for a second at each drop")
	}
	t.Parallel()
	w := connected(t)
	w.discord.DropGateway()
	w.expectSessions(1, 1)
	for i, pause := range []time.Duration{time.Second, 2 * time.Second, 4 * time.Second} {
		w.discord.DropGateway()
		w.pass(pause - time.Millisecond)
		if w.gateway.Connected() {
			t.Fatalf("connected before a pause of %v was over", pause)
		}
		w.pass(time.Millisecond)
		w.expectSessions(1, 2+i)
	}
	w.clock.Advance(steady)
	w.discord.DropGateway()
	w.expectSessions(1, 5)
}

func TestASpoiltHandshakeIsTriedAgain(t *testing.T) {
	for name, handshake := range map[string]standin.Handshake{
		"no hello":            standin.NoHello,
		"no ready":            standin.NoReady,
		"reconnect for hello": standin.ReconnectForHello,
		"reconnect for ready": standin.ReconnectForReady,
		"ack before ready":    standin.AckBeforeReady,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, standin.Options{})
			w.gateway.handshakeTimeout = time.Second
			w.discord.SpoilHandshakes(handshake)
			w.run(w.handlers())
			w.expectReady()
		})
	}
}

func TestADeadLinkIsNoticedAfterOneHeartbeat(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes long")
	}
	t.Parallel()
	// As on Discord, the wait ends well before the next heartbeat. One that falls due just as discordgo closes would race with the resume.
	w := newWorld(t, standin.Options{HeartbeatInterval: 3 * time.Second})
	w.gateway.ackTimeout = 500 * time.Millisecond
	w.run(w.handlers())
	w.expectReady()
	w.discord.SilenceGateway()
	w.await(func() bool { return w.discord.Stats().Resumes > 0 })
	if log := w.log.String(); !strings.Contains(log, errLinkDead.Error()) {
		t.Errorf("the log gives another reason: %s", log)
	}
}

func TestAFatalCloseCodeEndsRunWithoutARetry(t *testing.T) {
	t.Parallel()
	worlds := map[int]*world{}
	for _, code := range []int{4004, 4010, 4011, 4012, 4013, 4014} {
		worlds[code] = connected(t)
		worlds[code].discord.CloseGateway(code)
	}
	for code, w := range worlds {
		err := receive(t, w.ended)
		if err == nil || errors.Is(err, ErrTokenRefused) != (code == 4004) {
			t.Errorf("%d: Run returned %v", code, err)
		}
		if n := w.discord.Stats().Connections; n != 1 {
			t.Errorf("%d: %d connections, want 1", code, n)
		}
	}
}

func TestARefusedTokenIsOnePlainErrorAndOneRequest(t *testing.T) {
	w := newWorld(t, standin.Options{})
	w.discord.RevokeToken()
	w.run(w.handlers())
	if err := receive(t, w.ended); err == nil || err.Error() != ErrTokenRefused.Error() {
		t.Errorf("Run returned %v", err)
	}
	if stats := w.discord.Stats(); stats.Connections > 0 || stats.Limited > 1 || w.log.String() != "" {
		t.Errorf("the bot went on: %+v\n%s", stats, w.log.String())
	}
}

func TestATokenRefusedOverRESTEndsRunToo(t *testing.T) {
	t.Parallel()
	w := connected(t)
	w.fail(standin.CreateMessage, standin.Fault{Status: http.StatusUnauthorized})
	_, _ = w.post("Hello")
	if err := receive(t, w.ended); !errors.Is(err, ErrTokenRefused) {
		t.Errorf("Run returned %v", err)
	}
}

func TestAnOutageAtStartIsWaitedOut(t *testing.T) {
	w := newWorld(t, standin.Options{})
	var requests atomic.Int64
	w.discord.SetFaults(func(standin.Request) standin.Fault {
		if requests.Add(1) <= 2 {
			return standin.Fault{Status: http.StatusBadGateway, NotJSON: true}
		}
		return standin.Fault{}
	})
	w.run(w.handlers())
	w.pass(time.Second)
	w.expectReady()
}

func TestTwoShardsTakeTurnsAndEachServesItsGuilds(t *testing.T) {
	w := newWorld(t, standin.Options{Shards: 2})
	w.must(w.client.SetCommands(t.Context(), standin.BotID, testCommands))
	other := w.discord.AddServer("Other")
	servers := map[int]*standin.Server{ID(w.server.ID).Shard(2): w.server, ID(other.ID).Shard(2): other}
	if len(servers) != 2 {
		t.Fatal("both servers are on one shard")
	}
	w.run(w.handlers())

	ready := []string{receive(t, w.news)}
	w.pass(5*time.Second - time.Millisecond)
	if w.gateway.Connected() || w.discord.Stats().Identifies != 1 {
		t.Fatal("the second shard did not wait its turn")
	}
	w.pass(time.Second)
	ready = append(ready, receive(t, w.news))

	for shard, server := range servers {
		if want := fmt.Sprintf("ready %s %d/2 [%s]", standin.BotID, shard, server.ID); !slices.Contains(ready, want) {
			t.Errorf("got %q, want %q among them", ready, want)
		}
		w.ada.Join(server, standin.Member{})
		if in := w.command(server.AddChannel("table"), "/help"); in.Guild != ID(server.ID) {
			t.Errorf("the click is from guild %s, want %s", in.Guild, server.ID)
		}
	}
	if !w.gateway.Connected() {
		t.Error("both shards are up, yet the gateway is not connected")
	}
}

func TestShardsStartTogetherWhenDiscordAllowsIt(t *testing.T) {
	w := newWorld(t, standin.Options{Shards: 2, MaxConcurrency: 2, IdentifyInterval: 5 * time.Second})
	w.run(w.handlers())
	w.await(w.discord.Connected)
	if n := w.discord.Stats().Identifies; n != 2 {
		t.Errorf("%d identifies, want 2", n)
	}
}

func TestGuildsComeAndGoButAnOutageIsNeither(t *testing.T) {
	w := connected(t)
	w.server.SetUnavailable(true)
	w.server.SetUnavailable(false)
	thread := w.channel.AddThread("table")
	thread.Delete()
	w.server.RemoveBot()
	w.expectNews("deleted " + thread.ID)
	w.expectNews("removed " + w.server.ID)
	had := w.gateway.Has(ID(w.server.ID))
	w.server.AddBot()
	w.expectNews("joined " + w.server.ID)
	if has := w.gateway.Has(ID(w.server.ID)); had || !has {
		t.Errorf("in the guild when removed: %v; when added again: %v", had, has)
	}
}

func TestStoppingFinishesTheClicksInHand(t *testing.T) {
	t.Parallel()
	w := newWorld(t, standin.Options{})
	w.must(w.client.SetCommands(t.Context(), standin.BotID, testCommands))
	handlers, proceed := w.handlers(), make(chan struct{})
	handlers.Interaction = func(ctx context.Context, in *Interaction) {
		w.clicks <- in
		<-proceed
		if _, err := w.client.Reply(ctx, in.Token, Message{Content: "Saved."}); err != nil {
			t.Error(err)
		}
	}
	w.run(handlers)
	w.expectReady()
	w.command(w.channel, "/help")
	w.command(w.channel, "/help") // the first holds it up no more than the stop

	w.stop()
	w.await(func() bool { return !w.discord.Connected() })
	close(proceed)
	w.must(receive(t, w.ended))
	if n := len(w.channel.Messages()); n != 2 {
		t.Errorf("%d clicks were answered, want 2", n)
	}
}

func TestStoppingInterruptsAHungHandshake(t *testing.T) {
	w := newWorld(t, standin.Options{})
	w.gateway.handshakeTimeout = time.Hour
	w.discord.SpoilHandshakes(standin.NoReady)
	w.run(w.handlers())
	w.await(func() bool { return w.discord.Stats().Connections == 1 })
	w.stop()
	w.must(receive(t, w.ended))
}

func TestAnAvailableGuildListsItsChannels(t *testing.T) {
	w := newWorld(t, standin.Options{})
	w.channel.AddThread("table")
	w.run(Handlers{GuildChannels: func(_ context.Context, guild ID, channels []ID) { w.news <- fmt.Sprintf("%s%v", guild, channels) }})
	w.expectNews(fmt.Sprintf("%s[%s]", w.server.ID, w.channel.ID))
}
