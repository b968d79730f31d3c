package discord

import (
	"context"
	"errors"
	"math"
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/testbed/standin"
)

// postLater posts in the background.
func (w *world) postLater() <-chan error {
	done := make(chan error, 1)
	go func() {
		_, err := w.post("Later")
		done <- err
	}()
	return done
}

func TestAnExhaustedRouteFailsWithoutARequest(t *testing.T) {
	w := newWorld(t, standin.Options{ChannelLimit: 2, ChannelWindow: time.Hour})
	w.message(w.post("One"))
	w.message(w.post("Two"))
	if _, err := w.post("Three"); w.failure(err).RetryAfter < 59*time.Minute || w.discord.Stats().RateLimited > 0 {
		t.Errorf("got %v after %d refusals", err, w.discord.Stats().RateLimited)
	}
	_, err := w.client.Post(t.Context(), ID(w.server.AddChannel("other").ID), Message{Content: "Elsewhere"}, "")
	w.must(err)
}

func TestARateLimitLapses(t *testing.T) {
	w := newWorld(t, standin.Options{})
	w.fail(standin.CreateMessage, standin.Fault{RetryAfter: 2 * time.Second})
	_, _ = w.post("Refused")
	w.discord.SetFaults(nil)
	w.clock.Advance(1500 * time.Millisecond)
	if _, err := w.post("Early"); w.failure(err).RetryAfter != 500*time.Millisecond || w.client.Busy() {
		t.Errorf("got %v; busy: %v", err, w.client.Busy())
	}
	w.clock.Advance(500 * time.Millisecond)
	w.message(w.post("On time"))
}

func TestRequestsArePacedButAnswersAreNot(t *testing.T) {
	w := connected(t)
	w.client.pacer = newPacer(w.clock, 5)
	for range 5 {
		if w.client.Busy() {
			t.Error("busy with a fifth of the limit to spare")
		}
		w.message(w.post("Now"))
	}
	sixth := w.postLater()
	w.pass(time.Second - time.Millisecond)
	w.must(w.client.Defer(t.Context(), w.command(w.channel, "/help").Token, true))
	if len(sixth) > 0 || !w.client.Busy() {
		t.Errorf("within the second: sent %d more, busy: %v", len(sixth), w.client.Busy())
	}
	w.pass(time.Millisecond)
	w.must(receive(t, sixth))
}

func TestASlowRequestHoldsItsSlotOnlyUntilItHasSurelyArrived(t *testing.T) {
	clock := clockwork.NewFakeClock()
	p := newPacer(clock, 1)
	p.take()
	clock.Advance(time.Second)
	if done, wait := p.take(); done != nil || wait != transit {
		t.Errorf("a second later the wait is %v, want %v", wait, transit)
	}
	clock.Advance(transit)
	if done, wait := p.take(); done == nil {
		t.Errorf("still waiting %v", wait)
	}
}

func TestAGlobalRateLimitHoldsEveryRoute(t *testing.T) {
	w := newWorld(t, standin.Options{})
	w.fail(standin.OpenDM, standin.Fault{RetryAfter: time.Second, Global: true})
	_, _ = w.client.OpenDM(t.Context(), ID(w.ada.ID))
	held := w.postLater()
	w.awaitPause()
	if !w.client.Busy() {
		t.Error("not busy")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := w.client.Application(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled wait gave %v", err)
	}
	w.pass(time.Second)
	w.must(receive(t, held))

	w.fail(standin.OpenDM, standin.Fault{RetryAfter: time.Hour, Global: true})
	_, _ = w.client.OpenDM(t.Context(), ID(w.ada.ID))
	if _, err := w.post("Banned"); w.failure(err).RetryAfter != time.Hour {
		t.Errorf("a long hold gave %v", err)
	}
}

func TestLapsedRoutesAreForgotten(t *testing.T) {
	clock := clockwork.NewFakeClock()
	limits := newRouteLimits(clock)
	for token := range 10_000 {
		ticket, _, _ := limits.take(route{"edit original", strconv.Itoa(token), true})
		limits.settle(ticket, counts("webhook", 4, 2*time.Second), nil)
		clock.Advance(time.Second)
	}
	if n := len(limits.buckets); n > 100 {
		t.Errorf("%d routes are remembered", n)
	}
}

// counts is a good answer from a bucket of five.
func counts(hash string, remaining int, resetAfter time.Duration) *response {
	return &response{status: http.StatusOK, header: http.Header{
		"X-Ratelimit-Bucket":      {hash},
		"X-Ratelimit-Limit":       {"5"},
		"X-Ratelimit-Remaining":   {strconv.Itoa(remaining)},
		"X-Ratelimit-Reset-After": {strconv.FormatFloat(resetAfter.Seconds(), 'f', 3, 64)},
	}}
}

func TestCallsInFlightCountAgainstTheirRoute(t *testing.T) {
	w := newWorld(t, standin.Options{ChannelLimit: 5, ChannelWindow: time.Hour})
	var posts []<-chan error
	for range 100 {
		posts = append(posts, w.postLater())
	}
	unsent := 0
	for _, post := range posts {
		if err := receive(t, post); err != nil && w.failure(err).Unsent && w.failure(err).RetryAfter > 0 {
			unsent++
		}
	}
	if posted, refused := len(w.channel.Messages()), w.discord.Stats().RateLimited; posted != 5 || unsent != 95 || refused > 0 {
		t.Errorf("%d posted, %d held back and %d refused; want 5, 95 and none", posted, unsent, refused)
	}
}

func TestTheLimitsCanBeAskedWithoutARequest(t *testing.T) {
	w := newWorld(t, standin.Options{ChannelLimit: 3, ChannelWindow: time.Hour})
	channel := ID(w.channel.ID)
	for i, left := range []int{1, 2, 1} {
		if got, wait := w.client.Left(OpPost, channel), w.client.Wait(OpPost, channel); got != left || wait != 0 {
			t.Errorf("after %d posts %d are left, in %v; want %d now", i, got, wait, left)
		}
		w.message(w.post("Hello"))
	}
	wait := w.client.Wait(OpPost, channel)
	if wait < 59*time.Minute || w.client.Wait(OpEdit, channel) > 0 || w.discord.Stats().Limited != 3 {
		t.Errorf("posts wait %v and edits %v", wait, w.client.Wait(OpEdit, channel))
	}
	w.clock.Advance(wait)
	if left := w.client.Left(OpPost, channel); left != 3 {
		t.Errorf("%d are left in a new window", left)
	}
}

// flights counts calls on one route, with no network.
type flights struct {
	*routeLimits
	route route
}

func (f flights) leave() ticket {
	t, _, _ := f.take(f.route)
	return t
}

func (f flights) left() int {
	left, _ := f.room(f.route)
	return left
}

func TestAnOvertakenAnswerGivesNothingBack(t *testing.T) {
	f := flights{newRouteLimits(clockwork.NewFakeClock()), channelRoute(OpPost, "1")}
	f.settle(f.leave(), counts("post", 4, time.Second), nil)
	first, second := f.leave(), f.leave()
	f.settle(second, counts("post", 2, time.Second), nil)
	f.settle(first, counts("post", 3, time.Second), nil)
	if f.left() != 2 {
		t.Errorf("%d are left, want 2", f.left())
	}
	f.settle(f.leave(), &response{status: http.StatusBadGateway}, nil)
	if f.left() != 1 {
		t.Errorf("%d are left after a call that may have counted, want 1", f.left())
	}
	f.settle(f.leave(), counts("post", 4, time.Second), nil)
	if f.left() != 4 {
		t.Errorf("%d are left after news of a new window, want 4", f.left())
	}
}

func TestRoutesWithOneHashShareTheirCount(t *testing.T) {
	limits := newRouteLimits(clockwork.NewFakeClock())
	edits, followUps := flights{limits, route{"edit original", "a", true}}, flights{limits, route{"follow up", "a", true}}
	if edits.left() != tokenLimit {
		t.Errorf("a new token has %d calls, want %d", edits.left(), tokenLimit)
	}
	limits.settle(edits.leave(), counts("token", 4, time.Second), nil)
	limits.settle(followUps.leave(), counts("token", 3, time.Second), nil)
	followUps.leave()
	if another := (flights{limits, route{"edit original", "b", true}}); edits.left() != 2 || another.left() != tokenLimit {
		t.Errorf("the token has %d calls left and another %d", edits.left(), another.left())
	}
}

func TestAnAnswerWithoutHeadersMeansNoLimit(t *testing.T) {
	w := newWorld(t, standin.Options{})
	w.message(w.post("Hello"))
	if left := w.client.Left(OpPost, ID(w.channel.ID)); left != math.MaxInt {
		t.Errorf("%d are left", left)
	}
}

func TestABanHoldsAllButAClicksFirstAnswer(t *testing.T) {
	w := connected(t)
	token := w.command(w.channel, "/help").Token
	w.fail(standin.OpenDM, standin.Fault{RetryAfter: time.Hour, Ban: true})
	_, _ = w.client.OpenDM(t.Context(), ID(w.ada.ID))
	w.must(w.client.Defer(t.Context(), token, true))
	_, posting := w.post("Banned")
	_, editing := w.client.EditOriginal(t.Context(), token, Message{Content: "Banned"})
	if !w.failure(posting).Unsent || !w.failure(editing).Unsent || w.tokenWait("follow up", token) != time.Hour || !w.client.Busy() {
		t.Errorf("a post gave %v, and an edit %v", posting, editing)
	}
	w.clock.Advance(time.Hour)
	w.message(w.post("Back"))
}

func TestOpeningDMsTooFastHoldsAllNewOnes(t *testing.T) {
	w := newWorld(t, standin.Options{})
	w.fail(standin.OpenDM, standin.Fault{Code: standin.OpeningDMsTooFast})
	if _, err := w.client.OpenDM(t.Context(), ID(w.ada.ID)); !w.failure(err).Temporary() {
		t.Errorf("got %v", err)
	}
	w.discord.SetFaults(nil)
	ben := ID(w.server.AddUser("Ben").ID)
	if _, err := w.client.OpenDM(t.Context(), ben); !w.failure(err).Unsent || w.client.Wait(OpOpenDM, ben) != dmPause {
		t.Errorf("the next DM gave %v", err)
	}
	w.message(w.post("Boards go on"))
	w.clock.Advance(dmPause)
	_, err := w.client.OpenDM(t.Context(), ben)
	w.must(err)
}

func TestRefusalsStayUnder2000InTenMinutesWhateverTheCause(t *testing.T) {
	w := connected(t)
	token := w.command(w.channel, "/help").Token
	w.discord.SetFaults(func(standin.Request) standin.Fault { return standin.Fault{Code: standin.MissingAccess} })
	var refused []time.Time
	w.client.onError = func(*Error) { refused = append(refused, w.clock.Now()) }
	for i := range 2000 { // fifteen minutes of it
		_ = w.client.Delete(t.Context(), "1", "2")
		_ = w.client.DeleteOriginal(t.Context(), token)
		_ = w.client.Acknowledge(t.Context(), token)
		if wary := w.client.Wary(); i < 1000 && wary != (len(refused) >= waryAt) {
			t.Fatalf("after %d refusals, wary: %v", len(refused), wary)
		}
		w.clock.Advance(450 * time.Millisecond)
	}
	if len(refused) < 2000 {
		t.Fatalf("only %d calls were sent: the hold never lapsed", len(refused))
	}
	for i, at := range refused[1999:] {
		if took := at.Sub(refused[i]); took <= refusalWindow {
			t.Fatalf("2,000 refusals in %v", took)
		}
	}
	w.clock.Advance(refusalWindow + time.Second)
	if w.client.Wary() || w.client.Busy() {
		t.Error("still wary after ten quiet minutes")
	}
}

// tokenWait is how long a call made with an interaction's token would be held.
func (w *world) tokenWait(op Op, token Token) time.Duration {
	_, wait := w.client.routes.room(route{op, token.reveal(), true})
	return max(wait, w.client.refusals.wait(byToken))
}
