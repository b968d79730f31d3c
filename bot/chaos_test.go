package bot

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"facedown/bot/internal/route"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/games/arena"
	"facedown/store/model"
)

var (
	chaosGames = flag.Int("chaos", 10, "how many games the chaos test plays")
	chaosSeed  = flag.Int("chaos-seed", 1, "the chaos test's seed")
)

const (
	chaosTables      = 24  // at once
	longestChaosGame = 500 // in rounds
)

var chaosCommands = []string{
	"corners rounds:8", "tickets", "htu", "corners style:paper rounds:5 secrets:channel", "tickets secrets:channel", "htu turns:together",
}

// rowdy is a table of people who double-tap, use old buttons and walk away, with a moderator who deletes boards.
type rowdy struct {
	*game
	rng     *rand.Rand
	gone    []*person
	old     map[*person][]standin.Click
	deleted int
	rounds  int // that it has been played for

	mu sync.Mutex
	// allowed holds, for a step and seat, the last move that was confirmed and any made since whose fate is unknown.
	allowed map[[2]int][]string
	// onBoard holds the taps that were answered on a public message, by interaction. A refusal may have followed in private.
	onBoard map[string]attempt
}

type attempt struct {
	key  [2]int
	move string
}

// storm is a Discord that fails one request in ten.
type storm struct {
	mu       sync.Mutex
	rng      *rand.Rand
	faults   int
	down     bool // every request by a route fails, some after being carried out
	answered map[string]bool
}

func (s *storm) fault(r standin.Request) standin.Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	if (!s.down || r.Route.Exempt()) && s.rng.IntN(10) > 0 || r.Channel == nil {
		return standin.Fault{}
	}
	faults := []standin.Fault{{Status: 500}, {Status: 502, NotJSON: true}, {LoseReply: true}, {LoseReply: true, Status: 503}}
	switch {
	case r.Route == standin.AnswerInteraction:
		// An answer that fails every time leaves its player waiting for ever, since no real time limit is set here.
		key := r.Channel.ID + string(r.Body)
		if s.answered[key] {
			return standin.Fault{}
		}
		s.answered[key] = true
	case !r.Route.Exempt():
		faults = append(faults, standin.Fault{RetryAfter: 2500 * time.Millisecond})
	}
	s.faults++
	return faults[s.rng.IntN(len(faults))]
}

func (s *storm) setDown(down bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.down = down
}

// outage has the channels' routes fail in the middle of play, and then everything, for longer than a nonce or a token lasts.
func (n *rig) outage(weather *storm, tables []*rowdy) {
	weather.setDown(true)
	n.riot(tables, false)
	n.discord.SetFaults(func(standin.Request) standin.Fault { return standin.Fault{Status: 503} })
	for range 8 {
		n.wait(2 * time.Minute)
	}
	weather.setDown(false)
}

func TestChaos(t *testing.T) {
	long(t)
	var leaks []string
	followedUp := map[string]bool{}      // interactions that a panel answered
	told := map[model.TableID][]string{} // every version of every public message
	n := newRig(t, func(n *rig) {
		n.options.OnMessage = func(c standin.Change) {
			text, audience := read(c.Message), c.Message.Audience
			if id := tableOf(c.Message); audience == nil {
				told[id] = append(told[id], text)
			} else if id != 0 {
				followedUp[c.Message.InteractionID] = true
			}
			_, seat, secret := strings.Cut(text, "🔒 You are **")
			if (secret || strings.Contains(text, "Sealed")) && (audience == nil || !strings.Contains(strings.Split(seat, "**")[0]+".", " "+audience.Name+".")) {
				leaks = append(leaks, text)
			}
		}
	})
	rng := games.Seed{}.Stream("chaos", *chaosSeed)
	weather := &storm{rng: games.Seed{}.Stream("storm", *chaosSeed), answered: map[string]bool{}}
	var live, done []*rowdy
	drops, outages := 0, 0
	for round := 0; len(done) < *chaosGames; round++ {
		n.discord.SetFaults(nil)
		for len(live) < chaosTables && len(live)+len(done) < *chaosGames {
			live = append(live, n.rowdy(len(live)+len(done), rng))
		}
		n.discord.SetFaults(weather.fault)
		drop := round%40 == 20
		if drop {
			drops++
		}
		n.riot(live, drop)
		if round%50 == 7 {
			n.outage(weather, live)
			outages++
		}
		n.wait(time.Duration(1+rng.IntN(20)) * time.Second)
		live = slices.DeleteFunc(live, func(r *rowdy) bool {
			if r.over() {
				done = append(done, r)
			}
			return r.over()
		})
		for _, r := range live {
			if r.rounds++; r.rounds > longestChaosGame {
				t.Fatalf("table %d has stalled at:\n%s\n%s", r.id, read(r.board()), n.texts(`SELECT sitting || outbox FROM tables WHERE id = ?`, r.id))
			}
		}
	}
	n.discord.SetFaults(nil)
	n.wait(time.Minute)
	confirmed, deleted := 0, 0
	for _, r := range done {
		r.check(told[r.id], followedUp)
		confirmed, deleted = confirmed+len(r.allowed), deleted+r.deleted
	}
	n.stop()
	equal(n, "secrets that reached someone else", strings.Join(leaks, "\n\n"), "")
	equal(n, "tables with anything left to send", n.count(`SELECT count(*) FROM tables WHERE busy_since IS NOT NULL`), 0)
	t.Logf("%d games, %d confirmed moves, %d failed requests, %d deleted boards, %d gateway drops, %d outages",
		len(done), confirmed, weather.faults, deleted, drops, outages)
}

func (n *rig) rowdy(i int, rng *rand.Rand) *rowdy {
	command := chaosCommands[i%len(chaosCommands)]
	game, _ := shelf.Find(strings.Fields(command)[0])
	people := make([]*person, 2+rng.IntN(game.Max-1))
	for seat := range people {
		people[seat] = n.person(fmt.Sprint(games.Examples()[seat], i))
	}
	channel := n.server.AddChannel("games")
	if i%5 == 4 { // every fifth lives on taps alone
		people[0].Install()
		channel = n.discord.AddGroupDM("Friends", users(people)...)
	}
	return &rowdy{
		game: n.lobbyIn(channel, command, people...).start(),
		rng:  rand.New(rand.NewPCG(rng.Uint64(), 0)), old: map[*person][]standin.Click{}, allowed: map[[2]int][]string{}, onBoard: map[string]attempt{},
	}
}

// riot has everyone at every table act at once, perhaps while the gateway drops.
func (n *rig) riot(tables []*rowdy, drop bool) {
	ctx, giveUp := context.WithTimeout(context.Background(), hangTime)
	defer giveUp()
	var all sync.WaitGroup
	for _, r := range tables {
		for _, act := range r.plan() {
			all.Go(func() { act(ctx) })
		}
	}
	if drop {
		connections := n.discord.Stats().Connections
		n.discord.DropGateway()
		n.until("the bot is back", func() bool {
			if n.bot.Courier.Idle() { // a click in hand is not to be deferred by this
				n.clock.Advance(10 * time.Millisecond)
			}
			return n.discord.Stats().Connections > connections && n.bot.Gateway.Connected()
		})
		n.online()
		giveUp()
	}
	all.Wait()
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		n.hang("a tap was never answered")
	}
	n.settle()
}

// plan decides what the table's people do next.
func (r *rowdy) plan() (acts []func(context.Context)) {
	board := r.board()
	if len(buttons(board, "play")) == 0 {
		return nil // deleted, or on its way
	}
	if r.rng.IntN(60) == 0 && r.channel.Server != nil {
		r.deleted++
		acts = append(acts, func(context.Context) { board.Delete() })
	}
	if p := r.people[r.rng.IntN(len(r.people))]; r.rng.IntN(80) == 0 && p != r.people[0] {
		r.gone = append(r.gone, p)
	}
	for seat, p := range r.people {
		click, ok := r.wish(p, board)
		if !ok || slices.Contains(r.gone, p) {
			continue
		}
		r.old[p] = append(r.old[p], click)
		taps := 1 + r.rng.IntN(10)/9
		acts = append(acts, slices.Repeat([]func(context.Context){func(ctx context.Context) { r.tap(ctx, seat, click) }}, taps)...)
	}
	return acts
}

func (r *rowdy) wish(p *person, board *standin.Message) (standin.Click, bool) {
	offers := moves(r.lastPanel(p))
	switch {
	case len(r.old[p]) > 0 && r.rng.IntN(12) == 0:
		offers = r.old[p]
	case len(buttons(board, "resume")) > 0:
		offers = []standin.Click{{Message: board, CustomID: buttons(board, "resume")[0].CustomID}}
	case r.upNext() == p && stepOf(r.lastPanel(p)) != stepOf(board):
		offers = moves(board)
	case len(offers) == 0 && r.rng.IntN(2) == 0 && (strings.Contains(read(board), "Thinking") || r.channel.Server == nil):
		offers = []standin.Click{{Message: board, CustomID: buttons(board, "play")[0].CustomID}}
	}
	if len(offers) == 0 {
		return standin.Click{}, false
	}
	return offers[r.rng.IntN(len(offers))], true
}

// tap clicks, and keeps what the answer promised.
func (r *rowdy) tap(ctx context.Context, seat int, click standin.Click) {
	answer, err := r.people[seat].Click(ctx, click)
	path, isMove := route.Parse[route.Move](click.CustomID, click.Values)
	if !isMove {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	key, move, m := [2]int{path.Step, seat}, fmt.Sprint(path.Picks), answer.Message
	switch {
	case err != nil || m == nil || answer.Type == standin.DeferredUpdate && m.Audience != nil:
		if r.allowed[key] != nil {
			r.allowed[key] = append(r.allowed[key], move)
		}
	case m.Audience == nil:
		r.onBoard[answer.InteractionID] = attempt{key, move}
	case !strings.Contains(read(m), "🚫") && stepOf(m) != key[0]:
		r.allowed[key] = []string{move}
	}
}

// check compares a finished game's record with what was confirmed, and with what the channel shows.
func (r *rowdy) check(told []string, followedUp map[string]bool) {
	for interaction, tap := range r.onBoard {
		if !followedUp[interaction] {
			r.allowed[tap.key] = []string{tap.move}
		}
	}
	n, archive := r.n, must(r.n.bot.Hall.Archive(context.Background(), r.id))
	record := archive.Record
	for key, allowed := range r.allowed {
		if played := fmt.Sprint(record.Steps[key[0]][games.Seat(key[1])]); !slices.Contains(allowed, played) {
			n.t.Errorf("table %d, step %d, seat %d: %v was confirmed, but %s was played", r.id, key[0], key[1], allowed, played)
		}
	}
	verified(n, r.download())
	equal(n, "the seed is in the log", strings.Contains(n.logged(), string(must(record.Seed.MarshalText()))), false)

	names := make([]string, record.Players)
	for i, p := range archive.Players {
		names[i] = games.Seat(i).Symbol() + " " + p.Name
	}
	chapters := chaptersOf(archive.Game, record, names)
	for i, chapter := range chapters {
		if !slices.ContainsFunc(told, chapter.toldIn) {
			n.t.Errorf("table %d: chapter %d was never shown: %q", r.id, i, chapter)
		}
	}
	if r.channel.Server == nil {
		return // a follow-up has no nonce there, and cannot be looked for
	}
	for _, m := range r.messages() {
		if strings.Contains(read(m), "Started with") {
			continue
		}
		i := slices.IndexFunc(chapters, func(c chapter) bool { return c[len(c)-1:].toldIn(read(m)) })
		if i < 0 {
			n.t.Fatalf("table %d: this is doubled or out of order:\n%s\nStill to be told: %q", r.id, read(m), chapters)
		}
		chapters = chapters[i+1:]
	}
}

// chapter holds the ways that a chapter can be told, and last what stays of it.
type chapter []string

// toldIn also finds a chapter in small print, where a later board tells it.
func (c chapter) toldIn(text string) bool {
	plain := func(text string) string { return strings.ReplaceAll(text, "-# ", "") }
	return slices.ContainsFunc(c, func(story string) bool { return strings.Contains(plain(text), plain(story)) })
}

func chaptersOf(game games.Game, record games.Record, names []string) (chapters []chapter) {
	match, last := must(arena.Replay(game, record, 0)), -1
	for step := 0; ; step++ {
		scene := match.State.View(games.Everyone).Scene()
		if scene.Chapter != last {
			chapters, last = append(chapters, nil), scene.Chapter
		}
		stories := []games.Text{scene.Story, cmp.Or(scene.Kept, scene.Latest, scene.Story), cmp.Or(scene.Kept, scene.Story)}
		if match.Over() {
			stories = stories[:1]
		}
		for _, story := range stories {
			chapters[len(chapters)-1] = append(chapters[len(chapters)-1], strings.ReplaceAll(story.Fill(names), "\u00a0", " "))
		}
		if match.Over() {
			return chapters
		}
		must(match.Play(record.Steps[step]))
	}
}
