package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/store/model"
)

const (
	servers = 100
	// leaderboards and idleClicks are how many of each are timed in a round.
	leaderboards, idleClicks = 100, 10
)

// history is a database with many tables, and how the bot did on it.
type history struct {
	database string
	idle     []model.TableID // open tables in the measured server
	ranked   int             // people on its longest leaderboard

	startUp, click, firstClick, leaderboard []time.Duration
}

func (b *bench) scale(ctx context.Context) error {
	t, err := newTown(forgetful)
	if err != nil {
		return err
	}
	defer t.Close()
	guilds := []string{t.server.ID}
	for len(guilds) < servers {
		guilds = append(guilds, t.AddServer("Elsewhere").ID)
	}
	played := filepath.Join(b.dir, "played.db")
	if err := b.playOriginals(ctx, t, played); err != nil {
		return err
	}
	var small, large history
	for h, finished := range map[*history]int{&small: b.finished / 10, &large: b.finished} {
		h.database = filepath.Join(b.dir, fmt.Sprint(finished, ".db"))
		if err := h.multiply(ctx, played, guilds, finished); err != nil {
			return fmt.Errorf("making %d tables: %w", finished, err)
		}
	}
	for round := range b.rounds {
		for _, h := range []*history{&small, &large} {
			if err := b.visit(ctx, t, h, round); err != nil {
				return err
			}
		}
	}
	b.compare("a click", small.click, large.click)
	b.compare("an idle table", small.firstClick, large.firstClick)
	b.compare("/leaderboard", small.leaderboard, large.leaderboard)
	b.compare("start-up", small.startUp, large.startUp)
	file, err := os.Stat(large.database)
	if err != nil {
		return err
	}
	b.note("%d finished and %d open tables in %d servers (%d MiB); leaderboards of %d and %d people",
		b.finished, b.finished/10, servers, file.Size()>>20, small.ranked, large.ranked)
	return nil
}

func (b *bench) compare(what string, small, large []time.Duration) {
	before, after := milliseconds(median(small)), milliseconds(median(large))
	b.figure("Ten times the tables: "+what, after/before, target{1.1, 1.1, "x"})
	b.note("%.2f ms, then %.2f ms (medians of %d)", before, after, len(large))
}

// playOriginals makes a database in which each game has been finished once, and dealt once more.
func (b *bench) playOriginals(ctx context.Context, t *town, database string) error {
	bot, err := t.startBot(ctx, botSetup{binary: b.binary, database: database})
	if err != nil {
		return err
	}
	defer bot.kill()
	parties := t.invite(len(t.shelf()))
	if _, err := t.playOnce(ctx, bot, parties); err != nil {
		return err
	}
	if _, err := drive(ctx, parties, load[*party]{until: (*party).dealt}); err != nil {
		return err
	}
	if err := awaitDelivery(ctx, database); err != nil {
		return err
	}
	return bot.stop()
}

// playOnce has the parties play one game each, one after another, and gives the times of their clicks.
func (t *town) playOnce(ctx context.Context, bot *child, parties []*party) (times []time.Duration, err error) {
	for i := range parties {
		if _, err := drive(ctx, parties[i:i+1], load[*party]{until: (*party).dealt}); err != nil {
			return nil, err
		}
		game, err := t.finish(ctx, bot, parties[i:i+1])
		if err != nil {
			return nil, err
		}
		times = append(times, game.answers...)
	}
	return times, nil
}

// visit starts the bot on a history, and times one thing at a time.
func (b *bench) visit(ctx context.Context, t *town, h *history, round int) error {
	var bot *child
	for range b.rounds { // a start is a single figure, so it takes more of them
		if bot != nil {
			bot.kill()
		}
		began := time.Now()
		var err error
		if bot, err = t.startBot(ctx, botSetup{binary: b.binary, database: h.database}); err != nil {
			return err
		}
		h.startUp = append(h.startUp, time.Since(began))
	}
	defer bot.kill()

	t.seed = uint64(round) * servers // the same whims on both histories
	times, err := t.playOnce(ctx, bot, t.invite(len(t.shelf())))
	if err != nil {
		return err
	}
	h.click = append(h.click, times...)
	ctx, cancel := context.WithTimeout(ctx, stallTime)
	defer cancel()
	if err := h.lookAround(ctx, t.server.AddUser("Eli"), t.server.AddChannel("standings")); err != nil {
		return err
	}
	return t.failure(bot)
}

// lookAround has an onlooker ask for the leaderboard, and tap Play at tables that are not in the bot's memory.
func (h *history) lookAround(ctx context.Context, onlooker *standin.User, channel *standin.Channel) error {
	var board *standin.Message
	for range leaderboards {
		answer, err := onlooker.Invoke(ctx, standin.Invocation{Channel: channel, Path: "leaderboard"})
		if err != nil {
			return err
		}
		if board = answer.Message; board.Ephemeral {
			return errors.New("the leaderboard was not shown: " + board.Text())
		}
		h.leaderboard = append(h.leaderboard, answer.Took)
	}
	for _, id := range h.idle {
		// A copied table has no message of its own to tap.
		answer, err := onlooker.Click(ctx, standin.Click{Message: board, CustomID: fmt.Sprint("play/", id), Forged: true})
		if err != nil {
			return err
		}
		if answer.Type == standin.Reply && !shows(answer.Message, id) {
			return fmt.Errorf("table %d was not shown: %s", id, answer.Message.Text())
		}
		h.firstClick = append(h.firstClick, answer.Took)
	}
	return nil
}

// shows reports whether an onlooker's message, which may have no button, is about a table. A refusal names no player.
func shows(m *standin.Message, id model.TableID) bool {
	return tableOf(m) == id || strings.Contains(m.Text(), games.Examples()[0])
}
