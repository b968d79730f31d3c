package screen

import (
	"fmt"
	"image"
	"strconv"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/rating"
	"facedown/bot/internal/route"
	"facedown/games"
	"facedown/store"
)

// PageSize is how many rows a list shows at once.
const PageSize = 10

const howToBeRated = "To be rated, finish a game with another person, leaving `first` to the draw. `/play` opens a table."

func gameName(shelf games.Shelf, id string) string {
	if game, known := shelf.Find(id); known {
		return game.Name
	}
	return escape(id)
}

// Ranking is one page of a server's ratings at a game.
type Ranking struct {
	Game  games.Game
	Page  int
	Rows  []store.Rating
	Place int // of the first row
	More  bool
}

// Leaderboard shows a Ranking.
func Leaderboard(shelf games.Shelf, r Ranking) Screen {
	rows, place := make([]string, len(r.Rows)), r.Place
	for i, row := range r.Rows {
		if i > 0 && row.Points < r.Rows[i-1].Points {
			place = r.Page*PageSize + i + 1
		}
		rows[i] = fmt.Sprintf("**%s** %s: **%d** · %s", ordinal(place), name(row.Name), row.Points, games.Count(row.Games, "game"))
	}
	s := card("Leaderboard · "+r.Game.Name, resultColor, lines(rows...), when(len(rows) == 0, "Nobody is rated here yet. "+howToBeRated))
	s.buttons(turners(r.Page, r.More, func(n int) route.Path { return route.To(route.Leaderboard, r.Game.ID, n) })...)
	s.gameButtons(shelf, func(game games.Game) discord.Button {
		return turner(game.Name, route.To(route.Leaderboard, game.ID, 0), game.ID != r.Game.ID, 2)
	})
	return s
}

// Career is a person's games in one server.
type Career struct {
	Name   string
	Games  []Form
	Rivals []store.Rival
	// Progress is their points after each rated game of Charted.
	Charted  string
	Progress []int
}

// Form is how a person stands at one game. Place is 0 if they are not rated.
type Form struct {
	store.Tally
	Points, Place int
}

// Stats shows a Career.
func Stats(shelf games.Shelf, c Career) Screen {
	if len(c.Games) == 0 {
		return Say(name(c.Name) + " has not finished a game in this server yet. `/play` opens a table.")
	}
	forms, rivals := make([]string, len(c.Games)), make([]string, len(c.Rivals))
	for i, f := range c.Games {
		forms[i] = fmt.Sprintf("**%s**: %s, %s", gameName(shelf, f.Game), games.Count(f.Played, "game"), games.Count(f.Won, "win")) +
			when(f.Place > 0, fmt.Sprintf(" · rating **%d**, %s here", f.Points, ordinal(f.Place)))
	}
	for i, r := range c.Rivals {
		rivals[i] = fmt.Sprintf("Against %s: won %d, lost %d", name(r.Name), r.Ahead, r.Behind) + when(r.Level > 0, ", tied "+strconv.Itoa(r.Level))
	}
	s := card("Stats · "+name(c.Name), resultColor, lines(forms...),
		when(len(rivals) > 0, lines("**Head to head**", lines(rivals...))), when(len(rivals) == 0, small(howToBeRated)))
	if len(c.Progress) > 0 {
		points := append([]int{rating.New().Points()}, c.Progress...)
		caption := fmt.Sprintf("%s rating over %s", gameName(shelf, c.Charted), games.Count(len(c.Progress), "game"))
		s.Embeds[0].Footer = fmt.Sprintf("%s: from %d to %d", caption, points[0], points[len(points)-1])
		s.Picture = &Picture{Alt: "A chart. " + s.Embeds[0].Footer, Draw: func() image.Image { return rating.Chart(points) }}
	}
	return s
}

// History is one page of a person's finished games.
func History(shelf games.Shelf, user store.UserID, results []store.Result, page int, more bool) Screen {
	if len(results) == 0 {
		return Say("There are no finished games to show in this server yet. `/play` opens a table.")
	}
	rows, options := make([]string, len(results)), make([]discord.MenuOption, len(results))
	for i, r := range results {
		game, place := fmt.Sprintf("%s, table %d", gameName(shelf, r.Game), r.Table), fmt.Sprintf("%s of %d", ordinal(r.Place), r.Players)
		if r.Place > r.Players {
			place = "did not finish"
		}
		rows[i] = fmt.Sprintf("**%s**: %s · %s", game, place, countdown(r.Ended))
		options[i] = discord.MenuOption{Value: strconv.FormatInt(int64(r.Table), 10), Label: game, Detail: place}
	}
	s := card("History · "+name(results[0].Name), privateColor, lines(rows...))
	s.menu(route.To(route.Game, ""), "Replay or download a game", options)
	s.buttons(turners(page, more, func(n int) route.Path { return route.To(route.History, string(user), n) })...)
	return s
}
