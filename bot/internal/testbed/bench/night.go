package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"facedown/bot/internal/testbed/standin"
)

// gathering is a game night's people, in their channel.
type gathering struct {
	*town
	channel *standin.Channel
	people  []*standin.User
}

// gather has the first of so many people start a night, and all but the latecomers enter it.
func (t *town) gather(ctx context.Context, game string, people, latecomers int) (*gathering, error) {
	g := &gathering{town: t, channel: t.server.AddChannel("night")}
	for i := range people {
		g.people = append(g.people, t.server.AddUser(fmt.Sprintf("Guest%02d", i)))
	}
	if _, err := g.people[0].Invoke(ctx, standin.Typed(g.channel, "/night start game:"+game)); err != nil {
		return nil, err
	}
	for _, p := range g.people[1 : people-latecomers] {
		if err := g.tap(ctx, p, "enter"); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// cards lists the night's messages that have a button.
func (g *gathering) cards(verb string) []*standin.Message {
	return slices.DeleteFunc(g.channel.Messages(), func(m *standin.Message) bool { return m.Audience != nil || !has(m, verb) })
}

// await waits for something to be shown.
func (t *town) await(ctx context.Context, what string, shown func() bool) error {
	ctx, cancel := context.WithTimeout(ctx, 2*stallTime)
	defer cancel()
	if err := t.Wait(ctx, shown); err != nil {
		return fmt.Errorf("waiting for %s: %w", what, err)
	}
	return nil
}

// tap waits for a button on the night's card, and taps it.
func (g *gathering) tap(ctx context.Context, who *standin.User, verb string) error {
	var cards []*standin.Message
	if err := g.await(ctx, "a card with "+string(verb), func() bool { cards = g.cards(verb); return len(cards) > 0 }); err != nil {
		return err
	}
	button, _ := find(cards[0], verb)
	_, err := who.Click(ctx, standin.Click{Message: cards[0], CustomID: button.CustomID})
	return err
}

// night times the dealing of a round in each game, with a real network's delay and Discord's limits.
func (b *bench) night(ctx context.Context) error {
	for i, more := 0, true; more; i++ {
		var err error
		if more, err = b.dealRound(ctx, i); err != nil {
			return err
		}
	}
	return nil
}

// dealRound does so for one game of the shelf, and reports whether another follows.
func (b *bench) dealRound(ctx context.Context, index int) (more bool, err error) {
	dir, err := os.MkdirTemp(b.dir, "night")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(dir)
	var mu sync.Mutex
	called := map[*standin.User]bool{}
	network := standin.Options{DiscardFiles: true, OnMessage: func(c standin.Change) {
		mu.Lock()
		defer mu.Unlock()
		for _, p := range c.Message.Pings {
			if isBoard(c.Message) && c.Message.Channel.Parent != nil {
				called[p] = true
			}
		}
	}}.Realistic()
	t, err := newTown(network)
	if err != nil {
		return false, err
	}
	defer t.Close()
	bot, err := t.startBot(ctx, botSetup{binary: b.binary, database: filepath.Join(dir, "facedown.db"), pictures: true, requestsPerSecond: network.GlobalLimit})
	if err != nil {
		return false, err
	}
	defer bot.kill()
	shelf, restore := t.shelf(), t.LiftLimits()
	g, err := t.gather(ctx, shelf[index], b.entrants, 0)
	if restore(); err != nil {
		return false, err
	}
	before, began := t.Stats(), time.Now()
	if err := g.tap(ctx, g.people[0], "begin"); err != nil {
		return false, err
	}
	err = t.await(ctx, "a board in a thread for everyone", func() bool {
		mu.Lock()
		defer mu.Unlock()
		return len(called) == len(g.people)
	})
	if err != nil {
		return false, err
	}
	b.figure(fmt.Sprintf("Last board of %d people, %s", b.entrants, shelf[index]), time.Since(began).Seconds(), target{30, 30, " s"})
	stats := t.Stats()
	b.note("%d tables, %d counted requests, %d answered 429", len(g.channel.Threads()), stats.Limited-before.Limited, stats.RateLimited-before.RateLimited)
	return index+1 < len(shelf), t.failure(bot)
}
