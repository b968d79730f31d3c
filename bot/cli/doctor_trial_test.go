package cli

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
	"facedown/games/example"
)

// club is an operator with a server to try the bot in.
type club struct {
	*operator
	server  *standin.Server
	channel *standin.Channel
	ada     *standin.User
}

func newClub(t *testing.T) *club {
	t.Helper()
	c := &club{operator: newOperator(t)}
	c.server = c.discord.AddServer("Club")
	c.channel, c.ada = c.server.AddChannel("games"), c.server.AddUser("Ada")
	return c
}

func (c *club) trialArgs() []string {
	return []string{"doctor", "--channel", c.channel.ID, "--user", c.ada.ID}
}

func (c *club) try() outcome { return c.run(c.trialArgs()...) }

func (c *club) expectNothingLeft() {
	c.Helper()
	left := append(c.channel.Messages(), c.ada.DM().Messages()...)
	for _, thread := range c.channel.Threads() {
		if left = append(left, thread.Messages()...); !thread.Archived() {
			c.Errorf("the thread %q is still open", thread.Name())
		}
	}
	for _, message := range left {
		c.Errorf("left behind:\n%s", message.Text())
	}
	for _, violation := range c.discord.Violations() {
		c.Errorf("Discord would refuse: %v", violation)
	}
}

// fail has a route misbehave, in DMs or outside them.
func (c *club) fail(route standin.Route, inDMs bool, fault standin.Fault) {
	c.discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.Route == route && inDMs == (r.Channel == nil || r.Channel.Kind == standin.DM) {
			return fault
		}
		return standin.Fault{}
	})
}

// misread has Discord take one part of every edit for another.
func (c *club) misread(part, as string) {
	api, err := url.Parse(c.discord.URL())
	if err != nil {
		c.Fatal(err)
	}
	proxy := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(api)
		if r.In.Method == http.MethodPatch {
			body, _ := io.ReadAll(r.In.Body)
			body = regexp.MustCompile(part).ReplaceAll(body, []byte(as))
			r.Out.Body, r.Out.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
			r.Out.URL.Path = strings.Replace(r.Out.URL.Path, "/v10/", "/v9/", 1) // where an edit appends files
		}
	}})
	c.Cleanup(proxy.Close)
	c.set("FACEDOWN_API_URL=" + proxy.URL)
}

// expectLine checks the one line of a topic.
func (c *club) expectLine(got outcome, mark, topic, says string) {
	c.Helper()
	if !regexp.MustCompile(`(?m)^` + mark + ` +` + topic + `  +.*` + regexp.QuoteMeta(says)).MatchString(got.stdout) {
		c.Errorf("no line %s %s with %q in:\n%s%s", mark, topic, says, got.stdout, got.stderr)
	}
}

func TestTheTrialPassesAndRemovesWhatItMade(t *testing.T) {
	c := newClub(t)
	got := c.try()
	c.expect(got, 0, "Trial, by facedown development")
	for _, topic := range []string{"channel", "post", "picture", "nonce", "edit", "keep", "history", "thread", "dm", "dm edit"} {
		c.expectLine(got, "ok", topic, "")
	}
	c.expectLine(got, "ok", "tidy", "the empty thread is archived")
	c.expectNothingLeft()
	if n := c.discord.Stats().Identifies; n > 0 {
		t.Errorf("%d identifies", n)
	}

	c.channel = c.server.AddChannel("moderated")
	c.channel.SetPermissions(standin.Everyday | standin.ManageThreads)
	c.expectLine(c.try(), "ok", "tidy", "all that the trial made is gone")
	if threads := c.channel.Threads(); len(threads) > 0 {
		t.Errorf("%d threads are left", len(threads))
	}
}

func TestTheTrialLeavesARunningBotsTablesAlone(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	defer c.serve()()
	if _, err := c.ada.Run(c.channel, "/play "+example.Game().ID); err != nil {
		t.Fatal(err)
	}
	lobby := c.ada.Last(c.channel)
	c.expect(c.try(), 0)
	if left := c.channel.Messages(); len(left) != 1 || left[0].Text() != lobby.Text() || c.discord.Stats().Identifies != 1 {
		t.Errorf("after the trial: %d messages and %d identifies", len(left), c.discord.Stats().Identifies)
	}
	if _, err := c.server.AddUser("Ben").Tap(lobby, "Join"); err != nil {
		t.Errorf("a tap after the trial: %v", err)
	}
}

func TestEachOfTheTrialsChecksFailsWithItsCure(t *testing.T) {
	without := func(p standin.Permission) func(*club) {
		return func(c *club) { c.channel.SetPermissions(standin.Everyday &^ p) }
	}
	inChannel := func(route standin.Route, fault standin.Fault) func(*club) {
		return func(c *club) { c.fail(route, false, fault) }
	}
	inDMs := func(route standin.Route, fault standin.Fault) func(*club) {
		return func(c *club) { c.fail(route, true, fault) }
	}
	for _, test := range []struct {
		topic, says string
		arrange     func(*club)
	}{
		{"channel", "there is no such channel", func(c *club) { c.channel.Delete() }},
		{"channel", "allow it View Channel", without(standin.View)},
		{"channel", "add it to the server", func(c *club) { c.channel = c.discord.AddServerWithoutBot("Other").AddChannel("games") }},
		{"channel", "a private thread also needs it added", func(c *club) { c.channel = c.channel.AddPrivateThread("ours", c.ada) }},
		{"channel", "one post of a forum", func(c *club) { c.channel = c.server.AddForum("forum") }},
		{"post", "lacks Send Messages: ", without(standin.Send)},
		{"post", "the thread is locked", func(c *club) { c.channel = c.channel.AddThread("old"); c.channel.LockOpen() }},
		{"post", "AutoMod blocked the message", func(c *club) { c.server.BlockWords("operator") }},
		{"post", "try again (post: HTTP 503", inChannel(standin.CreateMessage, standin.Fault{Status: http.StatusServiceUnavailable})},
		{"post", "wait that long", inChannel(standin.CreateMessage, standin.Fault{RetryAfter: time.Hour})},
		{"picture", "lacks Attach Files", without(standin.AttachFiles)},
		{"picture", "came without its picture", inChannel(standin.CreateMessage, standin.Fault{DropFiles: true})},
		{"nonce", "made a second message", inChannel(standin.CreateMessage, standin.Fault{IgnoreNonce: true})},
		{"edit", "please report these lines (edit: HTTP 400, code 50035", inChannel(standin.EditMessage, standin.Fault{Code: standin.InvalidBody})},
		{"edit", "lost the picture", inChannel(standin.EditMessage, standin.Fault{DropFiles: true})},
		{"edit", "the old picture stayed", func(c *club) { c.misread(`"attachments":\[.*?\],`, "") }},
		{"keep", "did not keep it", func(c *club) { c.misread(`"attachments":\[\{"id":"\d\d.*?\]`, `"attachments":[]`) }},
		{"history", "HTTP 503", inChannel(standin.ListMessages, standin.Fault{Status: http.StatusServiceUnavailable})},
		{"thread", "lacks Create Public Threads", without(standin.CreatePublicThreads)},
		{"thread", "lacks Send Messages in Threads", without(standin.SendInThreads)},
		{"thread", "all the active threads", func(c *club) { c.server.LimitThreads(0) }},
		{"thread", "blocked the thread's name", inChannel(standin.StartThreadFromMessage, standin.Fault{Code: standin.TitleBlocked})},
		{"dm", "allow Direct Messages", func(c *club) { c.ada.CloseDMs() }},
		{"dm", "shares no server", func(c *club) { c.ada.Leave(c.server) }},
		{"dm", "no such user", inDMs(standin.OpenDM, standin.Fault{Code: standin.UnknownUser})},
		{"dm", "too many DMs", inDMs(standin.OpenDM, standin.Fault{Code: standin.OpeningDMsTooFast})},
		{"dm edit", "lost the picture", inDMs(standin.EditMessage, standin.Fault{DropFiles: true})},
	} {
		t.Run(test.topic+": "+test.says, func(t *testing.T) {
			c := newClub(t)
			test.arrange(c)
			got := c.try()
			c.expect(got, exitFailure)
			c.expectLine(got, "FIX", test.topic, test.says)
			c.expectNothingLeft()
		})
	}
}

func TestTheTrialNamesWhatItCouldNotRemove(t *testing.T) {
	c := newClub(t)
	c.fail(standin.DeleteMessage, false, standin.Fault{Status: http.StatusServiceUnavailable})
	got := c.try()
	c.expectLine(got, "FIX", "tidy", "message "+c.channel.Messages()[0].ID)
}

func TestTheTrialNotesWhatIsNoFault(t *testing.T) {
	c := newClub(t)
	c.channel = c.channel.AddThread("table")
	c.channel.Parent.SetPermissions(standin.Invited)
	got := c.run("doctor", "--channel", "https://discord.com/channels/"+c.server.ID+"/"+c.channel.ID)
	c.expect(got, 0)
	c.expectLine(got, "note", "limits", "X-RateLimit")
	c.expectLine(got, "note", "history", "Read Message History")
	c.expectLine(got, "note", "thread", "not tried")
	c.expectLine(got, "note", "dm", "--user")
}

func TestTheTrialSitsOutALostAnswerAndAShortLimit(t *testing.T) {
	c := newClub(t)
	var posts atomic.Int64
	c.discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.Route != standin.CreateMessage {
			return standin.Fault{}
		}
		return map[int64]standin.Fault{1: {LoseReply: true}, 2: {RetryAfter: time.Millisecond}}[posts.Add(1)]
	})
	c.expect(c.try(), 0)
	c.expectNothingLeft()
}

func TestAnInterruptedTrialStillTidies(t *testing.T) {
	c := newClub(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	c.discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.Route == standin.CreateMessage {
			interrupt()
		}
		return standin.Fault{}
	})
	c.expect(c.runUntil(ctx, c.environ, c.trialArgs()), exitFailure, "interrupted", "all that the trial made is gone")
	c.expectNothingLeft()
}

func TestTheTrialsIDsAreCheckedBeforeAnythingIsSent(t *testing.T) {
	c := newClub(t)
	for _, bad := range []string{"#games", "", "0", "12/messages", "99999999999999999999", standin.Token} {
		c.expect(c.run("doctor", "--channel="+bad), exitUsage, "--channel", "Copy ID")
	}
	c.expect(c.run("doctor", "--user", c.ada.ID), exitUsage, "needs --channel")
	if n := c.discord.Stats().Limited; n > 0 {
		t.Errorf("%d requests were sent", n)
	}
}
