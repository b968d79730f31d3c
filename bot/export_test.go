package bot

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"facedown/bot/internal/core"
	"facedown/bot/internal/testbed/standin"
	"facedown/store/model"
)

// copyGames stores all the games so far, in turn, until there are so many.
func (n *rig) copyGames(total int) {
	played := n.count(`SELECT count(*) FROM tables`)
	must(n.database().ExecContext(n.t.Context(), fmt.Sprintf(`BEGIN;
		CREATE TEMP TABLE copies AS WITH RECURSIVE n(i) AS (SELECT %[1]d UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %[2]d)
		SELECT i + 1 AS copy, i %% %[1]d + 1 AS original FROM n;
		INSERT INTO tables (id, guild, channel, thread, open, game, status, sitting, outbox, state)
		SELECT copy, guild, channel, thread, open, game, status, json_set(sitting, '$.seed', lower(hex(randomblob(32)))), outbox, state
		FROM copies JOIN tables ON id = original;
		INSERT INTO steps SELECT copy, step, moves, events FROM copies JOIN steps ON table_id = original;
		INSERT INTO people SELECT copy, user, seat, seated, first, wins, freed FROM copies JOIN people ON table_id = original;
		INSERT INTO results (table_id, user, guild, game, ended, players, place)
		SELECT copy, user, guild, game, ended, players, place FROM copies JOIN results ON table_id = original;
		COMMIT`, played, total)))
}

// exported lists the tables in the files that a person has been sent in a channel.
func (p *person) exported(channel *standin.Channel) (files int, tables []model.TableID) {
	for _, m := range p.Sees(channel) {
		if len(m.Attachments) == 0 || !strings.HasSuffix(m.Attachments[0].Filename, ".gz") {
			continue
		}
		equal(p.n, "a file is private", m.Ephemeral, true)
		var part struct {
			Tables []struct{ Table model.TableID }
		}
		text := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(m.Attachments[0].Data)))))
		equal(p.n, "reading a file", json.Unmarshal(text, &part), nil)
		for _, row := range part.Tables {
			tables = append(tables, row.Table)
		}
		files++
	}
	return files, tables
}

func smallFiles(n *rig) { n.options.FileLimit = 8 << 10 }

func TestALargeExportComesInFilesThatDiscordTakes(t *testing.T) {
	long(t)
	n := newRig(t, smallFiles)
	people := n.people(2)
	ada := people[0]
	n.duel(people...)
	n.copyGames(500)
	n.says(ada.run("/privacy export"), "file 1", "more follows")
	n.says(ada.lastAside(), "the last", "/privacy forget")
	files, tables := ada.exported(n.channel)
	equal(n, "there are more files than a user install allows", files > 6, true)
	equal(n, "tables, each once", [2]int{len(tables), len(slices.Compact(tables))}, [2]int{500, 500})

	ada.Install()
	group := n.discord.AddGroupDM("Friends", ada.User, people[1].User)
	ada.runIn(group, "/privacy export")
	n.says(ada.Last(group), "takes no more files here", "server that has the bot")
}

func TestExportsAreDeferredAndMadeOneAtATime(t *testing.T) {
	n := newRig(t)
	var people []*person
	for len(people) < core.LongestQueue {
		people = append(people, n.person("Guest"))
	}
	begun, done := make(chan struct{}), make(chan struct{})
	go func() {
		_ = n.bot.exports.Do("another", func() {}, func() error {
			close(begun)
			<-done
			return nil
		})
	}()
	<-begun
	var answers []*standin.Message
	for _, p := range people[1:] {
		answers = append(answers, must(p.Run(n.channel, "/privacy export")).Message)
		equal(n, "files before its turn", len(newest(answers).Attachments), 0)
	}
	n.says(must(people[1].Run(n.channel, "/privacy export")).Message, "already being made")
	n.says(must(people[0].Run(n.channel, "/privacy export")).Message, "Try again in a few minutes")
	close(done)
	n.settle()
	for i, answer := range answers {
		equal(n, "it is their own", strings.Contains(string(answer.Latest().Attachments[0].Data), people[i+1].ID), true)
	}
	n.says(people[0].run("/privacy export"), "facedown-export.json")
}

func TestAnExportThatCannotBeUploadedSaysSo(t *testing.T) {
	n := newRig(t)
	n.discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.Uploaded > 0 {
			return standin.Fault{Status: 500}
		}
		return standin.Fault{}
	})
	n.says(n.person("Ada").run("/privacy export"), "could not be sent")
}

func TestAnExportNamesATableThatIsSetAside(t *testing.T) {
	n := newRig(t)
	people := n.people(2)
	n.setAside(n.duel(people...))
	export := string(people[0].run("/privacy export").Attachments[0].Data)
	for _, want := range []string{`{"table":1,"status":"unreadable"}`, `"name":"Ada","ended"`} {
		equal(n, want+" is in "+export, strings.Contains(export, want), true)
	}
}

var exportGames = flag.Int("export-games", 0, "measure the memory of a real bot that exports this many games (Linux)")

func TestAnExportsMemoryIsBounded(t *testing.T) {
	long(t)
	if *exportGames == 0 {
		t.Skip("needs -export-games N")
	}
	n := newRig(t)
	people := n.people(4)
	for range 8 { // enough that gzip never has the same game in its window twice
		n.game("tickets", people...).finish()
	}
	n.stop()
	n.copyGames(*exportGames)

	program := filepath.Join(t.TempDir(), "facedown")
	must(exec.CommandContext(t.Context(), "go", "build", "-o", program, "facedown").Output())
	child := exec.CommandContext(t.Context(), program)
	child.Env = []string{"DISCORD_TOKEN=" + standin.Token, "FACEDOWN_API_URL=" + n.discord.URL(), "FACEDOWN_DATABASE=" + n.config.Settings.Store.Path}
	equal(n, "starting the bot", child.Start(), nil)
	t.Cleanup(func() { _ = child.Wait() })
	n.until("the bot is connected", n.discord.Connected)
	ada := people[0]
	for range 30 {
		must(ada.Run(n.channel, "/privacy export"))
	}
	finished := func() bool {
		return slices.ContainsFunc(ada.Sees(n.channel), func(m *standin.Message) bool { return strings.Contains(m.Content, "/privacy forget") })
	}
	equal(n, "waiting for the last file", n.discord.Wait(t.Context(), finished), nil)

	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", child.Process.Pid)))
	peak := must(strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))) >> 10
	files, tables := ada.exported(n.channel)
	t.Logf("%d games in %d files, with at most %d MiB resident", len(tables), files, peak)
	equal(n, "games exported", len(tables), *exportGames)
	equal(n, "under 100 MiB", peak < 100, true)
}
