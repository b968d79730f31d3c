package config

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"facedown/games/textfile"
)

const token = "MTAwMDAwMDAwMDAwMDAwMDAwMQ.sample.good-for-nothing-but-these-tests"

// clean gives every setting a value other than its default, and cleanSettings is what it reads as. Add a new setting to both.
const clean = `# Café night
[discord]
token = "` + token + `"
api_url = "http://127.0.0.1:8080/api"
requests_per_second = 0

[store]
path = "café.db"

[play]
clicks_per_second = 2.5
turn_time = "120s"
pictures = false
computer_delay = "0s"

[log]
level = "warn"
format = "json"

[metrics]
listen = "127.0.0.1:9090"
`

var cleanSettings = Settings{
	Discord: Discord{Token: token, APIURL: "http://127.0.0.1:8080/api"},
	Store:   Store{Path: "café.db"},
	Play:    Play{ClicksPerSecond: 2.5, TurnTime: 2 * time.Minute},
	Log:     Log{Level: slog.LevelWarn, Format: JSON},
	Metrics: Metrics{Listen: "127.0.0.1:9090"},
}

func load(t *testing.T, text string, environ ...string) (Settings, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	settings, _, err := Load(path, environ)
	return settings, err
}

func expect(t *testing.T, want Settings, text string, environ ...string) {
	t.Helper()
	got, err := load(t, text, environ...)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestTheEnvironmentOverridesTheFileAndTheFileTheDefaults(t *testing.T) {
	want := Default()
	want.Discord.Token, want.Play.TurnTime, want.Play.Pictures = token, time.Minute, false
	expect(t, want, "[play]\nturn_time = 30\npictures = false",
		"FACEDOWN_TURN_TIME=1m", "FACEDOWN_PICTURES=", "DISCORD_TOKEN= 'Bot "+token+"'\r", "FACEDOWN_SERVICE_HOST=x", "PATH=/bin")
}

func TestConfigTOMLIsReadIfItIsThere(t *testing.T) {
	t.Chdir(t.TempDir())
	if got, _, err := Load("", nil); err != nil || got != Default() {
		t.Errorf("without it: %+v, %v", got, err)
	}
	if _, _, err := Load("config.toml", nil); err == nil {
		t.Error("a file that was named may not be absent")
	}
	if err := os.WriteFile("config.toml", []byte(clean), 0o600); err != nil {
		t.Fatal(err)
	}
	if got, _, err := Load("", nil); err != nil || got != cleanSettings {
		t.Errorf("with it: %+v, %v", got, err)
	}
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	for name, saved := range map[string]encoding.Encoding{
		"UTF-8":               unicode.UTF8,
		"UTF-8 with a mark":   unicode.UTF8BOM,
		"UTF-16 from Notepad": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 big-endian":   unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		t.Run(name, func(t *testing.T) {
			for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
				text, err := saved.NewEncoder().String(strings.ReplaceAll(clean, "\n", lineEnd))
				if err != nil {
					t.Fatal(err)
				}
				expect(t, cleanSettings, text)
			}
		})
	}
}

func TestValuesAreReadAsPeopleWriteThem(t *testing.T) {
	quoted := `"` + token + `"`
	for tidy, forms := range map[string][]string{
		"[play]":    {"[Play]", "[ PLAY ]"},
		"turn_time": {"Turn_Time", "turn-time"},
		`"120s"`:    {"120", `"120"`, "120.0", `"2 min"`, `"2M"`, "2m # two", `"1 minute 60 seconds"`, `"1m60s"`, "2 Minutes", "“2 min”"},
		`"0s"`:      {"0", `"0 ms"`},
		"false":     {"False", "FALSE", `"false"`, "no", `"Off"`, "0"},
		`"warn"`:    {`"WARN"`, "Warning"},
		`"json"`:    {`"JSON"`, "json"},
		"2.5":       {`"2.5"`},
		"=":         {"\t=\t"},
		quoted:      {`" ` + token + ` "`, `"Bot ` + token + `"`, `"bot  '` + token + `'"`, `'` + quoted + `'`, token, "Bot " + token, "“" + token + "”", `"` + token + "\u200b\""},
		`/api"`:     {`/api/"`, `/api/v10"`},

		`"127.0.0.1:9090"`: {"9090", "127.0.0.1:9090"},
	} {
		for _, form := range forms {
			t.Run(form, func(t *testing.T) {
				if !strings.Contains(clean, tidy) {
					t.Fatalf("the clean file has no %s", tidy)
				}
				expect(t, cleanSettings, strings.ReplaceAll(clean, tidy, form))
			})
		}
	}
}

func TestAnEncodingIsNeverGuessed(t *testing.T) {
	const text = "# Бот\n[store]\npath = 'бот.db'"
	for saved, says := range map[encoding.Encoding]string{
		charmap.Windows1251: "line 3: store.path has a character that is not in UTF-8: save the file as UTF-8",
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM): "save the file as UTF-8",
	} {
		file, err := saved.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := load(t, file); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%v gave %v, want %q", saved, err, says)
		}
	}
	expect(t, Default(), "# caf\xe9, in a comment, is of no consequence")
}

func TestAPathMayStartAtTheHomeFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	want := Default()
	want.Store.Path = filepath.Join(home, "facedown.db")
	expect(t, want, `store.path = "~/facedown.db"`)
	expect(t, want, "", "FACEDOWN_DATABASE=~/facedown.db")
	want.Store.Path = "~old.db"
	expect(t, want, `store.path = "~old.db"`)
}

func TestDottedKeysInlineTablesAndWindowsPaths(t *testing.T) {
	want := Default()
	want.Play.Pictures, want.Store.Path = false, `C:\new\facedown.db`
	for _, path := range []string{`'C:\new\facedown.db'`, `"C:\\new\\facedown.db"`, `C:\new\facedown.db`} {
		expect(t, want, "play = { pictures = false }\nstore.path = "+path)
	}
}

func TestAFaultIsGivenItsLineAndItsCause(t *testing.T) {
	for text, says := range map[string]string{
		"[play]\n\nturn_tme = 5":                                               "line 3: there is no setting play.turn_tme: did you mean turn_time, under [play]?",
		"\n[dicsord]\ntoken = 'x'":                                             "line 3: there is no setting dicsord.token: did you mean token, under [discord]?",
		"token = '" + token + "'":                                              "line 1: there is no setting token: did you mean token, under [discord]?",
		"DISCORD_TOKEN=" + token:                                               "did you mean token, under [discord]?",
		"[metrics]\nport = 9090":                                               "line 2: there is no setting metrics.port: config.example.toml lists them all",
		"\nplay = { picture = false }":                                         "line 2: there is no setting play.picture",
		"[play]\n'turn time' = 5":                                              "did you mean turn_time",
		"[store]\npictures = false":                                            "did you mean pictures, under [play]?",
		"[play]\npictures = true\nPictures = false":                            "line 3: play.pictures is set twice",
		"[play]\npictures = true\npictures = false":                            "line 3: play.pictures is set twice",
		"[play]\nturn_time = 1":                                                `line 2: play.turn_time is "1", but must be from 2s to 24h`,
		"[play]\nturn_time = '1,5 min'":                                        "must be a time such as",
		"[play]\nturn_time = 'soon'":                                           "must be a time such as",
		"[play]\nturn_time = 1e99":                                             "must be a time such as",
		"[play]\nturn_time = '1 30s'":                                          "must be a time such as",
		"[play]\npictures\u00a0= true":                                         "line 2: there is an invisible character",
		"```toml\n[play]":                                                      "line 1: this is not TOML",
		"a = " + strings.Repeat("[", 20_000):                                   "line 1: this is nested too deeply",
		"a = " + strings.Repeat("[\n", 20_000):                                 "this is nested too deeply",
		"log.level = " + strings.Repeat("[", 9000) + strings.Repeat("]", 9000): "line 1: log.level takes one plain value",
		"[play]\nturn_time = [90]":                                             "line 2: play.turn_time takes one plain value",
		"[play]\nclicks_per_second = nan":                                      "must be a number",
		"[play]\npictures = 'maybe'":                                           "must be true or false",
		"[discord]\nrequests_per_second = -1":                                  "must be a whole number",
		"[discord]\napi_url = '" + token + "'":                                 "discord.api_url must be an address",
		"[discord]\ntoken = '" + token + " x'":                                 "copy the token again",
		"[discord]\ntoken = \"" + token + "\n":                                 "line 2: a quotation mark is missing",
		"[discord]\n" + token + "\n":                                           "line 2: this is not TOML",
		"[discord]\n" + token + " = 1":                                         "line 2: there is no such setting",
		"[store]\npath = \"C:\\Users\\ada\\bot.db\"":                           "line 2: this looks like a Windows path",
		"[store]\npath = \"C:\\new\\facedown.db\"":                             "line 2: store.path looks like a Windows path",
		"[store]\npath = \"C:\\temp\\\"":                                       "looks like a Windows path",
		"[store]\npath = ''":                                                   "must name a file",
		"[metrics]\nlisten = 'localhost'":                                      "must be an address",
		"[log]\nlevel = 'loud'":                                                `must be "debug"`,
		strings.Repeat("a.", 20_000) + "a = 1":                                 "line 1: there is no such setting",
		"PK\x03\x04\x00\x00":                                                   "is not UTF-8 text",
		strings.Repeat("#", textfile.MaxSize+1):                                "is over 1 MiB",
	} {
		_, err := load(t, text)
		if err == nil || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), token[:20]) {
			t.Errorf("%.60q gave %v, want %q", text, err, says)
		}
	}
}

func TestAFaultInTheEnvironmentNamesTheVariable(t *testing.T) {
	for entry, says := range map[string]string{
		"FACEDOWN_PICTURES=perhaps": `FACEDOWN_PICTURES is "perhaps", but must be true or false`,
		"FACEDOWN_DATABSE=x.db":     "did you mean FACEDOWN_DATABASE?",
	} {
		if _, err := load(t, "", entry); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s gave %v", entry, err)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(clean)
	f.Add("[[play]]\na.b = {c = [1]}\n'' = True")
	f.Fuzz(func(t *testing.T, text string) {
		settings := Default()
		if err := settings.applyTOML(text); err != nil && !strings.HasPrefix(err.Error(), "line ") {
			t.Errorf("no line in %q", err)
		} else if err == nil && settings.Play.TurnTime < 2*time.Second {
			t.Errorf("a turn of %v was accepted", settings.Play.TurnTime)
		}
	})
}
