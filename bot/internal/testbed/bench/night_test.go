package main

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"facedown/bot/internal/testbed/standin"
)

// board is the newest in a table's thread, or nil.
func board(thread *standin.Channel) *standin.Message {
	for _, m := range slices.Backward(thread.Messages()) {
		if isBoard(m) {
			return m
		}
	}
	return nil
}

// playOpenly plays out a table whose moves are all made on its board.
func (o *ordeal) playOpenly(g *gathering, thread *standin.Channel, whim *rand.Rand) (result *standin.Message) {
	for played := -1; ; {
		var m *standin.Message
		o.check(o.await(o.t.Context(), "the next move", func() bool {
			m = board(thread)
			return m != nil && (read(m).step > played || has(m, "recap"))
		}))
		if has(m, "recap") {
			return m
		}
		choices := slices.DeleteFunc(m.Components(), func(c standin.Component) bool { return !does(c, "move") })
		_, err := g.people[pointedAt(m, g.people)].Click(o.t.Context(), standin.Click{Message: m, CustomID: choices[whim.IntN(len(choices))].CustomID})
		o.check(err)
		played = read(m).step
	}
}

// earnings works a game's points out from its record, by name.
func (o *ordeal) earnings(g *gathering, db *sql.DB, result *standin.Message) map[string]int {
	points, ranks := map[string]int{}, o.download(&party{people: [seats]*standin.User{g.people[0]}}, result).Ranks
	for seat, rank := range ranks {
		var name string
		o.check(db.QueryRowContext(o.t.Context(), `SELECT sitting ->> ? FROM tables WHERE id = ?`, fmt.Sprintf("$.seats[%d].name", seat), tableOf(result)).Scan(&name))
		points[name] = 0
		for rival, other := range ranks {
			if rival != seat && other >= rank {
				points[name] += 60 * min(2, 1+other-rank) / (len(ranks) - 1)
			}
		}
	}
	return points
}

// The bot is killed as each round is dealt, and again as its last result appears.
func TestSIGKILLSeatsNobodyTwiceAndCountsNoResultTwice(t *testing.T) {
	t.Parallel()
	ctx, whim := t.Context(), rand.New(rand.NewPCG(*killSeed, 0))
	o := &ordeal{t: t, parties: []*party{}, setup: botSetup{binary: must(builtOnce()), database: filepath.Join(t.TempDir(), "facedown.db")}}
	o.town = must(newTown(standin.Options{Validate: validator(t)}))
	defer o.Close()
	bot := o.start()
	defer func() { bot.kill() }()
	restart := func() {
		o.kill(bot)
		bot = o.start()
	}
	g := must(o.gather(ctx, "htu", 17, 1))
	db := must(peek(o.setup.database, "mode=ro"))
	defer db.Close()

	points, over := map[string]int{}, map[*standin.Channel]bool{}
	for round, people := range []int{16, 17, 17} {
		o.check(g.tap(ctx, g.people[0], "begin"))
		restart()
		var threads []*standin.Channel
		o.check(o.await(ctx, "everyone's board", func() bool {
			threads = slices.DeleteFunc(g.channel.Threads(), func(c *standin.Channel) bool { return over[c] || board(c) == nil })
			return len(threads) == (people+1)/3
		}))
		if round == 0 {
			o.check(g.tap(ctx, g.people[16], "enter"))
		}
		var results []*standin.Message
		for _, thread := range threads {
			results, over[thread] = append(results, o.playOpenly(g, thread, whim)), true
		}
		restart()

		seated := map[string]bool{}
		for _, result := range results {
			for name, earned := range o.earnings(g, db, result) {
				seated[name], people, points[name] = true, people-1, points[name]+earned
			}
		}
		if people != 0 || len(seated) != min(17, 16+round) {
			t.Fatalf("round %d seats %d people, with %d seats to spare", round+1, len(seated), -people)
		}
		o.check(o.await(ctx, "one card with the standings", func() bool {
			return len(g.cards("night")) == 1 && len(g.cards("begin"))+len(g.cards("again")) == 1
		}))
	}

	podium, most := g.cards("again")[0].Text(), 0
	for name, want := range points {
		var got int
		if o.check(db.QueryRowContext(ctx, `SELECT points FROM entrants WHERE name = ?`, name).Scan(&got)); got != want {
			t.Errorf("%s has %d points, and by the records %d", name, got, want)
		}
		most = max(most, want)
	}
	if _, gold, _ := strings.Cut(podium, "🥇 "); len(gold) < 7 || points[gold[:7]] != most {
		t.Errorf("by the records the winner has %d points:\n%s", most, podium)
	}
	var tables int
	if o.check(db.QueryRowContext(ctx, `SELECT count(*) FROM tables`).Scan(&tables)); tables != len(over) {
		t.Errorf("%d tables were dealt, and %d played", tables, len(over))
	}
	o.check(o.failure(bot))
}
