package bot

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

var crowds = flag.Int("crowds", 6, "how many tables TestAnyCrowdGetsAFairTable plays")

const aWeek = 7 * 24 * time.Hour

// crowd is people who do anything at one table, and what each is owed for what they have done.
type crowd struct {
	*game
	whim    *rand.Rand
	diary   []string
	now     *table.Board
	paused  map[*person]bool // has agreed to a pause, and not been back since it ended
	resumed time.Time
	forEnd  map[*person]bool
	gone    map[*person]bool // forgotten
	acted   time.Time        // when anyone last played or resumed
}

func TestAnyCrowdGetsAFairTable(t *testing.T) {
	t.Parallel()
	commands := []string{"prizes", "corners rounds:6", "htu columns:tu"}
	for seed := range *crowds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			n := newRig(t, func(n *rig) { n.world.entropy = rand.NewChaCha8([32]byte{byte(seed), byte(seed >> 8)}) })
			people := n.people(4)
			c := &crowd{
				game: n.lobby(commands[seed%len(commands)], people[:2]...), whim: games.Seed{}.Stream("crowd", seed),
				paused: map[*person]bool{}, forEnd: map[*person]bool{}, gone: map[*person]bool{}, acted: n.clock.Now(),
			}
			c.people = people
			defer func() {
				if t.Failed() {
					t.Log(strings.Join(c.diary, "\n"))
				}
			}()
			c.gather()
			for range 40 {
				if p := c.people[c.whim.IntN(len(c.people))]; c.now.Status.Open() && !c.gone[p] {
					c.do(p, c.oneOf("move", "move", "move", "move", "move", "move", "move", "move", "move", "move", "wait", "wait", "wait",
						"pause", "all pause", "resume", "resume", "end", "skip", "object", c.oneOf("sleep", "sleep", "leave", "forget")))
				}
			}
			c.outlastASpoiler()
			if t.Log("it ends ", c.now.Status); c.now.Status == table.Finished {
				c.compareScreens()
			}
		})
	}
}

func (c *crowd) oneOf(deeds ...string) string { return deeds[c.whim.IntN(len(deeds))] }

func (c *crowd) look() {
	c.now = must(c.n.bot.Hall.Survey(c.n.t.Context(), []model.TableID{c.id}))[0].Board
}

func (c *crowd) seat(p *person) games.Seat {
	return games.Seat(slices.IndexFunc(c.now.Players, func(at table.Player) bool { return string(at.User) == p.ID }))
}

// seated lists the people who have not left.
func (c *crowd) seated() []*person {
	return slices.DeleteFunc(slices.Clone(c.people), func(p *person) bool {
		return c.seat(p) < 0 || c.now.Players[c.seat(p)].Presence == table.Left
	})
}

// gather has all but the host come and go, and then starts the game.
func (c *crowd) gather() {
	for range 8 {
		c.people[1+c.whim.IntN(3)].forge(c.board(), fmt.Sprint(c.oneOf("join/", "join/", "join/", "leave/"), c.id))
	}
	c.start()
	c.look()
	players := &game{n: c.n, id: c.id, channel: c.channel, people: c.seated()}
	for range c.whim.IntN(4) { // or few games would be rated
		players.round()
	}
	c.look()
}

// do has a person do something, and checks that nobody else has paid for it.
func (c *crowd) do(p *person, deed string) {
	n, before, stayers := c.n, c.now, c.seated()
	if deed == "all pause" {
		for _, each := range stayers {
			c.do(each, "pause")
		}
		return
	}
	c.diary = append(c.diary, fmt.Sprintf("step %d, %s %s: %s: %s", before.Step, before.Status, before.Reason, p.Name, deed))
	c.act(p, deed)
	c.look()
	silent := deed == "wait" || deed == "sleep"
	switch {
	case c.now.Status == table.Paused && c.now.Reason == table.Asked:
		for _, each := range c.seated() {
			c.paused[each] = c.now.Players[c.seat(each)].Presence == table.Here
		}
	case before.Status == table.Paused && before.Reason == table.Asked:
		c.resumed = n.clock.Now()
		fallthrough
	case !silent && c.now.Status != table.Paused && c.seat(p) >= 0 && !c.now.Players[c.seat(p)].Resting:
		c.paused[p] = false
	}
	if before.Status == table.Paused && c.now.Status == table.Paused {
		equal(n, "the step, in a pause", c.now.Step, before.Step)
	}
	for _, each := range c.seated() {
		if c.paused[each] && n.clock.Since(c.resumed) < aWeek && before.Status == table.Running && slices.Contains(before.Thinking, c.seat(each)) && !before.Automatic {
			equal(n, "the step, while "+each.Name+" is not back", c.now.Step, before.Step)
			equal(n, each.Name+" still has a seat", c.now.Players[c.seat(each)].Presence, table.Here)
		}
	}
	if c.now.Status == table.Closed && before.Status != table.Closed {
		c.checkClosing(silent)
	}
}

func (c *crowd) act(p *person, deed string) {
	switch deed {
	case "move":
		if panel := c.panel(p); stepOf(panel) >= 0 {
			p.choose(panel, p.whim.IntN)
			c.acted = c.n.clock.Now()
		}
	case "wait":
		c.n.miss()
	case "sleep":
		c.n.wait(time.Duration(1+c.whim.IntN(48)) * time.Hour)
	case "object":
		p.forge(c.board(), fmt.Sprint("playon/", c.id))
	case "leave":
		if asked := p.run("/table leave"); len(buttons(asked, "quit")) > 0 {
			p.tap(asked, "Leave the table")
		}
	case "forget":
		p.tap(p.run("/privacy forget"), "Forget me")
		c.gone[p] = true
	default:
		c.forEnd[p] = c.forEnd[p] || deed == "end"
		p.run("/table " + deed)
	}
}

// checkClosing checks that a game which has ended with no result was not ended by one player.
func (c *crowd) checkClosing(byTheClock bool) {
	stayers := c.seated()
	switch c.now.Reason {
	case table.Asked:
		agreed := slices.DeleteFunc(slices.Clone(stayers), func(p *person) bool { return !c.forEnd[p] })
		equal(c.n, "the clock carried the vote", byTheClock, false)
		equal(c.n, "more than one agreed, or all", len(agreed) >= min(2, len(stayers)), true)
	case table.Deserted:
		equal(c.n, "people left at a deserted table", len(stayers), 0)
	default:
		equal(c.n, "it was idle for a week", c.now.Reason == table.Expired && c.n.clock.Since(c.acted) >= aWeek, true)
	}
}

// outlastASpoiler has one player do all that they can to hold the game up, the rest stay silent, and one try to play it out.
func (c *crowd) outlastASpoiler() {
	if !c.now.Status.Open() {
		return
	}
	stayers := c.seated()
	keen, spoiler := stayers[0], stayers[len(stayers)-1]
	c.do(keen, "object")
	for turns := 0; c.now.Status.Open(); turns++ {
		equal(c.n, "the game is frozen", turns > 300, false)
		switch {
		case c.now.Status == table.Paused:
			c.do(keen, "resume")
		case slices.Contains(c.now.Thinking, c.seat(keen)):
			c.do(keen, "move")
		case spoiler != keen && c.whim.IntN(3) == 0 && c.now.Players[c.seat(keen)].Presence == table.Here && !c.isOut(keen):
			c.do(spoiler, c.oneOf("pause", "end", "object"))
		case c.now.Held:
			c.do(keen, "sleep")
		default:
			c.do(keen, "wait")
		}
		if c.now.Status == table.Running && c.isOut(keen) {
			keen = c.people[slices.IndexFunc(c.people, func(p *person) bool { return slices.Contains(c.now.Thinking, c.seat(p)) })]
		}
	}
	equal(c.n, "how the game ends for someone who wants to play it", c.now.Status, table.Finished)
}

func (c *crowd) isOut(p *person) bool {
	sight := must(c.n.bot.Hall.Holding(c.n.t.Context(), c.id, model.UserID(p.ID)))
	return sight.Panel != nil && sight.Panel.View.Scene().Out
}

// compareScreens checks each person's row of the result against their history, their stats and the leaderboard.
func (c *crowd) compareScreens() {
	n := c.n
	_, result, _ := strings.Cut(read(c.board()), "🏆")
	var rated [][2]int // a place, and a rating
	for _, p := range c.people {
		row := regexp.MustCompile(`(?m)^(?:\*\*((\d)..)\*\* )?. ` + p.Name + `: .*?(?:rating (\d+) \(.*\))?$`).FindStringSubmatch(result)
		if equal(n, p.Name+" is on the result", row != nil, c.seat(p) >= 0); row == nil {
			n.says(p.run("/history"), "has not finished a game")
			continue
		}
		history, wins, place, points := row[1]+" of ", "0 wins", 9, 0
		if _, err := fmt.Sscan(row[2], &place); err != nil {
			history = "did not finish"
			n.says(c.board(), p.Name+": did not finish")
		}
		if place == 1 {
			wins = "1 win"
		}
		equal(n, p.Name+" is crowned", regexp.MustCompile(`^.*`+p.Name).MatchString(result), place == 1)
		n.says(p.run("/history"), history)
		leaderboard := p.run("/leaderboard game:" + c.now.Game.ID)
		if _, err := fmt.Sscan(row[3], &points); err != nil {
			n.says(p.run("/stats"), wins, "!rating **")
			n.says(leaderboard, "!"+p.Name)
			continue
		}
		n.says(p.run("/stats"), wins, "rating **"+row[3]+"**")
		n.says(leaderboard, p.Name+": **"+row[3]+"**")
		rated = append(rated, [2]int{place, points})
	}
	for _, a := range rated {
		for _, b := range rated {
			equal(n, "of two newcomers, the better placed has the lower rating", a[0] < b[0] && a[1] < b[1], false)
		}
	}
}
