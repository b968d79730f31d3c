package bot

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"facedown/bot/internal/playtest"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/games/arena"
	"facedown/store"
)

// report is what the command line says of a game, with the records that it writes.
func (n *rig) report(id string) (*playtest.Report, []byte) {
	n.t.Helper()
	db := must(store.OpenBeside(n.t.Context(), n.config.Settings.Store.Path))
	defer db.Close()
	var records bytes.Buffer
	return must(playtest.Make(n.t.Context(), db, must(n.bot.Game(id)), "", &records)), records.Bytes()
}

// ponder plays a game of open moves to its end at a steady pace, and returns the time that it took.
func (g *game) ponder(pace time.Duration) (took time.Duration) {
	for ; !g.over(); took += pace {
		g.n.wait(pace)
		g.move()
	}
	return took
}

func (g *game) say(p *person, opinion string) { p.pick(p.tap(g.board(), "Recap"), opinion) }

func (g *game) end() {
	for _, p := range g.people {
		p.run("/table end")
	}
	g.n.says(g.board(), "ended by its players")
}

// is fails unless a figure has a value, from so many games.
func (n *rig) is(e arena.Estimate, value float64, games int) {
	n.t.Helper()
	if math.Abs(e.Value-value) > 1e-9 || e.Games != games {
		n.t.Fatalf("%s is %v from %d games, want %v from %d", e.Name, e.Value, e.Games, value, games)
	}
}

// replayed is what a simulation's tally makes of some records, by playing them again.
func replayed(game games.Game, lines []byte) (tallies map[string]*arena.Tally) {
	tallies = map[string]*arena.Tally{}
	for line := range bytes.Lines(lines) {
		var record games.Record
		must(0, json.Unmarshal(line, &record))
		setup := must(game.Setup(record.Players, 0, record.Options))
		key := fmt.Sprint(setup.Players, setup.Options)
		if tallies[key] == nil {
			tallies[key] = arena.NewTally(game, setup)
		}
		tallies[key].Add(record)
	}
	return tallies
}

func (n *rig) matchesItsRecords(id string) (finished int) {
	n.t.Helper()
	report, records := n.report(id)
	tallies := replayed(must(n.bot.Game(id)), records)
	for _, g := range append(report.People.Setups, report.Computers.Setups...) {
		if finished += g.Finished; g.Finished > 0 {
			equal(n, "the difference from a replay", cmp.Diff(tallies[fmt.Sprint(g.Players, g.Options)].Report().Tables(), g.Play.Tables()), "")
		}
	}
	equal(n, "records", bytes.Count(records, []byte("\n")), finished)
	equal(n, "unreadable games", report.Unreadable, 0)
	return finished
}

func TestKnownGamesGiveTheKnownFigures(t *testing.T) {
	long(t)
	n := newRig(t)
	people := n.people(3)
	ada, ben := people[0], people[1]
	quick := n.game("htu columns:tu", ada, ben)
	took := quick.ponder(10 * time.Second)
	quick.say(ada, "fun")
	quick.say(ben, "too_much_luck")

	again := n.gameOf(ada.tap(quick.board(), "Rematch"), ada, ben)
	ben.tap(again.board(), "Join")
	took += again.ponder(30 * time.Second)
	again.say(ada, "fun")

	givenUp := n.gameOf(ada.tap(again.board(), "Rematch"), ada, ben)
	ben.tap(givenUp.board(), "Join")
	n.miss()
	n.wait(20 * time.Second)
	givenUp.move()
	givenUp.end()

	three := n.game("htu columns:tu", people...)
	tookThree := three.ponder(20 * time.Second)
	ada.tap(three.board(), "Rematch") // which nobody joins
	n.game("htu", ada).finish()
	ada.daily()
	n.wait(8 * 24 * time.Hour)
	n.wait(8 * 24 * time.Hour)
	equal(n, "tables that are left", n.count(`SELECT count(*) FROM tables`), 5)

	report, records := n.report("htu")
	all, two := report.People.All, report.People.Setups[0]
	equal(n, "finished, abandoned, and against computers", [3]int{all.Finished, all.Abandoned, report.Computers.All.Games()}, [3]int{3, 1, 1})
	n.is(all.Minutes, (took+tookThree).Minutes()/3, 3)
	n.is(all.Abandonment, 1.0/4, 4)
	n.is(all.Rematches, 2.0/3, 3)
	n.is(all.Opinions[0].Share, 2.0/3, 2)
	equal(n, "answers, and those of too much luck", [2]int{all.Answers, all.Opinions[3].Count}, [2]int{3, 1})
	n.is(two.Minutes, took.Minutes()/2, 2)
	opening := two.Phases[0]
	equal(n, "the first phase, and the games abandoned in it", fmt.Sprint(opening.Code, opening.Abandoned), "first card1")
	n.is(opening.Seconds, 20, 3)
	n.is(opening.Timeouts, 1.0/22, 3) // each finished game had ten moves in it
	equal(n, "sizes to compare", fmt.Sprint(len(report.People.By), report.People.By[1].Players), "2 3")
	equal(n, "games", n.matchesItsRecords("htu"), 4)
	equal(n, "records that name computers", bytes.Count(records, []byte(`"computers"`)), 1)

	var kept string
	must(0, n.database().QueryRowContext(t.Context(), `SELECT course FROM abandoned`).Scan(&kept))
	told := string(records) + string(must(json.Marshal(report))) + report.Text(true) + kept
	for _, personal := range []string{ada.ID, ada.Name, ben.ID, ben.Name, n.server.ID, n.channel.ID} {
		equal(n, "mention of "+personal, strings.Contains(told, personal), false)
	}
	t.Log("\n", report.Text(false))
}

func TestPausesAndOutagesAreNotTimePlayed(t *testing.T) {
	long(t)
	n := newRig(t)
	people := n.people(2)
	g := n.game("htu columns:tu", people...)
	n.wait(4 * time.Second)
	g.pause()
	n.wait(3 * time.Hour)
	for _, p := range people {
		p.run("/table resume")
	}
	n.wait(3 * time.Second)
	n.restart(time.Hour)
	n.wait(3 * time.Second)
	g.move()
	took := 10*time.Second + g.ponder(10*time.Second)

	n.game("htu columns:tu pace:slow", people...).ponder(time.Hour)
	report, _ := n.report("htu")
	equal(n, "games", report.People.All.Finished, 2)
	n.is(report.People.All.Minutes, took.Minutes(), 1)
	n.is(report.People.All.Phases[0].Seconds, 10, 1)
}

func TestChangingASealedMoveIsNotThinkingAgain(t *testing.T) {
	n := newRig(t)
	people := n.people(2)
	g := n.game("htu turns:together", people...)
	n.wait(4 * time.Second)
	sealed := people[0].choose(g.panel(people[0]), first)
	n.wait(4 * time.Second)
	people[0].choose(people[0].tap(sealed, "Change"), last)
	people[1].choose(g.panel(people[1]), first)
	g.end()
	report, _ := n.report("htu")
	n.is(report.People.All.Phases[0].Seconds, 6, 1)
}

func TestALobbyOrATableEndedByAnAdminIsNotAbandoned(t *testing.T) {
	n := newRig(t)
	people := n.people(2)
	n.admin().run(fmt.Sprint("/admin end table:", n.game("htu", people...).id))
	n.lobby("htu", people...)
	n.wait(time.Hour)
	equal(n, "open tables", n.count(`SELECT count(*) FROM tables WHERE open`), 0)
	equal(n, "abandoned games", n.count(`SELECT count(*) FROM abandoned`), 0)
}

func TestOnlyPlayersAreAskedAndTheirLastAnswerCounts(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	ada, ben, cleo := people[0], people[1], people[2]
	g := n.game("htu columns:tu turns:together", ada, ben)
	menu := fmt.Sprint("opinion/", g.id, "/menu")
	n.says(ada.forge(g.board(), menu, "fun"), "Only those who played")
	g.finish()
	n.says(g.board(), "How was it")
	n.says(cleo.tap(g.board(), "Recap"), "!How was it")
	n.says(cleo.forge(g.board(), menu, "fun"), "Only those who played")
	n.says(ada.forge(g.board(), menu, "splendid"), "no longer works")

	thanks := ada.pick(g.dm(ada), "too_long")
	n.says(thanks, "You said: **Too long**")
	thanks = ada.pick(ada.tap(g.board(), "Recap"), "too_mean")
	equal(n, "the answer is private", thanks.Ephemeral, true)
	ben.pick(g.dm(ben), "too_mean")
	equal(n, "opinions", n.count(`SELECT count(*) FROM opinions`), 2)
	equal(n, "the export has it", bytes.Count(ada.run("/privacy export").Attachments[0].Data, []byte(`"too_mean"`)), 1)

	ada.tap(ada.run("/privacy forget"), "Forget me")
	report, _ := n.report("htu")
	equal(n, "games, and answers", [2]int{report.People.All.Finished, report.People.All.Answers}, [2]int{1, 1})
}

func TestAnAdminSeesTheirOwnServersReport(t *testing.T) {
	long(t)
	n := newRig(t, withPictures)
	people, mod := n.people(3), n.admin()
	n.says(people[0].forge(people[0].run("/help"), "playtest/htu/0/0"), "!Playtest")
	elsewhere := n.discord.AddServer("Others")
	for _, p := range people {
		p.Join(elsewhere, standin.Member{})
	}
	channel := elsewhere.AddChannel("games")
	n.lobbyIn(channel, "htu columns:tu", people[:2]...).start().finish()
	givenUp := n.lobbyIn(channel, "htu columns:tu", people[:2]...).start()
	for _, p := range givenUp.people {
		p.runIn(channel, "/table end")
	}
	n.says(mod.run("/admin playtest game:htu"), "No game of it has ended")

	g := n.duel(people[:2]...)
	g.say(people[0], "fun")
	n.duel(people[:2]...)
	n.duel(people...)
	page := mod.run("/admin playtest")
	n.says(page, "Playtest · HTU", "2 players · Columns: TU", "Finished: **2**")
	page = mod.pick(page, "2")
	n.says(page, "Playtest · HTU", "All sizes", "Finished: **3** · Abandoned: **0**", "?”: **1**")
	equal(n, "private, with a chart", page.Ephemeral && len(page.Attachments) == 1, true)
	page = mod.tap(page, "Wins")
	n.says(page, "Among people · 2 players · Columns: TU", "fair share of wins: 50%")
	n.wait(time.Hour)
	page = mod.pick(mod.run("/admin playtest"), "1")
	n.says(page, "Among people · 3 players", "Finished: **1**")
	n.says(mod.tap(page, "Figures"), shelf[2].Figures[0].Name)
	n.says(mod.forge(page, "playtest/htu/99/99"), "Playtest · HTU")

	mod.forge(mod.run("/settings"), "settings/pictures/0")
	n.says(mod.run("/admin playtest"), "Fun · 1 of 1", "Played a rematch · 0 of 2")
}

func TestAVariantStandsBesideTheStandardGameAndIsNotPooledWithIt(t *testing.T) {
	long(t)
	n := newRig(t, withPictures)
	people, mod := n.people(2), n.admin()
	n.duel(people...)
	n.duel(people...)
	n.game("htu", people...).finish()
	report, _ := n.report("htu")
	text := report.Text(false)
	equal(n, "pooled, unasked", strings.Contains(text, "all games"), false)
	equal(n, "pooled, when asked", strings.Contains(report.Text(true), "all games"), true)
	equal(n, "an interval from two games", strings.Contains(text, "%") && regexp.MustCompile(`\d - \d`).MatchString(text), false)
	equal(n, "comparisons", strings.Count(text, "Standard: 1 game, Variant: 2 games"), 1)
	page := mod.tap(mod.run("/admin playtest"), "Beside the standard game")
	n.says(page, "Standard: 1 game, Variant: 2 games", "too early to tell")
	equal(n, "charts", len(page.Attachments), 1)
}

func TestAWalkOutCountsAmongThePeopleWhoWereDealtIn(t *testing.T) {
	n := newRig(t)
	people := n.people(2)
	g := n.game("htu columns:tu", people...)
	g.move()
	people[1].tap(people[1].run("/table leave"), "Leave the table")
	g.people = people[:1]
	g.finish()
	report, _ := n.report("htu")
	n.is(report.People.All.WalkOuts, 1, 1)
	equal(n, "finished among people, and against computers", [2]int{report.People.All.Finished, report.Computers.All.Finished}, [2]int{0, 1})
	n.says(n.admin().run("/admin playtest"), "Among people", "Someone walked out · 1 of 1")
}

func TestAGameAbandonedBeforeAnyMoveIsNotAmongPeople(t *testing.T) {
	n := newRig(t)
	n.game("htu", n.people(2)...).end()
	report, _ := n.report("htu")
	equal(n, "abandoned among people, and in the rest", [2]int{report.People.All.Abandoned, report.Computers.All.Abandoned}, [2]int{0, 1})
}

func TestAbandonedGamesAreCountedInWordsAndOneBarIsNoChart(t *testing.T) {
	n := newRig(t, withPictures)
	people, mod := n.people(3), n.admin()
	for range 2 {
		g := n.game("corners", people...)
		g.move()
		for _, p := range people {
			if !g.over() {
				p.run("/table end")
			}
		}
	}
	page := mod.tap(mod.run("/admin playtest game:corners"), "Pace")
	n.says(page, "**Abandoned:** 2 games in the phase “", "Seconds of thought a move")
	equal(n, "charts", len(page.Attachments), 0)
}

func TestTheFirstReleasesGamesCount(t *testing.T) {
	long(t)
	n := newRig(t)
	n.stop()
	n.config.Settings.Store.Path += ".format1"
	db := n.database()
	must(db.ExecContext(t.Context(), string(must(os.ReadFile("testdata/format1/database.sql")))))
	n.start()
	finished := 0
	for _, game := range shelf {
		finished += n.matchesItsRecords(game.ID)
		report, _ := n.report(game.ID)
		equal(n, "games that were timed", report.People.All.Minutes.Games+report.People.All.Abandonment.Games, 0)
	}
	equal(n, "games", finished, n.count(`SELECT count(*) FROM tables WHERE status = 'finished'`))
	equal(n, "there are some", finished > 0, true)
}

func TestAGameThatCannotBeReadIsCountedAsSuch(t *testing.T) {
	long(t)
	n := newRig(t)
	people := n.people(2)
	n.duel(people...)
	broken := n.duel(people...)
	must(n.database().ExecContext(t.Context(), `UPDATE tables SET state = '{' WHERE id = ?`, broken.id))
	report, _ := n.report("htu")
	equal(n, "read, and not", [2]int{report.People.All.Finished, report.Unreadable}, [2]int{1, 1})
}

// TestPhonePlaytest writes every page of a report, to be measured.
func TestPhonePlaytest(t *testing.T) {
	if *phoneFolder == "" {
		t.Skip("needs -phone FOLDER")
	}
	n := newRig(t, withPictures)
	people, mod := n.people(6), n.admin()
	var pages []*standin.Message
	for _, game := range shelf[:4] {
		for i := range 6 {
			g := n.game(game.ID, people[:game.Max-i/5]...)
			for moved := 1; !g.over(); moved++ {
				n.wait(time.Duration(1+(moved+i)%4) * time.Second)
				g.moveByIDs()
			}
			g.say(people[0], string(playtest.Opinions[i%4]))
		}
		g := n.game(game.ID, people[:game.Max]...)
		n.miss()
		g.end()
		for page := range 4 {
			pages = append(pages, mod.forge(mod.run("/admin playtest game:"+game.ID), fmt.Sprintf("playtest/%s/%d/0", game.ID, page)))
		}
	}
	n.game("htu columns:tu", people...).finish()
	pages = append(pages, mod.forge(mod.run("/admin playtest game:htu"), "playtest/htu/4/2"))
	writePhone(n, filepath.Join(*phoneFolder, "pages"), "playtest", pages)
}

var reportGames = flag.Int("report-games", 0, "measure a real bot, and the command, as they report on this many games (Linux)")

func TestAReportHoldsUpNoClickAndItsMemoryIsBounded(t *testing.T) {
	if *reportGames == 0 {
		t.Skip("needs -report-games N")
	}
	n := newRig(t)
	people, mod := n.people(4), n.admin()
	for range 4 {
		n.game("corners", people...).finish()
	}
	n.stop()
	n.copyGames(*reportGames)
	program := filepath.Join(t.TempDir(), "facedown")
	must(exec.CommandContext(t.Context(), "go", "build", "-o", program, "facedown").Output())
	start := func(args ...string) (*exec.Cmd, io.Reader) {
		child := exec.CommandContext(t.Context(), program, args...)
		child.Env = []string{"DISCORD_TOKEN=" + standin.Token, "FACEDOWN_API_URL=" + n.discord.URL(),
			"FACEDOWN_DATABASE=" + n.config.Settings.Store.Path, "FACEDOWN_CLICKS_PER_SECOND=0"}
		out := must(child.StdoutPipe())
		equal(n, "starting", child.Start(), nil)
		t.Cleanup(func() { _ = child.Wait() })
		return child, out
	}
	var peak int
	weigh := func(child *exec.Cmd) (alive bool) {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", child.Process.Pid))
		found := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)
		if found != nil {
			peak = must(strconv.Atoi(string(found[1]))) >> 10
		}
		return found != nil
	}
	// Changing a setting reads and writes the database, as a move does.
	clickWhile := func(what string, goesOn func(clicks int) bool) {
		var took []time.Duration
		began := time.Now()
		for pace := time.Tick(50 * time.Millisecond); goesOn(len(took)); <-pace {
			settings, sent := must(people[0].Run(n.channel, "/settings")).Message, time.Now()
			must(people[0].Click(t.Context(), standin.Click{Message: settings, CustomID: fmt.Sprint("settings/dms/", len(took)%2), Forged: true}))
			took = append(took, time.Since(sent))
		}
		slices.Sort(took)
		t.Logf("%s: %v, %d MiB; %d clicks: median %v, 99%% %v, worst %v",
			what, time.Since(began), peak, len(took), took[len(took)/2], took[len(took)*99/100], took[len(took)-1])
		equal(n, "under 100 MiB", peak < 100, true)
	}

	bot, _ := start()
	n.until("the bot is connected", n.discord.Connected)
	clickWhile("no report", func(clicks int) bool { return weigh(bot) && clicks < 200 })
	must(mod.Run(n.channel, "/admin playtest"))
	clickWhile("/admin playtest", func(int) bool {
		return weigh(bot) && !strings.Contains(newest(mod.Sees(n.channel)).Content, "Playtest")
	})
	equal(n, "all were counted", strings.Contains(strings.ReplaceAll(read(newest(mod.Sees(n.channel))), ",", ""), fmt.Sprint("**", *reportGames, "**")), true)

	command, out := start("report", "corners", "--json", "--records", os.DevNull)
	clickWhile("facedown report --records", func(int) bool { return weigh(command) })
	var report playtest.Report
	equal(n, "reading the report", json.NewDecoder(out).Decode(&report), nil)
	equal(n, "games", report.People.All.Finished, *reportGames)
}
