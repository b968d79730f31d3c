package playtest

import (
	"cmp"
	"maps"
	"slices"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/verdict"
)

// ledger adds games up in memory that grows with the setups played, not with the games.
type ledger struct {
	game              games.Game
	people, computers section
}

type section struct {
	all        sums
	by, setups groups
}

// groups are keyed by their names.
type groups map[string]*sums

// sums adds up one Group.
type sums struct {
	players             int
	options             games.Options
	finished, abandoned int

	minutes, abandonment, walkOuts, rematches arena.Ratio
	phases                                    []phaseSums
	answers                                   int
	opinions                                  map[Opinion]*opinionSums
	tally                                     *arena.Tally // of a setup
}

type phaseSums struct {
	code              string
	seconds, timeouts arena.Ratio
	abandoned         int
}

type opinionSums struct {
	count int
	share arena.Ratio
}

func (l *ledger) finished(p played) {
	if p.untouched() {
		p.People, p.walkOuts = 0, 0
	}
	for _, s := range l.groupsOf(p.course) {
		s.finished++
		s.time(p.course)
		s.hear(p.survey)
		if p.Timing.Whole && !p.Slow {
			s.minutes.Add(p.Timing.Played.Minutes(), 1)
		}
		if p.tracked {
			s.abandonment.AddWhether(false)
		}
		if p.offered {
			s.rematches.AddWhether(p.rematched)
		}
		if s.tally != nil {
			s.tally.Add(*p.record)
		}
	}
	// A walk-out counts where the game began, though it may have made it the computers' game.
	dealt := p.course
	dealt.People += p.walkOuts
	for _, s := range l.groupsOf(dealt) {
		s.walkOuts.AddWhether(p.walkOuts > 0)
	}
}

func (l *ledger) abandoned(c course) {
	if c.untouched() {
		c.People = 0
	}
	for _, s := range l.groupsOf(c) {
		s.abandoned++
		s.time(c)
		s.abandonment.AddWhether(true)
		s.phase(c.Phase).abandoned++
	}
}

// groupsOf gives all the sums that a game belongs in.
func (l *ledger) groupsOf(c course) []*sums {
	in := &l.computers
	if c.amongPeople() {
		in = &l.people
	}
	// A game from before an option was added was played by its default.
	setup, err := l.game.Setup(c.Players, 0, c.Options)
	if err != nil {
		setup = games.Setup{Players: c.Players, Options: c.Options}
	}
	exact := in.setups.of(setup.Players, setup.Options)
	if exact.tally == nil {
		exact.tally = arena.NewTally(l.game, setup)
	}
	all := []*sums{&in.all, exact, in.by.of(setup.Players, nil)}
	for name, value := range setup.Options {
		all = append(all, in.by.of(0, games.Options{name: value}))
	}
	return all
}

func (g *groups) of(players int, options games.Options) *sums {
	if *g == nil {
		*g = groups{}
	}
	key := arena.SetupName(players, options)
	if (*g)[key] == nil {
		(*g)[key] = &sums{players: players, options: options}
	}
	return (*g)[key]
}

// time adds a live game's phases. A move at a slow table tells when someone was awake, not how long they thought.
func (s *sums) time(c course) {
	if c.Slow {
		return
	}
	for _, timed := range c.Timing.Phases {
		p := s.phase(timed.Phase)
		p.seconds.Add(timed.Thought.Seconds(), float64(timed.Moves))
		p.timeouts.Add(float64(timed.Timeouts), float64(timed.Moves+timed.Timeouts))
	}
}

func (s *sums) phase(code string) *phaseSums {
	i := slices.IndexFunc(s.phases, func(p phaseSums) bool { return p.code == code })
	if i < 0 {
		i, s.phases = len(s.phases), append(s.phases, phaseSums{code: code})
	}
	return &s.phases[i]
}

// hear adds one table's opinions.
func (s *sums) hear(said answers) {
	if s.answers += said.people; s.opinions == nil {
		s.opinions = map[Opinion]*opinionSums{}
		for _, o := range Opinions {
			s.opinions[o] = &opinionSums{}
		}
	}
	for o, sum := range s.opinions {
		count := 0
		for _, opinion := range said.opinions {
			if opinion == o {
				count++
			}
		}
		sum.count += count
		sum.share.Add(float64(count), float64(said.people))
	}
}

func (s *section) report(game games.Game) Section {
	section := Section{All: s.all.report(), By: s.by.report(), Setups: s.setups.report()}
	// What all games have in common tells none apart.
	section.By = slices.DeleteFunc(section.By, func(g Group) bool { return g.Games() == section.All.Games() })
	slices.SortStableFunc(section.Setups, func(a, b Group) int { return cmp.Compare(b.Finished, a.Finished) })
	for i, g := range section.Setups {
		standard := slices.IndexFunc(section.Setups, func(other Group) bool {
			return other.Players == g.Players && verdict.IsStandard(game, other.Players, other.Options)
		})
		if standard >= 0 && standard != i && g.Play != nil && section.Setups[standard].Play != nil {
			section.Setups[i].Comparison = verdict.Compare(game, section.Setups[standard].sample(), g.sample())
		}
	}
	return section
}

func (g groups) report() []Group {
	all := []Group{}
	for _, key := range slices.Sorted(maps.Keys(g)) {
		all = append(all, g[key].report())
	}
	return all
}

func (s *sums) report() Group {
	g := Group{
		Players: s.players, Options: s.options, Finished: s.finished, Abandoned: s.abandoned, Answers: s.answers, Phases: []Phase{},
		Minutes:     s.minutes.Estimate("minutes a game", false),
		Abandonment: s.abandonment.Estimate("games abandoned", true),
		WalkOuts:    s.walkOuts.Estimate("finished after a walk-out", true),
		Rematches:   s.rematches.Estimate("followed by a rematch", true),
	}
	for _, p := range s.phases {
		code := cmp.Or(p.code, "any phase")
		g.Phases = append(g.Phases, Phase{
			Code: p.code, Abandoned: p.abandoned,
			Seconds: p.seconds.Estimate(code+": seconds a move", false), Timeouts: p.timeouts.Estimate(code+": moves timed out", true),
		})
	}
	s.hear(answers{})
	for _, o := range Opinions {
		sum := s.opinions[o]
		g.Opinions = append(g.Opinions, Said{Opinion: o, Count: sum.count, Share: sum.share.Estimate("said "+o.plain(), true)})
	}
	if s.tally != nil && s.finished > 0 {
		g.Play = s.tally.Report()
	}
	return g
}
