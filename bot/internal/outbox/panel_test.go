package outbox

import (
	"testing"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
	"facedown/games"
)

// tapPanel has Ada tap an ephemeral panel.
func (d *desk) tapPanel() *Claim {
	from := d.from("panel")
	from.Ephemeral = true
	return d.Claim(from, 0, Response{With: OwnPanel}, d)
}

// inPlace is the outcome of a tap on a panel that was answered on it.
func inPlace(c *Claim) Outcome {
	return Outcome{Acknowledged: true, Usable: true, Panel: Result{Message: c.from.Message}}
}

func (d *desk) changePanel() {
	r := d.report
	r.Panels = []games.Seat{0}
	d.Note(r)
}

func (d *desk) wantNext(place Place, want string) *Request {
	d.Helper()
	r := d.nextIn(place)
	if describe(r) != want {
		d.Fatalf("got %s, want %s", describe(r), want)
	}
	return r
}

// withDMs is shown, with Ada wanting her panel by DM.
func withDMs(t *testing.T) *desk {
	t.Helper()
	d := shown(t, Server)
	d.report.Seats = []table.Attendance{{User: "ada", Awaited: true, DMs: true}, {User: "ben"}}
	return d
}

func TestAPanelNeverTakesASharedMessagesPlace(t *testing.T) {
	for _, kind := range []Kind{Server, Guest} {
		d := shown(t, kind)
		if c := d.Claim(d.from("board"), 0, Response{With: OwnPanel}, d); c.Panel.Place != InEphemeral || c.Panel.Action != Post {
			t.Errorf("in a venue of kind %q, the answer is %+v", kind, c.Panel)
		}
	}
}

func TestADMStandsInForACallOnlyOnceItHasArrived(t *testing.T) {
	for name, try := range map[string]struct {
		dm   func(*desk)
		want []string
	}{
		"it arrives":     {dm: func(d *desk) { d.arrive(d.nextIn(InDM)) }},
		"it is underway": {dm: func(d *desk) { d.nextIn(InDM) }},
		"it is held":     {func(d *desk) { d.scarce = true }, []string{"post call by token"}},
		"it fails":       {func(d *desk) { d.fail(d.nextIn(InDM), errPassing) }, []string{"post call by token"}},
		"it is limited":  {func(d *desk) { d.fail(d.nextIn(InDM), limited(time.Minute)) }, []string{"post call by token"}},
		"none is opened": {func(d *desk) { d.fail(d.nextIn(InDM), ErrNoDMChannel) }, []string{"post call by token"}},
	} {
		t.Run(name, func(t *testing.T) {
			d := withDMs(t)
			d.change(table.Unchanged, 0)
			try.dm(d)
			d.sends(try.want...)
		})
	}
}

func TestAPanelThatIsTappedTwiceAfterARestartIsNotDeleted(t *testing.T) {
	d := shown(t, Server)
	d.restart()
	first, second := d.tapPanel(), d.tapPanel()
	d.Answered(first, inPlace(first))
	d.Answered(second, inPlace(second))
	d.arrive(d.wantNext(InEphemeral, "edit panel by token"))
	d.wantNext(InEphemeral, "nothing")
}

func TestATapSavesAPanelWhoseTokenIsDying(t *testing.T) {
	d := shown(t, Server)
	c := d.tapPanel()
	d.Answered(c, inPlace(c))
	d.changePanel()
	r := d.nextIn(InEphemeral)
	d.pass(time.Second)
	c = d.tapPanel()
	d.fail(r, refusal(discord.InvalidWebhookToken))
	d.Answered(c, inPlace(c))
	d.wantNext(InEphemeral, "edit panel by token")
}

func TestASeatsTwoPanelsKeepTheirOwnRetries(t *testing.T) {
	d := withDMs(t)
	d.changePanel()
	d.arrive(d.nextIn(InDM))
	c := d.tapPanel()
	d.Answered(c, inPlace(c))
	d.fail(d.wantNext(InDM, "edit moved_panel"), limited(time.Minute))
	d.changePanel()
	d.fail(d.wantNext(InEphemeral, "edit panel by token"), errPassing)
	d.wantNext(InEphemeral, "nothing")
	d.At(d.Due())
	d.arrive(d.nextIn(InEphemeral))
	d.wantNext(InDM, "nothing")
}
