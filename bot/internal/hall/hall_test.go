package hall

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/tickets"
	"facedown/store"
	"facedown/store/model"
)

// These tests have many goroutines at the tables' locks, and tell most under the race detector.

// silent is a Sender whose turn never comes.
type silent struct{}

func (silent) Offer(model.TableID, model.GuildID, outbox.Ready, func() *Outgoing) {}
func (silent) Backlog() int                                                       { return 0 }
func (silent) Limits() outbox.Limits                                              { return unlimited{} }

type unlimited struct{}

func (unlimited) Scarce(model.ChannelID) bool                            { return false }
func (unlimited) Wary() bool                                             { return false }
func (unlimited) RouteWait(outbox.Action, model.ChannelID) time.Duration { return 0 }
func (unlimited) FollowUpWait(model.ChannelID) time.Duration             { return 0 }

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newHall(t *testing.T, listeners ...Listener) *Hall {
	t.Helper()
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "facedown.db"), store.Options{})
	succeed(t, err)
	machine := clockwork.NewFakeClock()
	h, err := New(t.Context(), Config{
		Games: games.Shelf{tickets.Game()}, Store: db, Entropy: rand.Reader, Log: slog.New(slog.DiscardHandler), Listeners: listeners,
		Clock: machine, Time: clock.New(machine, clock.Record{}, func() bool { return true }, 0),
	})
	succeed(t, err)
	h.SetSender(silent{})
	t.Cleanup(func() {
		h.Close(context.Background())
		succeed(t, db.Close())
	})
	return h
}

func someone(number int) table.Person {
	return table.Person{User: model.UserID(fmt.Sprint(1000 + number)), Name: fmt.Sprint("Guest ", number)}
}

var venue = outbox.Venue{Kind: outbox.Server, Guild: "1", Channel: "2"}

func plan(people ...table.Person) table.Plan {
	p := table.Plan{Game: tickets.Game(), Terms: table.Terms{TurnTime: time.Minute, Level: games.Normal}}
	for _, person := range people {
		p.Players = append(p.Players, table.Player{Person: person})
	}
	return p
}

func lobby(t *testing.T, h *Hall) model.TableID {
	t.Helper()
	id, err := h.Open(t.Context(), plan(someone(0)), venue, "")
	succeed(t, err)
	return id
}

func atOnce(count int, do func(i int)) {
	var all sync.WaitGroup
	for i := range count {
		all.Go(func() { do(i) })
	}
	all.Wait()
}

func join(ctx context.Context, h *Hall, id model.TableID, p table.Person) error {
	return h.Act(ctx, id, func(t *table.Table) error { return t.Join(p) })
}

func storedPeople(t *testing.T, h *Hall, id model.TableID) []store.Person {
	t.Helper()
	people, err := h.store.People(t.Context(), id)
	succeed(t, err)
	return people
}

func TestOfManyWhoJoinAtOnceExactlyThoseWhoWereToldSoAreSeated(t *testing.T) {
	h := newHall(t)
	ids := []model.TableID{lobby(t, h), lobby(t, h), lobby(t, h)}
	var seated [3]atomic.Int64
	atOnce(60, func(i int) {
		switch err := join(t.Context(), h, ids[i%3], someone(1+i)); {
		case err == nil:
			seated[i%3].Add(1)
		case !isRefusal(err):
			t.Error(err)
		}
		h.flush(t.Context())
	})
	for i, id := range ids {
		told, stored := int(seated[i].Load()), len(storedPeople(t, h, id))
		if full := tickets.Game().Max; 1+told != full || stored != full {
			t.Errorf("table %d took %d beside its host and stores %d, of %d", id, told, stored, full)
		}
	}
}

func TestABusyTableHoldsUpNoOther(t *testing.T) {
	h := newHall(t)
	busy, other := lobby(t, h), lobby(t, h)
	succeed(t, h.Act(t.Context(), busy, func(*table.Table) error { return join(t.Context(), h, other, someone(1)) }))
	if people := storedPeople(t, h, other); len(people) != 2 {
		t.Errorf("the other table has %v", people)
	}
}

func TestAChangeThatPanicsIsUndoneAndLetsTheLockGo(t *testing.T) {
	h := newHall(t)
	id := lobby(t, h)
	err := h.Act(t.Context(), id, func(t *table.Table) error {
		_ = t.Join(someone(1))
		panic("a bug")
	})
	if err == nil || isRefusal(err) {
		t.Fatalf("the panic came back as %v", err)
	}
	succeed(t, join(t.Context(), h, id, someone(2)))
	if people := storedPeople(t, h, id); len(people) != 2 || includes(people, someone(1).User) {
		t.Errorf("the table has %v", people)
	}
}

func TestADealThatIsAskedForManyTimesAtOnceIsDealtOnce(t *testing.T) {
	h := newHall(t)
	deal := Deal{Plan: plan(someone(0), someone(1)), Venue: venue}
	deal.Dealer = "the test"
	var ids [20]model.TableID
	atOnce(len(ids), func(i int) {
		var err error
		if ids[i], err = h.Deal(t.Context(), deal); err != nil {
			t.Error(err)
		}
	})
	for _, id := range ids {
		if id != ids[0] {
			t.Fatalf("the tables are %v", ids)
		}
	}
}

func TestEndingsAtOnceAreEachHeardOnceAndOneThatFailsIsAloneUndone(t *testing.T) {
	const unlucky = model.TableID(7)
	var heard atomic.Int64
	h := newHall(t, func(_ context.Context, tx *store.Tx, e Ending) error {
		if e.ID == unlucky {
			return errors.New("a listener's bug")
		}
		tx.AfterCommit(func() { heard.Add(1) })
		return nil
	})
	ids := make([]model.TableID, 20)
	for i := range ids {
		ids[i] = lobby(t, h)
	}
	atOnce(3, func(int) { _ = h.CloseForNoChannel(t.Context(), ids) })
	open, err := h.store.OpenInChannel(t.Context(), venue.Channel)
	succeed(t, err)
	if int(heard.Load()) != len(ids)-1 || len(open) != 1 || open[0] != unlucky {
		t.Errorf("%d endings were heard, and the tables %v are open", heard.Load(), open)
	}
}

func TestSomeoneWhoIsForgottenWhileTheirTablesAreBusyStaysForgotten(t *testing.T) {
	h, leaver := newHall(t), someone(99)
	ids := make([]model.TableID, 10)
	for i := range ids {
		ids[i] = lobby(t, h)
		succeed(t, join(t.Context(), h, ids[i], leaver))
	}
	atOnce(1+2*len(ids), func(i int) {
		var err error
		if i == len(ids) {
			err = h.Forget(t.Context(), leaver.User)
		} else {
			err = join(t.Context(), h, ids[i%len(ids)], someone(1+i))
		}
		if err != nil {
			t.Error(err)
		}
	})
	h.flush(t.Context())
	for _, id := range ids {
		if people := storedPeople(t, h, id); len(people) != 3 || includes(people, leaver.User) {
			t.Errorf("table %d has %v", id, people)
		}
	}
}
