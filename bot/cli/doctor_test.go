package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/testbed/standin"
)

func TestDoctorPassesANewInstallationAndChangesNothing(t *testing.T) {
	o := newOperator(t)
	o.expect(o.run("doctor"), 0, "will be created on first start", "will be registered on first start")
	if left, _ := os.ReadDir(filepath.Dir(o.database)); len(left) > 0 || o.discord.Stats().Identifies > 0 || len(o.discord.Commands()) > 0 {
		t.Errorf("doctor left %v and did %+v", left, o.discord.Stats())
	}
}

func TestDoctorSaysHowToMendEachFault(t *testing.T) {
	for says, arrange := range map[string]func(*operator){
		"FACEDOWN_TURN_TIME is":           func(o *operator) { o.set("FACEDOWN_TURN_TIME=1s") },
		"restore a backup":                func(o *operator) { o.write("facedown.db", "not SQLite") },
		"there is no bot token":           func(o *operator) { o.set("DISCORD_TOKEN=") },
		"Reset Token":                     func(o *operator) { o.discord.RevokeToken() },
		"empty Interactions Endpoint URL": func(o *operator) { o.discord.SetEndpointURL("https://example.com/bot") },
		"look for a crash loop":           func(o *operator) { o.discord.SetIdentifiesLeft(50) },
		"no click can arrive":             func(o *operator) { o.discord.SpoilHandshakes(standin.ReconnectForHello) },
		"none is registered":              func(o *operator) { o.write("facedown.db", "") },
		"check the network": func(o *operator) {
			o.discord.SetFaults(func(standin.Request) standin.Fault { return standin.Fault{LoseReply: true} })
		},
		"/play is out of date; /table is missing": registerOthers,
		"the commands without the bot: in the developer portal, under Installation, set Install Link to None": func(o *operator) {
			o.discord.SetInstallation(standin.Installation{Scopes: []string{"applications.commands"}})
		},
		"add to Guild Install the permissions Attach Files\n": func(o *operator) {
			o.discord.SetInstallation(standin.Installation{Scopes: []string{"applications.commands", "bot"}, Permissions: standin.Invited &^ standin.AttachFiles})
		},
		"/ping is not Facedown's": registerOthers,
	} {
		t.Run(says, func(t *testing.T) {
			o := newOperator(t)
			arrange(o)
			o.expect(o.run("doctor"), exitFailure, "FIX", says)
		})
	}
}

func registerOthers(o *operator) {
	client := discord.NewClient(discord.Config{Token: standin.Token, APIURL: o.discord.URL()})
	defer client.Close()
	commands := []discord.Command{{Name: "play", Description: "Play a song"}, {Name: "ping", Description: "Pong"}}
	if err := client.SetCommands(o.Context(), standin.BotID, commands); err != nil {
		o.Fatal(err)
	}
}

func TestDoctorExplainsUserInstallAndVerification(t *testing.T) {
	o := newOperator(t)
	o.discord.SetInstallation(standin.Installation{Scopes: []string{"applications.commands", "bot"}, Permissions: standin.Invited})
	o.expect(o.run("doctor"), 0, "Add App brings the bot", discord.UserInstallLink(standin.BotID))

	o.discord.SetInstallation(standin.Installation{ServersOnly: true})
	for range 80 {
		o.discord.AddServer("Club")
	}
	got := o.run("doctor")
	o.expect(got, 0, "tick User Install", "is in 80, and cannot pass 100 until Discord has verified it")
	if strings.Contains(got.stdout, discord.UserInstallLink(standin.BotID)) {
		t.Errorf("a link that cannot work is offered:\n%s", got.stdout)
	}
}

func TestCommandsThatStayInServersThoughUserInstallIsOnAreNamed(t *testing.T) {
	wanted := []discord.Command{{Name: "play", Description: "Play", Anywhere: true}, {Name: "admin", Description: "Admin"}}
	registered := discord.WithoutUserInstall(wanted)
	slices.Reverse(registered)
	if err := commandsFault(registered, wanted); err == nil || !strings.Contains(err.Error(), "for servers alone") {
		t.Errorf("got %v", err)
	}
}

func TestAnEntryPointCommandIsKeptAndIsNoFault(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	o.discord.AddEntryPoint()
	stop := o.serve()
	o.expect(o.run("doctor"), 0, "are registered")
	o.expect(stop(), 0)
	for _, name := range []string{"launch", "play"} {
		if !slices.ContainsFunc(o.discord.Commands(), func(c standin.Command) bool { return c.Name == name }) {
			t.Errorf("/%s is not registered", name)
		}
	}
}
