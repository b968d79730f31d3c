package main

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"facedown/bot/internal/testbed/standin"
)

// tour runs every command in one server, and taps every kind of button that it
// comes to. It knows no list of either, so new ones are timed too.
type tour struct {
	*town
	server *standin.Server
	bot    *child
	spent  time.Duration // by the bot, up to the last thing that was timed
	costs  costs
	seen   map[string]bool // kinds of button
}

// A scene sets the stage afresh, and gives someone in a channel.
type scene func() (*standin.User, *standin.Channel, error)

// lastCommands change what the others would have to read, and so come after them, in this order.
var lastCommands = []string{"/settings", "/admin reset", "/admin season", "/privacy forget"}

func (t *town) tour(ctx context.Context, bot *child, c community) (costs, error) {
	r := &tour{town: t, server: c.server, bot: bot, costs: costs{}}
	var commands []string
	for _, command := range t.Commands() {
		commands = append(commands, typings("/"+command.Name, command.Options)...)
	}
	for _, game := range t.shelf() {
		if err := r.visitTables(ctx, game, commands); err != nil {
			return nil, err
		}
	}
	place := func(command string) int {
		return slices.IndexFunc(lastCommands, func(last string) bool { return strings.HasPrefix(command, last) })
	}
	slices.SortStableFunc(commands, func(a, b string) int { return place(a) - place(b) })
	alone := func() (*standin.User, *standin.Channel, error) { return c.veteran, c.server.AddChannel("tour"), nil }
	r.seen = map[string]bool{}
	for _, command := range commands {
		if err := r.explore(ctx, "", alone, command); err != nil {
			return nil, err
		}
	}
	return r.costs, t.failure(bot)
}

// typings lists a command's subcommands as they are typed, with a value for each option that needs one.
func typings(path string, options []standin.Option) (lines []string) {
	for _, o := range options {
		switch {
		case o.Type == standin.Subcommand || o.Type == standin.SubcommandGroup:
			lines = append(lines, typings(path+" "+o.Name, o.Options)...)
		case o.Required && len(o.Choices) > 0:
			path += " " + o.Name + ":" + o.Choices[0].Text()
		case o.Required:
			path += " " + o.Name + ":Trial"
		case o.MaxValue != nil && strings.HasSuffix(path, ":Trial"): // a variant has to differ from its game
			path += fmt.Sprint(" ", o.Name, ":", *o.MaxValue)
		}
	}
	if lines == nil {
		return []string{path}
	}
	return lines
}

// visitTables times a whole game, and then explores a lobby, a game in play and a result.
func (r *tour) visitTables(ctx context.Context, game string, commands []string) error {
	p := r.seat(r.server, nil, game)
	timed := func() { r.note(ctx, game+": any tap of a whole game") }
	r.spent = r.bot.settledCPU(ctx)
	if err := drive(ctx, []*party{p}, (*party).hasFinished, timed); err != nil {
		return err
	}
	stage := func(done func(*party) bool) scene {
		return func() (*standin.User, *standin.Channel, error) {
			p := r.seat(r.server, nil, game)
			return p.people[0], p.channel, playUntil(ctx, done, p)
		}
	}
	r.seen = map[string]bool{}
	for _, done := range []func(*party) bool{(*party).dealt, (*party).seated, (*party).hasFinished} {
		if err := r.explore(ctx, game+": ", stage(done)); err != nil {
			return err
		}
	}
	for _, command := range commands {
		if !strings.HasPrefix(command, "/table ") {
			continue
		}
		if err := r.explore(ctx, game+": ", stage((*party).dealt), command); err != nil {
			return err
		}
	}
	return nil
}

// explore takes some steps in a new scene, each a command or a kind of button.
// Then it explores, one step further, each kind of button that it has not seen before.
func (r *tour) explore(ctx context.Context, prefix string, stage scene, steps ...string) error {
	who, channel, err := stage()
	if err != nil {
		return err
	}
	r.spent = r.bot.settledCPU(ctx)
	for _, step := range steps {
		if err := take(ctx, who, channel, step); err != nil {
			return err
		}
		r.note(ctx, prefix+step)
	}
	var fresh []string
	for kind := range taps(who, channel) {
		if !r.seen[kind] {
			r.seen[kind], fresh = true, append(fresh, kind)
		}
	}
	for _, kind := range slices.Sorted(slices.Values(fresh)) {
		if err := r.explore(ctx, prefix, stage, append(slices.Clip(steps), kind)...); err != nil {
			return err
		}
	}
	return nil
}

// take takes a step. A button may be missing, where an earlier scene has changed this one.
func take(ctx context.Context, who *standin.User, channel *standin.Channel, step string) (err error) {
	ctx, cancel := context.WithTimeout(ctx, stallTime)
	defer cancel()
	var answer standin.Answer
	if strings.HasPrefix(step, "/") {
		answer, err = who.Invoke(ctx, standin.Typed(channel, step))
	} else if click, ok := taps(who, channel)[step]; ok {
		answer, err = who.Click(ctx, click)
	}
	if answer.Modal != nil {
		_, err = who.Submit(ctx, "Good fun.")
	}
	return err
}

// note charges all that the bot has done since the last note to one name.
func (r *tour) note(ctx context.Context, name string) {
	now := r.bot.settledCPU(ctx)
	r.costs[name], r.spent = max(r.costs[name], milliseconds(now-r.spent)), now
}

var numbers = regexp.MustCompile(`/\d[^/]*`)

// taps gives the newest button or menu of each kind that someone sees, in a channel or their DMs.
// Its kind is its id without the numbers.
func taps(who *standin.User, channel *standin.Channel) map[string]standin.Click {
	clicks := map[string]standin.Click{}
	for _, m := range slices.Concat(who.Sees(who.DM()), who.Sees(channel)) {
		for _, c := range m.Components() {
			if c.CustomID != "" && !c.Disabled {
				clicks[numbers.ReplaceAllString(c.CustomID, "")] = standin.Click{Message: m, CustomID: c.CustomID, Values: pick(c, 0)}
			}
		}
	}
	return clicks
}
