package games

// Quick is a State whose Normal computers do not search, and so play a whole
// game in about a millisecond. A verdict on a variant then rests on many more games.
type Quick interface {
	// QuickComputers only marks the type.
	QuickComputers()
}
