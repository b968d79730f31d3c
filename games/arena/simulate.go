// Package arena plays games away from Discord: computers against each other,
// and finished games again from their records. Every move goes through
// games.Match, as at a real table. It touches only the readers and writers
// that it is given, and the clock to time a simulation.
package arena

import (
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"facedown/games"
	"facedown/games/search"
)

// Simulation is a run of games between computers. The same Seed gives the same
// games in the same order, however many cores play them.
type Simulation struct {
	Game    games.Game
	Seats   []games.Level
	Options games.Options // those left out get their defaults
	Games   int
	Seed    int64

	Cores    int       // how many play at once; all, if 0
	Records  io.Writer // if not nil, gets one record a line
	Progress func()    // if not nil, is called after each game
}

// ahead is how many games a core may play ahead of the oldest unfinished one.
const ahead = 32

// Setup checks the simulation, and gives its games' setup but for the first seat.
func (s Simulation) Setup() (games.Setup, error) {
	setup, err := s.Game.Setup(len(s.Seats), 0, s.Options)
	if err != nil {
		return setup, err
	}
	if s.Games < 1 {
		return setup, fmt.Errorf("a simulation needs at least 1 game, not %d", s.Games)
	}
	if slices.Contains(s.Seats, search.Level) {
		if _, ok := s.Game.Deal(setup, games.Seed{}).State.View(0).(search.View); !ok {
			return setup, fmt.Errorf("the level %s cannot play %s, whose views have no Imagine method; choose another level",
				search.Level, s.Game.Name)
		}
	}
	return setup, nil
}

// Run plays the games.
func (s Simulation) Run(ctx context.Context) (*Report, error) {
	setup, err := s.Setup()
	if err != nil {
		return nil, err
	}
	start, cores := time.Now(), cmp.Or(s.Cores, runtime.GOMAXPROCS(0))
	group, ctx := errgroup.WithContext(ctx)
	toPlay, toCount := make(chan *bout, cores*ahead), make(chan *bout, cores*ahead)
	group.Go(func() error {
		defer close(toPlay)
		defer close(toCount)
		for n := range s.Games {
			b := &bout{number: n, done: make(chan struct{})}
			select {
			case toCount <- b:
				toPlay <- b
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	for range cores {
		group.Go(func() error {
			for b := range toPlay {
				if b.err = ctx.Err(); b.err == nil {
					b.err = s.playBout(b, setup)
				}
				close(b.done)
			}
			return nil
		})
	}
	tally := NewTally(s.Game, setup)
	group.Go(func() error { return s.count(toCount, tally) })
	if err := group.Wait(); err != nil {
		return nil, err
	}
	report := tally.Report()
	report.Seats, report.Seed, report.Seconds = s.Seats, s.Seed, time.Since(start).Seconds()
	return report, nil
}

// bout is one game of a simulation. Its other fields are set once done is closed.
type bout struct {
	number int
	done   chan struct{}

	outcome
	line []byte // the record as JSON, if records are kept
	err  error
}

func (s Simulation) playBout(b *bout, setup games.Setup) (err error) {
	defer panicAsError(&err)
	b.outcome, err = play(s.Game, setup, gameSeed(s.Seed, b.number), s.Seats)
	if err != nil {
		return fmt.Errorf("game %d: %w", b.number+1, err)
	}
	if s.Records != nil {
		b.line, err = json.Marshal(b.record)
	}
	return err
}

// count takes the games in their order, whichever is finished first.
func (s Simulation) count(bouts <-chan *bout, tally *Tally) (err error) {
	defer panicAsError(&err)
	for b := range bouts {
		if <-b.done; b.err != nil {
			return b.err
		}
		if s.Records != nil {
			if _, err := s.Records.Write(append(b.line, '\n')); err != nil {
				return fmt.Errorf("writing the records: %w", err)
			}
		}
		tally.add(b.outcome)
		if s.Progress != nil {
			s.Progress()
		}
	}
	return nil
}

// panicAsError is deferred wherever a game's code runs on a simulation's own
// goroutines, since a panic there is out of the caller's reach and would end the program.
func panicAsError(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the game panicked: %v\n%s", cause, debug.Stack())
	}
}

// gameSeed gives the nth game of a simulation a seed of its own.
func gameSeed(simulation int64, n int) games.Seed {
	var root, seed games.Seed
	binary.BigEndian.PutUint64(root[:], uint64(simulation))
	stream := root.Stream("simulation", n)
	for i := 0; i < len(seed); i += 8 {
		binary.BigEndian.PutUint64(seed[i:], stream.Uint64())
	}
	return seed
}

// play draws a first seat and plays one game to its end. Like a host, it makes
// forced moves without asking the computer.
func play(game games.Game, setup games.Setup, seed games.Seed, seats []games.Level) (outcome, error) {
	setup.First = seed.First(setup.Players)
	match, record := game.Deal(setup, seed), game.Record(setup, seed)
	record.Computers = map[games.Seat]games.Level{}
	for seat, level := range seats {
		record.Computers[games.Seat(seat)] = level
	}
	var leader lead
	for !match.Over() {
		moves := games.Moves{}
		for _, seat := range match.State.Waiting() {
			view := match.State.View(seat)
			switch searchable, ok := view.(search.View); {
			case match.State.Forced(seat):
				moves[seat] = games.OnlyMove(view)
			case seats[seat] == search.Level && ok:
				moves[seat] = search.Choose(searchable, seat, games.Hard, match.Whim(seat))
			default:
				moves[seat] = seats[seat].Choose(view, match.Whim(seat))
			}
		}
		events, err := match.Play(moves)
		if err != nil {
			return outcome{}, fmt.Errorf("step %d: %w", match.Step, err)
		}
		record.Steps = append(record.Steps, moves)
		record.Events = append(record.Events, events...)
		leader.follow(match.State)
	}
	record.Ranks = match.State.Ranks()
	return outcome{record: record, end: match.State, lead: leader}, nil
}
