package main

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync/atomic"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"facedown/bot/internal/testbed/standin"
)

const (
	// floorVariable makes this program the floor. It lists the channels that get a button.
	floorVariable = "BENCH_FLOOR_CHANNELS"
	floorButton   = "again"
)

// serveFloorIfAsked is the whole life of the floor's process, and returns at once in any other.
func serveFloorIfAsked() {
	channels := strings.Fields(os.Getenv(floorVariable))
	if len(channels) == 0 {
		return
	}
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	if err := serveFloor(log, channels); err != nil {
		log.Error("the floor failed", "error", err)
		os.Exit(1)
	}
	select {} // until it is killed
}

// serveFloor is bare discordgo: it answers each click with one short, fixed
// message, and stores nothing.
func serveFloor(log *slog.Logger, channels []string) error {
	api, err := url.Parse(os.Getenv("FACEDOWN_API_URL"))
	if err != nil {
		return err
	}
	session, err := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN"))
	if err != nil {
		return err
	}
	// Like the bot, it keeps its connections and asks for no message events. Either lack would slow it.
	session.Client = &http.Client{Transport: redirect{api, &http.Transport{MaxIdleConnsPerHost: len(channels)}}}
	session.Identify.Intents = discordgo.IntentsGuilds

	const words = "Tap again."
	row := []discordgo.MessageComponent{discordgo.ActionsRow{Components: []discordgo.MessageComponent{
		discordgo.Button{Label: "Again", Style: discordgo.PrimaryButton, CustomID: floorButton},
	}}}
	answer := &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseUpdateMessage, Data: &discordgo.InteractionResponseData{Content: words, Components: row},
	}
	session.AddHandler(func(s *discordgo.Session, click *discordgo.InteractionCreate) {
		if err := s.InteractionRespond(click.Interaction, answer); err != nil {
			log.Error("could not answer a click", "error", err)
		}
	})
	if err := session.Open(); err != nil {
		return err
	}
	for _, channel := range channels {
		if _, err := session.ChannelMessageSendComplex(channel, &discordgo.MessageSend{Content: words, Components: row}); err != nil {
			return err
		}
	}
	log.Info("ready to answer")
	return nil
}

// redirect sends every request to the stand-in, whatever host it names.
type redirect struct {
	to   *url.URL
	next http.RoundTripper
}

func (r redirect) RoundTrip(request *http.Request) (*http.Response, error) {
	moved, address := *request, *request.URL
	address.Scheme, address.Host = r.to.Scheme, r.to.Host
	moved.URL, moved.Host = &address, ""
	return r.next.RoundTrip(&moved)
}

// floorRound runs this program again as the floor, with someone tapping its button in each of many channels.
func (t *town) floorRound(ctx context.Context, s *speed, clicks int) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	ids := make([]string, busyTables)
	for i := range ids {
		ids[i] = t.server.AddChannel("floor").ID
	}
	t.settings = []string{floorVariable + "=" + strings.Join(ids, " ")}
	floor, err := start(t.command(ctx, self), (*child).saysReady)
	if err != nil {
		return err
	}
	defer floor.kill()
	return s.measure(floor, clicks, func(clicks int) error {
		var made atomic.Int64
		var group errgroup.Group
		for _, channel := range t.server.Channels() {
			who := t.server.AddUser("Ada")
			click := standin.Click{Message: who.Last(channel), CustomID: floorButton}
			group.Go(func() (err error) {
				for err == nil && made.Add(1) <= int64(clicks) {
					_, err = who.Click(ctx, click)
				}
				return err
			})
		}
		return group.Wait()
	})
}
