package discord

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"go.uber.org/goleak"

	"facedown/bot/internal/testbed/standin"
	"facedown/bot/internal/testbed/standin/spec"
)

// patience bounds a wait that only a broken build would reach.
const patience = 20 * time.Second

// stopping holds the gateways that have been told to stop. Each takes the
// second for which discordgo sleeps, so the tests wait for them all at once.
var stopping sync.WaitGroup

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "16") // the tests mostly wait for discordgo's sleeps
	code := m.Run()
	stopping.Wait()
	if err := goleak.Find(); err != nil && code == 0 {
		fmt.Println(err)
		code = 1
	}
	os.Exit(code)
}

// world is a stand-in with one user in one channel, and a client for it. The
// client and the gateway's back-off keep the world's clock.
type world struct {
	*testing.T
	discord *standin.Discord
	server  *standin.Server
	channel *standin.Channel
	ada     *standin.User

	clock   *clockwork.FakeClock
	client  *Client
	gateway *Gateway
	ledger  *ledger
	log     lockedBuffer

	clicks chan *Interaction
	news   chan string // the other events, in words
	ended  chan error
	stop   context.CancelFunc
}

func newWorld(t *testing.T, options standin.Options) *world {
	t.Helper()
	validate, err := spec.Validator()
	if err != nil && !errors.Is(err, spec.ErrAbsent) {
		t.Fatal(err)
	}
	options.Validate, options.AnswerTime = validate, standin.NoDeadline
	d, err := standin.Start(options)
	if err != nil {
		t.Fatal(err)
	}
	w := &world{
		T: t, discord: d, server: d.AddServer("Club"), clock: clockwork.NewFakeClock(), ledger: &ledger{},
		clicks: make(chan *Interaction, 16), news: make(chan string, 64), ended: make(chan error, 1),
	}
	w.channel, w.ada = w.server.AddChannel("games"), w.server.AddUser("Ada")
	w.client = NewClient(Config{Token: standin.Token, APIURL: d.URL(), Clock: w.clock})
	w.gateway = NewGateway(w.client, w.ledger, slog.New(slog.NewTextHandler(&w.log, &slog.HandlerOptions{Level: slog.LevelDebug})))
	w.gateway.clock = w.clock
	t.Cleanup(func() {
		for _, violation := range d.Violations() {
			t.Errorf("Discord would refuse: %v", violation)
		}
		w.noToken(w.log.String())
		w.client.Close()
		d.Close()
	})
	return w
}

func (w *world) handlers() Handlers {
	tell := func(what string) func(context.Context, ID) {
		return func(_ context.Context, id ID) { w.news <- what + " " + string(id) }
	}
	return Handlers{
		Ready: func(_ context.Context, r Ready) {
			w.news <- fmt.Sprintf("ready %s %d/%d %v", r.App, r.Shard, r.Shards, r.Guilds)
		},
		Interaction:    func(_ context.Context, in *Interaction) { w.clicks <- in },
		ChannelDeleted: tell("deleted"),
		GuildJoined:    tell("joined"),
		GuildRemoved:   tell("removed"),
	}
}

// run starts the gateway without waiting for it.
func (w *world) run(handlers Handlers) {
	var ctx context.Context
	ctx, w.stop = context.WithCancel(w.Context())
	stopping.Go(func() { w.ended <- w.gateway.Run(ctx, handlers) })
}

// connected returns a world whose bot is online with the test's commands.
func connected(t *testing.T) *world {
	t.Helper()
	w := newWorld(t, standin.Options{})
	w.must(w.client.SetCommands(w.Context(), standin.BotID, testCommands))
	w.run(w.handlers())
	w.expectReady()
	return w
}

func (w *world) expectReady() {
	w.Helper()
	w.expectNews(fmt.Sprintf("ready %s 0/1 [%s]", standin.BotID, w.server.ID))
}

func (w *world) expectNews(want string) {
	w.Helper()
	if got := receive(w.T, w.news); got != want {
		w.Fatalf("the bot heard %q, want %q", got, want)
	}
}

// act has a user do something, and returns the interaction that the bot gets.
func (w *world) act(action func() (standin.Answer, error)) *Interaction {
	w.Helper()
	go func() { _, _ = action() }() // it returns with the answer, or when the stand-in closes
	return receive(w.T, w.clicks)
}

func (w *world) command(channel *standin.Channel, line string) *Interaction {
	w.Helper()
	return w.act(func() (standin.Answer, error) { return w.ada.Run(channel, line) })
}

func (w *world) post(text string) (Sent, error) {
	return w.client.Post(w.Context(), ID(w.channel.ID), Message{Content: text}, "")
}

func (w *world) await(done func() bool) {
	w.Helper()
	ctx, cancel := context.WithTimeout(w.Context(), patience)
	defer cancel()
	w.must(w.discord.Wait(ctx, done))
}

// awaitPause returns once something is waiting on the clock.
func (w *world) awaitPause() {
	w.Helper()
	ctx, cancel := context.WithTimeout(w.Context(), patience)
	defer cancel()
	w.must(w.clock.BlockUntilContext(ctx, 1))
}

// pass lets time go by once something is waiting for it to.
func (w *world) pass(d time.Duration) {
	w.Helper()
	w.awaitPause()
	w.clock.Advance(d)
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatalf("%v\n%s", err, w.log.String())
	}
}

// edit replaces a message in the world's channel.
func (w *world) edit(message string, msg Message) error {
	_, err := w.client.Edit(w.Context(), ID(w.channel.ID), ID(message), msg)
	return err
}

func (w *world) noToken(text string) {
	w.Helper()
	if strings.Contains(text, standin.Token) || strings.Contains(text, standin.InteractionTokenPrefix) {
		w.Errorf("a token shows in %q", text)
	}
}

func receive[T any](t *testing.T, from <-chan T) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(patience):
		t.Fatal("nothing came")
		panic("unreachable")
	}
}

// ledger is a Ledger in memory.
type ledger struct {
	mu    sync.Mutex
	times []time.Time
	err   error
}

func (l *ledger) Identifies(_ context.Context, since time.Time) ([]time.Time, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(l.times), since.After), l.err
}

func (l *ledger) NoteIdentify(_ context.Context, at time.Time) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.times = append(l.times, at)
	return l.err
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}

var testCommands = []Command{
	{Name: "help", Description: "Help", InDMs: true},
	{Name: "play", Description: "Play", Descriptions: Translations{"de": "Spielen"}, Anywhere: true, Subcommands: []Command{{Name: "dice", Description: "Dice", Options: []Option{
		{Name: "pace", Description: "Pace", Choices: []Choice{{Name: "Live", Value: "live"}, {Name: "Slow “post”", Value: "slow"}}},
		{Name: "rounds", Description: "Rounds", Kind: IntegerOption, Min: 0, Max: 24},
		{Name: "sides", Description: "Sides", Descriptions: Translations{"ja": "面"}, Kind: IntegerOption, Choices: []Choice{{Name: "Six", Value: "6", Names: Translations{"fr": "Six faces"}}}},
		{Name: "thread", Description: "Thread", Kind: BooleanOption},
		{Name: "first", Description: "First", Kind: UserOption},
		{Name: "call", Description: "Call", Kind: RoleOption},
	}}}},
	{Name: "admin", Description: "Admin", ManageServer: true, Subcommands: []Command{
		{Name: "channels", Description: "Channels", Subcommands: []Command{{Name: "allow", Description: "Allow", Options: []Option{
			{Name: "channel", Description: "Channel", Kind: ChannelOption, Required: true},
		}}}},
	}},
}
