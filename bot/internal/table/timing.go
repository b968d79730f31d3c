package table

import (
	"slices"
	"time"

	"facedown/games"
)

// Timing is how long a game has taken its table. It has totals only, and nothing of any one player.
// Time counts while the game runs, the bot is up, and the players can see the wait in hand.
type Timing struct {
	Whole  bool          `json:"whole,omitzero"` // it has been kept since the deal
	Played time.Duration `json:"played,omitzero"`
	Phases []PhaseTiming `json:"phases,omitzero"` // in the order that they first came
}

// PhaseTiming is how people fared in one phase of a game.
type PhaseTiming struct {
	Phase    string        `json:"phase,omitzero"` // see games.Phased
	Moves    int           `json:"moves,omitzero"`
	Thought  time.Duration `json:"thought,omitzero"` // over all those moves
	Timeouts int           `json:"timeouts,omitzero"`
}

// stopwatch keeps a Timing.
type stopwatch struct {
	Timing
	Step  time.Duration `json:"step,omitzero"`  // the earlier waits of the step in hand
	Since time.Time     `json:"since,omitzero"` // the upTime at which the wait in hand began to count
}

// upTime stands still while the bot is out of reach.
func (m Moment) upTime() time.Time { return m.Now.Add(-m.Downtime) }

func (t *Table) startWatch() {
	if t.status == Running {
		t.watch.Since = t.at.upTime()
	}
}

// watched is how much of the wait in hand counts. Someone who is not timed
// may go to bed in mid-move, so it is never more than the time for a move.
func (t *Table) watched() (d time.Duration, counts bool) {
	if t.watch.Since.IsZero() || t.at.Visibility != Visible {
		return 0, false
	}
	return min(max(0, t.at.upTime().Sub(t.watch.Since)), t.terms.TurnTime).Round(time.Millisecond), true
}

func (t *Table) stopWatch() {
	d, _ := t.watched()
	t.watch.Step, t.watch.Since = t.watch.Step+d, time.Time{}
}

// timeMove notes how long a seat's person has thought. A change of mind is not another move.
func (t *Table) timeMove(s *seat) {
	if d, counts := t.watched(); counts && s.Sealed == nil {
		p := t.phaseTiming()
		p.Moves, p.Thought = p.Moves+1, p.Thought+t.watch.Step+d
	}
}

// timeStep adds the step in hand to the time played.
func (t *Table) timeStep() {
	t.stopWatch()
	t.watch.Played, t.watch.Step = t.watch.Played+t.watch.Step, 0
}

func (t *Table) phaseTiming() *PhaseTiming {
	w, code := &t.watch, t.phaseCode()
	i := slices.IndexFunc(w.Phases, func(p PhaseTiming) bool { return p.Phase == code })
	if i < 0 {
		i, w.Phases = len(w.Phases), append(w.Phases, PhaseTiming{Phase: code})
	}
	return &w.Phases[i]
}

func (t *Table) phaseCode() string {
	if phased, ok := t.match.State.(games.Phased); ok {
		return phased.Phase()
	}
	return ""
}

// Course is how a game went for its table, up to its end or to where it was given up.
type Course struct {
	Timing
	Options games.Options // as dealt
	Phase   string        // in which it stopped, if it is unfinished
}

// course is nil until the game has been dealt.
func (t *Table) course() *Course {
	if t.match == nil {
		return nil
	}
	c := &Course{Timing: t.watch.Timing, Options: t.options}
	if c.Phases = slices.Clone(c.Phases); t.status != Finished {
		c.Phase = t.phaseCode()
	}
	return c
}
