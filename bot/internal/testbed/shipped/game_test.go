package shipped

import (
	"context"
	"slices"
	"strings"
	"testing"

	"facedown/bot/internal/testbed/standin"
)

const inviteLink = "oauth2/authorize?client_id=" + standin.BotID

// player knows a button only by the first part of its id.
type player struct {
	*machine
	user    *standin.User
	channel *standin.Channel
	tapped  map[string]bool
}

// await returns the first button of these kinds on the newest message that has any, once it is one not yet tapped.
func (p *player) await(kinds ...string) (message *standin.Message, id string) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.Context(), patience)
	defer cancel()
	err := p.discord.Wait(ctx, func() bool {
		for _, message = range slices.Backward(p.channel.Messages()) {
			for _, button := range message.Components() {
				id = button.CustomID
				kind, _, _ := strings.Cut(id, "/")
				if !message.Ephemeral && !button.Disabled && slices.Contains(kinds, kind) {
					return !p.tapped[id]
				}
			}
		}
		return false
	})
	if err != nil {
		p.Fatalf("no %q came; the last message is:\n%s", kinds, p.user.Last(p.channel).Text())
	}
	return message, id
}

func (p *player) tap(message *standin.Message, id string) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.Context(), patience)
	defer cancel()
	p.tapped[id] = true
	// The board may have moved on since, and then the tap is only stale.
	if _, err := p.user.Click(ctx, standin.Click{Message: message, CustomID: id, Forged: true}); err != nil {
		p.Fatal(err)
	}
}

// playOn makes a few moves, and returns once the last of them shows.
func (p *player) playOn() {
	p.Helper()
	for range 2 {
		p.tap(p.await("move"))
	}
	p.await("move")
}

func (m *machine) serve() *console {
	m.Helper()
	bot := m.start()
	bot.await("ready")
	bot.await(inviteLink)
	return bot
}

func TestAGameOutlastsCtrlCAndACrashAndIsBackedUp(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes long")
	}
	m := newMachine(t)
	m.set("DISCORD_TOKEN="+standin.Token, "FACEDOWN_COMPUTER_DELAY=0", "FACEDOWN_CLICKS_PER_SECOND=0", "FACEDOWN_TURN_TIME=24h")
	server := m.discord.AddServer("Club")
	ada := &player{machine: m, user: server.AddUser("Ada"), channel: server.AddChannel("games"), tapped: map[string]bool{}}

	bot := m.serve()
	if _, err := ada.user.Run(ada.channel, "/play htu"); err != nil {
		t.Fatal(err)
	}
	ada.tap(ada.await("computer"))
	ada.tap(ada.await("start"))
	ada.playOn()
	bot.press(ctrlC)
	bot.await("stopped")
	bot.expectExit(0)

	m.set("FACEDOWN_DATABASE=" + m.wholePath("facedown.db"))
	bot = m.serve()
	ada.playOn()
	bot.kill()

	m.serve()
	m.expect(1, "another Facedown is using the database", "run")
	m.expect(0, "Copied", "backup", m.wholePath("копия 100%.db"))
	for {
		message, id := ada.await("move", "rematch")
		if strings.HasPrefix(id, "rematch") {
			break
		}
		ada.tap(message, id)
	}
	if violations := m.discord.Violations(); len(violations) > 0 {
		t.Errorf("Discord would refuse %v", violations)
	}

	m.set("FACEDOWN_DATABASE=копия 100%.db")
	m.expect(0, "копия 100%.db is sound", "doctor")
}
