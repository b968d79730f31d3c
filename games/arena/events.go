package arena

import (
	"cmp"
	"maps"
	"slices"

	"facedown/games"
)

// dueEvent is an event that a replay gave, and so one that the record must have.
type dueEvent struct {
	value
	step int
	// optional marks a pass that nobody chose, which a record may leave out: its
	// step was forced, or the game made it by itself after another move.
	optional bool
	// unordered marks one seat's part in a step of several, which may come in any order of seats.
	unordered bool
}

func kindOf(event value) string { return event.get("kind").text() }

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
			value: event, step: step,
			optional:  kindOf(event) == "pass" && (!chosen || i > 0),
			unordered: len(waiting) > 1 && event.get("seat").data != nil,
		}
	}
	return due, nil
}

// knownKinds tells which of the kinds among a record's events the game writes.
func (v verifier) knownKinds(game games.Game, events []value, due []dueEvent) (map[string]bool, error) {
	kinds := map[string]bool{}
	for _, event := range due {
		kinds[kindOf(event.value)] = true
	}
	if !slices.ContainsFunc(events, func(event value) bool { return !kinds[kindOf(event)] }) {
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
			event, err := parse(text, 0)
			if err != nil {
				return nil, err
			}
			kinds[kindOf(event)] = true
		}
	}
	return kinds, nil
}

// writtenEvents walks through a record's events.
type writtenEvents struct {
	list    value
	left    []value
	known   map[string]bool
	skipped []value // the events of unknown kinds met during this step
}

// peek gives the next event of a known kind, if there is one.
func (w *writtenEvents) peek() (event value, found bool) {
	for ; len(w.left) > 0; w.left = w.left[1:] {
		kind := kindOf(w.left[0])
		if w.known[kind] || kind == "" {
			return w.left[0], true
		}
		w.skipped = append(w.skipped, w.left[0])
	}
	return value{}, false
}

// expect moves past the due events, or says where the written ones part from them.
func (w *writtenEvents) expect(due []dueEvent) error {
	for step := 0; len(due) > 0; due = due[1:] {
		if due[0].step != step {
			step, w.skipped = due[0].step, nil
		}
		event, found := w.peek()
		bringForward(due, event.get("seat"))
		if found && differ(event, due[0].value) == nil {
			w.left = w.left[1:]
			continue
		}
		if i := slices.IndexFunc(w.skipped, due[0].renamedIn); i >= 0 {
			return due[0].mismatch(w.skipped[i])
		}
		switch {
		case due[0].optional && kindOf(event) != kindOf(due[0].value):
		case !found:
			return w.list.errorf("ends without the %v event of steps[%d]", due[0].get("kind"), step)
		default:
			return due[0].mismatch(event)
		}
	}
	return nil
}

// renamedIn reports whether a written event is this one in all but its kind.
func (d dueEvent) renamedIn(event value) bool {
	keys, _ := d.keys()
	written, _ := event.keys()
	return len(written) == len(keys) && !slices.ContainsFunc(keys, func(key string) bool {
		return key != "kind" && differ(event.get(key), d.get(key)) != nil
	})
}

func (d dueEvent) mismatch(event value) error {
	// Another kind or another seat is why the rest differs.
	first := differ(event.get("kind"), d.get("kind"))
	if first == nil && d.get("seat").data != nil {
		first = differ(event.get("seat"), d.get("seat"))
	}
	first = cmp.Or(first, differ(event, d.value))
	return first.got.errorf("is %v, but replaying steps[%d] gives %v", first.got, d.step, first.want)
}

// difference is a place where a written event is not like the due one.
type difference struct{ got, want value }

// differ finds the first difference, or nil. Keys that only got has are skipped.
func differ(got, want value) *difference {
	var parts []difference
	switch want.data.(type) {
	case map[string]any:
		if _, ok := got.keys(); !ok {
			return &difference{got, want}
		}
		keys, _ := want.keys()
		for _, key := range keys {
			parts = append(parts, difference{got.get(key), want.get(key)})
		}
	case []any:
		gotItems, err := got.list()
		wantItems, _ := want.list()
		if err != nil || len(gotItems) != len(wantItems) {
			return &difference{got, want}
		}
		for i := range wantItems {
			parts = append(parts, difference{gotItems[i], wantItems[i]})
		}
	default:
		if got.data != want.data && (want.text() == "" || got.text() != want.text()) {
			return &difference{got, want}
		}
	}
	for _, part := range parts {
		if found := differ(part.got, part.want); found != nil {
			return found
		}
	}
	return nil
}

// bringForward moves a seat's next event to the front, if it is among unordered ones there.
func bringForward(due []dueEvent, seat value) {
	for i, event := range due {
		if !event.unordered || event.step != due[0].step {
			return
		}
		if event.get("seat").data == seat.data {
			copy(due[1:], due[:i])
			due[0] = event
			return
		}
	}
}
