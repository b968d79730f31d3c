package screen

import (
	"cmp"
	"strconv"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/games"
	"facedown/games/words"
	"facedown/store"
	"facedown/store/model"
)

// PageSize is how many rows a list shows at once.
const PageSize = 10

// Shelved fills {game} with the name of a game that may no longer be on the shelf.
func (r Reader) Shelved(shelf games.Shelf, id string) words.Argument {
	if game, known := shelf.Find(id); known {
		return r.Game(game)
	}
	return words.Arg("game", Escape(id))
}

// NoHistoryHere stands in for an empty History outside the bot's servers.
func (r Reader) NoHistoryHere(name string) Screen {
	return Plain(r.Say("history.none_here", words.Arg("name", r.Name(name))))
}

// History is one page of a person's finished games.
func (r Reader) History(shelf games.Shelf, user model.UserID, name string, results []store.Result, n int, more bool) Screen {
	if len(results) == 0 {
		return Plain(r.Say("history.none", words.Arg("name", r.Name(name))))
	}
	rows, options := make([]games.Text, len(results)), make([]discord.MenuOption, len(results))
	for i, result := range results {
		game := r.Say("table.short", r.Shelved(shelf, result.Game), Numbered(result.Table))
		place := r.Say(cmp.Or(When(result.Place > result.Players, "history.unfinished"), "history.place"),
			words.Arg("place", result.Place), words.Arg("players", result.Players))
		rows[i] = games.Lines(Bold(game), Small(Dotted(place, Countdown(result.Ended))))
		options[i] = discord.MenuOption{Value: strconv.FormatInt(int64(result.Table), 10), Label: string(game), Detail: string(place)}
	}
	s := Page(r.Say("history.title", words.Arg("name", r.Name(name))), games.Lines(rows...))
	s.AddMenu(route.Game{}, r.Label("menu.game"), options)
	s.AddButtons(r.Turners(n, more, func(n int) route.Button { return route.History{User: user, Page: n} })...)
	return s
}

// OnePage cuts rows down to a page, and reports whether there were more.
func OnePage[T any](rows []T) (page []T, more bool) {
	return rows[:min(len(rows), PageSize)], len(rows) > PageSize
}
