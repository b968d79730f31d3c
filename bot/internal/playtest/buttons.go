package playtest

import "facedown/store/model"

// pageButton opens a page of a game's report.
type pageButton struct {
	Game   string
	Page   int
	Sample int // which of its games
}

// opinionMenu answers how a game was.
type opinionMenu struct {
	Table   model.TableID
	Opinion Opinion
}

func (pageButton) Verb() string  { return "playtest" }
func (opinionMenu) Verb() string { return "opinion" }
