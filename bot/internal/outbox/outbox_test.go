package outbox

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// desk drives an outbox of a running table for two, with no table and no socket.
type desk struct {
	*testing.T
	*Outbox
	report  table.Report
	traffic Traffic
	made    int
}

func newDesk(t *testing.T, kind Kind) *desk {
	t.Helper()
	d := &desk{T: t, traffic: Traffic{Wait: func(Errand, model.ChannelID) time.Duration { return 0 }}}
	d.report.Outline = table.Outline{Status: table.Running, Dealt: true, Secret: true, Seats: []table.Attendance{{User: "ada", Awaited: true}, {User: "ben", Awaited: true}}}
	d.Outbox = New(1, time.Unix(1e9, 0), Opening{Venue: Venue{Kind: kind, Channel: "games"}, Salt: "salt"}, d.report.Outline)
	return d
}

// shown is newDesk with its board up, as the answer to a command.
func shown(t *testing.T, kind Kind) *desk {
	t.Helper()
	d := newDesk(t, kind)
	c := d.Claim(d.from(""), 0, Wish{For: NewBoard}, d.traffic)
	d.Answered(c, Outcome{Board: Landing{Arrived: true, Message: "board"}})
	return d
}

func (d *desk) from(message MessageID) Origin {
	return Origin{User: "ada", Kind: d.s.Venue.Kind, Channel: "games", Message: message, CanAttach: true}
}

func (d *desk) pass(span time.Duration) { d.At(d.now.Add(span)) }

func (d *desk) change(stir table.BoardChange, called ...games.Seat) {
	r := d.report
	r.Board, r.Called = stir, called
	d.Note(r)
}

func (d *desk) reveal() {
	r := d.report
	r.Board, r.Ended = table.Changed, []table.Chapter{{Step: new(r.Step)}}
	r.Step++
	d.report.Outline = r.Outline
	d.Note(r)
}

func describe(l *Letter) string {
	if l == nil {
		return "nothing"
	}
	words := fmt.Sprint([]string{Post: "post", Edit: "edit", Delete: "delete", StartThread: "start"}[l.Errand], " ", l.Purpose)
	if l.ByToken() {
		words += " by token"
	}
	if len(l.Earlier) > 0 {
		words += fmt.Sprint(" with ", len(l.Earlier), " earlier")
	}
	return words
}

func (d *desk) next() *Letter { return d.Next(Lane{}, d.traffic) }

// sends delivers all that the channel has, and fails unless that is what was wanted.
func (d *desk) sends(want ...string) {
	d.Helper()
	var got []string
	for l := d.next(); l != nil; l = d.next() {
		d.made++
		got = append(got, describe(l))
		d.Sent(l, Receipt{Channel: "games", Message: MessageID(fmt.Sprint(d.made))})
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
		d.Outbox, err = Decode(d.run+1, store.Table{Outbox: stored}, d.outline)
	}
	if err != nil {
		d.Fatal(err)
	}
	d.At(now)
}

func TestRevealsGoInOrderAndAheadOfTidying(t *testing.T) {
	d := newDesk(t, Server)
	d.sends("post reveal")
	d.reveal()
	d.reveal()
	l := d.next()
	if l.Retired == nil || *l.Retired.Step != 1 || d.next() != nil {
		t.Fatalf("got %+v first, want the chapter that was passed, and nothing beside it", l)
	}
	d.Sent(l, Receipt{Channel: "games", Message: "passed"})
	d.sends("post reveal", "edit tidy")
}

func TestTidyingDoesNotTakeARevealsTurn(t *testing.T) {
	d := newDesk(t, Server)
	d.sends("post reveal")
	d.reveal()
	d.traffic.Ahead = true
	d.sends("post reveal")
	if got, want := d.Ready(), []Waiting{{Priority: Cosmetic, Counted: true}}; !slices.Equal(got, want) {
		t.Fatalf("got %+v waiting, want %+v", got, want)
	}
	d.traffic.Ahead = false
	d.sends("edit tidy")
}

func TestChangesBehindAnEditBecomeOneEdit(t *testing.T) {
	d := shown(t, Server)
	d.change(table.Changed)
	l := d.next()
	d.change(table.Changed)
	d.change(table.Changed)
	d.sends()
	d.Sent(l, Receipt{})
	d.sends("edit board by token")
}

func TestProgressIsHeldBackAndIsCosmetic(t *testing.T) {
	d := shown(t, Server)
	d.change(table.Progress)
	d.sends()
	if due := d.Due().Sub(d.now); due != progressDelay {
		t.Fatalf("due in %v", due)
	}
	d.change(table.LastOne)
	d.pass(lastOneDelay)
	if got, want := d.Ready(), []Waiting{{Priority: Cosmetic}}; !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func TestARetryKeepsItsNonceAcrossARestartAndIsDoubtedInTime(t *testing.T) {
	d := newDesk(t, Server)
	first := d.next()
	d.Failed(first, Failure{Cause: Passing})
	d.restart()
	d.pass(time.Second)
	second := d.next()
	d.Failed(second, Failure{Cause: Passing})
	d.pass(nonceLife)
	third := d.next()
	if first.Nonce != second.Nonce || second.Nonce != third.Nonce || second.Doubted || !third.Doubted {
		t.Fatalf("got %+v, then %+v, then %+v", first, second, third)
	}
	d.Sent(third, Receipt{Channel: "games", Message: "found"})
	d.sends("edit board") // it may be the first attempt, with older words
}

func TestEachFailureOfARevealHasItsRemedy(t *testing.T) {
	for cause, want := range map[Cause]struct {
		effect Effect
		next   string
		sight  table.Visibility
	}{
		Passing:     {next: "nothing", sight: table.Doubtful},
		Limited:     {next: "edit board by token"},
		Forbidden:   {next: "nothing", sight: table.Unreachable},
		FilesBarred: {next: "post reveal"},
		NoAccess:    {next: "edit board by token"},
		Locked:      {next: "edit board by token"},
		Rejected:    {next: "post reveal"},
		ChannelGone: {effect: Homeless, next: "post reveal"},
	} {
		d := shown(t, Server)
		d.reveal()
		effect := d.Failed(d.next(), Failure{Cause: cause, Wait: 5 * time.Second})
		if sight, next := d.Sight(), describe(d.next()); effect != want.effect || next != want.next || sight != want.sight {
			t.Errorf("cause %d: got effect %d, then %s, with sight %d; want %+v", cause, effect, next, sight, want)
		}
	}
}

func TestEveryCauseHasARemedyThatEndsOrWaits(t *testing.T) {
	for cause := Passing; cause <= TokenDead; cause++ {
		if _, listed := remedies[cause]; !listed {
			t.Fatalf("cause %d has no remedies", cause)
		}
		d := shown(t, Server)
		d.reveal()
		d.sends("post reveal", "edit tidy by token")
		d.reveal()
		d.change(table.Changed, 1)
		for tries := 0; ; tries++ {
			l := d.next()
			if l == nil || cause == TokenDead && !l.ByToken() || d.Failed(l, Failure{Cause: cause, Wait: time.Second}) == Homeless {
				break
			}
			if tries > 5 {
				t.Fatalf("cause %d has %s tried again and again at once", cause, describe(l))
			}
		}
	}
}

func TestAFailingCallHoldsUpNoEdit(t *testing.T) {
	d := newDesk(t, Server)
	d.sends("post reveal")
	d.change(table.Unchanged, 1)
	d.Failed(d.next(), Failure{Cause: Passing})
	d.change(table.Changed)
	d.sends("edit board")
	d.pass(time.Second)
	d.sends("post call")
	d.report.Step++
	d.change(table.Unchanged)
	d.sends("delete tidy")
}

func TestAPostThatMayHaveBeenMadeIsNeverDiverted(t *testing.T) {
	d := shown(t, Server)
	d.reveal()
	d.Failed(d.next(), Failure{Cause: Passing})
	d.traffic.Scarce = true
	d.pass(time.Second)
	d.sends("post reveal", "edit board", "edit tidy by token")
}

func TestChaptersWithNoMessageAreToldByTheNextBoard(t *testing.T) {
	d := shown(t, Guest)
	d.reveal()
	d.reveal()
	d.reveal()
	d.sends("edit board by token with 2 earlier")
	d.reveal()
	d.sends("edit board by token")
	for range 9 {
		d.reveal()
	}
	d.sends("edit board by token with 4 earlier")
}

func TestAGuestUsesNoRouteAndAtMostThreeFollowUpsOfAToken(t *testing.T) {
	d := shown(t, Guest)
	for step := range followUps {
		d.change(table.Unchanged, 1)
		d.sends("post call by token")
		d.report.Step = step + 1
		d.change(table.Unchanged)
		d.sends("delete tidy by token")
	}
	d.change(table.Unchanged, 1)
	d.sends()
	d.restart()
	d.reveal()
	if d.sends(); d.Sight() != table.Unreachable || len(d.Ready()) > 0 {
		t.Fatal("with no token, the players can be reached")
	}
	c := d.Claim(d.from("elsewhere"), 0, Wish{}, d.traffic)
	d.Answered(c, Outcome{})
	d.sends("post reveal by token")
}

func TestAPanelNeverTakesASharedMessagesPlace(t *testing.T) {
	for _, kind := range []Kind{Server, Guest} {
		d := shown(t, kind)
		if c := d.Claim(d.from("board"), 0, Wish{For: OwnPanel}, d.traffic); c.Panel.Lane.Via != ToAside || c.from.Private() {
			t.Errorf("in a venue of kind %q, a panel goes by %v", kind, c.Panel.Lane.Via)
		}
	}
}

func TestWhatIsStoredNamesNobody(t *testing.T) {
	d := shown(t, Guest)
	d.change(table.Changed, 0, 1)
	if stored, err := d.Encode(); err != nil || strings.Contains(string(stored), "ada") {
		t.Fatalf("got %s, %v", stored, err)
	}
}

func TestAParkedTableStaysDueWhileItsRetryIsUnderWay(t *testing.T) {
	d := newDesk(t, Server)
	d.Failed(d.next(), Failure{Cause: Forbidden})
	d.At(d.Due())
	d.next()
	if d.restart(); d.Due().IsZero() {
		t.Fatal("nothing would bring it back after a restart")
	}
}

func TestABoardThatCarriesAParkedCallEndsTheParking(t *testing.T) {
	d := newDesk(t, Server)
	d.sends("post reveal")
	d.change(table.Unchanged, 1)
	d.Failed(d.next(), Failure{Cause: Forbidden})
	d.reveal()
	if effect := d.Sent(d.next(), Receipt{Channel: "games", Message: "next"}); effect != Seen || d.Parked() {
		t.Fatalf("got effect %d, parked %v", effect, d.Parked())
	}
}

func TestABoardIsShownAfreshWhenAClickShowsThatAccessIsBack(t *testing.T) {
	d := shown(t, Server)
	from := d.from("board")
	from.Lacks = []string{"View Channel"}
	d.Permit(from)
	d.change(table.Unchanged, 1)
	d.Failed(d.next(), Failure{Cause: NoAccess})
	d.report.Seats = []table.Attendance{{User: "ada", Awaited: true}, {User: "ben"}}
	d.change(table.Changed)
	d.sends("edit board by token") // it says that play is parked, and starts no clock
	d.Permit(d.from("board"))
	if l := d.next(); l == nil || d.Sent(l, Receipt{}) != Seen {
		t.Fatalf("got %s, and no clock starts", describe(l))
	}
}

func TestAFailedAnswersTokenIsNotTakenForTheBoards(t *testing.T) {
	d := newDesk(t, Server)
	d.sends("post reveal")
	d.change(table.Changed)
	c := d.Claim(d.from("1"), 0, Wish{For: SameBoard}, d.traffic)
	d.Answered(c, Outcome{Board: Landing{Message: "1"}})
	d.sends("edit board")
}

func TestChaptersThatAFailedEditWasToTellAreToldByTheNext(t *testing.T) {
	d := shown(t, Guest)
	d.reveal()
	d.reveal()
	d.Failed(d.next(), Failure{Cause: Passing})
	d.reveal()
	d.sends("edit board by token with 2 earlier")
}

func TestARevealIsNeverWrittenAboveAnEarlierOne(t *testing.T) {
	d := shown(t, Server)
	d.reveal()
	d.reveal()
	d.Sent(d.next(), Receipt{Channel: "games", Message: "passed"})
	d.traffic.Scarce = true
	d.sends("post reveal by token", "edit tidy by token")
}

func TestAChapterThatNoTokenReachedIsToldByTheNextBoard(t *testing.T) {
	d := shown(t, Guest)
	d.reveal()
	d.Failed(d.next(), Failure{Cause: Passing})
	d.pass(TokenLife)
	d.reveal()
	d.Answered(d.Claim(d.from("elsewhere"), 0, Wish{}, d.traffic), Outcome{})
	d.sends("post reveal by token with 1 earlier")
}

func TestAChapterIsNotLeftToAnOldBoardWhoseTokenMayLapse(t *testing.T) {
	d := shown(t, Guest)
	d.reveal()
	d.Failed(d.next(), Failure{Cause: Passing})
	d.pass(tokenAge)
	d.reveal()
	d.Answered(d.Claim(d.from("elsewhere"), 0, Wish{}, d.traffic), Outcome{})
	d.sends("post reveal by token with 1 earlier", "delete tidy by token")
}

func TestATableThatRunsOutOfTokensTriesItsChannelAgain(t *testing.T) {
	d := shown(t, Server)
	d.reveal()
	d.Failed(d.next(), Failure{Cause: NoAccess})
	d.sends("edit board by token")
	d.pass(TokenLife)
	if d.sends("edit board", "edit board"); d.Sight() != table.Visible { // the second is without its warning
		t.Fatalf("its sight is %d", d.Sight())
	}
}

func TestAFailedEditThatNoTokenCanRepeatDoesNotHoldTheClock(t *testing.T) {
	d := shown(t, Guest)
	d.change(table.Progress)
	d.pass(progressDelay)
	d.Failed(d.next(), Failure{Cause: Passing})
	d.pass(TokenLife)
	d.Answered(d.Claim(d.from("elsewhere"), 0, Wish{}, d.traffic), Outcome{})
	if d.sends("post reveal by token"); d.Sight() != table.Visible {
		t.Fatalf("its sight is %d", d.Sight())
	}
}
