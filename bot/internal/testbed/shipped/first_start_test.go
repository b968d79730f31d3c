package shipped

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"facedown/bot/internal/testbed/standin"
)

const tokenPrompt = "Token:"

func (m *machine) expectNothingSaved() {
	m.Helper()
	if left, _ := os.ReadDir(m.folder); len(left) > 0 {
		m.Errorf("%v was saved", left)
	}
}

func TestTheFirstStartAsksUntilATokenWorksAndSavesThatOne(t *testing.T) {
	m := newMachine(t)
	m.expect(1, "there is no bot token")

	bot := m.start()
	bot.await("https://discord.com/developers/applications")
	for typed, says := range map[string]string{"the-client-secret": "Discord refused that token", "two pieces": "in one piece"} {
		bot.answer(tokenPrompt, typed)
		bot.await(says)
		m.expectNothingSaved()
	}
	m.discord.SetFaults(func(standin.Request) standin.Fault { return standin.Fault{LoseReply: true} })
	bot.answer(tokenPrompt, standin.Token)
	bot.await("check the network")
	m.expectNothingSaved()

	m.discord.SetFaults(nil)
	bot.answer(tokenPrompt, " Bot "+standin.Token)
	bot.await(m.wholePath("config.toml"))
	bot.await("ready")
	bot.await(inviteLink)
	if shown := bot.screen.text(); strings.Contains(shown, standin.Token) || strings.Contains(shown, "the-client-secret") {
		t.Errorf("what was typed is shown:\n%s", shown)
	}
	others := os.FileMode(0o077)
	if *wine {
		others = 0o007 // it stores "this user alone" as a mode that includes the user's group
	}
	if info, err := os.Stat(filepath.Join(m.folder, "config.toml")); err != nil || info.Mode().Perm()&others != 0 {
		t.Errorf("others may read the token: %v, %v", info, err)
	}
	m.expect(0, "accepted", "doctor")

	bot.press(ctrlC) // which is a signal only if the prompt has put the terminal back as it was
	bot.expectExit(0)
}

func TestTheFirstStartLeavesASettingsFileAlone(t *testing.T) {
	const own = "# Ada's settings\n[discord]\ntoken = \"\" # to come\n"
	m := newMachine(t)
	file := filepath.Join(m.folder, "config.toml")
	if err := os.WriteFile(file, []byte(own), 0o600); err != nil {
		t.Fatal(err)
	}
	bot := m.start()
	bot.answer(tokenPrompt, standin.Token)
	bot.await(m.wholePath(".env"))
	bot.await(inviteLink)
	if after, err := os.ReadFile(file); err != nil || string(after) != own {
		t.Errorf("config.toml became %q, %v", after, err)
	}
}

func TestCtrlCAtThePromptStops(t *testing.T) {
	m := newMachine(t)
	bot := m.start()
	bot.await(tokenPrompt)
	bot.press(ctrlC)
	bot.expectExit(1)
	m.expectNothingSaved()
}

func TestTheFirstStartOffersTheDemo(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes long")
	}
	m := newMachine(t)
	bot := m.start()
	bot.answer(tokenPrompt, "")
	bot.await("Open http://127.0.0.1:")
	bot.press(ctrlC)
	bot.expectExit(0)
	m.expectNothingSaved()
}

// Wine gives the program a console of its own, as a double click does.
func TestOnlyAWindowThatWouldCloseIsKeptOpenOnAnError(t *testing.T) {
	m := newMachine(t)
	m.set("DISCORD_TOKEN=stale")
	bot := m.start()
	bot.await("token was refused")
	if *wine {
		bot.answer("Press Enter to close this window", "")
	}
	bot.expectExit(1)
}
