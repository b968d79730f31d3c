package bot

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
	"facedown/games"
)

var freezeFolder = flag.String("freeze", "", "write a database with everything under way, and its buttons, to this `folder`")

// TestFreezeADatabase is the program that made testdata/format3. Every run plays the
// same games; only the outboxes' salts and serials, the messages' ids and the dailies' dealers differ.
func TestFreezeADatabase(t *testing.T) {
	if *freezeFolder == "" {
		t.Skip("give -freeze a folder")
	}
	n := newRig(t)
	f := freezer{venues: n.venues(), stopped: stopped{Taps: map[string]oldTap{}}}
	f.giveAGameUp()
	f.closeASeason()
	f.saveAVariant()
	f.beginADaily()
	f.playARoundOfANight()
	f.openTables()
	n.admin().run("/admin defaults time:120")
	n.stop()

	f.At, f.IDs, f.Buttons = n.clock.Now(), f.ids(), f.oneButtonOfEachVerb()
	equal(n, "making the folder", os.MkdirAll(*freezeFolder, 0o750), nil)
	write := func(name, text string) {
		equal(n, "writing "+name, os.WriteFile(filepath.Join(*freezeFolder, name), []byte(text), 0o600), nil)
	}
	write("database.sql", n.dump())
	write("screens.json", string(must(json.MarshalIndent(f.stopped, "", " ")))+"\n")
}

// freezer plays, and notes what a later version will need to play on.
type freezer struct {
	venues
	stopped
}

// tapOf is the first button or option with a verb on a message.
func (f *freezer) tapOf(seat games.Seat, m *standin.Message, verb string) oldTap {
	f.n.t.Helper()
	offered := buttons(m, verb)
	if len(offered) == 0 {
		f.n.t.Fatalf("there is no %s on:\n%s", verb, read(m))
	}
	return firstTap(seat, offered[0])
}

func firstTap(seat games.Seat, c standin.Component) oldTap {
	if len(c.Options) == 0 {
		return oldTap{Seat: seat, ID: c.CustomID}
	}
	return oldTap{seat, c.CustomID, []string{c.Options[0].Value}}
}

func (f *freezer) oneButtonOfEachVerb() []oldTap {
	taps := map[string]oldTap{}
	for _, m := range f.n.history(func(standin.Change) bool { return true }) {
		for _, c := range m.Components() {
			verb, _, _ := strings.Cut(c.CustomID, "/")
			if least, met := taps[verb]; verb != "" && !c.Disabled && (!met || c.CustomID < least.ID) {
				taps[verb] = firstTap(0, c)
			}
		}
	}
	return slices.SortedFunc(maps.Values(taps), func(a, b oldTap) int { return strings.Compare(a.ID, b.ID) })
}

// giveAGameUp also waits until its table is erased.
func (f *freezer) giveAGameUp() {
	f.n.game("corners", f.people[:3]...).rounds(1).end()
	f.n.wait(31 * day)
}

func (f *freezer) closeASeason() {
	n, mod := f.n, f.n.admin()
	var g *game
	for range 5 {
		n.wait(time.Minute)
		g = n.game("corners rounds:3", f.people[:3]...).finish()
	}
	g.say(f.people[0], "fun")
	f.Comment = "Three rounds are too few"
	f.people[0].comment(g, f.Comment)
	recap := f.people[1].tap(g.board(), "Recap")
	f.Taps["opinion"], f.Taps["record"], f.Record = f.tapOf(1, g.board(), "opinion"), f.tapOf(1, recap, "record"), g.download()
	mod.tap(mod.run("/admin season"), "Close the season")
	f.Taps["season"] = f.tapOf(0, newest(n.channel.Messages()), "season")
	f.Podium = strings.Fields(strings.Join(n.texts(`SELECT name || ' ' || points FROM standings JOIN names USING (user) WHERE names.place = guild ORDER BY standings.place, name`), " "))
}

func (f *freezer) saveAVariant() {
	f.Variant = "Short"
	f.n.admin().save(f.Variant, "htu columns:tu")
}

func (f *freezer) beginADaily() {
	n, ada := f.n, f.people[0]
	n.admin().run("/admin daily")
	ada.daily()
	n.nextDay()
	f.people[1].daily()
	half := ada.choose(ada.choose(ada.run("/daily"), first), last)
	f.Taps["daily"], f.Taps["daily move"] = f.tapOf(0, newest(n.dailyPosts()), "daily"), f.tapOf(0, half, "move")
}

func (f *freezer) playARoundOfANight() {
	e := f.n.night("game:tickets rounds:2", append([]*person{f.organiser}, f.people...)...)
	f.organiser.tap(e.card(), "Withdraw")
	for _, g := range e.begin() {
		g.playOut()
	}
	f.Night, f.Organised, f.Taps["begin"] = e.id, true, f.tapOf(0, e.card(), "begin")
}

func (f *freezer) openTables() {
	n, ada, ben, cleo := f.n, f.people[0], f.people[1], f.people[2]
	f.underWay("alone in the bot's DM", "Ada DM", "tickets", 1, false)
	f.underWay("in a server's channel", "channel", "corners style:paper rounds:3", 3, true)
	f.underWay("slow, in its own thread", "channel", "tickets thread:true pace:slow", 4, true)
	f.underWay("Liar's Dice", "channel", "dice dice:2", 3, true)
	f.underWay("in a group DM", "group DM", "corners rounds:4", 3, false)
	f.underWay("in a server without the bot", "guest channel", "htu columns:tu", 2, false)
	f.underWay("in a private thread, on taps alone", "private thread", "htu columns:tu turns:together", 2, true)

	g, table := f.underWay("practice", "channel", "htu columns:tu turns:together practice:true", 2, false)
	table.Taps = slices.Insert(table.Taps, 0, f.tapOf(1, g.panel(ben), "hint"))

	g, table = f.underWay("paused by agreement", "channel", "corners rounds:4", 3, true)
	g.pause()
	table.Taps = slices.Insert(table.Taps, 0, f.tapOf(2, g.board(), "resume"), f.tapOf(0, g.board(), "resume"), f.tapOf(1, g.board(), "resume"))

	g = n.gameOf(ada.tap(n.game("corners rounds:3", ada, ben, cleo).finish().board(), "Rematch"))
	f.Tables = append(f.Tables, stoppedTable{
		ID: g.id, About: "a rematch's lobby", Place: "channel", People: 3, Rated: true,
		Taps: []oldTap{f.tapOf(1, g.board(), "join"), f.tapOf(2, g.board(), "join")},
	})

	g = n.lobbyIn(f.places["unreached"], "tickets", ada, ben, cleo).start()
	n.discord.SetFaults(failingIn(g.channel, standin.Fault{Status: 503}))
	for range 2 {
		for _, p := range g.people {
			p.choose(g.dm(p), first)
		}
	}
	f.Tables = append(f.Tables, stoppedTable{
		ID: g.id, About: "with reveals unsent", Place: "unreached", People: 3, Rated: true, Unsent: 2,
		Taps: []oldTap{f.tapOf(0, g.dm(ada), "move")},
	})
}

// underWay plays a table's first step. Of those who then owe a move, all but the last make theirs.
func (f *freezer) underWay(about, place, command string, people int, rated bool) (*game, *stoppedTable) {
	lobby := f.people[0].runIn(f.places[place], "/play "+command)
	g := f.n.gameOf(lobby, f.people[:people]...)
	for _, p := range g.people[1:] {
		p.tap(lobby, "Join")
	}
	f.people[0].tap(lobby, "Start")
	if thread := f.n.discord.Channel(lobby.ID); thread != nil {
		place, g.channel, f.places["own thread"] = "own thread", thread, thread
	}
	g.playUnread(func() bool { return g.steps() > 0 })
	table := stoppedTable{ID: g.id, About: about, Place: place, People: people, Rated: rated}
	var owed *standin.Message
	for seat := range games.Seat(people) {
		panel := f.tap(g.channel, oldTap{Seat: seat, ID: fmt.Sprint("play/", g.id)})
		if stepOf(panel) < 0 {
			continue
		}
		if owed != nil {
			sealed := table.Taps[0]
			for stepOf(owed) >= 0 {
				sealed = f.tapOf(sealed.Seat, owed, "move")
				owed = f.people[sealed.Seat].forge(owed, sealed.ID, sealed.Values...)
			}
			table.Sealed = append(table.Sealed, sealed)
		}
		owed, table.Taps = panel, []oldTap{f.tapOf(seat, panel, "move")}
	}
	f.Tables = append(f.Tables, table)
	return g, &f.Tables[len(f.Tables)-1]
}
