package bot

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/store/model"
)

var crawlAll = flag.Bool("crawl", false, "have TestNoScreenIsADeadEndOrASlip take every game to every place, and not just to one")

// crawler is Ada, who taps every button of every kind of screen that she meets, once and twice.
type crawler struct {
	*game
	ada     *person
	command string
	tried   map[string]bool
	opened  string // the last message before the table in hand
	diary   []string
}

// situations bring a new lobby to where there are other screens to see.
var situations = []func(*crawler){
	func(*crawler) {},
	func(c *crawler) { c.begin() },
	func(c *crawler) {
		c.begin().runs(c.ada, "/table leave").runs(c.ada, "/table end").runs(c.ada, "/table open")
	},
	func(c *crawler) { c.begin().runs(c.friend(), "/table end") },
	func(c *crawler) { c.begin().runs(c.ada, "/table pause") },
	func(c *crawler) { c.begin().playOnUntil(c.waitsForFriend).passes(turnTime / 2) },
	func(c *crawler) { c.begin().pauses().runs(c.friend(), "/table resume") },
	func(c *crawler) { c.begin().pauses().runs(c.ada, "/table resume").passes(3 * time.Minute) },
	func(c *crawler) { c.begin().playOnUntil(func() bool { return c.untried() != nil }) },
	func(c *crawler) { c.begin().playOnUntil(func() bool { return false }) },
}

func TestNoScreenIsADeadEndOrASlip(t *testing.T) {
	long(t)
	t.Parallel()
	commands := []string{"corners rounds:3", "corners style:paper rounds:3", "tickets", "htu columns:tu", "dice dice:1"}
	places := []string{"a channel", "the bot's DM", "a group DM", "a private thread", "a server without the bot"}
	for i, command := range commands {
		for j, place := range places {
			if i != j && !*crawlAll {
				continue
			}
			t.Run(command+" in "+place, func(t *testing.T) {
				n := newRig(t, func(n *rig) { n.config.Settings.Play.ClicksPerSecond = 5 })
				n.crawler(command, place).crawl()
			})
		}
	}
}

func (n *rig) crawler(command, place string) *crawler {
	people := n.people(2)
	c := &crawler{game: &game{n: n, channel: n.channel, people: people}, ada: people[0], command: command, tried: map[string]bool{}}
	for _, p := range people {
		p.Install()
	}
	switch place {
	case "a channel":
	case "the bot's DM":
		c.channel, c.people = c.ada.DM(), people[:1]
	default:
		c.channel = places[place](n, people)
	}
	return c
}

func (c *crawler) crawl() {
	defer func() {
		if c.n.t.Failed() {
			c.n.t.Log(strings.Join(c.diary, "\n"))
		}
	}()
	for _, arrange := range situations {
		// A tap can end a situation, so it is brought about until it has nothing new.
		for found := true; found; {
			c.openTable()
			arrange(c)
			found = false
			for next := c.untried(); next != nil; next = c.untried() {
				found = true
				c.try(next)
			}
			c.clearUp()
		}
	}
	c.n.t.Logf("%d kinds of tap", len(c.tried))
}

func (c *crawler) friend() *person { return c.people[len(c.people)-1] }

func (c *crawler) look() *table.Board {
	return must(c.n.bot.Hall.Snapshots(c.n.t.Context(), []model.TableID{c.id}))[0].Board
}

func (c *crawler) seat(b *table.Board, p *standin.User) games.Seat {
	return games.Seat(slices.IndexFunc(b.Players, func(at table.Player) bool { return string(at.User) == p.ID }))
}

func (c *crawler) waitsForFriend() bool {
	b := c.look()
	return slices.Equal(b.Late, []games.Seat{c.seat(b, c.friend().User)})
}

// passes lets time pass. A second is enough for the next tap to be meant.
func (c *crawler) passes(d time.Duration) *crawler {
	c.n.wait(d)
	return c
}

func (c *crawler) runs(p *person, line string) *crawler {
	c.diary = append(c.diary, p.Name+" types "+line)
	p.runIn(c.channel, line)
	return c.passes(time.Second)
}

func (c *crawler) taps(p *person, m *standin.Message, id string) *standin.Message {
	defer c.passes(time.Second)
	return p.forge(m, fmt.Sprintf(id, c.id))
}

func (c *crawler) openTable() {
	lobby := c.ada.runIn(c.channel, "/play "+c.command)
	c.id, c.opened, c.diary = tableOf(lobby), lobby.ID, nil
	for _, p := range c.people[1:] {
		c.taps(p, lobby, "join/%d")
	}
}

// shared is the board or, in the bot's DM, the table's one message.
func (c *crawler) shared() *standin.Message {
	return newest(slices.DeleteFunc(c.ada.Sees(c.channel), func(m *standin.Message) bool { return m.Ephemeral || !c.owns(m) }))
}

func (c *crawler) begin() *crawler {
	c.taps(c.ada, c.shared(), "start/%d")
	return c
}

func (c *crawler) pauses() *crawler {
	for _, p := range c.people {
		c.taps(p, c.shared(), "vote/%d/pause/0")
	}
	return c
}

// playOnUntil has whoever is awaited make one step of a move after another, until done or the game is over.
func (c *crawler) playOnUntil(done func() bool) *crawler {
	for b := c.look(); b.Status == table.Running && !done(); b = c.look() {
		p := c.people[b.Late[0]]
		panel := c.taps(p, c.shared(), "play/%d")
		for step := stepOf(panel); stepOf(panel) == step && !done(); c.passes(time.Second) {
			clicks := moves(panel)
			panel = p.click(clicks[p.whim.IntN(len(clicks))])
		}
		c.checkTruth()
	}
	return c
}

// clearUp closes whatever is open, and undoes Stop DMs.
func (c *crawler) clearUp() {
	ctx := c.n.t.Context()
	open := must(c.n.bot.Store.OpenInChannel(ctx, model.ChannelID(c.channel.ID)))
	must(0, c.n.bot.Hall.ActOnEach(ctx, open, func(t *table.Table) error { return t.Close(table.ByAdmin) }))
	c.ada.forge(c.ada.runIn(c.channel, "/help"), "settings/dms/1")
	c.passes(time.Second)
	for _, m := range c.screens(c.ada) {
		if m.Ephemeral {
			c.ada.Dismiss(m)
		}
	}
}

// screens lists what a person has been sent since the table in hand was opened, newest first.
func (c *crawler) screens(p *person) []*standin.Message {
	all := p.Sees(c.channel)
	if c.channel != p.DM() {
		all = append(all, p.Sees(p.DM())...)
	}
	slices.Reverse(all)
	return slices.DeleteFunc(all, func(m *standin.Message) bool { return m.ID < c.opened })
}

// target is a button that Ada is to tap.
type target struct {
	on          *standin.Message
	row, column int
	twice       bool
}

func (s target) button() standin.Component { return s.on.Rows[s.row].Components[s.column] }

// kind is the same for all taps that are alike: on such a button, of a message with such buttons, in such a place.
func (s target) kind() string {
	name := func(b standin.Component) string {
		if verb := route.VerbOf(b.CustomID); verb == "move" || verb == "nothing" {
			return "move"
		}
		return b.Label + b.Placeholder
	}
	var layout []string
	for _, row := range s.on.Rows {
		for _, b := range row.Components {
			if row.Components[0].Label != "«" && !strings.Contains(b.Label, "›") && !strings.Contains(b.Label, "‹") {
				layout = append(layout, name(b))
			}
		}
	}
	return fmt.Sprint(s.on.Ephemeral, s.on.Audience == nil, slices.Compact(layout), name(s.button()), s.twice)
}

// untried finds a kind of tap that is new. Pages come before their tables, which their taps leave as they are.
func (c *crawler) untried() *target {
	for _, m := range c.screens(c.ada) {
		if id := tableOf(m); id != 0 && id != c.id {
			continue
		}
		for row, buttons := range slices.Backward(m.Rows) {
			for column, b := range buttons.Components {
				for _, twice := range []bool{false, true} {
					s := target{m, row, column, twice}
					if !b.Disabled && b.URL == "" && !c.tried[s.kind()] {
						return &s
					}
				}
			}
		}
	}
	return nil
}

func (c *crawler) press(s target) *standin.Message {
	b := s.button()
	c.diary = append(c.diary, "Ada taps "+b.CustomID+" on:\n"+read(s.on))
	click := standin.Click{Message: s.on, CustomID: b.CustomID}
	if len(b.Options) > 0 {
		click.Values = []string{b.Options[0].Value}
	}
	return c.ada.click(click)
}

func (c *crawler) try(s *target) {
	c.tried[s.kind()] = true
	answer := c.press(*s)
	if s.twice && s.button().Type == standin.Button {
		c.passes(200 * time.Millisecond)
		before := c.standing()
		for _, second := range landings(*s, answer) {
			if second.on.Latest() != nil { // an earlier landing may have replaced it
				c.press(second)
			}
			equal(c.n, "what matters, after the second tap", c.standing(), before)
		}
	}
	c.passes(time.Second)
	c.checkWayBack()
	c.checkTruth()
}

// landings lists where a second tap in the same place may land: in the
// message as it now is or in the answer, counting rows from the top or from the bottom.
func landings(first target, answer *standin.Message) (targets []target) {
	for _, m := range slices.Compact([]*standin.Message{first.on.Latest(), answer}) {
		if m == nil {
			continue
		}
		for _, row := range slices.Compact([]int{first.row, len(m.Rows) - len(first.on.Rows) + first.row}) {
			if row < 0 || row >= len(m.Rows) {
				continue
			}
			s := target{on: m, row: row, column: min(first.column, len(m.Rows[row].Components)-1)}
			if b := s.button(); b.Type == standin.Button && !b.Disabled && b.URL == "" {
				targets = append(targets, s)
			}
		}
	}
	return targets
}

// standing is all that a slip must not change.
func (c *crawler) standing() string {
	b := c.look()
	preferences := must(c.n.bot.Store.Preferences(c.n.t.Context(), model.UserID(c.ada.ID)))
	people := slices.DeleteFunc(slices.Clone(b.Players), func(p table.Player) bool { return p.Computer })
	return fmt.Sprint(b.Status, b.Step, b.Late, b.Polls, b.Terms, people, preferences, c.n.openTables())
}

// checkWayBack checks that Ada has the game in front of her, or one tap away.
func (c *crawler) checkWayBack() {
	b := c.look()
	seat := c.seat(b, c.ada.User)
	offers := func(verb string) *standin.Message {
		for _, m := range c.screens(c.ada) {
			if c.owns(m) && len(buttons(m, verb)) > 0 {
				return m
			}
		}
		return nil
	}
	var way string
	switch {
	case seat < 0 || b.Players[seat].Presence == table.Left || b.Status == table.Closed:
		return
	case b.Status == table.Lobby:
		way = "start"
	case b.Status == table.Finished:
		way = "rematch"
	case b.Status == table.Paused:
		way = "resume"
	case slices.Contains(b.Late, seat):
		way = "move"
	default:
		way = "details"
	}
	if play := offers("play"); offers(way) == nil && play != nil {
		c.taps(c.ada, play, "play/%d")
	}
	equal(c.n, "a message with a button for "+way, offers(way) != nil, true)
}

// lag is how long a message may be behind, where bringing it up to date at once would cost a request.
const lag = 20 * time.Second

// checkTruth checks what everyone's messages say of whose move it is.
func (c *crawler) checkTruth() {
	c.n.t.Helper()
	if c.untruth() == "" {
		return
	}
	if untruth := c.passes(lag).untruth(); untruth != "" {
		c.n.t.Fatal(untruth)
	}
}

// claims finds the parts of a message that say whose move it is.
var claims = regexp.MustCompile(`👉 \*\*.*?\*\*: |Thinking: .*|waiting for .*|.*>, your move`)

func (c *crawler) untruth() string {
	b := c.look()
	for _, reader := range c.people {
		for _, m := range c.screens(reader) {
			if !c.reaches(m) || !c.owns(m) && !strings.Contains(m.Content, fmt.Sprintf("table %d.", c.id)) {
				continue
			}
			text, step := read(m), stepOf(m)
			untrue := step >= 0 && (step != b.Step || b.Status != table.Running) || strings.Contains(text, "⏸️ **") && b.Status != table.Paused
			for _, claim := range claims.FindAllString(text, -1) {
				for _, p := range c.people {
					named := strings.Contains(claim, p.Name) || strings.Contains(claim, p.ID)
					untrue = untrue || named && (b.Status != table.Running || !slices.Contains(b.Late, c.seat(b, p.User)))
				}
			}
			if untrue {
				return fmt.Sprintf("the table is %s at step %d and waits for %v, but %s reads:\n%s", b.Status, b.Step, b.Late, reader.Name, text)
			}
		}
	}
	return ""
}

// reaches reports whether the bot could still change a message: by its channel, or by a token.
func (c *crawler) reaches(m *standin.Message) bool {
	byChannel := !m.Ephemeral && (m.Channel == c.n.channel || m.Audience != nil)
	return byChannel || c.n.clock.Since(m.Posted) < 14*time.Minute
}
