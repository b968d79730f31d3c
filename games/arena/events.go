package arena

import (
	"encoding/json"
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

// knownEvents drops the events of kinds that the game does not write.
func (v verifier) knownEvents(game games.Game, events *node, due []dueEvent) ([]*node, error) {
	var known []*node
	for _, event := range events.children {
		kind := kindOf(event)
		if event.token != anObject || kind == "" {
			return nil, event.errorf("must be an object with a kind")
		}
		replayed := slices.ContainsFunc(due, func(d dueEvent) bool { return kindOf(d.node) == kind })
		if !replayed && v.kinds[game.ID] == nil {
			var err error
			if v.kinds[game.ID], err = sampleKinds(game); err != nil {
				return nil, err
			}
		}
		if replayed || v.kinds[game.ID][kind] {
			known = append(known, event)
		}
	}
	return known, nil
}

// sampleKinds plays a few random games to see which kinds of event a game
// writes. Without it, a forged discard in a game that had none would be
// skipped as an unknown kind.
func sampleKinds(game games.Game) (map[string]bool, error) {
	const sample = 20
	setup, err := game.Setup(game.Max, 0, nil)
	if err != nil {
		return nil, err
	}
	kinds := map[string]bool{}
	for n := range sample {
		record, err := play(game, setup, gameSeed(0, n), slices.Repeat([]games.Level{games.Random}, game.Max))
		if err != nil {
			return nil, err
		}
		for _, text := range record.Events {
			var event struct{ Kind string }
			if err := json.Unmarshal(text, &event); err != nil {
				return nil, err
			}
			kinds[event.Kind] = true
		}
	}
	return kinds, nil
}

// compareEvents checks that the written events begin with the due ones, and returns the rest.
func compareEvents(list *node, written []*node, due []dueEvent) ([]*node, error) {
	for ; len(due) > 0; due = due[1:] {
		if due[0].optional && (len(written) == 0 || kindOf(written[0]) != kindOf(due[0].node)) {
			continue
		}
		if len(written) == 0 {
			return nil, list.errorf("ends without the %v event of steps[%d]", due[0].get("kind"), due[0].step)
		}
		bringForward(due, written[0].get("seat"))
		if got, want := differ(written[0], due[0].node); got != nil {
			return nil, got.errorf("is %v, but replaying steps[%d] gives %v", got, due[0].step, want)
		}
		written = written[1:]
	}
	return written, nil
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
