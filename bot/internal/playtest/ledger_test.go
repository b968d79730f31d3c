package playtest

import (
	"testing"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/example"
)

func TestAGameInWhichNobodyMovedIsNotAmongPeople(t *testing.T) {
	for moves, want := range map[int]int{0: 0, 10: 1} {
		l := ledger{game: example.Game()}
		timing := table.Timing{Whole: true, Phases: []table.PhaseTiming{{Moves: moves, Timeouts: 2}}}
		l.finished(played{course: course{Players: 2, People: 2, Timing: timing}, record: &games.Record{Players: 2, Ranks: []int{1, 2}}})
		if l.people.all.finished != want || l.computers.all.finished != 1-want {
			t.Errorf("after %d moves, %d games are among people and %d are not", moves, l.people.all.finished, l.computers.all.finished)
		}
	}
}
