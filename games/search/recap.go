package search

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// Diary is a field of a State that remembers the game for Recap. The zero
// Diary, as in an imagined state, notes nothing and costs nothing.
type Diary struct {
	Opening json.RawMessage `json:"opening,omitempty"`
	Steps   []entry         `json:"steps,omitempty"`
}

type entry struct {
	Moves  games.Moves `json:"moves"`
	Chance games.Seed  `json:"chance"`
}

// NewDiary starts the diary of a state that has just been dealt. It panics if
// the state cannot be saved as JSON.
func NewDiary(dealt games.State) Diary {
	opening, err := json.Marshal(dealt)
	if err != nil {
		panic(fmt.Errorf("saving a state for its diary: %w", err))
	}
	return Diary{Opening: opening}
}

// Note comes first in Apply. It reseeds chance from itself and keeps the new
// seed, so that Recap meets the same luck again.
func (d *Diary) Note(moves games.Moves, chance *rand.Rand) {
	if d.Opening == nil {
		return
	}
	e := entry{Moves: games.Moves{}}
	for seat, move := range moves {
		e.Moves[seat] = slices.Clone(move)
	}
	for i := range e.Chance {
		e.Chance[i] = byte(chance.Uint32())
	}
	d.Steps = append(d.Steps, e)
	*chance = *e.chance()
}

func (e entry) chance() *rand.Rand { return rand.New(rand.NewChaCha8(e.Chance)) }

// A slip is a move, and a better one that its player could have found.
type slip struct {
	view           View
	seat           games.Seat
	played, better games.Move
	comparison     // of better with played
}

const (
	slipsTold = 3
	// movesWeighed is how many of a game's last moves a recap looks at, since a click waits for it.
	movesWeighed = 40
)

// Recap tells the moves that clearly cost their players most, judged by what each
// could know at the time. load is the game's Load. It serves as State.Recap.
func (d *Diary) Recap(load func([]byte) (games.State, error), language games.Language) []games.Page {
	w := words.Shared.In(language)
	page := games.Page{Title: w.Plain("search.recap.title"), Body: w.Say("search.recap.none")}
	state, err := load(d.Opening)
	if err != nil {
		page.Body = w.Say("search.recap.lost")
		return []games.Page{page}
	}
	choices := d.choices(state)
	skipped := max(0, len(choices)-movesWeighed)
	var lines []games.Text
	for _, s := range costliest(choices[skipped:]) {
		key := "search.recap.slip"
		if s.ofRound {
			key = "search.recap.slip_in_round"
		}
		view := games.In[games.View](s.view, language)
		lines = append(lines, w.Say(key, words.Who(s.seat), words.Arg("when", view.Scene().Phase),
			words.Arg("move", view.Describe(s.played)), words.Arg("chance", w.Percent(s.rivalChance)),
			words.Arg("better", view.Describe(s.better)), words.Arg("better_chance", w.Percent(s.chance))))
	}
	if len(lines) > 0 {
		page.Body = games.Join("\n\n", append(lines, w.Say("search.recap.method"))...)
	}
	if skipped > 0 {
		page.Body = games.Join(" ", page.Body, w.Say("search.recap.last_moves", words.Arg("moves", movesWeighed)))
	}
	return []games.Page{page}
}

// choices replays the game from its opening, and lists the moves that were not forced.
func (d *Diary) choices(state games.State) (all []*slip) {
	for _, e := range d.Steps {
		for _, seat := range state.Waiting() {
			view, ok := state.View(seat).(View)
			if ok && !state.Forced(seat) {
				all = append(all, &slip{view: view, seat: seat, played: e.Moves[seat]})
			}
		}
		state.Apply(e.Moves, e.chance())
	}
	return all
}

// costliest glances at every move, and then looks closely at those that seemed
// worst. Together that takes little more effort than one of Hard's moves.
func costliest(slips []*slip) []*slip {
	rng, hard := games.Seed{}.Stream("recap", 0), skillOf(games.Hard)
	slips = examine(slips, skill{effort: hard.part(2 * max(len(slips), 1))}, rng)
	hard.effort = hard.part(slipsTold + 1)
	slips = examine(slips[:min(slipsTold, len(slips))], hard, rng)
	return slices.DeleteFunc(slips, func(s *slip) bool { return !s.clear() })
}

// examine thinks about each of some moves at a level. It returns those for
// which it finds a better one, the costliest first.
func examine(slips []*slip, level skill, rng *rand.Rand) []*slip {
	for _, s := range slips {
		thought := newSearch(s.view, s.seat, level, rng)
		s.better, _ = thought.decide(nil, level.part(2))
		s.comparison = comparison{}
		if !slices.Equal(s.better, s.played) {
			s.comparison = thought.compare(s.better, s.played, level.part(2))
		}
	}
	slips = slices.DeleteFunc(slips, func(s *slip) bool { return s.lead() <= 0 })
	slices.SortStableFunc(slips, func(a, b *slip) int { return cmp.Compare(b.lead()-b.doubt, a.lead()-a.doubt) })
	return slips
}
