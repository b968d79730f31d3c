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
	whim   *rand.Rand
	diary  []string
	now    *table.Board
	paused map[*person]bool // was at their seat when a long pause began, and has done nothing since
	forEnd map[*person]bool
	gone   map[*person]bool // forgotten
	acted  time.Time        // when anyone last played or resumed
}

func TestAnyCrowdGetsAFairTable(t *testing.T) {
	long(t)
	t.Parallel()
	commands := []string{"prizes", "corners rounds:6", "htu columns:tu"}
	for seed := range *crowds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			n := newRig(t, func(n *rig) { n.world.entropy = rand.NewChaCha8([32]byte{byte(seed), byte(seed >> 8)}) })
			people := n.people(5)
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
						"pause", "all pause", "resume", "resume", "all resume", "end", "skip", "object", c.oneOf("sleep", "sleep", "leave", "forget")))
				}
			}
			if c.now.Status.Open() {
				c.outlastSpoilers()
				equal(n, "how the game ends for those who want to play it", c.now.Status, table.Finished)
			}
			if t.Log("it ends ", c.now.Status); c.now.Status == table.Finished {
				c.compareScreens()
			}
		})
	}
}

func (c *crowd) oneOf(deeds ...string) string { return deeds[c.whim.IntN(len(deeds))] }

func (c *crowd) look() {
	c.now = must(c.n.bot.Hall.Snapshots(c.n.t.Context(), []model.TableID{c.id}))[0].Board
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
		c.people[1+c.whim.IntN(4)].forge(c.board(), fmt.Sprint(c.oneOf("join/", "join/", "join/", "leave/"), c.id))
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
	if forAll, ok := map[string]string{"all pause": "longer", "all resume": "resume"}[deed]; ok {
		for _, each := range stayers {
			c.do(each, forAll)
		}
		return
	}
	c.diary = append(c.diary, fmt.Sprintf("step %d, %s %s: %s: %s", before.Step, before.Status, before.Reason, p.Name, deed))
	c.act(p, deed)
	c.look()
	silent := deed == "wait" || deed == "sleep"
	if !silent {
		c.paused[p] = false
	}
	if before.Status == table.Paused && c.now.Status == table.Paused && before.Reason != table.Break {
		equal(n, "the step, in a pause", c.now.Step, before.Step)
	}
	for _, each := range c.seated() {
		at := c.now.Players[c.seat(each)]
		switch {
		case c.now.Reason == table.Asked && before.Reason != table.Asked:
			c.paused[each] = at.Presence == table.Here && c.now.Status == table.Paused && !c.isOut(each)
		case c.paused[each] && c.now.Status == table.Running:
			equal(n, "play goes on without "+each.Name+", who is still rated", !at.Unrated, false)
			c.paused[each] = false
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
	case "look":
		c.panel(p)
	case "wait":
		c.n.miss()
	case "sleep":
		c.n.wait(time.Duration(1+c.whim.IntN(48)) * time.Hour)
	case "longer":
		p.forge(c.board(), fmt.Sprintf("vote/%d/pause/0", c.id))
	case "object":
		p.forge(c.board(), fmt.Sprint("playon/", c.id))
	case "leave":
		if asked := p.run("/table leave"); len(buttons(asked, "quit")) > 0 {
			p.tap(asked, "Leave the table")
		}
	case "end":
		c.forEnd[p] = true
		if asked := p.run("/table end"); asked.Ephemeral && strings.Contains(read(asked), "[End the game]") {
			p.tap(asked, "End the game")
		}
	case "forget":
		p.tap(p.run("/privacy forget"), "Forget me")
		c.gone[p] = true
	default:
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

// mostPatience is the longest that a majority which is there may be kept waiting.
const mostPatience = 15 * time.Minute

// outlastSpoilers has a majority try to play the game out, while the rest do all that they can to hold it up.
func (c *crowd) outlastSpoilers() {
	stayers := c.seated()
	majority := min(len(stayers), len(stayers)/2+1)
	keen, spoilers := stayers[:majority], stayers[majority:]
	for _, p := range keen {
		if c.now.Status.Open() {
			c.do(p, "object") // to whatever they agreed to before
		}
	}
	step, since := c.now.Step, c.n.clock.Now()
	for c.now.Status.Open() {
		playing := slices.DeleteFunc(c.seated(), c.isOut)
		present := slices.DeleteFunc(slices.Clone(keen), c.isOut)
		if 2*len(present) <= len(playing) { // the game has knocked the majority out
			keen, spoilers = c.seated(), nil
		}
		for _, p := range keen {
			c.pressOn(p)
		}
		for _, p := range spoilers {
			if c.now.Status.Open() && c.whim.IntN(2) == 0 {
				c.do(p, c.oneOf("pause", "pause", "longer", "end", "object", "look"))
			}
		}
		if c.now.Step != step {
			step, since = c.now.Step, c.n.clock.Now()
		} else if c.now.Status.Open() {
			c.do(keen[0], "wait")
		}
		equal(c.n, "the majority has waited too long", c.n.clock.Since(since) > mostPatience, false)
	}
}

// pressOn has someone do what the board offers to get on with the game.
func (c *crowd) pressOn(p *person) {
	seat := c.seat(p)
	switch {
	case !c.now.Status.Open():
	case c.now.Players[seat].Presence == table.Away:
		c.do(p, "look")
	case c.now.Overdue && !slices.Contains(c.now.Late, seat):
		c.do(p, "skip")
	case c.now.Status == table.Paused:
		c.do(p, "resume")
	case slices.Contains(c.now.Late, seat):
		c.do(p, "move")
	}
}

func (c *crowd) isOut(p *person) bool {
	snapshot := must(c.n.bot.Hall.LookAs(c.n.t.Context(), c.id, model.UserID(p.ID)))
	return snapshot.Panel != nil && snapshot.Panel.View.Scene().Out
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
		if place == 1 && p.moves > 0 {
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
