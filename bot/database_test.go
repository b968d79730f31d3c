package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
	"facedown/store"
	"facedown/store/model"
)

// watched has the bot serve its health and metrics. The port is below those that systems hand out by themselves,
// so no other test's stand-in takes it before the bot starts.
func watched(n *rig) {
	for {
		address := fmt.Sprint("127.0.0.1:", 12_000+rand.IntN(20_000))
		listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", address)
		if errors.Is(err, syscall.EADDRINUSE) {
			continue
		}
		_ = must(listener, err).Close()
		n.config.Settings.Metrics.Listen = address
		return
	}
}

// serves fails unless the monitor's answer at a path, which begins with its status, holds each of the phrases.
func (n *rig) serves(path string, phrases ...string) {
	n.t.Helper()
	request := must(http.NewRequestWithContext(n.t.Context(), http.MethodGet, "http://"+n.config.Settings.Metrics.Listen+path, nil))
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	equal(n, "asking for "+path, err, nil)
	defer response.Body.Close()
	got := response.Status + "\n" + string(must(io.ReadAll(response.Body)))
	for _, phrase := range phrases {
		if !strings.Contains(got, phrase) {
			n.t.Fatalf("want %q of %s:\n%s", phrase, path, got)
		}
	}
}

// holdsNothingOf fails if a person's name or id is in any of the database's files.
func (n *rig) holdsNothingOf(p *person) {
	n.t.Helper()
	for _, path := range must(filepath.Glob(n.config.Settings.Store.Path + "*")) {
		for _, trace := range []string{p.Name, p.ID, p.DM().ID} {
			equal(n, trace+" is in "+filepath.Base(path), strings.Contains(string(must(os.ReadFile(path))), trace), false)
		}
	}
}

func TestARestoredBackupNeverReusesALostTablesNumber(t *testing.T) {
	n := newRig(t)
	people, path := n.people(3), n.config.Settings.Store.Path
	backup := filepath.Join(t.TempDir(), "backup.db")
	equal(n, "the backup", store.Backup(t.Context(), path, backup), nil)
	for range 2 {
		lost := n.lobby("htu", people[0]).board()
		n.stop()
		for _, file := range must(filepath.Glob(path + "*")) {
			equal(n, "moving it away", os.Remove(file), nil)
		}
		equal(n, "the restore", os.WriteFile(path, must(os.ReadFile(backup)), 0o600), nil)
		n.clock.Advance(time.Second)
		n.start()
		other := n.lobby("corners", people[1])
		n.says(people[2].tap(lost, "Join"), "That table is gone")
		n.says(other.board(), "!Cleo")
	}
}

func TestHealthFailsWhileWritesDo(t *testing.T) {
	n := newRig(t, watched, troubled)
	ada := n.person("Ada")
	n.serves("/healthz", "200 OK")
	mend := n.failWrites()
	n.says(ada.run("/play htu"), "could not be saved")
	n.serves("/healthz", "503", "cannot be written")
	mend()
	n.lobby("htu", ada)
	n.serves("/healthz", "200 OK")
}

func TestAParkedTableHasItsOwnMetric(t *testing.T) {
	n := newRig(t, watched)
	g := n.game("corners", n.people(3)...)
	n.channel.SetPermissions(standin.Invited &^ standin.Send)
	g.playUntil(func() bool { return g.steps() == 1 })
	n.wait(48 * time.Hour)
	n.wait(time.Second)
	n.serves("/metrics", "facedown_parked_tables 1\n", "facedown_outbox_age_seconds 0\n")
	n.channel.SetPermissions(standin.Invited)
	g.panel(g.people[0])
	n.wait(time.Second)
	n.serves("/metrics", "facedown_parked_tables 0\n")
}

// setAside sets a table aside while the bot is stopped.
func (n *rig) setAside(g *game) {
	n.stop()
	db := must(store.Open(n.t.Context(), n.config.Settings.Store.Path, store.Options{}))
	equal(n, "setting it aside", db.SetAside(n.t.Context(), g.id, "its game keeps failing", n.clock.Now()), nil)
	equal(n, "closing", db.Close(), nil)
	n.start()
}

// putBack does what the operator's command does, beside the running bot.
func (n *rig) putBack(g *game) {
	db := must(store.OpenBeside(n.t.Context(), n.config.Settings.Store.Path))
	equal(n, "putting it back", db.PutBack(n.t.Context(), g.id), nil)
	equal(n, "closing", db.Close(), nil)
	n.wait(time.Second)
}

func TestATableThatIsPutBackPlaysOnWithAFreshClock(t *testing.T) {
	long(t)
	n := newRig(t)
	g := n.game("corners", n.people(3)...)
	n.setAside(g)
	n.says(g.panel(g.people[0]), "That table is gone")
	n.wait(48 * time.Hour)
	n.putBack(g)
	n.wait(turnTime / 4)
	equal(n, "steps played for those who were kept waiting", g.steps(), 0)
	verified(n, g.finish().download())
}

func TestForgettingAPlayerOfASetAsideGameKeepsTheOthersResults(t *testing.T) {
	long(t)
	n := newRig(t)
	zed, ben := n.person("Zebedee"), n.person("Ben")
	finished, running := n.duel(zed, ben), n.game("corners", zed, ben, n.person("Cleo"))
	n.setAside(finished)
	n.setAside(running)
	zed.tap(zed.run("/privacy forget"), "Forget me")
	n.holdsNothingOf(zed)
	n.says(ben.run("/stats"), "1 game")

	n.putBack(finished)
	n.putBack(running)
	n.says(ben.pick(ben.run("/history"), fmt.Sprint(finished.id)), "!gone")
	running.people = running.people[1:]
	verified(n, running.finish().download())
}

func TestForgetReachesEveryFileWhileTheBotRuns(t *testing.T) {
	n := newRig(t)
	zed, ben := n.person("Zebedee"), n.person("Ben")
	n.duel(zed, ben)
	n.game("corners", ben, zed, n.person("Cleo")).move()
	zed.tap(n.lobby("htu", ben, zed).board(), "Leave")
	zed.tap(zed.run("/privacy forget"), "Forget me")
	n.holdsNothingOf(zed)
	n.wait(time.Minute)
	n.holdsNothingOf(zed)
}

func TestChangesAtOnceToSettingsAreAllKept(t *testing.T) {
	n := newRig(t)
	mod := n.admin()
	running := func(line string) func() (standin.Answer, error) {
		return func() (standin.Answer, error) { return mod.Run(n.channel, line) }
	}
	changes := []func() (standin.Answer, error){running("/admin defaults threads:true"), running("/admin defaults time:45")}
	for _, label := range []string{"Turn DMs off", "Turn reminders off", "Words in place of pictures"} {
		changes = append(changes, mod.tapping(mod.run("/settings"), label))
	}
	for range 6 {
		changes = append(changes, running("/admin channels add:"+n.server.AddChannel("more").ID))
	}
	n.together(changes...)
	n.says(mod.run("/settings"), "[Turn DMs on]", "[Turn reminders on]", "[Turn pictures on]")
	guild := model.GuildID(n.server.ID)
	equal(n, "allowed channels", len(must(n.bot.Store.AllowedChannels(t.Context(), guild))), 6)
	defaults := must(n.bot.Store.Defaults(t.Context(), guild))
	equal(n, "both defaults", defaults.Threads && defaults.TurnTime == 45*time.Second, true)
}

// A feature that keeps something about a person has to let it go with them, and to show it to them.
func TestEveryRowAboutAPersonGoesWithThemAndIsExported(t *testing.T) {
	n := newRig(t)
	var queries strings.Builder
	for _, kind := range n.bot.exportKinds() {
		queries.WriteString(kind.Query + " ")
	}
	tables := n.texts(`SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'user'`)
	equal(n, "tables about people were found", len(tables) > 5, true)
	for _, table := range tables {
		follows := n.texts(`SELECT on_delete FROM pragma_foreign_key_list(?) WHERE "from" = 'user'`, table)
		equal(n, table+" follows a forget", slices.Contains(follows, "CASCADE") || slices.Contains(follows, "SET NULL"), true)
		exported := regexp.MustCompile(`(FROM|JOIN) `+table+`\b`).MatchString(queries.String()) || table == "people" // each seat comes with its table
		equal(n, table+" is exported", exported, true)
	}
}

func TestATableSetAsideOutsideAnyServerIsErasedInTheEnd(t *testing.T) {
	n := newRig(t)
	n.setAside(n.gameIn("a group DM", "htu", 2))
	n.wait(graceTime - day)
	equal(n, "tables within the grace", n.count(`SELECT count(*) FROM tables`), 1)
	n.wait(2 * day)
	equal(n, "tables and names after it", n.count(`SELECT (SELECT count(*) FROM tables) + count(*) FROM names`), 0)
}
