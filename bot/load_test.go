package bot

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"facedown/bot/internal/hall"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/store/model"
)

// unchecked spares a test of many tables the schema, which the others hold its requests to.
func unchecked(n *rig) { n.options.Validate, n.options.OnMessage = nil, nil }

// deal starts a game of Prizes with no lobby, as something above the tables would.
func (n *rig) deal(dealer string, channel *standin.Channel, terms table.Terms, people ...*person) *game {
	n.t.Helper()
	prizes, _ := n.config.Games.Find("prizes")
	d := hall.Deal{
		Plan: table.Plan{Dealer: dealer, Game: prizes, Terms: terms}, Seed: games.Seed{7},
		Venue: outbox.Venue{Guild: model.GuildID(channel.Server.ID), Channel: model.ChannelID(channel.ID)},
	}
	for _, p := range people {
		d.Players = append(d.Players, table.Player{Person: table.Person{User: model.UserID(p.ID), Name: p.Name}})
	}
	return &game{n: n, id: must(n.bot.Hall.Deal(context.Background(), d)), channel: channel, people: people}
}

// crowd deals many tables, a hundred to a server.
func (n *rig) crowd(count int, terms table.Terms, permissions standin.Permission) (tables []*game) {
	people := n.people(2)
	var channel *standin.Channel
	for i := range count {
		if i%100 == 0 {
			channel = joined(n.discord.AddServer("Crowd"), people)
			channel.SetPermissions(permissions)
		}
		tables = append(tables, n.deal(fmt.Sprint("crowd/", i), channel, terms, people...))
	}
	n.settle()
	return tables
}

var (
	liveTerms = table.Terms{TurnTime: turnTime, NoDMs: true}
	dmTerms   = table.Terms{TurnTime: turnTime}
	slowTerms = table.Terms{TurnTime: table.SlowTurnTime, Slow: true, NoDMs: true}
)

func TestTablesDealtTheSameSeedEachGetTheirBoardOnce(t *testing.T) {
	n := newRig(t)
	people := n.people(2)
	one, two := n.deal("night/1", n.channel, liveTerms, people...), n.deal("night/2", n.channel, liveTerms, people...)
	equal(n, "the table when it is dealt again", n.deal("night/1", n.channel, liveTerms, people...).id, one.id)
	n.settle()
	equal(n, "messages", [2]int{len(one.messages()), len(two.messages())}, [2]int{1, 1})
	equal(n, "Ben's calls", n.pings(people[1]), 2)
}

func TestAChannelsLimitIsCountedNotRunInto(t *testing.T) {
	n := newRig(t, unchecked, func(n *rig) { n.options.ChannelLimit, n.options.NetworkClock = 5, n.clock })
	tables := n.crowd(40, slowTerms, standin.Everyday)
	for range 8 {
		n.wait(5*time.Second + 2*time.Millisecond)
	}
	for _, g := range tables {
		n.says(g.board(), "[Play]")
	}
	equal(n, "answers of 429", n.discord.Stats().RateLimited, 0)
}

func TestManyTablesThatLoseAccessDoNotGetTheBotBanned(t *testing.T) {
	long(t)
	n := newRig(t, unchecked)
	tables := n.crowd(500, slowTerms, standin.Everyday&^standin.Send) // each on its own would try nine times
	for range 20 {
		n.wait(30 * time.Second)
	}
	if refusals := n.discord.Stats().Invalid; refusals >= 2000 {
		t.Fatalf("%d refusals in ten minutes, want under 2,000", refusals)
	}
	equal(n, "warnings, one for each channel and cause", strings.Count(n.logged(), "Discord refuses"), 5)
	g := tables[0]
	g.channel.SetPermissions(standin.Everyday)
	for range 4 {
		n.wait(5 * time.Minute)
	}
	n.says(g.board(), "[Play]")
}

func TestDailyPostsThatAreRefusedHoldUpNoLivePlay(t *testing.T) {
	long(t)
	n := newRig(t, unchecked)
	n.admin().run("/admin daily")
	must(n.database().ExecContext(t.Context(), `CREATE TEMP TABLE more AS
			WITH RECURSIVE numbers(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM numbers WHERE i < 1700) SELECT i FROM numbers;
		INSERT INTO guilds (id) SELECT i FROM more;
		INSERT INTO daily_groups (guild, channel, due) SELECT i, i AS channel, due FROM more, daily_groups`))
	n.discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.Channel == nil && r.Route == standin.CreateMessage {
			return standin.Fault{Code: standin.MissingPermissions}
		}
		return standin.Fault{}
	})
	n.wait(n.untilMidnight())
	n.wait(time.Minute)
	if refusals := n.discord.Stats().Invalid; refusals < 400 || refusals > 1000 {
		t.Fatalf("%d posts were refused, want the bot to stop soon after 400", refusals)
	}
	g := n.game("tickets secrets:channel", n.people(3)...)
	g.round()
	equal(n, "the lobby, the first board and the reveal, with no time passing", len(g.messages()), 3)
}

func TestLivePlayGoesAheadOfABacklogOfSlowTables(t *testing.T) {
	long(t)
	n := newRig(t, unchecked)
	slow := n.crowd(600, slowTerms, standin.Everyday)
	live := n.game("prizes secrets:channel", n.people(2)...)
	n.config.Settings.Discord.RequestsPerSecond = 50
	n.restart(13 * time.Hour)
	n.wait(2 * time.Second)
	if backlog := n.bot.Courier.Backlog(); backlog == 0 || backlog > 512 {
		t.Fatalf("%d slow tables are in the queue, want some, and at most 512 of the 600", backlog)
	}
	for _, p := range live.people {
		p.choose(live.panel(p), first)
	}
	equal(n, "the live table's messages, with no time passing", len(live.messages()), 3)
	for turns := 0; slow[len(slow)-1].board().Edits == 0 || n.bot.Courier.Backlog() > 0; turns++ {
		if n.wait(40 * time.Millisecond); turns > 4*len(slow) {
			t.Fatalf("%d slow tables are still without their new deadline", n.bot.Courier.Backlog())
		}
	}
}

func TestABanHoldsEverythingAndTooManyDMsHoldAllNewOnes(t *testing.T) {
	t.Parallel()
	for name, refusal := range map[string]struct {
		route standin.Route
		fault standin.Fault
	}{
		"a ban":        {standin.CreateMessage, standin.Fault{Ban: true, RetryAfter: 10 * time.Minute}},
		"too many DMs": {standin.OpenDM, standin.Fault{Code: standin.OpeningDMsTooFast}},
	} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t)
			n.fail(refusal.route, refusal.fault)
			n.game("corners", n.people(3)...)
			tried := n.discord.Stats().Routes[refusal.route]
			n.lobbyIn(n.server.AddChannel("more"), "corners", n.people(3)...).start()
			for range 8 {
				n.wait(10 * time.Second)
			}
			equal(n, "tries", n.discord.Stats().Routes[refusal.route], tried)
		})
	}
}

func TestATapOnADMThatIsBeingEditedWaitsForNothing(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	ada := g.people[0]
	old := moves(g.dm(ada))[0]
	n.restart(0)
	held, release := n.hold(func(r standin.Request) bool { return r.Route == standin.EditMessage && r.Channel == ada.DM() })
	must(g.people[1].Run(n.channel, "/table pause"))
	n.until("an edit of Ada's DM hangs", func() bool { return held.Load() == 1 })
	for _, p := range g.people {
		must(p.Run(n.channel, "/table resume"))
	}
	equal(n, "the answer", must(ada.Click(context.Background(), old)).Type, standin.DeferredUpdate)
	release()
	n.says(g.dm(ada), "Sealed")
}

func TestStoppingWaitsForNoRequest(t *testing.T) {
	n := newRig(t)
	g := n.lobby("tickets", n.people(3)...)
	held, release := n.hold(func(r standin.Request) bool { return !r.Route.Exempt() })
	must(g.people[0].Tap(g.board(), "Start"))
	n.until("a request hangs", func() bool { return held.Load() > 0 })
	n.stop()
	n.discord.SetFaults(nil)
	n.start()
	release()
	n.says(g.board(), "Round 1")
	equal(n, "the table's messages", len(g.messages()), 2)
}

func TestATapThatCouldNotBeAnsweredCountsAsAnOutage(t *testing.T) {
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.game(command+" secrets:channel", n.people(3)...)
		cleo := g.people[2]
		g.round(cleo)
		n.wait(46 * time.Second)
		var tries atomic.Int64
		n.discord.SetFaults(func(r standin.Request) standin.Fault {
			if !r.Route.Exempt() { // or all of Discord would be down, which stops every clock
				return standin.Fault{}
			}
			tries.Add(1)
			return standin.Fault{Status: 503}
		})
		ctx, giveUp := context.WithCancel(context.Background())
		defer giveUp()
		go func() {
			_, _ = cleo.Click(ctx, standin.Click{Message: g.board(), CustomID: fmt.Sprint("play/", g.id)})
		}()
		n.until("her tap has failed", func() bool { return tries.Load() > 0 && n.bot.Courier.Idle() })
		n.discord.SetFaults(nil)
		n.wait(44 * time.Second)
		equal(n, "steps", g.steps(), 0)
		n.says(g.board(), n.closing(turnTime))
		n.miss()
		equal(n, "a computer has moved once the fresh clock is out", g.steps() > 0, true)
	})
}

func TestAPostThatWasMadeBeforeALongOutageIsNotMadeTwice(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	n.fail(standin.CreateMessage, standin.Fault{LoseReply: true, Status: 502})
	g.round()
	n.discord.SetFaults(func(standin.Request) standin.Fault { return standin.Fault{Status: 503} })
	for range 20 {
		n.wait(30 * time.Second)
	}
	n.discord.SetFaults(nil)
	n.wait(30 * time.Second)
	equal(n, "the table's messages", len(g.messages()), 3)
	equal(n, "buttons on the board before", len(g.messages()[1].Rows), 0)
	n.says(g.board(), "Round 2", n.closing(turnTime))
}

func TestWhenEveryUploadFailsPlayGoesOnInWords(t *testing.T) {
	long(t)
	inEachGame(t, []string{"corners rounds:3", "tickets", "htu columns:tu"}, func(n *rig, command string) {
		n.discord.SetFaults(func(r standin.Request) standin.Fault {
			return standin.Fault{Status: min(r.Uploaded, 1) * 500}
		})
		g := n.game(command, n.people(3)...)
		n.wait(time.Second)
		n.wait(time.Second)
		n.says(g.board(), "Round 1", "!.png")
		equal(n, "warnings", strings.Count(n.logged(), "uploads are failing"), 1)
		n.discord.SetFaults(nil)
		g.finish()
		n.wait(5 * time.Minute)
		n.says(n.game(command, g.people...).board(), ".png")
	}, withPictures)
}

func TestAFullDiskWithManyTablesDueCostsNoTurn(t *testing.T) {
	long(t)
	n := newRig(t, troubled, unchecked)
	tables := n.crowd(262, liveTerms, standin.Everyday)
	g := tables[len(tables)-1]
	panel := g.panel(g.people[0])
	n.wait(time.Second)
	mend := n.failWrites()
	g.people[0].click(moves(panel)[0])
	for range 100 {
		n.wait(time.Second)
	}
	if lines := strings.Count(n.logged(), "level=ERROR"); lines > 4 {
		t.Errorf("%d errors were logged in 100 seconds", lines)
	}
	mend()
	for range 10 {
		n.wait(time.Second)
	}
	equal(n, "steps played at any table", n.count(`SELECT count(*) FROM steps`), 0)
	n.says(g.people[0].choose(panel, first), "Sealed")
}
