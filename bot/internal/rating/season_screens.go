package rating

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/games/words"
)

const (
	// PastSeasons is how many fit in a menu beside the current one.
	PastSeasons = 24
	// Ties can crowd a podium, and years a career. These keep both to one screen.
	podiumRows  = 4
	titlesShown = 4
)

// Seasons are a server's.
type Seasons struct {
	Current int
	Past    []season // the latest first
}

func inSeason(number int) words.Argument { return words.Arg("season", number) }

// closeQuestion asks before closing a season. titles says whether anyone would win one.
func closeQuestion(r screen.Reader, season int, titles bool) screen.Screen {
	return r.Confirm(screen.Paragraphs(r.Say("season.ask", inSeason(season)),
		screen.When(!titles, r.Say("season.no_titles_yet", words.Arg("games", provenGames)))),
		"button.close_season", closeSeasonButton{Season: season})
}

// seasonClosed takes that question's place.
func seasonClosed(r screen.Reader, season int) screen.Screen {
	return screen.Plain(r.Say("season.is_closed", inSeason(season), words.Arg("number", strconv.Itoa(season))))
}

// podiumScreen announces a season's titles, with a way to each game's whole leaderboard.
func podiumScreen(r screen.Reader, shelf games.Shelf, season int, podium []standing) screen.Screen {
	var blocks []games.Text
	for _, game := range shelf {
		winners := slices.DeleteFunc(slices.Clone(podium), func(s standing) bool { return s.Game != game.ID })
		if len(winners) == 0 {
			continue
		}
		names, lines := namesOf(r, winners), make([]games.Text, len(winners))
		for i, s := range winners {
			lines[i] = r.Say("season.winner", words.Arg("medal", screen.Medals[s.Title]),
				words.Arg("name", names.Marked(i)), words.Arg("points", s.Points))
		}
		blocks = append(blocks, r.Say("season.game", r.Game(game)), games.Lines(r.FirstLines(podiumRows, lines)...))
	}
	s := screen.Page(r.Say("season.over", inSeason(season)),
		cmp.Or(games.Lines(blocks...), r.Say("season.no_titles", words.Arg("games", provenGames))),
		r.Say("season.next", inSeason(season+1)))
	s.AddButtons(screen.Each(shelf, func(game games.Game) discord.Button {
		return screen.Button(game.In(r.Language).Name, seasonButton{Game: game.ID, Page: 0, Season: season})
	})...)
	return s
}

// titleLines lists a person's, a line each.
func titleLines(r screen.Reader, shelf games.Shelf, won []standing) games.Text {
	return games.Lines(r.FirstLines(titlesShown, screen.Each(won, func(s standing) games.Text {
		return r.Say("season.title", words.Arg("medal", screen.Medals[s.Title]), r.Shelved(shelf, s.Game), inSeason(s.Season))
	}))...)
}

// seasonOptions offers every season, once there is more than one.
func seasonOptions(r screen.Reader, seasons Seasons) []discord.MenuOption {
	if len(seasons.Past) == 0 {
		return nil
	}
	option := func(number int, detail string) discord.MenuOption {
		return discord.MenuOption{Value: strconv.Itoa(number), Label: r.Label("season.name", inSeason(number)), Detail: detail}
	}
	options := []discord.MenuOption{option(seasons.Current, r.Label("season.current"))}
	for _, past := range seasons.Past {
		options = append(options, option(past.Number, r.Label("season.closed", words.Arg("date", past.Closed.Format(time.DateOnly)))))
	}
	return options
}

// resetQuestion asks before erasing a leaderboard.
func resetQuestion(r screen.Reader, game games.Game, season int) screen.Screen {
	return r.Confirm(r.Say("leaderboard.reset", r.Game(game)), "button.reset", resetButton{Game: game.ID, Season: []int{season}})
}

// wasReset confirms that.
func wasReset(r screen.Reader, game games.Game) screen.Screen {
	return screen.Plain(r.Say("leaderboard.was_reset", r.Game(game)))
}
