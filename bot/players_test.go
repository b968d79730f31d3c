package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/store/model"
)

// person is a player with a phone. Each action returns its answer as it stands once the bot is idle.
type person struct {
	*standin.User
	n     *rig
	whim  *rand.Rand
	taps  int
	moves int
	wait  time.Duration // for all their answers
}

func (n *rig) person(name string) *person {
	return &person{User: n.server.AddUser(name), n: n, whim: games.Seed{}.Stream(name, 0)}
}

func (n *rig) people(count int) []*person {
	people := make([]*person, count)
	for i := range people {
		people[i] = n.person(append(games.Examples(), "Gus", "Hana")[i])
	}
	return people
}

func (n *rig) admin() *person {
	p := n.person("Mod")
	p.Join(n.server, standin.Member{ManageServer: true})
	return p
}

func (p *person) answer(a standin.Answer, err error) *standin.Message {
	p.n.t.Helper()
	if err != nil {
		p.n.t.Fatalf("%s: %v", p.Name, err)
	}
	p.taps++
	p.wait += a.Took
	p.n.settle()
	if a.Message == nil {
		return nil
	}
	return a.Message.Latest()
}

func (p *person) run(line string) *standin.Message {
	p.n.t.Helper()
	return p.runIn(p.n.channel, line)
}

func (p *person) runIn(channel *standin.Channel, line string) *standin.Message {
	p.n.t.Helper()
	return p.answer(p.Run(channel, line))
}

func (p *person) tap(m *standin.Message, label string) *standin.Message {
	p.n.t.Helper()
	return p.answer(p.Tap(m, label))
}

func (p *person) pick(m *standin.Message, option string) *standin.Message {
	p.n.t.Helper()
	return p.answer(p.Pick(m, option))
}

// leave gives up the person's one table in the channel.
func (p *person) leave() *standin.Message {
	p.n.t.Helper()
	return p.tap(p.run("/table leave"), "Leave the table")
}

// forge sends an id that a message does not have.
func (p *person) forge(m *standin.Message, id string, values ...string) *standin.Message {
	p.n.t.Helper()
	return p.answer(p.Click(context.Background(), standin.Click{Message: m, CustomID: id, Values: values, Forged: true}))
}

func (p *person) click(c standin.Click) *standin.Message {
	p.n.t.Helper()
	return p.answer(p.Click(context.Background(), c))
}

// together makes taps at the same moment.
func (n *rig) together(taps ...func() (standin.Answer, error)) {
	var all sync.WaitGroup
	for _, tap := range taps {
		all.Go(func() {
			if _, err := tap(); err != nil {
				n.t.Error(err)
			}
		})
	}
	all.Wait()
	n.settle()
}

func (p *person) tapping(m *standin.Message, label string) func() (standin.Answer, error) {
	return func() (standin.Answer, error) { return p.Tap(m, label) }
}

func (p *person) clicking(c standin.Click) func() (standin.Answer, error) {
	return func() (standin.Answer, error) { return p.Click(context.Background(), c) }
}

// lastAside is the newest message in the channel that only this person sees.
func (p *person) lastAside() *standin.Message {
	return newest(slices.DeleteFunc(p.Sees(p.n.channel), func(m *standin.Message) bool { return !m.Ephemeral }))
}

// moves lists every way to go on with a move from a message.
func moves(m *standin.Message) []standin.Click {
	var clicks []standin.Click
	for _, c := range buttons(m, "move") {
		if c.Type == standin.Button {
			clicks = append(clicks, standin.Click{Message: m, CustomID: c.CustomID})
		}
		for _, option := range c.Options {
			clicks = append(clicks, standin.Click{Message: m, CustomID: c.CustomID, Values: []string{option.Value}})
		}
	}
	return clicks
}

// buttons lists a message's enabled buttons and menus with a verb.
func buttons(m *standin.Message, verb string) []standin.Component {
	if m == nil {
		return nil
	}
	return slices.DeleteFunc(m.Components(), func(c standin.Component) bool {
		return c.Disabled || !strings.HasPrefix(c.CustomID, verb+"/")
	})
}

// stepOf is the step that a message's moves are for, or -1.
func stepOf(m *standin.Message) int {
	if offered := buttons(m, "move"); len(offered) > 0 {
		return must(strconv.Atoi(strings.Split(offered[0].CustomID, "/")[2]))
	}
	return -1
}

// choose makes one whole move from a message, taking at each step the choice that index picks out of n.
func (p *person) choose(m *standin.Message, index func(n int) int) *standin.Message {
	p.n.t.Helper()
	step := stepOf(m)
	if step < 0 {
		p.n.t.Fatalf("%s has no move in:\n%s", p.Name, read(m))
	}
	for stepOf(m) == step {
		clicks := moves(m)
		m = p.click(clicks[index(len(clicks))])
	}
	p.moves++
	return m
}

func first(int) int  { return 0 }
func last(n int) int { return n - 1 }

// game is a table, as its players find it.
type game struct {
	n       *rig
	id      model.TableID
	channel *standin.Channel
	people  []*person
}

// lobby has the first person open a table, and the others join it.
func (n *rig) lobby(command string, people ...*person) *game {
	n.t.Helper()
	return n.lobbyIn(n.channel, command, people...)
}

func (n *rig) lobbyIn(channel *standin.Channel, command string, people ...*person) *game {
	n.t.Helper()
	g := n.gameOf(people[0].runIn(channel, "/play "+command), people...)
	for _, p := range people[1:] {
		p.tap(g.board(), "Join")
	}
	return g
}

// gameOf finds the table that a message is about.
func (n *rig) gameOf(m *standin.Message, people ...*person) *game {
	n.t.Helper()
	if tableOf(m) == 0 {
		n.t.Fatalf("no table was opened: %s", read(m))
	}
	return &game{n: n, id: tableOf(m), channel: m.Channel, people: people}
}

// title finds the last number in a first line, wherever a language puts it. A date is no such number.
var title = regexp.MustCompile(`^-# .*[^\d\n-](\d+)(?:[^\d\n-][^\d\n]*)?\n`)

// tableOf is the table that a message's title names, or 0.
func tableOf(m *standin.Message) model.TableID {
	if found := title.FindStringSubmatch(m.Content); found != nil {
		return model.TableID(must(strconv.Atoi(found[1])))
	}
	return 0
}

// game is lobby, and then Start.
func (n *rig) game(command string, people ...*person) *game {
	n.t.Helper()
	return n.lobby(command, people...).start()
}

func (g *game) start() *game {
	g.n.t.Helper()
	lobby := g.board()
	g.people[0].tap(lobby, "Start")
	if thread := g.n.discord.Channel(lobby.ID); thread != nil {
		g.channel = thread
	}
	return g
}

func (g *game) owns(m *standin.Message) bool { return tableOf(m) == g.id }

// messages lists the table's public messages, oldest first.
func (g *game) messages() []*standin.Message {
	return slices.DeleteFunc(g.channel.Messages(), func(m *standin.Message) bool { return m.Audience != nil || !g.owns(m) })
}

func (g *game) board() *standin.Message { return newest(g.messages()) }

func (g *game) dm(p *person) *standin.Message {
	return newest(slices.DeleteFunc(p.Sees(p.DM()), func(m *standin.Message) bool { return !g.owns(m) }))
}

// lastPanel is the panel of a person's that changed last, unless that only points to the other, or nil.
func (g *game) lastPanel(p *person) *standin.Message {
	panel := newest(slices.DeleteFunc(p.Sees(g.channel), func(m *standin.Message) bool { return m.Audience == nil || !g.owns(m) }))
	if dm := g.dm(p); panel == nil || dm != nil && dm.Version > panel.Version && !strings.Contains(read(dm), "[Play here]") {
		return dm
	}
	return panel
}

// panel has a person tap Play.
func (g *game) panel(p *person) *standin.Message {
	g.n.t.Helper()
	return p.tap(g.board(), fmt.Sprint("play/", g.id))
}

func newest(messages []*standin.Message) *standin.Message {
	if len(messages) == 0 {
		return nil
	}
	return messages[len(messages)-1]
}

func (g *game) over() bool { return len(buttons(g.board(), "rematch")) > 0 }

// upNext is the person whose open move the board is asking for, or nil.
func (g *game) upNext() *person {
	board := g.board()
	for _, p := range g.people {
		if stepOf(board) >= 0 && strings.Contains(read(board), " "+p.Name+"**: ") {
			return p
		}
	}
	return nil
}

// move has one person who owes a move make it, the way that costs the fewest
// taps, and reports whether anyone did. Those who are idle are left out.
func (g *game) move(idle ...*person) bool {
	g.n.t.Helper()
	if p := g.upNext(); p != nil && !slices.Contains(idle, p) {
		p.choose(g.board(), p.whim.IntN)
		return true
	}
	for _, p := range g.people {
		if slices.Contains(idle, p) || stepOf(g.board()) >= 0 {
			continue
		}
		panel := g.lastPanel(p)
		if panel == nil {
			panel = g.panel(p)
		}
		if stepOf(panel) >= 0 {
			p.choose(panel, p.whim.IntN)
			return true
		}
	}
	return false
}

// playUntil makes moves until done.
func (g *game) playUntil(done func() bool) *game {
	g.n.t.Helper()
	for !done() {
		if !g.move() {
			g.n.t.Fatalf("the table has stalled at:\n%s", read(g.board()))
		}
	}
	return g
}

func (g *game) finish() *game {
	g.n.t.Helper()
	return g.playUntil(g.over)
}

// steps counts the steps that the table has played.
func (g *game) steps() int { return len(must(g.n.bot.Store.Steps(context.Background(), g.id))) }

// played is the move that the table's log has for a seat at a step.
func (g *game) played(step int, seat games.Seat) string {
	var moves games.Moves
	if err := json.Unmarshal(must(g.n.bot.Store.Steps(context.Background(), g.id))[step].Moves, &moves); err != nil {
		g.n.t.Fatal(err)
	}
	return fmt.Sprint(moves[seat])
}

// download is the record as a player gets it.
func (g *game) download() []byte {
	g.n.t.Helper()
	p := g.people[0]
	return p.tap(p.tap(g.board(), "Recap"), "Download record").Attachments[0].Data
}
