package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"facedown/bot/internal/discord"
)

// An application cannot join more servers than unverifiedServers until Discord has verified it.
const (
	unverifiedServers = 100
	nearVerification  = 75
)

// examineApplication goes through the developer portal's settings.
func (d *doctor) examineApplication(application discord.Application) {
	d.report("application", "clicks come through the gateway", applicationFault(application))
	finding := "Add App brings the bot, with its permissions"
	if application.AddApp == nil {
		finding = "Discord offers no Add App button of its own; use the link below"
	}
	d.report("installation", finding, installationFault(application))
	if application.UserInstall() {
		d.report("user install", "people can add the app to their accounts, and play in any DM or server", nil)
	} else {
		d.note("user install", "off, so games need a server with the bot, or its own DM: "+
			"to allow them anywhere, in the developer portal, under Installation, tick User Install, and restart the bot")
	}
	if n := application.Servers; n >= nearVerification && n <= unverifiedServers {
		d.note("servers", fmt.Sprintf("the bot is in %d, and cannot pass %d until Discord has verified it: "+
			"if it has not, apply in the developer portal", n, unverifiedServers))
	}
}

func installationFault(application discord.Application) error {
	const where = "in the developer portal, under Installation, "
	server := application.Installs.Server
	if server == nil && application.UserInstall() {
		return errors.New("no server can add the bot: " + where + "tick Guild Install")
	}
	if application.AddApp == nil {
		return nil
	}
	asks := cmp.Or(cmp.Or(server, &discord.Install{}).Defaults, application.AddApp)
	missing := asks.Permissions.Missing(discord.Invited)
	switch {
	case !slices.Contains(asks.Scopes, "bot"):
		return errors.New("the Add App button gives a server the commands without the bot: " + where +
			"set Install Link to None, or give Guild Install the scope bot and the invite link's permissions")
	case len(missing) > 0:
		return errors.New("the Add App button asks for too little: " + where + "add to Guild Install the permissions " + strings.Join(missing, ", "))
	default:
		return nil
	}
}

func applicationFault(application discord.Application) error {
	var faults []string
	if application.InteractionsURL != "" {
		faults = append(faults, "an interactions endpoint takes every click away from this bot: "+
			"in the developer portal, under General Information, empty Interactions Endpoint URL")
	}
	if application.RequiresCodeGrant {
		faults = append(faults, "the invite link cannot work: "+
			"in the developer portal, under Bot, turn off Requires OAuth2 Code Grant")
	}
	return joinFaults(faults, "")
}

func commandsFault(registered, wanted []discord.Command) error {
	named := func(name string) func(discord.Command) bool {
		return func(c discord.Command) bool { return c.Name == name }
	}
	if bare := discord.WithoutUserInstall(wanted); !sameCommands(wanted, bare) && sameCommands(registered, bare) {
		return errors.New("they are registered for servers alone, though User Install is on: " +
			"restart the bot, and if that changes nothing its log says why Discord refused")
	}
	var faults []string
	for _, command := range wanted {
		switch i := slices.IndexFunc(registered, named(command.Name)); {
		case i < 0:
			faults = append(faults, "/"+command.Name+" is missing")
		case !command.Equal(registered[i]):
			faults = append(faults, "/"+command.Name+" is out of date")
		}
	}
	for _, command := range registered {
		if !slices.ContainsFunc(wanted, named(command.Name)) {
			faults = append(faults, "/"+command.Name+" is not Facedown's")
		}
	}
	if len(registered) == 0 {
		faults = []string{"none is registered"}
	}
	return joinFaults(faults, `: start or restart the bot with "facedown run", which sets them`)
}

// sameCommands ignores the order, which Discord does not keep.
func sameCommands(a, b []discord.Command) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(c discord.Command) bool { return !slices.ContainsFunc(b, c.Equal) })
}

func joinFaults(faults []string, remedy string) error {
	if len(faults) == 0 {
		return nil
	}
	return errors.New(strings.Join(faults, "; ") + remedy)
}
