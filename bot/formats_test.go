package bot

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/night"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/store/model"
)

// testdata/format2 and format3 each hold a database as that format's release writes it,
// with the buttons that were on its players' screens. Every later version passes this
// test with those files unchanged. It goes by ids, so that any sentence may change.

// stopped is a screens.json: what was under way when the bot stopped.
type stopped struct {
	At      time.Time
	IDs     map[string]string
	Tables  []stoppedTable
	Night   night.ID
	Taps    map[string]oldTap // those that belong to no table in play, by what they are for
	Podium  []string          // the past season's leaders: name and points
	Record  json.RawMessage   // of the game that was surveyed
	Buttons []oldTap          // one of each verb that any message had

	// Format 2 has none of these.
	Variant   string // of HTU
	Comment   string // on Corners
	Organised bool   // the night's host does not play
}

type stoppedTable struct {
	ID     model.TableID
	About  string
	Place  string
	People int
	Rated  bool
	Unsent int      `json:",omitzero"` // reveals still in the outbox
	Sealed []oldTap `json:",omitzero"` // the taps that made the moves that were in
	Taps   []oldTap // with which play goes on
}

// oldTap is a button or a menu's option, and the seat of someone who could tap it.
type oldTap struct {
	Seat   games.Seat
	ID     string
	Values []string `json:",omitzero"`
}

func (tap oldTap) move() (route.Move, bool) { return route.Parse[route.Move](tap.ID, tap.Values) }

// venues are the people and places of those databases.
type venues struct {
	n         *rig
	people    []*person
	organiser *person
	places    map[string]*standin.Channel
}

func (n *rig) venues() venues {
	people := n.people(4)
	for _, p := range people {
		p.Install()
	}
	return venues{n, people, n.person("Olga"), map[string]*standin.Channel{
		"channel": n.channel, "Ada DM": people[0].DM(), "unreached": n.server.AddChannel("unreached"),
		"group DM": places["a group DM"](n, people), "private thread": places["a private thread"](n, people),
		"guest channel": places["a server without the bot"](n, people),
	}}
}

func (v venues) ids() map[string]string {
	ids := idsOf(v.n, append([]*person{v.organiser}, v.people...))
	ids["guest server"] = v.places["guest channel"].Server.ID
	for name, place := range v.places {
		ids[name] = place.ID
	}
	return ids
}

// anyMessage gets one to stand in for an old one. In the bot's DM only a table's own will do, so the person has just one table.
func (p *person) anyMessage(place *standin.Channel) *standin.Message {
	if place == p.DM() {
		return p.runIn(place, "/table show")
	}
	return p.runIn(place, "/help")
}

// tap taps a button whose message the stand-in no longer has.
func (v venues) tap(place *standin.Channel, tap oldTap) *standin.Message {
	v.n.t.Helper()
	p := v.people[tap.Seat]
	return p.forge(p.anyMessage(place), tap.ID, tap.Values...)
}

// playUnread plays until done, reading nothing.
func (g *game) playUnread(done func() bool) {
	g.n.t.Helper()
	panels := map[*person]*standin.Message{}
	for _, p := range g.people {
		panels[p] = p.anyMessage(g.channel)
	}
	for turn, idle := 0, 0; !done(); turn++ {
		p := g.people[turn%len(g.people)]
		if panel := p.forge(panels[p], fmt.Sprint("play/", g.id)); stepOf(panel) >= 0 {
			panels[p], idle = p.choose(panel, p.whim.IntN), 0
		} else if idle++; idle > len(g.people) {
			g.n.t.Fatalf("table %d has stalled at:\n%s", g.id, read(panel))
		}
	}
}

func (g *game) closed() bool { return !g.status().Open() }

func TestAFormat2DatabasePlaysToItsEnd(t *testing.T) {
	long(t)
	playFrozen(newRig(t), "format2")
}

func TestAFormat3DatabasePlaysToItsEnd(t *testing.T) { playFrozen(newRig(t), "format3") }

func playFrozen(n *rig, format string) {
	var was stopped
	equal(n, "reading the screens", json.Unmarshal(must(os.ReadFile(filepath.Join("testdata", format, "screens.json"))), &was), nil)
	v := n.venues()
	v.places["own thread"] = n.channel.AddThread("A table's")
	n.thaw(format, was.IDs, v.ids(), n.clock.Until(was.At))
	n.wait(10 * time.Second) // for the retries that were scheduled
	v.seasonAndSurveyStand(was)
	for _, table := range slices.Backward(was.Tables) { // the one in the bot's DM comes last
		n.t.Log(table.About)
		v.tableEnds(table)
	}
	v.nightEnds(was)
	v.dailyEnds(was)
	equal(n, "tables left open or set aside", n.count(`SELECT count(*) FROM tables WHERE open OR fault IS NOT NULL`), 0)
	if was.Variant != "" {
		n.says(v.people[0].run("/play htu variant:"+was.Variant), "TU")
		mod := n.admin()
		n.says(mod.tap(mod.run("/admin playtest game:corners"), "Comments"), was.Comment)
	}
	for _, button := range was.Buttons {
		v.tap(n.channel, button)
	}
	equal(n, "old buttons that are not understood", n.telling(screen.Reader{}.Refusal(screen.ErrMangled).Content), 0)
}

// The stored night is in a break. These put it in its other stages, as format 2 wrote those.
func TestAFormat2NightGoesOnFromEveryStage(t *testing.T) {
	long(t)
	t.Parallel()
	thaw := func(n *rig, edits ...string) (venues, *party) {
		var was stopped
		equal(n, "reading the screens", json.Unmarshal(must(os.ReadFile("testdata/format2/screens.json")), &was), nil)
		v := n.venues()
		v.places["own thread"] = n.channel.AddThread("A table's")
		n.thaw("format2", was.IDs, v.ids(), n.clock.Until(was.At.Add(time.Minute)), edits...)
		n.wait(10 * time.Second)
		return v, &party{n: n, id: was.Night, people: v.people}
	}
	t.Run("a sign-up", func(t *testing.T) {
		n := newRig(t)
		_, e := thaw(n, `UPDATE nights SET state = json_set(json_remove(state, '$.night.tables', '$.night.counted'),
			'$.night.stage', 'sign_up', '$.night.clock.deadline', '2027-02-09T01:30:00Z')`)
		n.wait(28 * time.Minute)
		equal(n, "the stage before its time", e.state().Stage, night.SignUp)
		n.wait(time.Minute)
		equal(n, "the stage at its time", e.state().Stage, night.Playing)
	})
	t.Run("a round", func(t *testing.T) {
		n := newRig(t)
		v, e := thaw(n, `UPDATE tables SET dealer = 'night/1/2/0', sitting = json_set(sitting, '$.terms.dealt', json('true')) WHERE id = 12`,
			`UPDATE nights SET state = json_set(state, '$.night.stage', 'playing', '$.night.clock.deadline', '2027-02-09T01:30:00Z',
			'$.night.tables[#]', json('[{"id":12,"seats":[0,1,2]}]'))`)
		g := &game{n: n, id: 12, channel: n.channel, people: v.people[:3]}
		g.playUnread(g.closed)
		n.says(e.card(), "🏆", "!ended")
		equal(n, "the points of Ada, Ben and Cleo", e.points(v.people[0])+e.points(v.people[1])+e.points(v.people[2]), 200+180)
	})
}

func (v venues) seasonAndSurveyStand(was stopped) {
	n := v.n
	n.says(v.tap(n.channel, was.Taps["season"]), was.Podium...)
	v.tap(n.channel, was.Taps["opinion"])
	report, _ := n.report("corners")
	equal(n, "opinions, with the one that was stored", report.People.All.Answers, 2)
	equal(n, "games given up", report.People.All.Abandoned, 1)

	record := v.tap(n.channel, was.Taps["record"]).Attachments[0].Data
	verified(n, record)
	var got, want games.Record
	equal(n, "reading the records", [2]error{json.Unmarshal(record, &got), json.Unmarshal(was.Record, &want)}, [2]error{})
	equal(n, "the record", string(must(json.Marshal(got))), string(must(json.Marshal(want))))
}

func (v venues) tableEnds(was stoppedTable) {
	n := v.n
	g := &game{n: n, id: was.ID, channel: v.places[was.Place], people: v.people[:was.People]}
	if was.Unsent > 0 {
		equal(n, "reveals that were waiting", len(g.channel.Messages()), was.Unsent)
	}
	for _, tap := range was.Taps {
		p := v.people[tap.Seat]
		move, isMove := tap.move()
		hint, isHint := route.Parse[route.Hint](tap.ID, tap.Values)
		switch {
		case isMove:
			if answer := v.tap(g.channel, tap); stepOf(answer) == move.Step {
				p.choose(answer, first)
			}
		case isHint:
			equal(n, "a hint leaves the move to make", stepOf(v.tap(g.channel, tap)), hint.Step)
		default: // it was on the board
			v.tap(g.channel, oldTap{ID: fmt.Sprint("table/show/", g.id)})
			p.forge(g.board(), tap.ID, tap.Values...)
		}
	}
	g.playUnread(g.closed)

	for _, tap := range slices.Concat(was.Sealed, was.Taps) {
		if move, isMove := tap.move(); isMove {
			played, picks := strings.Fields(strings.Trim(g.played(move.Step, tap.Seat), "[]")), []int(move.Picks)
			equal(n, "the move of "+tap.ID, fmt.Sprint(played[:len(picks)]), fmt.Sprint(picks))
		}
	}
	equal(n, "the result is shown", slices.ContainsFunc(g.channel.Messages(), func(m *standin.Message) bool {
		return !m.Ephemeral && slices.ContainsFunc(buttons(m, "rematch"), func(c standin.Component) bool { return c.CustomID == fmt.Sprint("rematch/", g.id) })
	}), true)
	verified(n, v.tap(g.channel, oldTap{ID: fmt.Sprint("record/", g.id)}).Attachments[0].Data)
	equal(n, "it is rated", n.count(fmt.Sprint(`SELECT count(points) FROM results WHERE table_id = `, g.id)) > 0, was.Rated)
}

func (v venues) nightEnds(was stopped) {
	n := v.n
	e := &party{n: n, id: was.Night, people: v.people}
	points := func() (sum int) {
		for _, s := range e.state().Standings() {
			sum += s.Points
		}
		return sum
	}
	before := points()
	equal(n, "the first round counts", before > 0, true)
	host := v.people[0]
	if was.Organised {
		host = v.organiser
	}
	host.forge(host.run("/help"), was.Taps["begin"].ID)
	for _, g := range e.tables() {
		g.playUnread(g.closed)
	}
	equal(n, "the points of two rounds", points(), 2*before)
	equal(n, "the podium is shown", slices.ContainsFunc(n.channel.Messages(), func(m *standin.Message) bool { return len(buttons(m, "again")) > 0 }), true)
}

func (v venues) dailyEnds(was stopped) {
	n, ada, ben := v.n, v.people[0], v.people[1]
	move := was.Taps["daily move"]
	owed, _ := move.move()
	equal(n, "where Ada's try stands", stepOf(v.tap(n.channel, was.Taps["daily"])), owed.Step)
	ada.playOut(v.tap(n.channel, move), first)
	equal(n, "a second try for Ben", stepOf(ben.run("/daily")), -1)
	streaks := n.texts(`SELECT max(streak) FROM dailies WHERE score IS NOT NULL GROUP BY user ORDER BY 1`)
	equal(n, "Ben's streak, and Ada's from the day before", fmt.Sprint(streaks), "[1 2]")
	n.nextDay()
	n.says(newest(n.dailyPosts()), "Ada", "Ben")
}
