package bot

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/night"
	"facedown/bot/internal/table"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/store/model"
)

const breakTime = 2 * time.Minute

var wholeNights = flag.Bool("whole-nights", false, "play the nights of seventeen with games of their full length")

// party is a game night, as its people find it.
type party struct {
	n      *rig
	id     night.ID
	people []*person
}

func (n *rig) guests(count int) (people []*person) {
	for i := range count {
		people = append(people, n.person(fmt.Sprintf("Guest%02d", i)))
	}
	return people
}

// night has the first person start one, and the others enter.
func (n *rig) night(options string, people ...*person) *party {
	n.t.Helper()
	n.says(people[0].run("/night start "+options), "Game night")
	e := &party{n: n, people: people, id: night.ID(n.count(`SELECT max(id) FROM nights`))}
	for _, p := range people[1:] {
		n.says(p.tap(e.card(), "Enter"), "You are in for round 1")
	}
	return e
}

func (e *party) cards() []*standin.Message {
	return slices.DeleteFunc(e.n.channel.Messages(), func(m *standin.Message) bool {
		return m.Audience != nil || !strings.HasPrefix(m.Content, "### Game night")
	})
}

func (e *party) card() *standin.Message { return newest(e.cards()) }

func (e *party) state() *night.Night {
	return must(night.Read(context.Background(), e.n.bot.Store.Queries, e.n.bot.Games, e.id))
}

func (e *party) begin() []*game {
	e.n.t.Helper()
	e.people[0].tap(e.card(), "Begin")
	return e.tables()
}

// tables finds the server's games in progress, without asking the night.
func (e *party) tables() (tables []*game) {
	ctx := context.Background()
	for _, snapshot := range must(e.n.bot.Hall.Snapshots(ctx, must(e.n.bot.Store.OpenInGuild(ctx, model.GuildID(e.n.server.ID))))) {
		g := &game{n: e.n, id: snapshot.Board.ID, channel: e.n.discord.Channel(string(snapshot.Situation.Venue.Here()))}
		for _, player := range snapshot.Board.Players {
			if i := slices.IndexFunc(e.people, func(p *person) bool { return p.ID == string(player.User) }); i >= 0 {
				g.people = append(g.people, e.people[i])
			}
		}
		tables = append(tables, g)
	}
	return tables
}

func (g *game) status() table.Status {
	return must(g.n.bot.Hall.Snapshots(context.Background(), []model.TableID{g.id}))[0].Board.Status
}

// playOut is finish for a table that has no Rematch.
func (g *game) playOut() { g.playUntil(func() bool { return !g.status().Open() }) }

// count adds up a night from its games' records, apart from the bot's own sums.
type count struct {
	points, wins map[*person]int
}

func (c count) add(g *game, leaver *person) {
	var record games.Record
	if g.status() == table.Finished {
		record = must(g.n.bot.Hall.Archive(context.Background(), g.id)).Record
	}
	for seat, p := range g.people {
		share := 0.0
		for other, rival := range g.people {
			switch {
			case other == seat:
				continue
			case p == leaver:
			case record.Ranks == nil || rival != leaver && record.Ranks[seat] == record.Ranks[other]:
				share += 0.5
			case rival == leaver || record.Ranks[seat] < record.Ranks[other]:
				share++
			}
		}
		c.points[p] += int(120 * share / float64(len(g.people)-1))
		if record.Ranks != nil && p != leaver && !slices.ContainsFunc(g.people, func(rival *person) bool {
			return rival != leaver && record.Ranks[slices.Index(g.people, rival)] < record.Ranks[seat]
		}) {
			c.wins[p]++
		}
	}
}

func (c count) place(p *person) int {
	merit := func(p *person) []int { return []int{c.points[p], c.wins[p]} }
	place := 1
	for other := range c.points {
		if slices.Compare(merit(other), merit(p)) > 0 {
			place++
		}
	}
	return place
}

// check holds a night's standings and podium to the count.
func (c count) check(e *party) {
	n := e.n
	n.says(e.card(), "🏆", "Another night")
	state := e.state()
	equal(n, "people ranked", len(state.Standings()), len(c.points))
	for _, s := range state.Standings() {
		p := e.people[slices.IndexFunc(e.people, func(p *person) bool { return p.ID == string(state.Entrants[s.Entrant].User) })]
		equal(n, p.Name+"'s points, wins and place", [3]int{s.Points, s.Wins, s.Place}, [3]int{c.points[p], c.wins[p], c.place(p)})
	}
	for p := range c.points {
		if place := c.place(p); place <= 3 {
			n.says(e.card(), fmt.Sprintf("%s %s: **%d**", []string{"🥇", "🥈", "🥉"}[place-1], p.Name, c.points[p]))
		}
	}
}

// brief shortens the games that can be, so that a test can play fifteen of them.
func brief(n *rig) {
	n.config.Games = slices.Clone(shelf)
	for i := range n.config.Games {
		game := &n.config.Games[i]
		game.Options = slices.Clone(game.Options)
		for j := range game.Options {
			if o := &game.Options[j]; o.Name == "rounds" && !*wholeNights {
				o.Default = func(int) int { return o.Min }
			}
		}
	}
}

func TestANightOfSeventeenAgreesWithItsRecords(t *testing.T) {
	long(t)
	for _, id := range []string{"corners", "tickets", "htu"} {
		t.Run(id, func(t *testing.T) {
			n := newRig(t, unchecked, brief)
			people, mod := n.guests(17), n.admin()
			latecomer, leaver := people[16], people[5]
			e := n.night("game:"+id, people[:16]...)
			e.people = people
			sums := count{map[*person]int{}, map[*person]int{}}

			most := 0
			for round, want := range []int{16, 17, 16} {
				tables, seated := e.begin(), map[*person]bool{}
				most = max(most, len(tables))
				for _, g := range tables {
					equal(n, "a table has its own thread", g.channel != n.channel, true)
					for _, p := range g.people {
						equal(n, p.Name+" is seated already", seated[p], false)
						equal(n, p.Name+" is called", slices.Contains(g.messages()[0].Pings, p.User), true)
						seated[p] = true
					}
				}
				equal(n, "people seated", len(seated), want)
				equal(n, "the latecomer plays", seated[latecomer], round > 0)
				equal(n, "the leaver plays", seated[leaver], round < 2)
				n.says(e.card(), fmt.Sprintf("Round %d of 3", round+1))

				var left *person
				switch round {
				case 0:
					n.says(latecomer.tap(e.card(), "Enter"), "You are in for round 2")
					mod.run(fmt.Sprint("/admin end table:", tables[1].id))
				case 1:
					left = leaver
					g := tables[slices.IndexFunc(tables, func(g *game) bool { return slices.Contains(g.people, leaver) })]
					leaver.tap(leaver.runIn(g.channel, "/table leave"), "Leave the table")
				}
				for i, g := range tables {
					if i == len(tables)-1 { // the round ends, and the bot dies before Discord has heard of it
						n.discord.SetFaults(failingIn(n.channel, standin.Fault{Status: 503}))
					}
					stayers := &game{n: n, id: g.id, channel: g.channel, people: slices.DeleteFunc(slices.Clone(g.people), func(p *person) bool { return p == left })}
					stayers.playOut()
					sums.add(g, left)
				}
				n.crash(5 * time.Second)
				equal(n, "cards", len(e.cards()), 1)
			}

			equal(n, "threads, which each round uses again", len(n.channel.Threads()), most)
			equal(n, "people counted", len(sums.points), 17)
			sums.check(e)
		})
	}
}

// failingIn fails every request about a channel, and none about its threads.
func failingIn(channel *standin.Channel, fault standin.Fault) func(standin.Request) standin.Fault {
	return func(r standin.Request) standin.Fault {
		if r.Channel != channel || r.Route.Exempt() {
			return standin.Fault{}
		}
		return fault
	}
}

func (n *rig) guild() model.GuildID { return model.GuildID(n.server.ID) }
