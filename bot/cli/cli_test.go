package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/games/example"
)

// operator runs commands with a token and a database of their own, against a stand-in.
type operator struct {
	*testing.T
	discord  *standin.Discord
	database string
	environ  []string
}

type outcome struct {
	code           int
	stdout, stderr string
}

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "8") // the tests mostly wait for discordgo's sleeps
	m.Run()
}

// long leaves a test out of a run with -short.
func long(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it takes long")
	}
}

func newOperator(t *testing.T) *operator {
	t.Helper()
	d, err := standin.Start(standin.Options{AnswerTime: standin.NoDeadline})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	o := &operator{T: t, discord: d, database: filepath.Join(t.TempDir(), "facedown.db")}
	o.set("FACEDOWN_API_URL="+d.URL(), "DISCORD_TOKEN="+standin.Token, "FACEDOWN_DATABASE="+o.database)
	return o
}

// set adds to the environment. A name that is given again is replaced.
func (o *operator) set(entries ...string) {
	for _, entry := range entries {
		name, _, _ := strings.Cut(entry, "=")
		o.environ = slices.DeleteFunc(o.environ, func(old string) bool { return strings.HasPrefix(old, name+"=") })
		o.environ = append(o.environ, entry)
	}
}

func (o *operator) run(args ...string) outcome { return o.runUntil(o.Context(), o.environ, args) }

func (o *operator) runUntil(ctx context.Context, environ, args []string) outcome {
	var stdout, stderr bytes.Buffer
	a := &app{ctx: ctx, games: games.Shelf{example.Game()}, stdout: &stdout, stderr: &stderr, environ: environ}
	got := outcome{a.run(args), stdout.String(), stderr.String()}
	if all := got.stdout + got.stderr; strings.Contains(all, standin.Token) || strings.Contains(all, standin.InteractionTokenPrefix) {
		o.Errorf("a token was printed:\n%s", all)
	}
	return got
}

// serve starts the bot, and returns when it is ready.
func (o *operator) serve() (stop func() outcome) {
	o.Helper()
	ctx, cancel := context.WithTimeout(o.Context(), time.Minute)
	ended, environ := make(chan outcome, 1), slices.Clone(o.environ)
	go func() {
		defer cancel()
		ended <- o.runUntil(ctx, environ, nil)
	}()
	if o.discord.Wait(ctx, o.discord.Ready) != nil {
		o.Fatalf("the bot did not start: %+v", <-ended)
	}
	return func() outcome {
		cancel()
		return <-ended
	}
}

func (o *operator) expect(got outcome, code int, phrases ...string) {
	o.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(got.stdout+got.stderr, phrase) {
			o.Errorf("no %q in:\n%s%s", phrase, got.stdout, got.stderr)
		}
	}
	if got.code != code {
		o.Errorf("exit %d, want %d:\n%s%s", got.code, code, got.stdout, got.stderr)
	}
}

func (o *operator) write(name, text string) string {
	o.Helper()
	path := filepath.Join(filepath.Dir(o.database), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		o.Fatal(err)
	}
	return path
}

func TestHelpAndVersionNeedNoSettings(t *testing.T) {
	o := newOperator(t)
	o.set("FACEDOWN_TURN_TIME=nonsense")
	o.expect(o.run("--help"), 0, "run", "simulate", "verify", "doctor", "backup", "version", "--config")
	o.expect(o.run("help", "backup"), 0, "Usage: facedown backup <file>")
	o.expect(o.run("version"), 0, "facedown development (go")
	o.expect(o.run("--version"), 0, "facedown development (go")
}

func TestAMistypedCommandLineIsExplained(t *testing.T) {
	o := newOperator(t)
	o.expect(o.run("docter"), exitUsage, `did you mean "doctor"`, "--help")
	o.expect(o.run("backup"), exitUsage, "<file>")
	o.expect(o.run(standin.Token), exitUsage, "[token]")
}

func TestBadInputGetsOnePlainMessage(t *testing.T) {
	for name, test := range map[string]struct {
		arrange func(*operator) (args []string)
		says    string
	}{
		"no token":        {func(o *operator) []string { o.set("DISCORD_TOKEN="); return nil }, "set DISCORD_TOKEN"},
		"a refused token": {func(o *operator) []string { o.discord.RevokeToken(); return nil }, "token was refused"},
		"a wrong address": {func(o *operator) []string { o.set("FACEDOWN_API_URL=" + o.discord.URL() + "/x"); return nil }, "check discord.api_url"},
		"an unknown setting": {func(o *operator) []string {
			return []string{"--config", o.write("my.toml", "[play]\npicture = false")}
		}, "line 2: there is no setting play.picture: did you mean pictures"},
		"a missing file": {func(*operator) []string { return []string{"run", "--config", "absent.toml"} }, "absent.toml"},
		"an unwritable database": {func(o *operator) []string {
			o.set("FACEDOWN_DATABASE=" + filepath.Join(o.database, "absent", "facedown.db"))
			return nil
		}, "cannot write the database"},
		"a damaged database": {func(o *operator) []string { o.write("facedown.db", "not SQLite"); return nil }, "restore a backup"},
		"a metrics port in use": {func(o *operator) []string {
			host, _, _ := strings.Cut(strings.TrimPrefix(o.discord.URL(), "http://"), "/")
			o.set("FACEDOWN_METRICS_LISTEN=" + host)
			return nil
		}, "choose another metrics.listen"},
	} {
		t.Run(name, func(t *testing.T) {
			o := newOperator(t)
			o.set("FACEDOWN_LOG_LEVEL=warn")
			got := o.run(test.arrange(o)...)
			o.expect(got, exitFailure, test.says)
			if strings.Count(got.stderr, "\n") != 1 || o.discord.Stats().Limited > 1 {
				t.Errorf("after %d requests:\n%s", o.discord.Stats().Limited, got.stderr)
			}
		})
	}
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

func (o *operator) get(url string) outcome {
	o.Helper()
	req, err := http.NewRequestWithContext(o.Context(), http.MethodGet, url, nil)
	if err != nil {
		o.Fatal(err)
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		o.Fatal(err)
	}
	defer resp.Body.Close()
	body, _ := io.ReadAll(resp.Body)
	return outcome{code: resp.StatusCode, stdout: string(body)}
}

func TestARunningBotIsWatchedExaminedAndRestored(t *testing.T) {
	long(t)
	t.Parallel()
	o, metrics := newOperator(t), freeAddress(t)
	server := o.discord.AddServer("Club")
	channel, ada, ben := server.AddChannel("games"), server.AddUser("Ada"), server.AddUser("Ben")
	o.set("FACEDOWN_METRICS_LISTEN="+metrics, "FACEDOWN_LOG_FORMAT=json", "FACEDOWN_LOG_LEVEL=debug")
	stop := o.serve()
	if _, err := ada.Run(channel, "/play "+example.Game().ID); err != nil {
		t.Fatal(err)
	}

	o.expect(o.get("http://"+metrics+"/healthz"), http.StatusOK, "ok")
	o.expect(o.get("http://"+metrics+"/metrics"), http.StatusOK, "facedown_open_tables 1", "facedown_connected 1")
	o.expect(o.run("doctor"), 0, "is sound", "are registered", discord.InviteLink(standin.BotID))
	o.expect(o.run("run"), exitFailure, "another Facedown is using the database")
	backup := filepath.Join(t.TempDir(), "backup.db")
	o.expect(o.run("backup", backup), 0, backup)
	o.expect(o.run("backup", backup), exitFailure, "already exists")

	got := stop()
	o.expect(got, 0, "oauth2/authorize?client_id="+standin.BotID, `"stopped"`)
	for line := range strings.Lines(got.stderr) {
		if !json.Valid([]byte(line)) {
			t.Errorf("not JSON: %s", line)
		}
	}

	o.set("FACEDOWN_DATABASE=" + backup)
	defer o.serve()()
	lobby := ben.Last(channel)
	if _, err := ben.Tap(lobby, "Join"); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if o.discord.Wait(ctx, func() bool { return strings.Contains(ada.Last(channel).Text(), "Ben") }) != nil {
		t.Errorf("Ben could not join the restored lobby:\n%s", ada.Last(channel).Text())
	}
}

func TestASignalDuringStartUpIsACleanStop(t *testing.T) {
	o := newOperator(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	o.expect(o.runUntil(ctx, o.environ, nil), 0, "stopped")
}
