package bot

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/store/model"
)

// activity is a feature that someone is in the middle of.
type activity struct {
	player *person
	rival  *person // nil if the player is alone
	// inChannel says that it is played in the server's channel, and cannot go on without that.
	inChannel bool
	// prompt finds someone who owes a move, and the message to make it on.
	prompt func() (*person, *standin.Message)
	// comeBack has its players tap, as they must once nothing else reaches them.
	comeBack func()
	// finish plays it to its end, and gives the last word on it, which names those who played.
	finish func() *standin.Message
}

// featureRows each begin an activity. All play HTU, since that is the game with a daily challenge.
var featureRows = map[string]func(n *rig, player, rival *person) activity{
	"a server's table": func(n *rig, player, rival *person) activity {
		a := activityAt(n.game("htu columns:tu", player, rival))
		a.inChannel = true
		return a
	},
	"a group DM's table": func(n *rig, player, rival *person) activity {
		player.Install()
		return activityAt(n.lobbyIn(n.discord.AddGroupDM("Friends", player.User, rival.User), "htu columns:tu", player, rival).start())
	},
	"a solo DM's table": func(n *rig, player, _ *person) activity {
		g := n.gameOf(player.tap(player.runIn(player.DM(), "/play htu columns:tu"), "Start"), player)
		return activity{
			player:   player,
			prompt:   func() (*person, *standin.Message) { return player, g.dm(player) },
			comeBack: func() { player.runIn(player.DM(), "/table show") },
			finish: func() *standin.Message {
				for stepOf(g.dm(player)) >= 0 {
					player.choose(g.dm(player), first)
				}
				n.says(g.dm(player), "[Rematch]")
				return g.dm(player)
			},
		}
	},
	"a night": func(n *rig, player, rival *person) activity {
		e := n.night("game:htu rounds:1", rival, player)
		g := e.begin()[0]
		a := activityAt(g)
		a.player, a.rival, a.inChannel = player, rival, true
		a.finish = func() *standin.Message {
			g.playOut()
			n.wait(time.Second)
			n.says(e.card(), "🏆")
			return e.card()
		}
		return a
	},
	"the daily": func(n *rig, player, _ *person) activity {
		n.admin().run("/admin daily")
		player.choose(player.run("/daily"), first)
		return activity{
			player:   player,
			prompt:   func() (*person, *standin.Message) { return player, player.run("/daily") },
			comeBack: func() {},
			finish: func() *standin.Message {
				n.says(player.daily(), "2027-01-08", "Streak: 1 day")
				n.admin().run("/admin daily")
				n.wait(n.untilMidnight())
				n.pass(11 * time.Minute) // if that was taken for a leap of the clock, until it is believed
				post := newest(n.dailyPosts())
				n.says(post, "2027-01-09")
				return post
			},
		}
	},
}

func activityAt(g *game) activity {
	a := activity{player: g.people[0]}
	if len(g.people) > 1 {
		a.rival = g.people[1]
	}
	a.prompt = func() (*person, *standin.Message) { return g.upNext(), g.board() }
	a.comeBack = func() {
		g.comeBack()
		for strings.Contains(read(g.board()), "Players are numbered") { // until the next chapter, so each looks at their own panel
			for _, p := range g.people {
				if panel := g.panel(p); stepOf(panel) >= 0 {
					p.choose(panel, first)
				}
			}
		}
	}
	a.finish = func() *standin.Message { return g.finish().board() }
	return a
}

// hazard is something that goes wrong in the middle of an activity.
type hazard struct {
	arrange []func(*rig)
	// strike makes it go wrong, and checks what must hold then. It reports whether the player can play on.
	strike func(*rig, activity) (playsOn bool)
}

var hazardColumns = map[string]hazard{
	"a restart":                      {strike: costsNoMove(func(n *rig) { n.restart(outageTime) })},
	"a crash":                        {strike: costsNoMove(func(n *rig) { n.crash(outageTime) })},
	"an outage of the gateway":       {strike: costsNoMove(gatewayOutage)},
	"an outage of REST":              {strike: costsNoMove(restOutage), arrange: []func(*rig){troubled}},
	"an outage of the server":        {strike: serverOutage},
	"a clock that leaps a day":       {strike: costsNoMove(leap(day)), arrange: []func(*rig){withWaywardClock}},
	"a clock that leaps a year":      {strike: costsNoMove(leap(365 * day)), arrange: []func(*rig){withWaywardClock}},
	"a clock that is set back a day": {strike: costsNoMove(leap(-day)), arrange: []func(*rig){withWaywardClock}},
	"a rename":                       {strike: rename},
	"a forget":                       {strike: forget},
	"a deleted channel":              {strike: deleteChannel},
	"a full disk":                    {strike: fullDisk, arrange: []func(*rig){troubled}},
	"a panicking game":               {strike: panickingGame, arrange: []func(*rig){troubled}},
}

func TestEveryFeatureComesThroughEveryHazard(t *testing.T) {
	long(t)
	t.Parallel()
	columns := refusalColumns()
	maps.Copy(columns, hazardColumns)
	for feature, begin := range featureRows {
		for name, hazard := range columns {
			t.Run(feature+" and "+name, func(t *testing.T) {
				n := newRig(t, hazard.arrange...)
				a := begin(n, n.person("Zebedee"), n.person("Ben"))
				if hazard.strike(n, a) {
					n.says(a.finish(), a.player.Name)
				}
			})
		}
	}
}

// outageTime is longer than any clock at a live table, and than a night's round.
const outageTime = 70 * time.Minute

// pass lets time go by in steps that are too short to be taken for a leap of the clock.
func (n *rig) pass(d time.Duration) {
	n.t.Helper()
	for range d / (10 * time.Second) {
		n.wait(10 * time.Second)
	}
}

// costsNoMove checks that, through some trouble, no move is made for anyone and nothing closes.
func costsNoMove(trouble func(*rig)) func(*rig, activity) bool {
	return func(n *rig, _ activity) bool {
		const stepsSoFar = `SELECT count(*) FROM steps`
		steps, open := n.count(stepsSoFar), n.openTables()
		trouble(n)
		n.wait(time.Second)
		equal(n, "steps", n.count(stepsSoFar), steps)
		equal(n, "open tables", n.openTables(), open)
		return true
	}
}

// longOutage lets outageTime go by, with a close look at the first clock that would run out.
func (n *rig) longOutage() {
	n.pass(2 * turnTime)
	for range 10 {
		n.wait(outageTime / 10)
	}
}

func gatewayOutage(n *rig) {
	n.cutGateway()
	n.wait(outageTime)
	n.discord.DropGateway()
	n.until("the bot is back", func() bool {
		n.clock.Advance(time.Second)
		return n.bot.Gateway.Connected()
	})
	n.online()
}

func restOutage(n *rig) {
	n.discord.SetFaults(func(standin.Request) standin.Fault { return standin.Fault{Status: 503} })
	n.longOutage()
	n.discord.SetFaults(nil)
	n.pass(20 * time.Second)
}

func serverOutage(n *rig, a activity) bool {
	if !a.inChannel {
		n.discord.AddServer("Another").SetUnavailable(true)
		return true
	}
	return costsNoMove(func(n *rig) {
		n.wait(turnTime/2 + time.Second)
		n.setUnavailable(true)
		n.longOutage()
		n.setUnavailable(false)
	})(n, a)
}

// setUnavailable starts or ends an outage of the server, and waits until the bot has heard of it.
func (n *rig) setUnavailable(unavailable bool) {
	n.server.SetUnavailable(unavailable)
	n.until("the bot has heard", func() bool { return n.bot.Time.Available(model.GuildID(n.server.ID)) != unavailable })
	n.settle()
}

func withWaywardClock(n *rig) {
	n.world.clock, n.world.longestGap = &wayward{Clock: n.clock}, 10*time.Second
}

// leap sets the machine's clock wrong for half a minute.
func leap(by time.Duration) func(*rig) {
	return func(n *rig) {
		machine, _ := n.world.clock.(*wayward)
		for _, off := range []time.Duration{by, 0} {
			machine.off.Store(int64(off))
			n.bot.schedule.WakeAll()
			n.settle()
			n.pass(30 * time.Second)
		}
	}
}

func rename(n *rig, a activity) bool {
	a.player.Name = "Robin"
	_, m := a.prompt()
	a.player.runIn(m.Channel, "/help")
	n.says(a.finish(), "Robin", "!Zebedee")
	if a.inChannel {
		n.says(a.rival.run("/leaderboard"), "Robin", "!Zebedee")
	}
	return false
}

func forget(n *rig, a activity) bool {
	a.player.tap(a.player.run("/privacy forget"), "Forget me")
	n.holdsNothingOf(a.player)
	if a.rival != nil {
		n.says(a.finish(), "!Zebedee")
	}
	n.nextDay()
	equal(n, "open tables", n.openTables(), 0)
	n.holdsNothingOf(a.player)
	return false
}

func deleteChannel(n *rig, a activity) bool {
	n.channel.Delete()
	n.channel = n.server.AddChannel("new")
	if !a.inChannel {
		return true
	}
	n.until("its tables have closed", func() bool { return n.openTables() == 0 })
	n.wait(time.Second)
	n.says(a.player.run("/table show"), "not at any table")
	equal(n, "nights that hold one of the server's places", n.count(`SELECT count(*) FROM nights WHERE open`), 0)
	return false
}

// fillDisk makes the database refuse every write, until the returned function is called.
func (n *rig) fillDisk() (mend func()) {
	var create, drop strings.Builder
	for _, table := range n.texts(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`) {
		for _, write := range []string{"INSERT", "UPDATE", "DELETE"} {
			fmt.Fprintf(&create, `CREATE TRIGGER full_%[1]s_%[2]s BEFORE %[2]s ON %[1]s
				BEGIN SELECT RAISE(FAIL, 'database or disk is full'); END;`, table, write)
			fmt.Fprintf(&drop, `DROP TRIGGER full_%s_%s;`, table, write)
		}
	}
	db := n.database()
	must(db.ExecContext(n.t.Context(), "BEGIN IMMEDIATE;"+create.String()+"COMMIT"))
	return func() { must(db.ExecContext(n.t.Context(), "BEGIN IMMEDIATE;"+drop.String()+"COMMIT")) }
}

func fullDisk(n *rig, a activity) bool {
	return costsNoMove(func(n *rig) {
		mover, m := a.prompt()
		mend := n.fillDisk()
		mover.click(moves(m)[0])
		n.says(mover.Last(m.Channel), "could not be saved")
		n.pass(5 * time.Minute)
		mend()
		if errors := strings.Count(n.logged(), "level=ERROR"); errors > 6 {
			n.t.Errorf("%d errors were logged in five minutes:\n%.4000s", errors, n.logged())
		}
	})(n, a)
}

// panickingGame runs a release in which HTU is broken, and then one in which it is mended.
func panickingGame(n *rig, a activity) bool {
	broken := slices.Clone(shelf)
	htu := &broken[slices.IndexFunc(broken, func(g games.Game) bool { return g.ID == "htu" })]
	load := htu.Load
	htu.Load = func(saved []byte) (games.State, error) { return brittle{must(load(saved))}, nil }
	htu.Minutes = func(games.Setup) int { panic("a bug in the estimate") }
	htu.Translate = nil
	costsNoMove(func(n *rig) {
		n.config.Games = broken
		n.restart(0)
		mover, m := a.prompt()
		mover.click(moves(m)[0])
		n.says(mover.Last(m.Channel), "nothing was done")
	})(n, a)
	n.lobbyIn(n.server.AddChannel("other"), "prizes", n.people(2)...).start().finish()
	n.config.Games = shelf
	n.restart(0)
	return true
}
