package standin_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/testbed/standin"
)

func webhook(i *discordgo.Interaction) string { return "/webhooks/" + standin.BotID + "/" + i.Token }

func TestARequestIsPerformedHalfWayThroughItsDelayAndAfterItsUpload(t *testing.T) {
	network := clockwork.NewFakeClock()
	f := offline(t, standin.Options{NetworkClock: network, MinDelay: 2 * time.Second, MaxDelay: 2 * time.Second, UploadRate: 100})
	done := make(chan error, 1)
	go func() {
		file := &discordgo.File{Name: "a.png", Reader: strings.NewReader(strings.Repeat("x", 300))}
		done <- errOf(f.bot.ChannelMessageSendComplex(f.games.ID, &discordgo.MessageSend{Files: []*discordgo.File{file}}))
	}()
	after := func(wait time.Duration) (posted int) {
		f.ok(nil, network.BlockUntilContext(t.Context(), 1))
		network.Advance(wait)
		f.ok(nil, network.BlockUntilContext(t.Context(), 1))
		return len(f.games.Messages())
	}
	equal(t, after(4*time.Second-1), 0)
	equal(t, after(1), 1)
	equal(t, len(done), 0)
	network.Advance(time.Second)
	f.ok(nil, <-done)
}

func TestEachRouteOfAChannelHasABucketThatFillsAgain(t *testing.T) {
	network := clockwork.NewFakeClock()
	f := offline(t, standin.Options{NetworkClock: network, ChannelLimit: 1})
	_, posts := f.rawPost(f.games)
	network.Advance(2 * time.Second)
	code, header := f.rawPost(f.games)
	equal(t, code, http.StatusTooManyRequests)
	equal(t, header.Get("X-RateLimit-Reset-After"), "3.000")
	code, edits, _ := f.raw(http.MethodPatch, "/channels/"+f.games.ID+"/messages/"+f.ann.Last(f.games).ID)
	equal(t, code, http.StatusOK)
	equal(t, edits.Get("X-RateLimit-Bucket") != posts.Get("X-RateLimit-Bucket"), true)
	network.Advance(3 * time.Second)
	code, _ = f.rawPost(f.games)
	equal(t, code, http.StatusOK)
}

func TestATokenHasItsOwnLimitAndFollowUpsShareAHiddenOne(t *testing.T) {
	network := clockwork.NewFakeClock()
	f := online(t, standin.Options{NetworkClock: network, TokenLimit: 2, FollowUpLimit: 3})
	first, _ := f.answered(f.help, sayHello)
	second, _ := f.answered(f.help, sayHello)
	followUp := func(i *discordgo.Interaction) string {
		code, header, _ := f.raw(http.MethodPost, webhook(i))
		return http.StatusText(code) + " " + header.Get("X-RateLimit-Remaining") + " " + header.Get("X-RateLimit-Scope")
	}
	equal(t, followUp(first), "OK 1 ")
	equal(t, followUp(first), "OK 0 ")
	equal(t, followUp(first), "Too Many Requests 0 user")
	network.Advance(2 * time.Second)
	equal(t, followUp(first), "OK 1 ")
	equal(t, followUp(second), "Too Many Requests 1 shared")
	code, _, _ := f.raw(http.MethodPatch, webhook(second)+"/messages/@original")
	equal(t, code, http.StatusOK)
	network.Advance(time.Minute)
	equal(t, followUp(second), "OK 1 ")
	equal(t, f.Stats().RateLimited, 2)
	equal(t, f.Stats().Invalid, 1)
}

func TestABanHasCodeZeroAndNoGlobal(t *testing.T) {
	f := offline(t, standin.Options{})
	f.always(standin.Fault{RetryAfter: time.Hour, Ban: true})
	code, header, body := f.raw(http.MethodPost, "/channels/"+f.games.ID+"/messages")
	equal(t, code, http.StatusTooManyRequests)
	equal(t, header.Get("Retry-After")+header.Get("X-RateLimit-Scope"), "3600")
	var fields map[string]json.RawMessage
	f.ok(nil, json.Unmarshal(body, &fields))
	equal(t, string(fields["code"])+string(fields["global"])+string(fields["retry_after"]), "0")
}
