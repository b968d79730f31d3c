package bot

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/testbed/standin"
)

func TestUserInstallIsRegisteredOnlyWhereItWorks(t *testing.T) {
	long(t)
	t.Parallel()
	refuseUserInstall := func(r standin.Request) standin.Fault {
		if r.Route == standin.PutCommands && bytes.Contains(r.Body, []byte(`"integration_types":[0,1]`)) {
			return standin.Fault{Code: standin.InvalidBody}
		}
		return standin.Fault{}
	}
	for name, test := range map[string]struct {
		arrange          func(*standin.Discord)
		anywhere, warned bool
	}{
		"supported":  {func(*standin.Discord) {}, true, false},
		"turned off": {func(d *standin.Discord) { d.SetInstallation(standin.Installation{ServersOnly: true}) }, false, false},
		"refused":    {func(d *standin.Discord) { d.SetFaults(refuseUserInstall) }, false, true},
	} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t)
			n.stop()
			n.log.Reset()
			test.arrange(n.discord)
			n.start()
			n.stop()

			commands := n.discord.Commands()
			rules := commands[slices.IndexFunc(commands, func(c standin.Command) bool { return c.Name == "rules" })]
			if slices.Contains(rules.IntegrationTypes, 1) != test.anywhere || !slices.Contains(rules.Contexts, int(discord.InBotDM)) {
				t.Errorf("/rules is offered in contexts %v to installs %v", rules.Contexts, rules.IntegrationTypes)
			}
			log := n.logged()
			if strings.Contains(log, discord.UserInstallLink(standin.BotID)) != test.anywhere || strings.Contains(log, "for servers alone") != test.warned {
				t.Errorf("the log reads:\n%s", log)
			}
		})
	}
}
