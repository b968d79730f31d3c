package games

// RulesFor gives the pages that teach the game with the options that a table
// was given. The others have their defaults for the largest table, since a
// lobby does not know its size yet. Options that the game refuses give Rules.
func (g Game) RulesFor(given Options) []Page {
	if g.RulesWith == nil || len(given) == 0 {
		return g.Rules
	}
	setup, err := g.Setup(g.Max, 0, given)
	if err != nil {
		return g.Rules
	}
	return g.RulesWith(setup.Options)
}
