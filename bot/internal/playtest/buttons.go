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
	Table    model.TableID
	Opinions []Opinion
}

// commentModal brings what a player has written about it.
type commentModal struct{ Table model.TableID }

// commentsButton opens a page of the comments on a game.
type commentsButton struct {
	Game string
	Page int
}

// askRemoveMenu asks whether to remove one of that page's comments, and removeButton does.
type (
	askRemoveMenu struct {
		Game    string
		Page    int
		Comment int
	}
	removeButton askRemoveMenu
)

func (pageButton) Verb() string     { return "playtest" }
func (opinionMenu) Verb() string    { return "opinion" }
func (commentModal) Verb() string   { return "comment" }
func (commentsButton) Verb() string { return "comments" }
func (askRemoveMenu) Verb() string  { return "askuncomment" }
func (removeButton) Verb() string   { return "uncomment" }
