package cli

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"facedown/bot"
	"facedown/bot/internal/config"
	"facedown/bot/internal/discord"
	"facedown/store"
)

// fewIdentifies is the share of the daily identifies below which doctor
// suspects a crash loop.
const fewIdentifies = 0.2

type doctorCmd struct {
	Channel discordID `help:"Also try a board, an edit and a thread in this channel, and remove them. Give its id or its link." placeholder:"ID"`
	User    discordID `help:"With --channel, also try a DM to this user, such as yourself." placeholder:"ID"`
}

// Validate is called by the parser.
func (c doctorCmd) Validate() error {
	if c.User != "" && c.Channel == "" {
		return errors.New("--user is part of the trial, which needs --channel too")
	}
	return nil
}

// discordID is an id as someone copies it from Discord's app.
type discordID discord.ID

var copiedID = regexp.MustCompile(`^(?:(\d+)|<[#@](\d+)>|https://(?:\w+\.)?discord(?:app)?\.com/channels/\d+/(\d+)(?:/\d*)?)$`)

// UnmarshalText takes an id, a mention, or a channel's link.
func (id *discordID) UnmarshalText(text []byte) error {
	if match := copiedID.FindStringSubmatch(strings.TrimSpace(string(text))); match != nil {
		if n, err := strconv.ParseInt(cmp.Or(match[1:]...), 10, 64); err == nil && n > 0 {
			*id = discordID(strconv.FormatInt(n, 10))
			return nil
		}
	}
	return errors.New("an id is a long number: turn on Developer Mode in Discord's settings, under Advanced, and choose Copy ID")
}

// Run changes nothing in the database, opens no gateway session, and leaves Discord as it was.
func (c doctorCmd) Run(app *app) error {
	d := &doctor{app: app, doctorCmd: c}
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
	doctorCmd
	faults int
}

// report prints one finding, and says whether it is good.
func (d *doctor) report(topic, finding string, err error) bool {
	mark := "ok"
	if err != nil {
		mark, finding = "FIX", err.Error()
		d.faults++
	}
	d.print(mark, topic, finding)
	return err == nil
}

// note prints what is worth knowing, and no fault.
func (d *doctor) note(topic, finding string) { d.print("note", topic, finding) }

func (d *doctor) print(mark, topic, finding string) {
	fmt.Fprintf(d.stdout, "%-4s %-12s %s\n", mark, topic, finding)
}

// examine goes as far as each finding allows.
func (d *doctor) examine() {
	settings, sources, err := config.Load(d.configFile, d.environ)
	if !d.report("settings", "found "+filesRead(sources), err) {
		return
	}
	for _, miss := range sources.NearMisses {
		d.note("settings", miss)
	}
	database := config.Absolute(settings.Store.Path)
	started := exists(database)
	finding := database + " is sound"
	if !started {
		finding = "there is none yet: a new one will be created on first start, at " + database
	}
	d.report("database", finding, store.Check(d.ctx, database))
	d.examineDiscord(settings.Discord, sources, started)
}

func (d *doctor) examineDiscord(settings config.Discord, sources config.Sources, started bool) {
	if settings.Token == "" {
		d.report("token", "", noToken(sources))
		return
	}
	client := discord.NewClient(discord.Config{Token: settings.Token, APIURL: settings.APIURL})
	defer client.Close()
	application, err := client.Application(d.ctx)
	if errors.Is(err, discord.ErrTokenRefused) {
		d.report("token", "", refusedToken(sources))
		return
	}
	if !d.report("token", fmt.Sprintf("accepted for %q", application.Name), explain(err)) {
		return
	}
	d.examineApplication(application)
	d.examineGateway(client)

	wanted := bot.Commands(d.games)
	if !application.UserInstall() {
		wanted = discord.WithoutUserInstall(wanted)
	}
	switch registered, err := client.Commands(d.ctx, application.ID); {
	case err != nil:
		d.report("commands", "", explain(err))
	case len(registered) == 0 && !started:
		d.report("commands", "will be registered on first start", nil)
	default:
		d.report("commands", fmt.Sprintf("all %d are registered", len(registered)), commandsFault(registered, wanted))
	}
	fmt.Fprintf(d.stdout, "\nAdd the bot to a server: %s\n", discord.InviteLink(application.ID))
	if application.UserInstall() {
		fmt.Fprintf(d.stdout, "Add it to your account: %s\n", discord.UserInstallLink(application.ID))
	}
	if d.Channel != "" {
		d.try(client, discord.ID(d.Channel), discord.ID(d.User))
	}
}

func (d *doctor) examineGateway(client *discord.Client) {
	info, err := client.GatewayInfo(d.ctx)
	if err != nil {
		d.report("gateway", "", explain(err))
		return
	}
	left, total := info.Limit.Remaining, info.Limit.Total
	err = discord.AwaitHello(d.ctx, info.URL)
	switch {
	case err != nil:
		err = fmt.Errorf("no click can arrive, because %s does not answer (%w): "+
			"the gateway follows no proxy, so allow a direct connection to it", info.URL, err)
	case float64(left) < fewIdentifies*float64(total):
		err = fmt.Errorf("only %d of today's %d identifies are left, so the bot will be slow to connect: "+
			"look for a crash loop, or another program that uses this token", left, total)
	}
	d.report("gateway", fmt.Sprintf("it answers; shards: %d; identifies left today: %d of %d", info.Shards, left, total), err)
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
