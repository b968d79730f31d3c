package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"facedown/bot/internal/testbed/standin"
)

// The same work for each bot: so many people, each in a server of their own, play game after game against a computer.
const (
	soloists     = 64
	thinkingTime = 250 * time.Millisecond
	warmingTime  = 3 * time.Second
	countingTime = 9 * time.Second
)

// contender is a bot, how it is played, and what its turns came to.
type contender struct {
	name    string
	program []string
	// pictures is for our own bot. The peer draws none.
	pictures bool
	command  string // that opens a game
	// choices lists what may be tapped on a message, and says whether those are moves.
	choices func(*standin.Message) (buttons []standin.Component, moves bool)

	cpu, memory, startUp []float64 // milliseconds a move, MiB, milliseconds
	moves                []int64
	unanswered           atomic.Int64
}

func ourChoices(m *standin.Message) ([]standin.Component, bool) {
	if start, ok := find(m, "start"); ok {
		return []standin.Component{start}, false
	}
	return movesOn(m), true
}

func peerChoices(m *standin.Message) ([]standin.Component, bool) {
	over := !strings.Contains(m.Text(), "select your move")
	return slices.DeleteFunc(m.Components(), func(c standin.Component) bool { return over || c.Label != "-" }), true
}

// peer compares the bot with discord-tictactoe.
func (b *bench) peer(ctx context.Context) error {
	script, err := b.installPeer(ctx)
	if err != nil {
		return err
	}
	peer := &contender{name: "the peer", program: []string{"node", script}, command: "/tictactoe", choices: peerChoices}
	drawn := &contender{name: "with pictures", program: []string{b.binary}, pictures: true, command: "/play htu", choices: ourChoices}
	worded := &contender{name: "in words", program: []string{b.binary}, command: "/play htu", choices: ourChoices}
	all := []*contender{peer, drawn, worded}
	for _, c := range slices.Repeat(all, b.rounds) {
		options := forgetful
		options.DiscordJS = c == peer
		if err := b.withTown(options, func(t *town) error { return c.takeTurn(ctx, t) }); err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
	}
	b.figure("The peer's CPU over ours, pictures", median(peer.cpu)/median(drawn.cpu), target{1.2, 2, "x"})
	b.figure("The peer's CPU over ours, words", median(peer.cpu)/median(worded.cpu), target{2, 3, "x"})
	b.figure("Our memory over the peer's", median(drawn.memory)/median(peer.memory), target{0.5, 0.5, "x"})
	for _, c := range all {
		b.note("%-13s %.2f ms a move %.2f, %.0f MiB, started in %.0f ms", c.name, median(c.cpu), c.cpu, median(c.memory), median(c.startUp))
		// The peer drops taps on a busy machine, and its moves then look dearer than they are.
		b.note("%-13s %d moves a turn; %d taps unanswered in all, which should be next to none", "", median(c.moves), c.unanswered.Load())
	}
	return nil
}

//go:embed peer.mjs
var peerScript []byte

// installPeer installs the peer's packages beside its script, and returns the script's path.
func (b *bench) installPeer(ctx context.Context) (string, error) {
	script := filepath.Join(b.dir, "peer.mjs")
	if err := os.WriteFile(script, peerScript, 0o600); err != nil {
		return "", err
	}
	_, err := output(exec.CommandContext(ctx, "npm", "install", "--ignore-scripts", "--prefix", b.dir,
		"discord-tictactoe@4.2.1", "discord.js@14.28.1"))
	return script, err
}

func (c *contender) takeTurn(ctx context.Context, t *town) error {
	channels := make([]*standin.Channel, soloists)
	for i := range channels {
		channels[i] = t.AddServer("Home").AddChannel("games")
	}
	t.setPictures(c.pictures)
	began := time.Now()
	bot, err := start(t.command(ctx, c.program[0], c.program[1:]...), func(*child) bool { return t.Ready() })
	if err != nil {
		return err
	}
	defer bot.kill()
	c.startUp = append(c.startUp, milliseconds(time.Since(began)))

	var moves atomic.Int64
	var playing sync.WaitGroup
	ctx, leave := context.WithCancel(ctx)
	defer playing.Wait()
	defer leave()
	for i, channel := range channels {
		who := channel.Server.AddUser(fmt.Sprint("Guest", i))
		playing.Go(func() { c.keepPlaying(ctx, who, channel, rand.New(rand.NewPCG(uint64(i), 0)), &moves) })
	}
	sleep(ctx, warmingTime)
	spent, made := bot.cpu(), moves.Load()
	sleep(ctx, countingTime)
	spent, made = bot.cpu()-spent, moves.Load()-made
	resident, err := bot.memory("VmRSS")
	c.cpu, c.memory = append(c.cpu, milliseconds(spent)/float64(made)), append(c.memory, resident)
	c.moves = append(c.moves, made)
	if made == 0 {
		err = fmt.Errorf("no move was answered:\n%s", bot.log())
	}
	return errors.Join(err, t.failure(bot))
}

func (c *contender) keepPlaying(ctx context.Context, who *standin.User, channel *standin.Channel, whim *rand.Rand, moves *atomic.Int64) {
	sleep(ctx, time.Duration(whim.Int64N(int64(thinkingTime)))) // so that people do not tap in step
	for sleep(ctx, thinkingTime) {
		inTime, cancel := context.WithTimeout(ctx, time.Second)
		if c.tap(inTime, who, channel, whim) {
			moves.Add(1)
		}
		cancel()
	}
}

// tap taps the newest message that offers a choice, or opens a game. It reports whether a move was made and answered.
func (c *contender) tap(ctx context.Context, who *standin.User, channel *standin.Channel, whim *rand.Rand) bool {
	for _, m := range slices.Backward(who.Sees(channel)) {
		if buttons, moves := c.choices(m); len(buttons) > 0 {
			answer, err := who.Click(ctx, standin.Click{Message: m, CustomID: buttons[whim.IntN(len(buttons))].CustomID})
			if errors.Is(err, context.DeadlineExceeded) {
				c.unanswered.Add(1)
			}
			return moves && err == nil && answer.Type != standin.Reply // a reply is a refusal
		}
	}
	_, _ = who.Invoke(ctx, standin.Typed(channel, c.command)) // one that is not answered is typed again
	return false
}
