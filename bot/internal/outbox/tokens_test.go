package outbox

import (
	"testing"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
)

func TestAPostThatMayHaveArrivedNeverGoesByAToken(t *testing.T) {
	d := shown(t, Server)
	d.reveal()
	d.fail(d.next(), errPassing)
	d.scarce = true
	d.pass(time.Second)
	d.sends("post board", "edit board", "edit past_board by token")
}

func TestABoardThatWaitsForItsRouteTakesTheFirstTokenThatComes(t *testing.T) {
	d := newDesk(t, Server)
	d.routeWait = 4 * time.Second
	d.sends()
	d.click(d.from("elsewhere"))
	d.sends("post board by token")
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
	for step := range followUpsEach {
		d.change(table.Unchanged, 1)
		d.sends("post call by token")
		d.report.Step = step + 1
		d.change(table.Unchanged)
		d.sends("delete by token")
	}
	d.change(table.Unchanged, 1)
	d.sends()
	d.restart()
	d.reveal()
	if d.sends(); d.Visibility() != table.Unreachable || len(d.Ready(d)) > 0 {
		t.Fatal("with no token, the players can be reached")
	}
	d.click(d.from("elsewhere"))
	d.sends("post board by token")
}

func TestTheTokenOfATapOnAnEphemeralMessageIsTheLastChoice(t *testing.T) {
	for kind, want := range map[Kind]string{Server: "post call", Guest: "post call by token"} {
		d := shown(t, kind)
		public := d.now
		d.pass(time.Minute)
		from := d.from("panel")
		from.Ephemeral = true
		d.click(from)
		d.change(table.Unchanged, 1)
		if r := d.next(); describe(r) != want || r.ByToken() && !r.token.at.Equal(public) {
			t.Errorf("in a venue of kind %q: got %s, with the token of %v", kind, describe(r), r.token.at)
		}
	}
}

func TestAFailedAnswersTokenIsNotTakenForTheBoards(t *testing.T) {
	d := newDesk(t, Server)
	d.sends("post board")
	d.change(table.Changed)
	c := d.Claim(d.from("1"), 0, Response{With: SameBoard}, d)
	d.Answered(c, Outcome{Board: Result{Err: errPassing}})
	d.sends("edit board")
}

func TestChaptersThatAFailedEditWasToTellAreToldByTheNext(t *testing.T) {
	d := shown(t, Guest)
	d.reveal()
	d.reveal()
	d.fail(d.next(), errPassing)
	d.reveal()
	d.sends("edit board by token with 2 earlier")
}

func TestARevealIsNeverWrittenAboveAnEarlierOne(t *testing.T) {
	d := shown(t, Server)
	d.reveal()
	d.reveal()
	d.arrive(d.next())
	d.scarce = true
	d.sends("post board by token", "edit past_board by token")
}

func TestAChapterThatNoTokenReachedIsToldByTheNextBoard(t *testing.T) {
	d := shown(t, Guest)
	d.reveal()
	d.fail(d.next(), errPassing)
	d.pass(TokenLife)
	d.reveal()
	d.click(d.from("elsewhere"))
	d.sends("post board by token with 1 earlier")
}

func TestAChapterIsNotLeftToAnOldBoardWhoseTokenMayLapse(t *testing.T) {
	d := shown(t, Guest)
	d.reveal()
	d.fail(d.next(), errPassing)
	d.pass(youngTime)
	d.reveal()
	d.click(d.from("elsewhere"))
	d.sends("post board by token with 1 earlier", "delete by token")
}

func TestATableThatRunsOutOfTokensTriesItsChannelAgain(t *testing.T) {
	d := shown(t, Server)
	d.reveal()
	d.fail(d.next(), refusal(discord.MissingAccess))
	d.sends("edit board by token")
	d.pass(TokenLife)
	d.change(table.Unchanged)
	d.sends("edit board", "edit board") // the second is without its warning
	if d.Visibility() != table.Visible {
		t.Fatalf("its visibility is %d", d.Visibility())
	}
}

func TestAFailedEditThatNoTokenCanRepeatDoesNotHoldTheClock(t *testing.T) {
	d := shown(t, Guest)
	d.change(table.Progress)
	d.pass(progressDelay)
	d.fail(d.next(), errPassing)
	d.pass(TokenLife)
	d.click(d.from("elsewhere"))
	if d.sends("post board by token"); d.Visibility() != table.Visible {
		t.Fatalf("its visibility is %d", d.Visibility())
	}
}
