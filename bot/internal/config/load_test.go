package config

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type files map[string]string

// workIn makes a folder of these files the working folder.
func workIn(t *testing.T, folder files) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range folder {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func mustLoad(t *testing.T, environ ...string) (Settings, Sources) {
	t.Helper()
	settings, sources, err := Load("", environ)
	if err != nil {
		t.Fatal(err)
	}
	return settings, sources
}

func TestDotEnvComesBetweenTheFileAndTheEnvironment(t *testing.T) {
	workIn(t, files{
		"config.toml": "discord.token = 'first'\nstore.path = 'file.db'\nlog.format = 'json'",
		".env":        "DISCORD_TOKEN=second\nFACEDOWN_DATABASE=dotenv.db\n",
	})
	settings, sources := mustLoad(t, "DISCORD_TOKEN=third")
	if settings.Discord.Token != "third" || settings.Store.Path != "dotenv.db" || settings.Log.Format != JSON {
		t.Errorf("got %+v", settings)
	}
	want := []string{Absolute("config.toml"), Absolute(".env"), "the environment variable DISCORD_TOKEN"}
	if !slices.Equal(sources.Tokens, want) {
		t.Errorf("the tokens came from %q, want %q", sources.Tokens, want)
	}
}

func TestDotEnvIsReadAsPeopleWriteIt(t *testing.T) {
	for _, text := range []string{
		"DISCORD_TOKEN=" + token,
		"\uFEFFexport DISCORD_TOKEN=\"" + token + "\" # mine\r\n",
		"discord_token = 'Bot " + token + "'\r",
		"KEY=\"another\nprogram's\"\n!?\n# DISCORD_TOKEN=old\nDISCORD_TOKEN=" + token + "\nOTHER_DISCORD_TOKEN=$X",
	} {
		workIn(t, files{".env": text})
		if settings, _ := mustLoad(t); settings.Discord.Token != token {
			t.Errorf("%q gave the token %q", text, settings.Discord.Token)
		}
	}
}

func TestAFaultInDotEnvIsGivenItsLineAndItsCause(t *testing.T) {
	for text, says := range map[string]string{
		"\nDISCORD_TOKEN=\"" + token:         ".env, line 2: write NAME=value",
		"set DISCORD_TOKEN=" + token:         "with nothing in front",
		"DISCORD_TOKEN " + token:             "write NAME=value",
		"FACEDOWN_DATABASE=$HOME/bot.db":     "single quotes",
		`FACEDOWN_DATABASE="C:\bots\bot.db"`: "single quotes",
		"FACEDOWN_DATABASE=\xe1\xee\xf2.db":  "save the file as UTF-8",
		"FACEDOWN_DATABSE=bot.db":            "did you mean FACEDOWN_DATABASE?",
	} {
		workIn(t, files{".env": text})
		_, _, err := Load("", nil)
		if err == nil || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), token[:20]) {
			t.Errorf("%q gave %v, want %q", text, err, says)
		}
	}
}

func TestAFolderCalledDotEnvIsPassedOver(t *testing.T) {
	workIn(t, nil)
	if err := os.Mkdir(".env", 0o700); err != nil {
		t.Fatal(err)
	}
	if _, sources := mustLoad(t); sources.EnvFile != "" {
		t.Errorf("got %+v", sources)
	}
}

func TestANearMissIsNamed(t *testing.T) {
	const filled, blank = "discord.token = 'x'", "discord.token = ''"
	for _, test := range []struct {
		folder files
		want   string
	}{
		{files{"config.toml.txt": filled}, "config.toml.txt is not read: rename it to config.toml"},
		{files{"config.txt": filled}, "config.txt is not read: rename it to config.toml"},
		{files{"config.example.toml": filled}, "config.example.toml is not read: rename it to config.toml"},
		{files{"config.example.toml": filled, "config.toml": blank}, "config.example.toml is not read: move its settings to config.toml"},
		{files{".env.txt": "DISCORD_TOKEN=x"}, ".env.txt is not read: move its settings to .env"},
		{files{"config.example.toml": blank, "notes.txt": ""}, ""},
		{files{"config.toml.txt": filled, "config.toml": filled}, ""},
	} {
		workIn(t, test.folder)
		_, sources := mustLoad(t)
		if got := strings.Join(sources.NearMisses, "\n"); got != test.want {
			t.Errorf("%v: got %q, want %q", test.folder, got, test.want)
		}
	}
}

func TestASavedTokenIsPrivateAndCostsNoLineOfTheOperators(t *testing.T) {
	const own = "# mine\n[discord]\ntoken = ''\n"
	for _, folder := range []files{
		{},
		{"config.toml": own},
		{"config.toml": own, ".env": "# ours\nDISCORD_TOKEN=\nOTHER=1"},
	} {
		workIn(t, folder)
		_, sources := mustLoad(t)
		saved, err := SaveToken(sources, token)
		if err != nil {
			t.Fatal(err)
		}
		if settings, _ := mustLoad(t); settings.Discord.Token != token {
			t.Errorf("%v: the token is now %q", folder, settings.Discord.Token)
		}
		if info, err := os.Stat(saved); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("%v: %s is %v, %v", folder, saved, info, err)
		}
		for name, before := range folder {
			after, err := readText(name)
			if err != nil || !strings.HasPrefix(after, before) || filepath.Ext(name) == ".toml" && after != before {
				t.Errorf("%s became %q, %v", name, after, err)
			}
		}
	}
}

func TestATokenIsNotAddedToAFileThatItWouldSpoil(t *testing.T) {
	const utf16 = "\xff\xfe#\x00"
	workIn(t, files{"config.toml": "", ".env": utf16})
	_, sources := mustLoad(t)
	_, err := SaveToken(sources, token)
	if after, _ := os.ReadFile(".env"); err == nil || string(after) != utf16 {
		t.Errorf("got %v and %q", err, after)
	}
}
