package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"facedown/bot"
	"facedown/bot/internal/config"
	"facedown/bot/internal/discord"
	"facedown/store"
)

// fewIdentifies is the share of the daily identifies below which doctor
// suspects a crash loop.
const fewIdentifies = 0.2

type doctorCmd struct{}

// Run changes nothing, in the database or at Discord, and opens no gateway session.
func (doctorCmd) Run(app *app) error {
	d := &doctor{app: app}
	d.examine()
	switch {
	case app.ctx.Err() != nil:
		return app.ctx.Err()
	case d.faults == 1:
		return errors.New("1 thing needs fixing")
	case d.faults > 1:
		return fmt.Errorf("%d things need fixing", d.faults)
	default:
		return nil
	}
}

type doctor struct {
	*app
	faults int
}

// report prints one finding, and says whether it is good.
func (d *doctor) report(topic, finding string, err error) bool {
	mark := "ok"
	if err != nil {
		mark, finding = "FIX", err.Error()
		d.faults++
	}
	fmt.Fprintf(d.stdout, "%-4s %-12s %s\n", mark, topic, finding)
	return err == nil
}

// examine goes as far as each finding allows.
func (d *doctor) examine() {
	settings, err := d.settings()
	if !d.report("settings", "all understood", err) {
		return
	}
	_, err = os.Stat(settings.Store.Path)
	started := err == nil
	finding := settings.Store.Path + " is sound"
	if !started {
		finding = settings.Store.Path + " will be created on first start"
	}
	d.report("database", finding, store.Check(d.ctx, settings.Store.Path))
	d.examineDiscord(settings.Discord, started)
}

func (d *doctor) examineDiscord(settings config.Discord, started bool) {
	if settings.Token == "" {
		d.report("token", "", errNoToken)
		return
	}
	client := discord.NewClient(discord.Config{Token: settings.Token, APIURL: settings.APIURL})
	defer client.Close()
	application, err := client.Application(d.ctx)
	if !d.report("token", fmt.Sprintf("accepted for %q", application.Name), explain(err)) {
		return
	}
	d.report("application", "clicks come through the gateway", applicationFault(application))

	info, err := client.GatewayInfo(d.ctx)
	if err = explain(err); err == nil && float64(info.Limit.Remaining) < fewIdentifies*float64(info.Limit.Total) {
		err = fmt.Errorf("only %d of today's %d identifies are left, so the bot will be slow to connect: "+
			"look for a crash loop, or another program that uses this token", info.Limit.Remaining, info.Limit.Total)
	}
	d.report("gateway", fmt.Sprintf("shards: %d; identifies left today: %d of %d", info.Shards, info.Limit.Remaining, info.Limit.Total), err)

	switch registered, err := client.Commands(d.ctx, application.ID); {
	case err != nil:
		d.report("commands", "", explain(err))
	case len(registered) == 0 && !started:
		d.report("commands", "will be registered on first start", nil)
	default:
		d.report("commands", fmt.Sprintf("all %d are registered", len(registered)), commandsFault(registered, bot.Commands(d.games)))
	}
	fmt.Fprintf(d.stdout, "\nAdd the bot to a server: %s\n", discord.InviteLink(application.ID))
}

// explain says what to do about a failed call.
func explain(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, discord.ErrTokenRefused):
		return discord.ErrTokenRefused
	default:
		return fmt.Errorf("could not ask Discord (%w): check the network and discord.api_url, and try again", err)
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

func joinFaults(faults []string, remedy string) error {
	if len(faults) == 0 {
		return nil
	}
	return errors.New(strings.Join(faults, "; ") + remedy)
}
