package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"sync"

	"facedown/bot/internal/testbed/standin"
	"facedown/games"
)

// forgetful bounds the stand-in's memory under load, but lets it forget nothing of a game in progress.
var forgetful = standin.Options{KeepMessages: 64, KeepInteractions: 30_000, DiscardFiles: true}

// town is a stand-in and the parties who play there, by default in its first server.
type town struct {
	*standin.Discord
	binary, dir string   // the bot, and where it runs
	settings    []string // its environment
	server      *standin.Server
	parties     sync.Map // by each of their people, by their channel if they have it to themselves, and by their tables
	seed        uint64
}

// withTown lends a new town.
func (b *bench) withTown(options standin.Options, use func(*town) error) error {
	dir, err := os.MkdirTemp(b.dir, "town")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	t, err := newTown(options, b.binary, dir)
	if err != nil {
		return err
	}
	defer t.Close()
	return use(t)
}

func newTown(options standin.Options, binary, dir string) (*town, error) {
	t := &town{binary: binary, dir: dir}
	t.setPictures(false)
	options.AnswerTime = standin.NoDeadline // a slow answer is to be measured, not lost
	watch := options.OnMessage
	options.OnMessage = func(change standin.Change) {
		if watch != nil {
			watch(change)
		}
		m, p := change.Message, t.reader(change.Message)
		if change.What == standin.Deleted {
			m = &standin.Message{ID: m.ID, Audience: m.Audience}
		}
		if p != nil && p.see(m) {
			t.parties.Store(tableOf(m), p)
		}
	}
	var err error
	if t.Discord, err = standin.Start(options); err != nil {
		return nil, err
	}
	t.server = t.AddServer("Town")
	return t, nil
}

// setPictures sets up a bot that nothing holds back: it has no limits, no delay, and no deadline within a day.
func (t *town) setPictures(on bool) {
	t.settings = []string{
		"FACEDOWN_PICTURES=" + strconv.FormatBool(on), "FACEDOWN_TURN_TIME=24h",
		"FACEDOWN_REQUESTS_PER_SECOND=0", "FACEDOWN_CLICKS_PER_SECOND=0", "FACEDOWN_COMPUTER_DELAY=0s",
	}
}

// startBot starts the bot, and waits until it serves.
func (t *town) startBot(ctx context.Context) (*child, error) {
	return start(t.command(ctx, t.binary), (*child).saysReady)
}

// reader is the party that a message is for, or nil.
func (t *town) reader(m *standin.Message) *party {
	found, ok := t.parties.Load(cmp.Or(m.Audience, m.Caller))
	if !ok {
		found, ok = t.parties.Load(m.Channel)
	}
	if !ok {
		found, _ = t.parties.Load(tableOf(m))
	}
	p, _ := found.(*party)
	return p
}

// shelf lists the games that /play offers.
func (t *town) shelf() []string {
	var ids []string
	for _, command := range t.Commands() {
		if command.Name == "play" {
			for _, game := range command.Options {
				ids = append(ids, game.Name)
			}
		}
	}
	return ids
}

// invite makes parties, which start with different games. The bot has registered its commands by then.
func (t *town) invite(count int) []*party {
	parties, shelf := make([]*party, count), t.shelf()
	for i := range parties {
		first := i % len(shelf)
		parties[i] = t.seat(t.server, nil, slices.Concat(shelf[first:], shelf[:first])...)
	}
	return parties
}

// seat makes a party in a server's channel or, given none, in one of their own.
func (t *town) seat(server *standin.Server, channel *standin.Channel, shelf ...string) *party {
	t.seed++
	p := &party{channel: channel, shelf: shelf, whim: rand.New(rand.NewPCG(t.seed, 0)), news: make(chan struct{}, 1)}
	if channel == nil {
		p.channel = server.AddChannel(fmt.Sprint("games-", t.seed))
		t.parties.Store(p.channel, p)
	}
	for seat := range p.people {
		// Names differ from table to table, or pictures would share more than real ones do.
		p.people[seat] = server.AddUser(fmt.Sprint(games.Examples()[seat], t.seed))
		t.parties.Store(p.people[seat], p)
	}
	return p
}

// finish plays the tables in hand to their ends, and checks that all went well from the bot's start until then.
func (t *town) finish(ctx context.Context, bot *child, parties []*party) error {
	if err := playUntil(ctx, (*party).between, parties...); err != nil {
		return err
	}
	if finished(parties) == 0 {
		return errors.New("no game was finished")
	}
	return t.failure(bot)
}

// failure is the first thing that the bot has done wrong, if any.
func (t *town) failure(bot *child) error {
	if violations := t.Violations(); len(violations) > 0 {
		return fmt.Errorf("the bot sent what Discord would refuse: %v", violations[0])
	}
	return bot.failure()
}

// finished counts the games whose result the parties have seen.
func finished(parties []*party) (total int) {
	for _, p := range parties {
		p.locked(func() { total += p.finished })
	}
	return total
}
