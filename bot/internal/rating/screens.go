package rating

import (
	"cmp"
	"image"
	"slices"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/games/words"
)

const provisionalMark games.Text = "†"

// Ranking is one page of a server's ratings at a game, in one season.
type Ranking struct {
	Game    games.Game
	Seasons Seasons
	Season  int
	Page    int
	Rows    []standing
	More    bool
}

// leaderboardScreen shows a Ranking. It speaks of seasons only where one has closed.
func leaderboardScreen(r screen.Reader, shelf games.Shelf, ranking Ranking) screen.Screen {
	names, rows := namesOf(r, ranking.Rows), make([]games.Text, len(ranking.Rows))
	for i, row := range ranking.Rows {
		rows[i] = r.Say("leaderboard.row", words.Arg("place", row.Place),
			words.Arg("name", games.Join(" ", screen.Medals[row.Title], names.Marked(i))),
			words.Arg("points", row.Points), words.Arg("games", row.Games)) + unproven(row.Proven)
	}
	empty := r.Voice().Sentences(r.Say("leaderboard.empty"), r.Say("leaderboard.how"))
	path := func(game string, page int) route.Button { return leaderboardButton{Game: game, Page: page} }
	if ranking.Season < ranking.Seasons.Current {
		empty = r.Say("leaderboard.was_empty")
		path = func(game string, page int) route.Button {
			return seasonButton{Game: game, Page: page, Season: ranking.Season}
		}
	}
	title := screen.Dotted(r.Say("leaderboard.title", r.Game(ranking.Game)),
		screen.When(ranking.Seasons.Current > 1, r.Say("season.name", inSeason(ranking.Season))))
	s := screen.Page(title, games.Lines(cmp.Or(games.Lines(rows...), empty),
		provisional(r, slices.ContainsFunc(ranking.Rows, func(row standing) bool { return !row.Proven }))))
	s.AddButtons(r.Turners(ranking.Page, ranking.More, func(n int) route.Button { return path(ranking.Game.ID, n) })...)
	s.AddMenu(seasonButton{Game: ranking.Game.ID}, r.Label("menu.season"), seasonOptions(r, ranking.Seasons))
	s.AddButtons(screen.Each(shelf, func(game games.Game) discord.Button {
		return screen.Turner(game.In(r.Language).Name, path(game.ID, 0), game.ID != ranking.Game.ID, 2)
	})...)
	return s
}

// unproven marks a line about a rating that is from too few games.
func unproven(proven bool) games.Text { return screen.When(!proven, provisionalMark) }

func namesOf(r screen.Reader, rows []standing) screen.Names {
	return r.Names(screen.Each(rows, func(s standing) string { return s.Name }), 2*screen.ListedName)
}

// provisional explains that mark, if it was used.
func provisional(r screen.Reader, used bool) games.Text {
	return screen.When(used, screen.Small(provisionalMark+" "+r.Say("leaderboard.provisional", words.Arg("games", provenGames))))
}

// Career is a person's games in one server.
type Career struct {
	Name   string
	Games  []Form
	Titles []standing
	Rivals []rival
	// Progress is their points after each rated game of Charted.
	Charted  string
	Progress []int
}

// RivalsShown is how many rivals fit on one screen with the rest.
func (c Career) RivalsShown() int { return max(3, 6-len(c.Titles)) }

// Form is how a person stands at one game. Place is 0 if they are not rated.
type Form struct {
	tally
	Points, Place, RatedGames int
	Proven                    bool
}

// statsScreen shows a Career.
func statsScreen(r screen.Reader, shelf games.Shelf, c Career) screen.Screen {
	name := words.Arg("name", r.Name(c.Name))
	if len(c.Games) == 0 {
		return screen.Plain(r.Say("stats.none", name))
	}
	forms := screen.Each(c.Games, func(f Form) games.Text {
		return screen.Dotted(r.Say("stats.form", r.Shelved(shelf, f.Game), words.Arg("games", f.Played), words.Arg("wins", f.Won)),
			screen.When(f.Place > 0, r.Say("stats.rating", words.Arg("points", f.Points), words.Arg("place", f.Place))+unproven(f.Proven)))
	})
	names := r.Names(screen.Each(c.Rivals, func(rival rival) string { return rival.Name }), 2*screen.ListedName)
	var rivals games.Text
	for i, rival := range c.Rivals {
		rivals = games.Lines(rivals, r.Say(cmp.Or(screen.When(rival.Level > 0, "stats.rival_tied"), "stats.rival"),
			words.Arg("name", names.Marked(i)),
			words.Arg("won", rival.Ahead), words.Arg("lost", rival.Behind), words.Arg("tied", rival.Level)))
	}
	points := append([]int{newPoints}, c.Progress...)
	caption := screen.When(len(c.Progress) > 0, r.Say("stats.chart", r.Shelved(shelf, c.Charted), words.Arg("games", len(c.Progress)),
		words.Arg("from", points[0]), words.Arg("to", points[len(points)-1])))
	s := screen.Page(r.Say("stats.title", name), games.Lines(titleLines(r, shelf, c.Titles), games.Lines(forms...),
		provisional(r, slices.ContainsFunc(c.Games, func(f Form) bool { return f.Place > 0 && !f.Proven })),
		screen.When(rivals != "", r.Say("stats.rivals")), screen.Small(cmp.Or(rivals, r.Say("leaderboard.how"))), caption))
	if caption != "" && r.Pictures {
		s.Picture = &screen.Picture{Alt: string(caption), Draw: func() image.Image { return chart(r, points) }}
	}
	return s
}
