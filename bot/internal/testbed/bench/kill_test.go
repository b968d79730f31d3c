package main

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
	"facedown/bot/internal/testbed/standin/spec"
	"facedown/games"
	"facedown/games/arena"
	"facedown/games/corners"
	"facedown/games/dice"
	"facedown/games/htu"
	"facedown/games/tickets"
	"facedown/store"
	"facedown/store/model"
)

var (
	kills    = flag.Int("kills", 6, "how often the bot is killed; 200 is the long run")
	killSeed = flag.Uint64("seed", 1, "decides the moments of the kills")

	shelf = games.Shelf{corners.Game(), tickets.Game(), htu.Game(), dice.Game()}
)

// ordeal is an evening on which the bot keeps being killed.
type ordeal struct {
	*town
	t       *testing.T
	parties []*party

	mu        sync.Mutex
	confirmed map[model.TableID][]move
	public    []*told // in the order that they were posted
}

func newOrdeal(t *testing.T) *ordeal {
	t.Helper()
	o := &ordeal{t: t, confirmed: map[model.TableID][]move{}}
	o.town = testTown(t, standin.Options{Validate: validator(t), OnMessage: o.watch})
	return o
}

func TestSIGKILLLosesNoMoveAndDoublesNoReveal(t *testing.T) {
	t.Parallel()
	o := newOrdeal(t)
	// The budget of identifies is left as it is: the bot holds back from the 800th in a day.
	chance := rand.New(rand.NewPCG(*killSeed, 0))
	for range *kills {
		if chance.IntN(8) == 0 {
			o.killWhileStarting(time.Duration(chance.Int64N(int64(50 * time.Millisecond))))
		} else {
			o.killInPlay(1+chance.IntN(120), time.Duration(chance.Int64N(int64(3*time.Millisecond))))
		}
	}

	bot := o.start()
	defer bot.kill()
	o.check(o.finish(t.Context(), bot, o.parties))
	o.check(o.awaitDelivery(t.Context()))
	var moves, reveals int
	for _, p := range o.parties {
		for id, boards := range o.boardsIn(p.channel) {
			record := o.download(p.people[0], boards[len(boards)-1].Message)
			o.checkMoves(id, record)
			o.checkReveals(record, boards)
			moves, reveals = moves+len(o.confirmed[id]), reveals+len(boards)-1
			delete(o.confirmed, id)
		}
	}
	if moves == 0 || len(o.confirmed) > 0 {
		t.Errorf("%d confirmed moves were checked, and these have no record: %v", moves, o.confirmed)
	}
	o.check(o.audit(t.Context(), finished(o.parties)))
	o.check(o.failure(bot))
	t.Logf("%d kills: %d games, %d confirmed moves, %d reveals", *kills, finished(o.parties), moves, reveals)
}

func (o *ordeal) check(err error) {
	o.t.Helper()
	if err != nil {
		o.t.Fatal(err)
	}
}

// start starts the bot on the evening's database. The players come once it has first been up.
func (o *ordeal) start() *child {
	bot, err := o.startBot(o.t.Context())
	o.check(err)
	if o.parties == nil {
		o.parties = o.invite(2 * len(shelf))
		for _, p := range o.parties {
			p.confirmed = o.note
		}
	}
	return bot
}

func (o *ordeal) note(m move) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.confirmed[m.table] = append(o.confirmed[m.table], m)
}

// The sleeps here are the random moments themselves; nothing waits on them.
func (o *ordeal) killWhileStarting(after time.Duration) {
	bot := must(spawn(o.command(o.t.Context(), o.binary)))
	time.Sleep(after)
	o.kill(bot)
}

// killInPlay kills the bot a moment after so many clicks have been answered, while the players click on.
func (o *ordeal) killInPlay(clicks int, after time.Duration) {
	bot := o.start()
	ctx, giveUp := context.WithCancel(o.t.Context())
	defer giveUp()
	enough, stopped := make(chan struct{}), make(chan error, 1)
	var made atomic.Int64
	clicked := func() {
		if made.Add(1) == int64(clicks) {
			close(enough)
		}
	}
	go func() { stopped <- drive(ctx, o.parties, func(*party) bool { return false }, clicked) }()
	select {
	case <-enough:
	case err := <-stopped:
		o.t.Fatalf("play stopped before the kill: %v\n%s", err, bot.log())
	}
	time.Sleep(after)
	o.kill(bot)
	giveUp()
	if err := <-stopped; !errors.Is(err, context.Canceled) && !errors.Is(err, standin.ErrOffline) {
		o.t.Fatalf("play stopped with: %v", err)
	}
	for _, p := range o.parties {
		p.tryAgain()
	}
}

func (o *ordeal) kill(bot *child) {
	if bot.kill(); bot.cmd.ProcessState.Exited() {
		o.t.Fatalf("the bot ended by itself:\n%s", bot.log())
	}
	o.check(o.failure(bot))
}

// told is a public message as it now stands, and all that it has ever said.
type told struct {
	*standin.Message
	table     model.TableID
	said      string
	isChapter bool
}

func (o *ordeal) watch(change standin.Change) {
	m := change.Message
	if m.Audience != nil {
		return
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	i, known := slices.BinarySearchFunc(o.public, m.ID, func(t *told, id string) int { return strings.Compare(t.ID, id) })
	if !known {
		// A chapter that was over before it could be posted has no buttons, and unlike a call pings nobody.
		o.public = append(o.public, &told{isChapter: len(m.Rows)+len(m.Pings) == 0})
	}
	t := o.public[i]
	t.Message, t.table, t.said, t.isChapter = m, max(t.table, tableOf(m)), t.said+"\n"+m.Text(), t.isChapter || isBoard(m)
}

// boardsIn lists each game's boards, oldest first.
func (o *ordeal) boardsIn(channel *standin.Channel) map[model.TableID][]told {
	o.mu.Lock()
	defer o.mu.Unlock()
	boards := map[model.TableID][]told{}
	var table model.TableID
	for _, t := range o.public {
		if t.Channel != channel {
			continue
		}
		if table = cmp.Or(t.table, table); t.isChapter {
			boards[table] = append(boards[table], *t)
		}
	}
	return boards
}

// download fetches a record as a player does, and verifies it.
func (o *ordeal) download(who *standin.User, result *standin.Message) (record games.Record) {
	ctx, cancel := context.WithTimeout(o.t.Context(), stallTime)
	defer cancel()
	m := result
	for _, verb := range []string{"recap", "record"} {
		button, ok := find(m, verb)
		if !ok {
			o.t.Fatalf("there is no %s button on:\n%s", verb, m.Text())
		}
		answer, err := who.Click(ctx, standin.Click{Message: m, CustomID: button.CustomID})
		o.check(err)
		o.check(o.Wait(ctx, func() bool { m = answer.Message.Latest(); return !m.Loading }))
	}
	file := m.Attachments[0].Data
	o.check(arena.Verify(shelf, bytes.NewReader(file), func(arena.Verified) error { return nil }))
	o.check(json.Unmarshal(file, &record))
	return record
}

// checkMoves needs no care for moves that were changed, since a party never changes a confirmed one.
func (o *ordeal) checkMoves(id model.TableID, record games.Record) {
	for _, m := range o.confirmed[id] {
		if m.step >= len(record.Steps) || !slices.Equal(record.Steps[m.step][m.seat], m.picks) {
			o.t.Errorf("table %d lost seat %d's move %v at step %d: %v", id, int(m.seat), m.picks, m.step, record.Steps)
		}
	}
}

// checkReveals replays a record, and wants each of its chapters told by one message, in order.
// A board that was edited in place tells several.
func (o *ordeal) checkReveals(record games.Record, boards []told) {
	game, _ := shelf.Find(record.Game)
	match := game.Deal(games.Setup{Players: record.Players, First: record.First, Options: record.Options}, record.Seed)
	scene := func() games.Scene { return match.State.View(games.Everyone).Scene() }
	var chapters []games.Scene
	for _, moves := range record.Steps {
		before := scene()
		must(match.Play(moves))
		if scene().Chapter != before.Chapter || match.Over() {
			chapters = append(chapters, before)
		}
	}
	chapters = append(chapters, scene())

	left := chapters
	for i, board := range boards {
		if len(left) == 0 || !board.tells(left[0]) {
			o.t.Fatalf("message %d of %d does not tell chapter %d of %d:\n%s", i+1, len(boards), len(chapters)-len(left)+1, len(chapters), board.said)
		}
		for left = left[1:]; len(left) > len(boards)-i-1 && board.tells(left[0]); {
			left = left[1:]
		}
		if i < len(boards)-1 && isBoard(board.Message) {
			o.t.Errorf("an old board has live buttons:\n%s", board.Text())
		}
	}
	if len(left) > 0 {
		o.t.Errorf("%d of %d chapters were never told, from: %s", len(left), len(chapters), left[0].Story)
	}
}

// tells looks for a chapter in any of the game's wordings of it, however names are written.
func (t told) tells(chapter games.Scene) bool {
	anyName := slices.Repeat([]string{"\x00"}, seats)
	return chapter.Story == "" || slices.ContainsFunc([]games.Text{chapter.Story, chapter.Kept, chapter.Latest}, func(words games.Text) bool {
		pattern := strings.ReplaceAll(regexp.QuoteMeta(words.Fill(anyName)), "\x00", ".+")
		return words != "" && regexp.MustCompile(pattern).MatchString(t.said)
	})
}

// number runs a query whose answer is one.
func (t *town) number(ctx context.Context, query string, args ...any) (n int, err error) {
	err = t.peek(func(db *sql.DB) error { return db.QueryRowContext(ctx, query, args...).Scan(&n) })
	return n, err
}

// awaitDelivery waits until a running bot has nothing left to send.
func (t *town) awaitDelivery(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, stallTime)
	defer cancel()
	for sleep(ctx, 20*time.Millisecond) {
		busy, err := t.number(ctx, `SELECT count(busy_since) FROM tables`)
		if err != nil || busy == 0 {
			return err
		}
	}
	return fmt.Errorf("waiting for the bot's last messages: %w", ctx.Err())
}

// audit checks that the file is sound, and that so many games of four were dealt, finished and rated once.
func (t *town) audit(ctx context.Context, games int) error {
	faults := store.Check(ctx, t.database())
	for query, want := range map[string]int{
		`SELECT count(*) FROM tables WHERE state IS NOT NULL`:          games,
		`SELECT count(*) FROM tables WHERE state IS NOT NULL AND open`: 0,
		`SELECT count(fault) FROM tables`:                              0,
		`SELECT count(points) FROM results`:                            seats * games,
		`SELECT sum(games) FROM ratings`:                               seats * games,
		`SELECT count(*) FROM ratings r WHERE (games, points) IS NOT (SELECT count(*) OVER (), points FROM results
			WHERE (guild, game, user) = (r.guild, r.game, r.user) ORDER BY table_id DESC)`: 0,
	} {
		got, err := t.number(ctx, query)
		if err != nil || got != want {
			faults = errors.Join(faults, err, fmt.Errorf("%s: got %d, want %d", query, got, want))
		}
	}
	return faults
}

// validator checks requests against Discord's schema, where that is at hand.
func validator(t *testing.T) func(method, route string, body []byte) error {
	t.Helper()
	validate, err := spec.Validator()
	if err != nil && !errors.Is(err, spec.ErrAbsent) {
		t.Fatal(err)
	}
	return validate
}
