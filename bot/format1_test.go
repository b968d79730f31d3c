package bot

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"facedown/games"
	"facedown/store/model"
)

// testdata/format1 is a database as the first release writes it, with the
// buttons that were on its players' screens and the records of its finished
// games. Every later version passes this test with those files unchanged.

// frozen is testdata/format1/tables.json.
type frozen struct {
	// IDs gives the ids in the database of the server, its channel, and each person and their DMs.
	IDs     map[string]string
	Ratings []string // lines of the HTU leaderboard
	Tables  []frozenTable
}

type frozenTable struct {
	ID     model.TableID
	About  string
	People int
	Step   int
	Sealed map[games.Seat]string `json:",omitzero"` // the moves that were in
	Unsent string                `json:",omitzero"` // from a reveal that was still in the outbox
	Button *frozenButton         `json:",omitzero"`
	Record json.RawMessage       `json:",omitzero"`
}

type frozenButton struct {
	Seat   games.Seat
	ID     string
	Values []string `json:",omitzero"`
	Plays  string   `json:",omitzero"` // the move that it makes, if it is a whole one
}

func TestAFormat1DatabasePlaysToItsEnd(t *testing.T) {
	long(t)
	n := newRig(t)
	var was frozen
	if err := json.Unmarshal(must(os.ReadFile("testdata/format1/tables.json")), &was); err != nil {
		t.Fatal(err)
	}
	people := n.people(4)
	n.thaw("format1", was.IDs, idsOf(n, people), 0)
	n.wait(time.Second) // for the retries that were scheduled
	ada := people[0]
	n.says(ada.run("/leaderboard game:htu"), was.Ratings...)

	for _, table := range was.Tables {
		t.Log(table.About)
		g := &game{n: n, id: table.ID, channel: n.channel, people: people[:table.People]}
		if table.Record != nil {
			record := ada.forge(newest(n.channel.Messages()), fmt.Sprint("record/", g.id)).Attachments[0].Data
			verified(n, table.Record)
			var got, want games.Record
			if json.Unmarshal(record, &got) != nil || json.Unmarshal(table.Record, &want) != nil {
				t.Fatalf("a record cannot be read: %s", record)
			}
			if diff := cmp.Diff(string(must(json.Marshal(want))), string(must(json.Marshal(got)))); diff != "" {
				t.Errorf("the record has changed:\n%s", diff)
			}
			continue
		}
		if table.Unsent != "" {
			n.says(g.board(), table.Unsent)
		}
		ada.forge(ada.run("/help"), fmt.Sprint("table/show/", g.id))
		button := table.Button
		n.says(people[button.Seat].forge(g.board(), button.ID, button.Values...), "!nothing was", "!no longer works")
		for _, p := range g.people {
			g.panel(p)
		}
		verified(n, g.finish().download())
		for seat, move := range table.Sealed {
			equal(n, "a move that was sealed", g.played(table.Step, seat), move)
		}
		if button.Plays != "" {
			equal(n, "the old button's move", g.played(table.Step, button.Seat), button.Plays)
		}
	}
}
