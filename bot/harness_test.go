package bot

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"flag"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"runtime/pprof"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"go.uber.org/goleak"

	"facedown/bot/internal/config"
	"facedown/bot/internal/testbed/standin"
	"facedown/bot/internal/testbed/standin/spec"
	"facedown/games"
	"facedown/games/corners"
	"facedown/games/dice"
	"facedown/games/example"
	"facedown/games/htu"
	"facedown/games/tickets"
	"facedown/store"
)

func TestMain(m *testing.M) {
	// Stopping a bot is mostly a second that discordgo sleeps, so many tests can overlap.
	_ = flag.Set("test.parallel", "64")
	debug.SetGCPercent(300) // each test makes a whole bot, and throws it away
	goleak.VerifyTestMain(m)
}

const (
	turnTime = 90 * time.Second
	// hangTime only turns a hang into a failure. It is far above honest work,
	// for which dozens of tests may share one core under the race detector.
	hangTime = 5 * time.Minute
)

var (
	shelf   = games.Shelf{corners.Game(), tickets.Game(), htu.Game(), dice.Game(), example.Game()}
	evening = time.Date(2027, time.January, 8, 20, 0, 0, 0, time.UTC)
	// secretGames are the ways to open each game so that it begins with sealed moves.
	secretGames = []string{"corners", "tickets", "htu turns:together"}
)

// rig is the whole bot, real SQLite and real discordgo, against
// the stand-in, on a clock that moves only when it is told to. Every request is
// checked against Discord's schema where that is at hand, and every test fails
// on a request that Discord would refuse, on a logged error and on a logged token.
type rig struct {
	t        testing.TB
	clock    *clockwork.FakeClock
	discord  *standin.Discord
	server   *standin.Server
	channel  *standin.Channel
	options  standin.Options
	config   Config
	world    world
	bot      *bot
	stop     func()
	troubled bool // the test arranges for errors to be logged

	mu      sync.Mutex
	log     bytes.Buffer
	changes []standin.Change
}

func newRig(t *testing.T, arrange ...func(*rig)) *rig {
	t.Helper()
	t.Parallel()
	return another(t, arrange...)
}

// another is a further rig within one test.
func another(t testing.TB, arrange ...func(*rig)) *rig {
	t.Helper()
	n := &rig{t: t, clock: clockwork.NewFakeClockAt(evening)}
	n.world = world{clock: n.clock, entropy: rand.NewChaCha8([32]byte{})}
	n.options = standin.Options{Now: n.clock.Now, AnswerTime: standin.NoDeadline, Validate: validator(t), OnMessage: func(c standin.Change) {
		n.mu.Lock()
		defer n.mu.Unlock()
		n.changes = append(n.changes, c)
	}}
	settings := config.Default()
	settings.Store.Path = filepath.Join(t.TempDir(), "facedown.db")
	if err := os.WriteFile(settings.Store.Path, emptyDatabase(), 0o600); err != nil {
		t.Fatal(err)
	}
	settings.Discord.Token, settings.Discord.RequestsPerSecond = standin.Token, 0
	settings.Play = config.Play{TurnTime: turnTime}
	n.config = Config{Games: shelf, Settings: settings, Log: slog.New(slog.NewTextHandler(n, &slog.HandlerOptions{Level: slog.LevelDebug}))}
	for _, change := range arrange {
		change(n)
	}
	n.discord = must(standin.Start(n.options))
	n.config.Settings.Discord.APIURL = n.discord.URL()
	n.server = n.discord.AddServer("Friends")
	n.channel = n.server.AddChannel("games")
	t.Cleanup(n.end)
	n.start()
	return n
}

// validator checks a request against Discord's schema. It is nil without that, and with -short.
func validator(t testing.TB) func(method, route string, body []byte) error {
	t.Helper()
	if testing.Short() {
		return nil
	}
	validate, err := spec.Validator()
	if err != nil && !errors.Is(err, spec.ErrAbsent) {
		t.Fatal(err)
	}
	return validate
}

// emptyDatabase is a new one's bytes, which spare each test the migrations.
var emptyDatabase = sync.OnceValue(func() []byte {
	folder := must(os.MkdirTemp("", "facedown"))
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "facedown.db")
	if err := must(store.Open(context.Background(), path, store.Options{})).Close(); err != nil {
		panic(err)
	}
	return must(os.ReadFile(path))
})

// long leaves a test out of a run with -short.
func long(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it takes long")
	}
}

// inEachGame runs a test once for each of some /play commands or, with -short, for the first.
func inEachGame(t *testing.T, commands []string, test func(n *rig, command string), arrange ...func(*rig)) {
	t.Parallel()
	if testing.Short() {
		commands = commands[:1]
	}
	for _, command := range commands {
		t.Run(command, func(t *testing.T) { test(newRig(t, arrange...), command) })
	}
}

func withPictures(n *rig) { n.config.Settings.Play.Pictures = true }

func troubled(n *rig) { n.troubled = true }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Write takes the bot's log.
func (n *rig) Write(line []byte) (int, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.log.Write(line)
}

func (n *rig) logged() string {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.log.String()
}

func (n *rig) start() {
	n.t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	ready, stopped := make(chan struct{}), make(chan error, 1)
	n.config.Ready = func() { close(ready) }
	b := must(open(ctx, n.config, n.world))
	go func() { stopped <- b.run(ctx) }()
	n.bot, n.stop = b, sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			n.t.Errorf("the bot stopped with: %v", err)
		}
	})
	select {
	case <-ready:
	case err := <-stopped:
		stopped <- nil
		n.t.Fatalf("the bot did not start: %v", err)
	}
	n.online()
}

// online waits until the bot knows that it is connected.
func (n *rig) online() {
	n.t.Helper()
	n.until("the bot is connected", func() bool { return n.bot.Gateway.Connected() && n.discord.Connected() })
	n.bot.schedule.WakeAll()
	n.settle()
}

func (n *rig) end() {
	n.stop()
	n.discord.Close()
	for _, violation := range n.discord.Violations() {
		n.t.Errorf("Discord would refuse: %v", violation)
	}
	log := n.logged()
	if strings.Contains(log, standin.Token) || strings.Contains(log, standin.InteractionTokenPrefix) {
		n.t.Error("a token was logged")
	}
	if !n.troubled && strings.Contains(log, "level=ERROR") {
		n.t.Errorf("an error was logged:\n%.4000s", log)
	}
}

// restart stops the bot cleanly, and starts it again after a while.
func (n *rig) restart(after time.Duration) {
	n.t.Helper()
	n.stop()
	n.clock.Advance(after)
	n.start()
}

// crash is restart with no chance to finish anything: the next bot gets the database as it is now.
func (n *rig) crash(after time.Duration) {
	n.t.Helper()
	path := &n.config.Settings.Store.Path
	if err := store.Backup(context.Background(), *path, *path+"x"); err != nil {
		n.t.Fatal(err)
	}
	*path += "x"
	n.discord.SetFaults(func(standin.Request) standin.Fault { return standin.Fault{Status: 503} })
	n.stop()
	n.discord.SetFaults(nil)
	n.clock.Advance(after)
	n.start()
}

// fail makes every request of one route fail.
func (n *rig) fail(route standin.Route, fault standin.Fault) {
	n.discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.Route == route {
			return fault
		}
		return standin.Fault{}
	})
}

// until waits for what the bot does in its own time.
func (n *rig) until(what string, done func() bool) {
	n.t.Helper()
	look, limit := time.NewTicker(500*time.Microsecond), time.Now().Add(hangTime)
	defer look.Stop()
	for !done() {
		if (<-look.C).After(limit) {
			n.hang("waited in vain until " + what)
		}
	}
}

// hang fails with what it takes to find a hang's cause.
func (n *rig) hang(what string) {
	n.t.Helper()
	var stacks strings.Builder
	_ = pprof.Lookup("goroutine").WriteTo(&stacks, 1)
	log := n.logged()
	n.t.Fatalf("%s; the log ends:\n%s\n%s", what, log[max(0, len(log)-2000):], &stacks)
}

// settle waits until the bot has done all that it will do at this time.
func (n *rig) settle() {
	n.t.Helper()
	n.until("the bot is idle", func() bool {
		for range 3 { // each of them can wake another
			if !n.bot.schedule.Idle() || !n.bot.Hall.Idle() || !n.bot.Courier.Idle() {
				return false
			}
		}
		return true
	})
}

// wait lets time pass.
func (n *rig) wait(d time.Duration) {
	n.t.Helper()
	n.clock.Advance(d)
	n.settle()
}

// miss lets a live table's whole time for a move pass.
func (n *rig) miss() {
	n.t.Helper()
	n.wait(turnTime / 2)
	n.wait(turnTime / 2)
}

// history lists every version of every message so far that fits.
func (n *rig) history(fits func(standin.Change) bool) []*standin.Message {
	n.mu.Lock()
	defer n.mu.Unlock()
	var messages []*standin.Message
	for _, change := range n.changes {
		if fits(change) {
			messages = append(messages, change.Message)
		}
	}
	return messages
}

// telling counts the messages that have ever held a phrase.
func (n *rig) telling(phrase string) int {
	ids := map[string]bool{}
	for _, m := range n.history(func(c standin.Change) bool { return strings.Contains(read(c.Message), phrase) }) {
		ids[m.ID] = true
	}
	return len(ids)
}

// pings counts the notifications that a person has had.
func (n *rig) pings(p *person) int {
	return len(n.history(func(c standin.Change) bool {
		return c.What == standin.Posted && slices.Contains(c.Message.Pings, p.User)
	}))
}

// database opens the bot's database behind its back.
func (n *rig) database() *sql.DB {
	db := must(sql.Open("sqlite3", "file:"+n.config.Settings.Store.Path+"?_busy_timeout=5000"))
	db.SetMaxOpenConns(1)
	n.t.Cleanup(func() { _ = db.Close() })
	return db
}

// read is all that a reader finds in a message, to whom one space is like another.
func read(m *standin.Message) string {
	return boardLink.ReplaceAllString(strings.ReplaceAll(m.Text(), "\u00a0", " "), "Board")
}

// boardLink is a DM's link, which leads to the channel instead if the DM was quicker than the board.
var boardLink = regexp.MustCompile(`\[Board\]\(\S+\)`)

// says fails unless a message holds each of the phrases, in any order. A phrase that starts with ! must be absent.
func (n *rig) says(m *standin.Message, phrases ...string) {
	n.t.Helper()
	if m == nil {
		n.t.Fatalf("there is no message to say %q", phrases)
		return
	}
	for _, phrase := range phrases {
		if text, absent := strings.CutPrefix(phrase, "!"); strings.Contains(read(m), text) == absent {
			n.t.Fatalf("want %q of:\n%s", phrase, read(m))
		}
	}
}

// equal fails unless got is what was wanted.
func equal[T comparable](n *rig, what string, got, want T) {
	n.t.Helper()
	if got != want {
		n.t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
