package cli

import (
	"path/filepath"
	"testing"

	"facedown/bot/internal/testbed/standin"
	"facedown/games/example"
)

// workInOwnFolder makes the folder that write uses the working folder, and returns it.
func (o *operator) workInOwnFolder() string {
	folder := filepath.Dir(o.database)
	o.Chdir(folder)
	return folder
}

func TestHavingFoundNoFileIsSaidAndANearMissIsNamed(t *testing.T) {
	long(t)
	o := newOperator(t)
	folder := o.workInOwnFolder()
	o.set("DISCORD_TOKEN=")
	for _, command := range []string{"run", "doctor"} {
		o.expect(o.run(command), exitFailure, "no bot token", "no config.toml or .env in "+folder)
	}
	o.write("config.toml.txt", "discord.token = '"+standin.Token+"'")
	for _, command := range []string{"run", "doctor"} {
		o.expect(o.run(command), exitFailure, "config.toml.txt is not read: rename it to config.toml")
	}
	env := o.write(".env", "DISCORD_TOKEN="+standin.Token)
	o.expect(o.run("doctor"), 0, "found "+env, "config.toml.txt is not read")
	o.expect(o.serve()(), 0, "config.toml.txt is not read")
}

func TestARefusedTokenIsTracedToItsPlace(t *testing.T) {
	o := newOperator(t)
	file := o.write("my.toml", "discord.token = '"+standin.Token+"'")
	o.set("DISCORD_TOKEN=stale")
	for _, command := range []string{"run", "doctor"} {
		o.expect(o.run(command, "--config", file), exitFailure,
			"It came from the environment variable DISCORD_TOKEN, which overrides another token in "+file)
	}
	o.set("DISCORD_TOKEN=")
	o.discord.RevokeToken()
	o.expect(o.run("--config", file), exitFailure, "It came from "+file, "Reset Token")
}

func TestANewDatabaseIsAnnouncedWithItsPlace(t *testing.T) {
	long(t)
	o := newOperator(t)
	o.expect(o.serve()(), 0, `msg="the database is new" database=`+o.database)

	file, elsewhere := o.write("config.toml", "store.path = 'facedown.db'"), t.TempDir()
	t.Chdir(elsewhere)
	t.Setenv("HOME", filepath.Dir(file))
	o.set("FACEDOWN_DATABASE=")
	o.expect(o.run("doctor", "--config=~/config.toml"), 0,
		"a new one will be created on first start, at "+filepath.Join(elsewhere, "facedown.db"), o.database+" is not used")
}

func TestEveryPathOnTheCommandLineMayStartAtTheHomeFolder(t *testing.T) {
	o, home := newOperator(t), t.TempDir()
	t.Setenv("HOME", home)
	o.expect(o.run("simulate", example.Game().ID, "--games=1", "--records=~/games.jsonl", "--chart=~/wins.png"), 0)
	o.expect(o.run("verify", "~/games.jsonl"), 0, "The record holds")
	o.expect(o.run("words", "--in=~"), exitFailure, home)
	if !exists(filepath.Join(home, "wins.png")) {
		t.Error("the chart is not in the home folder")
	}
}
