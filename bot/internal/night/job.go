package night

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/hall"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

// lookTime is how often the job looks at the tables of a round, or at a night that it has failed.
const lookTime = 10 * time.Second

// attend sees to the nights that are due, or whose clocks an outage has moved. One that fails holds up no other.
func (b *feature) attend(ctx context.Context) (next time.Time, err error) {
	appointments, err := readAppointments(ctx, b.Store.Queries)
	for _, a := range appointments {
		at := b.Time.In(a.guild)
		if at.Reached(a.At) || at.Interrupted(a.Deadline) {
			var failure error
			if a.At, failure = b.advance(ctx, a.night, at); failure != nil {
				a.At, err = at.Now.Add(lookTime), errors.Join(err, fmt.Errorf("night %d: %w", a.night, failure))
			}
		}
		next = clock.Earliest(next, a.At)
	}
	return next, err
}

// advance commits what a night's clock has brought, has its tables follow, and returns when it is next due.
func (b *feature) advance(ctx context.Context, id ID, at clock.Moment) (time.Time, error) {
	n, err := b.change(ctx, id, func(tx *store.Tx, n *Night) error {
		room, err := room(ctx, tx.Queries, n)
		n.tick(at, room)
		setAppointment(tx, id, n.due(at.Now), at)
		return err
	})
	if errors.Is(err, errGone) {
		b.Log.Error("ending a night that cannot be read, or whose game is not in this program; its tables play on", "night", id)
		return time.Time{}, b.Store.Exec(ctx, `UPDATE nights SET open = false, due = NULL WHERE id = ?`, id)
	}
	if err != nil {
		return time.Time{}, err
	}
	return n.due(at.Now), b.follow(ctx, n, at)
}

// due is when the job is next needed. During a round follow may have work, so that is soon, and a crash loses none.
func (n *Night) due(now time.Time) time.Time {
	if n.Stage == Playing {
		return now.Add(lookTime)
	}
	return n.alarm()
}

func undealt(t Table) bool { return t.ID == 0 }

func idsOf(tables []Table) []model.TableID {
	return screen.Each(tables, func(t Table) model.TableID { return t.ID })
}

// follow does what a round needs of its tables. All of it is safe to repeat.
func (b *feature) follow(ctx context.Context, n *Night, at clock.Moment) error {
	playing := idsOf(n.unfinished())
	switch {
	case n.Clock.Rushed && at.Passed(n.Clock.Deadline): // not even computers have finished
		err := b.Hall.ActOnEach(ctx, playing, func(t *table.Table) error { return t.Close(table.Expired) })
		return errors.Join(err, b.changeRound(ctx, n, func(n *Night) { n.endRound(at) }))
	case n.Clock.Rushed:
		return b.Hall.ActOnEach(ctx, playing, (*table.Table).Rush)
	case slices.ContainsFunc(n.unfinished(), undealt):
		return b.deal(ctx, n)
	}
	boards, err := b.Boards(ctx, playing)
	switch {
	case err != nil:
		return err
	case slices.ContainsFunc(boards, func(l screen.Listed) bool { return l.At.Parked }):
		return b.changeRound(ctx, n, func(n *Night) { n.extend(at) })
	case n.finished() == 0 || slices.ContainsFunc(boards, func(l screen.Listed) bool { return !l.Idle }):
		return nil
	}
	return b.changeRound(ctx, n, func(n *Night) { n.rush(at) }) // the others are done, and wait for nobody
}

// changeRound changes a night, if it is still playing the round that it was.
func (b *feature) changeRound(ctx context.Context, was *Night, do func(*Night)) error {
	_, err := b.change(ctx, was.ID, func(_ *store.Tx, n *Night) error {
		if n.Stage == Playing && n.Round() == was.Round() {
			do(n)
		}
		return nil
	})
	return err
}

// deal deals a round's tables. One that is dealt again is the same table.
func (b *feature) deal(ctx context.Context, n *Night) (err error) {
	ids := make([]model.TableID, len(n.current()))
	for index := range ids {
		if ids[index], err = b.dealTable(ctx, n, index); err != nil {
			return err
		}
	}
	return b.changeRound(ctx, n, func(n *Night) {
		for index, id := range ids {
			n.current()[index].ID = id
		}
	})
}

func (b *feature) dealTable(ctx context.Context, n *Night, index int) (id model.TableID, err error) {
	d := hall.Deal{
		Plan:  table.Plan{Game: n.Game, Terms: n.Terms, Dealer: position{n.ID, n.Round(), index}.dealer()},
		Venue: outbox.Venue{Guild: n.Guild, Channel: n.Channel, Thread: n.Threads[index]},
	}
	for _, i := range n.current()[index].Seats {
		p := table.Player{Computer: i == Computer || n.Entrants[i].User == ""}
		if !p.Computer {
			p.User = n.Entrants[i].User
			if p.Preferences, err = b.Store.Preferences(ctx, p.User); err != nil {
				return 0, err
			}
		}
		d.Players = append(d.Players, p)
	}
	if d.Seed, err = b.Hall.Seed(); err != nil {
		return 0, err
	}
	return b.Hall.Deal(ctx, d)
}

// tableEnded runs in the transaction of a table's last move, so its result counts exactly once.
func (b *feature) tableEnded(ctx context.Context, tx *store.Tx, e hall.Ending) error {
	p := positionOf(&e.Heading)
	if p.night == 0 {
		return nil
	}
	_, err := b.changeIn(ctx, tx, p.night, func(n *Night) error {
		n.takeResult(p, e, b.Time.In(n.Guild))
		return nil
	})
	return unlessGone(err)
}
