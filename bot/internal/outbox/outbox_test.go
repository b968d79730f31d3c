package outbox

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// desk drives an outbox of a running table for two, with no table and no socket. It is its own Limits.
type desk struct {
	*testing.T
	*Outbox
	report table.Report
	made   int

	scarce, wary bool
	routeWait    time.Duration
	noFollowUps  time.Time
}

func (d *desk) Scarce(model.ChannelID) bool                     { return d.scarce }
func (d *desk) Wary() bool                                      { return d.wary }
func (d *desk) RouteWait(Action, model.ChannelID) time.Duration { return d.routeWait }
func (d *desk) FollowUpWait(model.ChannelID) time.Duration      { return max(0, d.noFollowUps.Sub(d.now)) }

var (
	errPassing  = &discord.Error{Status: http.StatusBadGateway}
	errUnlisted = &discord.Error{Status: http.StatusTeapot, Code: 99999}
)

func refusal(code discord.Code) error {
	return &discord.Error{Status: http.StatusBadRequest, Code: code}
}

func limited(wait time.Duration) error {
	return &discord.Error{Status: http.StatusTooManyRequests, RetryAfter: wait}
}

func newDesk(t *testing.T, kind Kind) *desk {
	t.Helper()
	return openDesk(t, Opening{Venue: Venue{Kind: kind, Channel: "games"}}, false)
}

func openDesk(t *testing.T, opening Opening, thread bool) *desk {
	t.Helper()
	d := &desk{T: t}
	d.report.Outline = table.Outline{
		Status: table.Running, Dealt: true, Secret: true, Thread: thread,
		Seats: []table.Attendance{{User: "ada", Awaited: true}, {User: "ben", Awaited: true}},
	}
	d.Outbox = New(1, time.Unix(1e9, 0), opening, d.report.Outline)
	return d
}

// shown is newDesk with its board up, as the answer to a command.
func shown(t *testing.T, kind Kind) *desk {
	t.Helper()
	d := newDesk(t, kind)
	c := d.Claim(d.from(""), 0, Response{With: NewBoard}, d)
	d.Answered(c, Outcome{Usable: true, Board: Result{Message: "board"}})
	return d
}

func (d *desk) from(message MessageID) Origin {
	return Origin{User: "ada", Kind: d.s.Venue.Kind, Channel: "games", Message: message, CanAttach: true}
}

// click leaves a token that can add messages, and does nothing else.
func (d *desk) click(from Origin) { d.Answered(d.Claim(from, 0, Response{}, d), Outcome{Usable: true}) }

func (d *desk) pass(span time.Duration) { d.At(d.now.Add(span)) }

func (d *desk) change(change table.BoardChange, called ...games.Seat) {
	r := d.report
	r.Board, r.Called = change, called
	d.Note(r)
}

func (d *desk) reveal() {
	r := d.report
	r.Board, r.Ended = table.Changed, []table.Chapter{{Step: new(r.Step)}}
	r.Step++
	d.report.Outline = r.Outline
	d.Note(r)
}

func describe(r *Request) string {
	if r == nil {
		return "nothing"
	}
	words := map[Action]string{Post: "post " + string(r.Shows), Edit: "edit " + string(r.Shows), Delete: "delete", StartThread: "start thread"}[r.Action]
	if r.ByToken() {
		words += " by token"
	}
	if len(r.Earlier) > 0 {
		words += fmt.Sprint(" with ", len(r.Earlier), " earlier")
	}
	return words
}

// nextIn takes the most pressing request for a place, or nil.
func (d *desk) nextIn(place Place) *Request {
	ready := d.Ready(d)
	slices.SortStableFunc(ready, func(a, b Ready) int { return int(a.Priority - b.Priority) })
	for _, r := range ready {
		if d.bySerial(r.Serial).Place == place {
			return d.Take(r.Serial, d)
		}
	}
	return nil
}

func (d *desk) next() *Request { return d.nextIn(InChannel) }

func (d *desk) newID() MessageID {
	d.made++
	return MessageID(fmt.Sprint(d.made))
}

func (d *desk) arrive(r *Request) Effect {
	result := Result{Channel: r.Channel, Message: d.newID(), FollowUp: r.Action == Post && r.ByToken()}
	if r.Action == StartThread {
		result.Channel = "thread"
	}
	return d.Record(r, result)
}

func (d *desk) fail(r *Request, err error) Effect {
	if r.Action == Post && r.ByToken() {
		d.noFollowUps = d.now.Add(discord.RetryAfter(err))
	}
	return d.Record(r, Result{Err: err})
}

// sends delivers all that the channel has, and fails unless that is what was wanted.
func (d *desk) sends(want ...string) {
	d.Helper()
	var got []string
	for r := d.next(); r != nil; r = d.next() {
		got = append(got, describe(r))
		d.arrive(r)
	}
	if !slices.Equal(got, want) {
		d.Fatalf("sent %q, want %q", got, want)
	}
}

// restart keeps only what is stored.
func (d *desk) restart() {
	d.Helper()
	stored, err := d.Encode()
	now := d.now
	if err == nil {
		d.Outbox, err = Decode(d.run+1, stored, d.outline)
	}
	if err != nil {
		d.Fatal(err)
	}
	d.At(now)
}

func TestRevealsGoInOrderAndAheadOfTidying(t *testing.T) {
	d := newDesk(t, Server)
	d.sends("post board")
	d.reveal()
	d.reveal()
	r := d.next()
	if r.Shows != PastBoard || *r.Chapter.Step != 1 || d.next() != nil {
		t.Fatalf("got %+v first, want the chapter that was passed, and nothing beside it", r)
	}
	d.arrive(r)
	d.arrive(d.next())
	if got := d.Ready(d); len(got) != 1 || got[0].Priority != Background || !got[0].Counted {
		t.Fatalf("got %+v waiting, want the tidying, in the background", got)
	}
	d.sends("edit past_board")
}

func TestChangesBehindAnEditBecomeOneEdit(t *testing.T) {
	d := shown(t, Server)
	d.change(table.Changed)
	r := d.next()
	d.change(table.Changed)
	d.change(table.Changed)
	d.sends()
	d.arrive(r)
	d.sends("edit board by token")
}

func TestProgressIsHeldBackAndGoesLast(t *testing.T) {
	d := shown(t, Server)
	d.change(table.Progress)
	d.sends()
	if due := d.Due().Sub(d.now); due != progressDelay {
		t.Fatalf("due in %v", due)
	}
	d.change(table.LastOne)
	d.pass(lastOneDelay)
	if got := d.Ready(d); len(got) != 1 || got[0].Priority != Background {
		t.Fatalf("got %v", got)
	}
}

func TestNothingIsSentThatAComputerIsAboutToReplace(t *testing.T) {
	d := shown(t, Server)
	r := d.report
	r.Board, r.Imminent = table.Changed, true
	d.Note(r)
	c := d.Claim(d.from("board"), 0, Response{With: SameBoard}, d)
	if c.Board != nil || !c.Acknowledge {
		t.Fatalf("the tap is answered with %s", describe(c.Board))
	}
	d.Answered(c, Outcome{Acknowledged: true})
	d.sends()
	d.change(table.Changed)
	d.sends("edit board by token")
}

func TestAPostThatMayHaveArrivedKeepsItsNonceAndIsLookedFor(t *testing.T) {
	d := newDesk(t, Server)
	first := d.next()
	d.fail(first, errPassing)
	d.restart()
	d.pass(time.Second)
	second := d.next()
	if first.Nonce != second.Nonce || first.Search != nil || second.Search == nil {
		t.Fatalf("got %+v, then %+v", first, second)
	}
	d.arrive(second)
	d.sends("edit board") // it may be the first attempt, with older words
}

func TestANonceWhoseMessageWasDeletedIsReplaced(t *testing.T) {
	d := newDesk(t, Server)
	first := d.next()
	d.fail(first, refusal(discord.UnknownMessage))
	d.At(d.Due())
	if second := d.next(); second.Nonce == first.Nonce || d.Parked() {
		t.Fatalf("got %+v, parked %v", second, d.Parked())
	}
}

func TestEachFailureOfARevealHasItsRemedy(t *testing.T) {
	for _, want := range []struct {
		err        error
		effect     Effect
		next       string
		visibility table.Visibility
	}{
		{err: errPassing, next: "nothing", visibility: table.Doubtful},
		{err: limited(5 * time.Second), next: "edit board by token"},
		{err: refusal(discord.MissingPermissions), next: "nothing", visibility: table.Unreachable},
		{err: refusal(discord.MissingAccess), next: "edit board by token"},
		{err: refusal(discord.ThreadLocked), next: "edit board by token"},
		{err: refusal(discord.BlockedByAutoMod), next: "post board"},
		{err: refusal(discord.UnknownChannel), effect: NoChannel, next: "post board"},
		{err: errUnlisted, next: "edit board by token"},
	} {
		d := shown(t, Server)
		d.reveal()
		effect := d.fail(d.next(), want.err)
		visibility, next := d.Visibility(), d.next()
		if effect != want.effect || describe(next) != want.next || visibility != want.visibility {
			t.Errorf("%v: got effect %d, then %s, with visibility %d; want %+v", want.err, effect, describe(next), visibility, want)
		}
		if next != nil && next.Nameless != (discord.CodeOf(want.err) == discord.BlockedByAutoMod) {
			t.Errorf("%v: names are blamed: %v", want.err, next.Nameless)
		}
	}
}

// failures has every kind that an outbox can be told of.
func failures() []error {
	all := []error{errPassing, errUnlisted, limited(3 * time.Second), ErrMuted, ErrUnworded, refusal(discord.InvalidWebhookToken)}
	for code := range refusals {
		all = append(all, refusal(code))
	}
	return all
}

func TestEveryFailureHasARemedyThatEndsOrWaits(t *testing.T) {
	for _, err := range failures() {
		for _, place := range []Place{InChannel, InDM, InEphemeral} {
			d := shown(t, Server)
			d.report.Seats[1].DMs = true
			c := d.tapPanel()
			d.Answered(c, inPlace(c))
			d.reveal()
			d.sends("post board", "edit past_board by token")
			d.reveal()
			d.change(table.Changed, 0)
			d.changePanel()
			for tries := 0; ; tries++ {
				r := d.nextIn(place)
				if r == nil || d.fail(r, err) == NoChannel {
					break
				}
				if tries > 5 {
					t.Fatalf("%v has %s tried again and again at once", err, describe(r))
				}
			}
		}
	}
}

func TestNoClockRunsAgainstSomeoneWhoseCallIsRefused(t *testing.T) {
	for _, err := range []error{errPassing, errUnlisted, refusal(discord.MissingPermissions), refusal(discord.BlockedByAutoMod)} {
		d := newDesk(t, Server)
		d.sends("post board")
		d.change(table.Unchanged, 1)
		if d.fail(d.next(), err); d.Visibility() == table.Visible {
			t.Errorf("%v leaves the clock running", err)
		}
	}
}

func TestAFailingCallHoldsUpNoEdit(t *testing.T) {
	d := newDesk(t, Server)
	d.sends("post board")
	d.change(table.Unchanged, 1)
	d.fail(d.next(), errPassing)
	d.change(table.Changed)
	d.sends("edit board")
	d.pass(time.Second)
	d.sends("post call")
	d.report.Step++
	d.change(table.Unchanged)
	d.sends("delete")
}

func TestAThreadIsNotWaitedForAndOneThatTakesNoBoardIsLeft(t *testing.T) {
	opening := Opening{Venue: Venue{Channel: "games"}}
	d := openDesk(t, opening, true)
	d.fail(d.next(), limited(140*time.Second))
	d.sends("post board")

	d = openDesk(t, opening, true)
	d.arrive(d.next())
	d.fail(d.next(), refusal(discord.MissingPermissions))
	if r := d.next(); describe(r) != "post board" || r.Channel != "games" || d.EverSeen() {
		t.Fatalf("got %+v", r)
	}

	opening.Venue.Thread = "last round's"
	if r := openDesk(t, opening, true).next(); r.Action != Post || r.Channel != opening.Venue.Thread {
		t.Fatalf("got %+v", r)
	}
}

func TestABackgroundMessageYieldsToABanAndIsNotTriedTwice(t *testing.T) {
	d := openDesk(t, Opening{Venue: Venue{Channel: "games"}, Background: true}, false)
	d.wary = true
	d.sends()
	d.wary = false
	d.At(d.Due())
	if effect := d.fail(d.next(), refusal(discord.MissingPermissions)); effect != GivenUp || d.Unsent() {
		t.Fatalf("got effect %d, unsent %v", effect, d.Unsent())
	}
}

func TestWhatIsStoredNamesNobody(t *testing.T) {
	d := shown(t, Server)
	d.report.Seats[0].DMs = true
	d.change(table.Changed, 0, 1)
	d.Record(d.nextIn(InDM), Result{Channel: "ada's DMs", Message: "1"})
	if stored, err := d.Encode(); err != nil || strings.Contains(string(stored), "ada") {
		t.Fatalf("got %s, %v", stored, err)
	}
}

func TestAParkedTableStaysDueWhileItsRetryIsUnderWay(t *testing.T) {
	d := newDesk(t, Server)
	d.fail(d.next(), refusal(discord.MissingPermissions))
	d.At(d.Due())
	d.next()
	if d.restart(); d.Due().IsZero() {
		t.Fatal("nothing would bring it back after a restart")
	}
}

func TestABoardThatCarriesAParkedCallEndsTheParking(t *testing.T) {
	d := newDesk(t, Server)
	d.sends("post board")
	d.change(table.Unchanged, 1)
	d.fail(d.next(), refusal(discord.MissingPermissions))
	d.reveal()
	if effect := d.arrive(d.next()); effect != BoardSeen || d.Parked() {
		t.Fatalf("got effect %d, parked %v", effect, d.Parked())
	}
}

func TestABoardIsShownAfreshWhenAClickShowsThatAccessIsBack(t *testing.T) {
	d := shown(t, Server)
	from := d.from("board")
	from.Lacks = []string{"View Channel"}
	d.NotePermissions(from)
	d.change(table.Unchanged, 1)
	d.fail(d.next(), refusal(discord.MissingAccess))
	d.report.Seats = []table.Attendance{{User: "ada", Awaited: true}, {User: "ben"}}
	d.change(table.Changed)
	d.sends("edit board by token") // it says that play is parked, and starts no clock
	d.NotePermissions(d.from("board"))
	if r := d.next(); r == nil || d.arrive(r) != BoardSeen {
		t.Fatalf("got %s, and no clock starts", describe(r))
	}
}
