package bot

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/night"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
)

func TestATableThatNobodyComesToEndsWhenTheOthersHave(t *testing.T) {
	n := newRig(t, brief)
	e := n.night("game:corners", n.guests(8)...)
	tables := e.begin()
	empty, absent := tables[1], tables[1].people[0]
	tables[0].playOut()
	equal(n, "the round, before anyone has missed a turn", e.state().Stage, night.Playing)
	n.miss()
	n.wait(10 * time.Second)
	n.says(e.card(), "after round 1", "4 are in")
	equal(n, "their points", e.points(absent), 0)
	n.says(empty.board(), "Out of the next round", absent.Name, "!/play")
	n.says(empty.dm(absent), "**0** points", "not in for the next round", "!will be called", "!/play")
	equal(n, "results for a game in which nobody moved", n.count(fmt.Sprint(`SELECT count(*) FROM results WHERE table_id = `, empty.id)), 0)
	equal(n, "finished tables", n.count(`SELECT count(*) FROM tables WHERE status = 'finished'`), 1)
}

func TestAPausedTableIsWarnedAndThenFinishedWhenTheOthersAre(t *testing.T) {
	long(t)
	n := newRig(t, brief)
	e := n.night("game:corners", n.guests(8)...)
	tables := e.begin()
	paused := tables[1]
	paused.move()
	paused.pause()
	n.says(paused.board(), "once the other tables are done", "!Left alone")
	tables[0].playOut()
	n.says(paused.board(), "🏆", "computers finish this game")
	n.says(e.card(), "after round 1", "8 are in")
	equal(n, "wins earned there without a move", n.count(fmt.Sprint(`SELECT sum(earned) FROM results WHERE table_id = `, paused.id)), 1)
}

func TestANightsTablePromisesNoWeek(t *testing.T) {
	n := newRig(t)
	e := n.night("game:corners", n.guests(3)...)
	g := e.begin()[0]
	asker := g.people[0]
	asker.runIn(g.channel, "/table pause")
	asker.tap(g.board(), "Longer pause")
	for _, m := range []*standin.Message{g.board(), g.dm(g.people[1])} {
		n.says(m, "would like a longer pause", "once the other tables are done", "!week")
	}
	g.people[1].tap(g.board(), "No, keep it short")
	n.wait(5 * time.Minute)
	for _, p := range g.people[1:] {
		p.tap(p.runIn(g.channel, "/table leave"), "Leave the table")
	}
	n.says(asker.runIn(g.channel, "/table pause"), "no pause is needed", "!week")
}

func TestTheStayerAtANightsTableHasWonHoweverItEnds(t *testing.T) {
	t.Parallel()
	for command, button := range map[string]string{"/table end": "End the game", "/table leave": "Leave the table"} {
		t.Run(command, func(t *testing.T) {
			n := newRig(t, brief)
			e := n.night("game:htu", n.guests(2)...)
			g := e.begin()[0]
			leaver, stayer := g.people[0], g.people[1]
			question := leaver.runIn(g.channel, "/table leave")
			n.says(question, "**0 points**", "out of the next")
			leaver.tap(question, "Leave the table")
			n.says(leaver.tap(e.card(), "Standings"), "not in for the next round", "!will be called")
			n.says(g.board(), "!No hurry", "Up to 120 points")
			question = stayer.runIn(g.channel, command)
			n.says(question, "**120 points**")
			stayer.tap(question, button)
			equal(n, "their points", [2]int{e.points(stayer), e.points(leaver)}, [2]int{120, 0})
			n.says(e.card(), "1 is in")
		})
	}
}

func TestAStayerWhoHasMadeNoMoveHasWonAtTheDeadlineToo(t *testing.T) {
	n := newRig(t, brief)
	e := n.night("game:htu", n.guests(2)...)
	g := e.begin()[0]
	leaver, stayer := g.people[0], g.people[1]
	leaver.tap(leaver.runIn(g.channel, "/table leave"), "Leave the table")
	n.wait(n.clock.Until(e.state().Clock.At))
	equal(n, "the stayer's points", e.points(stayer), 120)
}

func TestAnEndedTableSaysWhereItsPlayersStand(t *testing.T) {
	n := newRig(t)
	e := n.night("game:corners", n.guests(3)...)
	g := e.begin()[0]
	g.people[0].runIn(g.channel, "/table end")
	n.says(g.board(), "No result: 60 points")
	n.says(g.dm(g.people[1]), "Do you agree", "No result: 60 points")
	for _, p := range g.people[1:] {
		p.tap(g.board(), "Agree to end")
	}
	n.says(g.board(), "60 night points", n.channel.ID, "!/play")
	n.says(g.dm(g.people[1]), "**60** points", "in for round 2", "!/play")
}

func TestAFirstDMLeadsToItsTablesThread(t *testing.T) {
	long(t)
	n := newRig(t)
	e := n.night("game:corners", n.guests(8)...)
	for _, g := range e.begin() {
		dms := n.history(func(c standin.Change) bool { return c.Message.Channel == g.people[0].DM() })
		equal(n, "the first DM's link leads to the thread", strings.Contains(dms[0].Content, "/"+g.channel.ID), true)
		equal(n, "how long the thread stays listed", g.channel.ListedFor(), time.Hour)
	}
}

func TestBeginOpensNoDMChannel(t *testing.T) {
	long(t)
	n := newRig(t, unchecked, func(n *rig) { n.config.Settings.Discord.RequestsPerSecond = 1000 })
	e := n.night("game:corners in:5", n.guests(60)...)
	opened := n.dmsOpened()
	equal(n, "DMs opened by 60 taps on Enter", opened, 15)
	n.wait(5 * time.Minute)
	equal(n, "tables", len(e.tables()), 15)
	equal(n, "DMs opened in all", n.dmsOpened(), opened)
	for _, g := range e.tables() {
		equal(n, "people whom a board calls", len(g.board().Pings), 4)
	}
}

func TestANightIsPlayedWhereItIsStartedOrRefusedWithTheCure(t *testing.T) {
	long(t)
	n := newRig(t)
	people := n.guests(2)
	voice, threadless := n.server.AddVoice("Lounge"), n.server.AddChannel("no-threads")
	for _, channel := range []*standin.Channel{n.channel.AddPrivateThread("private", people[0].User), voice} {
		n.says(people[0].runIn(channel, "/night start game:htu"), "Start it in a text channel")
	}
	voice.SetPermissions(standin.Everyday | standin.Connect)
	threadless.SetPermissions(standin.Everyday &^ standin.SendInThreads)
	news := n.server.AddAnnouncements("news")
	for _, channel := range []*standin.Channel{voice, threadless, news, n.channel.AddThread("public")} {
		n.channel = channel
		e := n.night("game:prizes rounds:1", people...)
		g := e.begin()[0]
		equal(n, "play moved to a thread from "+channel.Name(), g.channel != channel, channel == news)
		g.playOut()
		n.says(e.card(), "🏆")
	}
}

func TestATableWhoseThreadWasDeletedInTheBreakIsPlayedAllTheSame(t *testing.T) {
	long(t)
	n := newRig(t)
	e := n.night("game:prizes rounds:2", n.guests(2)...)
	g := e.begin()[0]
	g.playOut()
	g.channel.Delete()
	playAll(e.begin())
	n.says(e.card(), "🏆")
	equal(n, "games finished", n.count(`SELECT count(*) FROM tables WHERE status = 'finished'`), 2)
}

func TestLateNewsOfADeletedThreadClosesNoTableThatIsOnItsWayThere(t *testing.T) {
	n := newRig(t)
	e := n.night("game:prizes rounds:2", n.guests(2)...)
	g := e.begin()[0]
	g.playOut()
	n.discord.SetFaults(failingIn(g.channel, standin.Fault{Status: 502}))
	e.begin()
	g.channel.Delete()
	n.bot.onChannelDeleted(t.Context(), discord.ID(g.channel.ID)) // so that it has surely been heard of
	n.discord.SetFaults(nil)
	n.wait(time.Second)
	playAll(e.tables())
	equal(n, "games finished", n.count(`SELECT count(*) FROM tables WHERE status = 'finished'`), 2)
}

func TestARoundThatNobodyCouldSeeNeverCounts(t *testing.T) {
	long(t)
	n := newRig(t)
	e := n.night("game:htu in:5", n.guests(6)...)
	n.channel.SetPermissions(standin.View)
	for minutes := 0; e.state().Stage != night.Over; minutes += 5 {
		equal(n, "it is over within an hour", minutes < 60, true)
		n.wait(5 * time.Minute)
	}
	equal(n, "people ranked", len(e.state().Standings()), 0)
	n.channel.SetPermissions(standin.Everyday)
	n.wait(time.Hour)
	n.says(e.card(), "could show no board", "no podium")
}

// withoutPermissions is a round in which one move was made before the bot lost the right to post.
func (n *rig) withoutPermissions() (*party, *game) {
	e := n.night("game:htu rounds:1", n.guests(2)...)
	g := e.begin()[0]
	g.move()
	n.channel.SetPermissions(standin.View)
	return e, g
}

func TestARoundWaitsForAPermission(t *testing.T) {
	long(t)
	n := newRig(t)
	e, g := n.withoutPermissions()
	for range 20 {
		n.wait(time.Minute)
	}
	n.channel.SetPermissions(standin.Everyday)
	g.panel(g.people[0])
	equal(n, "the game", g.status(), table.Running)
	equal(n, "the round has the time that it had", n.clock.Until(e.state().Clock.At) >= 13*time.Minute, true)
	n.says(g.board(), fmt.Sprintf("<t:%d:R>", e.state().Clock.At.Unix()))
	g.playOut()
	n.says(e.card(), "🏆")
}

func TestATableThatStaysOutOfSightIsATie(t *testing.T) {
	long(t)
	n := newRig(t)
	e, g := n.withoutPermissions()
	for range 46 {
		n.wait(time.Minute)
	}
	equal(n, "the night", e.state().Stage, night.Over)
	equal(n, "the game", g.status(), table.Closed)
	equal(n, "their points", [2]int{e.points(g.people[0]), e.points(g.people[1])}, [2]int{60, 60})
}

func TestARoundWaitsOutEveryOutage(t *testing.T) {
	long(t)
	for name, outage := range map[string]func(*rig, func()){
		"the bot's": func(n *rig, _ func()) { n.restart(time.Hour) },
		"Discord's": func(n *rig, pass func()) {
			n.discord.SetFaults(func(standin.Request) standin.Fault { return standin.Fault{Status: 503} })
			pass()
			n.discord.SetFaults(nil)
		},
		"the server's": func(n *rig, pass func()) {
			n.server.SetUnavailable(true)
			n.until("the bot has heard", func() bool {
				n.clock.Advance(time.Millisecond)
				return n.bot.Time.In(n.guild()).Downtime > n.bot.Time.In("").Downtime
			})
			pass()
			n.server.SetUnavailable(false)
			n.until("the bot has heard", func() bool {
				before := n.bot.Time.In(n.guild()).Downtime
				n.clock.Advance(time.Millisecond)
				return n.bot.Time.In(n.guild()).Downtime == before
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t, brief)
			e := n.night("game:corners rounds:1", n.guests(3)...)
			g := e.begin()[0]
			outage(n, func() {
				for range 60 {
					n.wait(time.Minute)
				}
			})
			n.wait(30 * time.Second)
			n.wait(30 * time.Second)
			state := e.state()
			equal(n, "the round is still on", state.Stage == night.Playing && !state.Clock.Rushed && !state.Clock.Warned, true)
			n.says(e.card(), fmt.Sprintf("<t:%d:R>", state.Clock.At.Unix()))
			g.playOut()
			n.says(e.card(), "🏆")
		})
	}
}

func TestAGameWhoseMinutesPanicsHasItsNightAllTheSame(t *testing.T) {
	n := newRig(t, func(n *rig) {
		n.config.Games = slices.Clone(shelf)
		n.config.Games[len(shelf)-1].Minutes = func(games.Setup) int { panic("no idea") }
	})
	e := n.night("game:prizes rounds:1 in:5", n.guests(2)...)
	n.wait(5 * time.Minute)
	playAll(e.tables())
	n.says(e.card(), "🏆")
}

func TestANightsPeopleGoByNamesThatAreCurrentAndDistinct(t *testing.T) {
	long(t)
	n := newRig(t, withPictures, brief)
	var people []*person
	for _, name := range []string{"Ben", "Sam", "Sam", "[Tuesday Club] Alice", "[Tuesday Club] Bruno", "Cleo 🌸"} {
		people = append(people, n.person(name))
	}
	e := n.night("game:htu rounds:1", people...)
	distinct := []string{"Sam 2", "Alice", "Bruno"}
	n.says(e.card(), distinct...)
	n.says(e.hostPage(), distinct...)
	tables := e.begin()
	n.says(e.card(), distinct...)
	people[0].Join(n.server, standin.Member{Nick: "Robin"})
	people[0].tap(e.card(), "Tables")
	for _, g := range tables {
		g.playUnread(g.closed)
	}
	n.says(people[1].tap(e.card(), "Standings"), append(distinct, "Robin", "!Ben")...)
	equal(n, "pictures", len(e.card().Attachments), 1)
}

func TestStandingsAreInWordsWhereANameCannotBeDrawn(t *testing.T) {
	long(t)
	n := newRig(t, withPictures, brief)
	names := []string{"민준", "سارة", "张伟", "Nguyễn Thảo"}
	e := n.night("game:corners rounds:2", screen.Each(names, n.person)...)
	for range 2 {
		g := e.begin()[0]
		g.playUnread(g.closed)
		n.says(e.card(), names...)
		equal(n, "pictures", len(e.card().Attachments), 0)
	}
}

// TestPhoneNight writes what a night shows in each language: its cards and pages, and the messages of each game's tables.
func TestPhoneNight(t *testing.T) {
	if *phoneFolder == "" {
		t.Skip("needs -phone FOLDER")
	}
	t.Parallel()
	for _, language := range screen.Catalogue.Languages() {
		folder := filepath.Join(*phoneFolder, string(language))
		t.Run(string(language)+"/cards", func(t *testing.T) {
			n := newRig(t, withPictures, brief)
			writePhone(n, folder, "night-cards", photographCards(n, language))
		})
		for _, game := range shelf[:4] {
			t.Run(string(language)+"/"+game.ID, func(t *testing.T) {
				n := newRig(t, withPictures)
				writePhone(n, folder, "night-"+game.ID, photographNightTable(n, language, game))
			})
		}
	}
}

// nightByIDs is a sign-up in any language.
func (n *rig) nightByIDs(options string, language games.Language, people []*person) (e *party, card func() *standin.Message) {
	n.admin().run("/admin defaults language:" + string(language))
	people[0].run("/night start " + options)
	e = &party{n: n, people: people, id: 1}
	card = func() *standin.Message {
		return newest(slices.DeleteFunc(n.channel.Messages(), func(m *standin.Message) bool { return m.Ephemeral || len(buttons(m, "night")) == 0 }))
	}
	for _, p := range people[1:] {
		p.click(byVerb(card(), "enter"))
	}
	return e, card
}

func photographCards(n *rig, language games.Language) (shown []*standin.Message) {
	var people []*person
	for i := range 26 {
		people = append(people, n.speaker([]string{"", "Big ", "Dr ", "old_", "Sir "}[i/len(nicknames)]+nicknames[i%len(nicknames)], string(language)))
	}
	e, card := n.nightByIDs("game:corners rounds:2", language, people)
	host := people[0]
	for range 2 {
		shown = append(shown, card())
		host.click(byVerb(card(), "begin"))
		shown = append(shown, card(), host.run("/night end"))
		for _, verb := range []string{"night", "nighttables", "nighthost"} {
			shown = append(shown, host.click(byVerb(card(), verb)))
		}
		for _, g := range e.tables() {
			g.playUnread(g.closed)
		}
	}
	return append(shown, card())
}

// photographNightTable plays at the largest table that a night seats, with a vote now and then, until the round's time is up.
func photographNightTable(n *rig, language games.Language, game games.Game) []*standin.Message {
	e, card := n.nightByIDs("game:"+game.ID, language, n.nicknamed(min(game.Max, game.Best+1), language))
	e.people[0].click(byVerb(card(), "begin"))
	g := e.tables()[0]
	for moved := 1; g.status() == table.Running; moved++ {
		switch moved % 8 {
		case 2:
			g.people[0].runIn(g.channel, "/table end")
			g.people[1].forge(g.board(), fmt.Sprint("playon/", g.id))
		case 4:
			n.wait(40 * time.Second)
		default:
			g.moveByIDs()
		}
	}
	return g.shown()
}
