package rating

import "facedown/store/model"

// leaderboardButton opens a page of the current season's leaderboard.
type leaderboardButton struct {
	Game string
	Page int
}

// seasonButton opens a page of any season's.
type seasonButton struct {
	Game   string
	Page   int
	Season int
}

// closeSeasonButton confirms closing a season.
type closeSeasonButton struct{ Season int }

// resetButton confirms erasing a leaderboard.
type resetButton struct {
	Game   string
	Season []int // the one that was asked about
}

// askStrikeButton chooses whom to strike from the leaderboards.
type askStrikeButton struct{ User model.UserID }

// strikeButton confirms that.
type strikeButton struct{ User model.UserID }

func (askStrikeButton) Verb() string   { return "askstrike" }
func (strikeButton) Verb() string      { return "strike" }
func (leaderboardButton) Verb() string { return "leaderboard" }
func (seasonButton) Verb() string      { return "season" }
func (closeSeasonButton) Verb() string { return "closeseason" }
func (resetButton) Verb() string       { return "reset" }
