package arena

import (
	"encoding/json"
	"maps"
	"slices"

	"facedown/games"
)

// dueEvent is an event that a replay gave, and so one that the record must have.
type dueEvent struct {
	*node
	step int
	// optional marks a pass that nobody chose, which a record may leave out: its
	// step was forced, or the game made it by itself after another move.
	optional bool
	// unordered marks one seat's part in a step of several, which may come in any order of seats.
	unordered bool
}

func kindOf(event *node) string { return event.get("kind").text() }

func playStep(match *games.Match, moves games.Moves) ([]dueEvent, error) {
	step, waiting := match.Step, match.State.Waiting()
	chosen := slices.ContainsFunc(waiting, func(seat games.Seat) bool { return !match.State.Forced(seat) })
	written, err := match.Play(moves)
	if err != nil {
		return nil, err
	}
	due := make([]dueEvent, len(written))
	for i, text := range written {
		event, err := parse(text, 0)
		if err != nil {
			return nil, err
		}
		due[i] = dueEvent{
			node: event, step: step,
			optional:  kindOf(event) == "pass" && (!chosen || i > 0),
			unordered: len(waiting) > 1 && event.get("seat").token != nil,
		}
	}
	return due, nil
}

// knownKinds tells which of the kinds among a record's events the game writes.
func (v verifier) knownKinds(game games.Game, events *node, due []dueEvent) (map[string]bool, error) {
	kinds := map[string]bool{}
	for _, event := range due {
		kinds[kindOf(event.node)] = true
	}
	if !slices.ContainsFunc(events.children, func(event *node) bool { return !kinds[kindOf(event)] }) {
		return kinds, nil
	}
	if v.kinds[game.ID] == nil {
		sampled, err := sampleKinds(game)
		if err != nil {
			return nil, err
		}
		v.kinds[game.ID] = sampled
	}
	maps.Copy(kinds, v.kinds[game.ID])
	return kinds, nil
}

// sampleKinds plays a few random games to see which kinds of event a game
// writes. Without it, a forged discard in a game that had none would be
// skipped as an unknown kind.
func sampleKinds(game games.Game) (map[string]bool, error) {
	const sample = 8
	setup, err := game.Setup(game.Max, 0, nil)
	if err != nil {
		return nil, err
	}
	kinds := map[string]bool{}
	for n := range sample {
		played, err := play(game, setup, gameSeed(0, n), slices.Repeat([]games.Level{games.Random}, game.Max))
		if err != nil {
			return nil, err
		}
		for _, text := range played.record.Events {
			var event struct{ Kind string }
			if err := json.Unmarshal(text, &event); err != nil {
				return nil, err
			}
			kinds[event.Kind] = true
		}
	}
	return kinds, nil
}

// writtenEvents walks through a record's events.
type writtenEvents struct {
	list    *node
	known   map[string]bool
	next    int
	skipped []*node // the events of unknown kinds met during this step
}

// peek gives the next event of a known kind, or nil if there is none.
func (w *writtenEvents) peek() *node {
	for ; w.next < len(w.list.children); w.next++ {
		event := w.list.children[w.next]
		if kind := kindOf(event); w.known[kind] || kind == "" {
			return event
		}
		w.skipped = append(w.skipped, event)
	}
	return nil
}

// expect moves past the due events, or says where the written ones part from them.
func (w *writtenEvents) expect(due []dueEvent) error {
	for step := 0; len(due) > 0; due = due[1:] {
		if due[0].step != step {
			step, w.skipped = due[0].step, nil
		}
		event := w.peek()
		if event != nil {
			bringForward(due, event.get("seat"))
			if got, _ := differ(event, due[0].node); got == nil {
				w.next++
				continue
			}
		}
		if i := slices.IndexFunc(w.skipped, due[0].renamedIn); i >= 0 {
			return due[0].mismatch(w.skipped[i])
		}
		switch {
		case due[0].optional && (event == nil || kindOf(event) != kindOf(due[0].node)):
		case event == nil:
			return w.list.errorf("ends without the %v event of steps[%d]", due[0].get("kind"), step)
		default:
			return due[0].mismatch(event)
		}
	}
	return nil
}

// renamedIn reports whether a written event is this one in all but its kind.
func (d dueEvent) renamedIn(event *node) bool {
	return len(event.children) == len(d.children) && !slices.ContainsFunc(d.children, func(field *node) bool {
		got, _ := differ(event.get(field.key), field)
		return got != nil && field.key != "kind"
	})
}

func (d dueEvent) mismatch(event *node) error {
	got, want := differ(event, d.node)
	return got.errorf("is %v, but replaying steps[%d] gives %v", got, d.step, want)
}

// bringForward moves a seat's next event to the front, if it is among unordered ones there.
func bringForward(due []dueEvent, seat *node) {
	for i, event := range due {
		if !event.unordered || event.step != due[0].step {
			return
		}
		if event.get("seat").token == seat.token {
			copy(due[1:], due[:i])
			due[0] = event
			return
		}
	}
}
