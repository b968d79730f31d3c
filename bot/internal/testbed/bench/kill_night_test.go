package main

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"facedown/bot/internal/testbed/standin"
)

// gathering is a game night's people, in their channel.
type gathering struct {
	*ordeal
	channel *standin.Channel
	people  []*standin.User
}

// gather has the first of so many people start a night, and all but the last enter it.
func (o *ordeal) gather(game string, people int) *gathering {
	g := &gathering{ordeal: o, channel: o.server.AddChannel("night")}
	for i := range people {
		g.people = append(g.people, o.server.AddUser(fmt.Sprintf("Guest%02d", i)))
	}
	must(g.people[0].Invoke(o.t.Context(), standin.Typed(g.channel, "/night start game:"+game)))
	for _, p := range g.people[1 : people-1] {
		g.tap(p, "enter")
	}
	return g
}

// cards lists the night's messages that have a button.
func (g *gathering) cards(verb string) []*standin.Message {
	return slices.DeleteFunc(g.channel.Messages(), func(m *standin.Message) bool { return m.Audience != nil || !has(m, verb) })
}

// await waits for something to be shown.
func (g *gathering) await(what string, shown func() bool) {
	ctx, cancel := context.WithTimeout(g.t.Context(), 2*stallTime)
	defer cancel()
	if err := g.Wait(ctx, shown); err != nil {
		g.t.Fatalf("waiting for %s: %v", what, err)
	}
}

// tap waits for a button on the night's card, and taps it.
func (g *gathering) tap(who *standin.User, verb string) {
	var cards []*standin.Message
	g.await("a card with "+verb, func() bool { cards = g.cards(verb); return len(cards) > 0 })
	button, _ := find(cards[0], verb)
	must(who.Click(g.t.Context(), standin.Click{Message: cards[0], CustomID: button.CustomID}))
}

// board is the newest in a table's thread, or nil.
func board(thread *standin.Channel) *standin.Message {
	for _, m := range slices.Backward(thread.Messages()) {
		if isBoard(m) {
			return m
		}
	}
	return nil
}

// played is a finished table.
type played struct {
	result *standin.Message
	movers map[int]*standin.User // by step
}

// playOpenly plays out a table whose moves are all made on its board.
func (g *gathering) playOpenly(thread *standin.Channel, whim *rand.Rand) played {
	movers := map[int]*standin.User{}
	for step := -1; ; {
		var m *standin.Message
		g.await("the next move", func() bool {
			m = board(thread)
			return m != nil && (read(m).step > step || has(m, "recap"))
		})
		if has(m, "recap") {
			return played{m, movers}
		}
		step = read(m).step
		movers[step] = g.people[pointedAt(m, g.people)]
		choices := movesOn(m)
		must(movers[step].Click(g.t.Context(), standin.Click{Message: m, CustomID: choices[whim.IntN(len(choices))].CustomID}))
	}
}

// earnings works a game's points out from its record, by name. A seat is known by who made its moves.
func (g *gathering) earnings(table played) map[string]int {
	points, record := map[string]int{}, g.download(g.people[0], table.result)
	for step, who := range table.movers {
		seat := int(slices.Collect(maps.Keys(record.Steps[step]))[0])
		points[who.Name] = 0
		for rival, other := range record.Ranks {
			if rank := record.Ranks[seat]; rival != seat && other >= rank {
				points[who.Name] += 60 * min(2, 1+other-rank) / (len(record.Ranks) - 1)
			}
		}
	}
	return points
}

// The bot is killed as each round is dealt, and again as its last result appears.
func TestSIGKILLSeatsNobodyTwiceAndCountsNoResultTwice(t *testing.T) {
	t.Parallel()
	ctx, whim := t.Context(), rand.New(rand.NewPCG(*killSeed, 0))
	o := newOrdeal(t)
	o.parties = []*party{}
	bot := o.start()
	defer func() { bot.kill() }()
	restart := func() {
		o.kill(bot)
		bot = o.start()
	}
	g := o.gather("htu", 17)

	points, over := map[string]int{}, map[string]bool{} // over has the ids of the results
	for round, people := range []int{16, 17, 17} {
		g.tap(g.people[0], "begin")
		restart()
		var threads []*standin.Channel
		g.await("everyone's board", func() bool {
			threads = slices.DeleteFunc(g.channel.Threads(), func(c *standin.Channel) bool { return board(c) == nil || over[board(c).ID] })
			return len(threads) == (people+1)/3
		})
		if round == 0 {
			g.tap(g.people[16], "enter")
		}
		var results []played
		for _, thread := range threads {
			table := g.playOpenly(thread, whim)
			results, over[table.result.ID] = append(results, table), true
		}
		restart()

		seated := map[string]bool{}
		for _, result := range results {
			for name, earned := range g.earnings(result) {
				seated[name], people, points[name] = true, people-1, points[name]+earned
			}
		}
		if people != 0 || len(seated) != min(17, 16+round) {
			t.Fatalf("round %d seats %d people, with %d seats to spare", round+1, len(seated), -people)
		}
		g.await("one card with the standings", func() bool {
			return len(g.cards("night")) == 1 && len(g.cards("begin"))+len(g.cards("again")) == 1
		})
	}

	podium, most := g.cards("again")[0].Text(), 0
	for name, want := range points {
		if got := must(o.number(ctx, `SELECT points FROM entrants JOIN names USING (user) WHERE name = ?`, name)); got != want {
			t.Errorf("%s has %d points, and by the records %d", name, got, want)
		}
		most = max(most, want)
	}
	if _, gold, _ := strings.Cut(podium, "🥇 "); len(gold) < 7 || points[gold[:7]] != most {
		t.Errorf("by the records the winner has %d points:\n%s", most, podium)
	}
	if tables := must(o.number(ctx, `SELECT count(*) FROM tables`)); tables != len(over) {
		t.Errorf("%d tables were dealt, and %d played", tables, len(over))
	}
	o.check(o.failure(bot))
}
