package screen

import (
	"fmt"
	"slices"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
)

// roomForRatings is how many whole ratings fit above a picture. Of more, a board gives only the changes.
const roomForRatings = 4

// ranking is a finished game's result. Above a picture, the ratings share the small print, and a seat's panel has only its own.
func (r Reader) ranking(b *table.Board, sc scene, reader games.Seat) games.Text {
	seats := seatsWhere(&b.Heading, anyone)
	evening := When(b.Rematch, r.Say("result.evening", words.Arg("wins", words.Series(r.Voice(), Each(seats, func(seat games.Seat) games.Text {
		return r.Say("result.wins_of", words.Who(seat), words.Arg("wins", b.Players[seat].Wins))
	})))))
	slices.SortStableFunc(seats, func(x, y games.Seat) int { return b.Players[x].Place - b.Players[y].Place })
	var places, ratings games.Text
	changes := r.ratings(&b.Heading)
	for _, seat := range seats {
		place := r.placing(b, sc, seat)
		switch rated, isRated := changes[seat]; {
		case !isRated, sc.brief && reader != games.Everyone && reader != seat:
		case sc.brief && reader == games.Everyone && len(changes) > roomForRatings:
			ratings = Dotted(ratings, games.Say("%s\u00a0%s", seat, change(rated)))
		case sc.brief:
			ratings = Dotted(ratings, games.Say("%s\u00a0%d\u00a0(%s)", seat, rated.After, change(rated)))
		default:
			place = Dotted(place, r.Say("result.rating", words.Arg("points", rated.After), words.Arg("change", change(rated))))
		}
		places = games.Lines(places, place)
	}
	return games.Lines(r.winnerLine(b), places,
		Small(games.Lines(When(ratings != "", r.Say("result.ratings", words.Arg("ratings", ratings))), evening)))
}

func (r Reader) winnerLine(b *table.Board) games.Text {
	winners := slices.DeleteFunc(seatsWhere(&b.Heading, anyone), func(seat games.Seat) bool { return b.Players[seat].Place != 1 })
	switch {
	case len(winners) > 1:
		return r.of(winners, "result.winners")
	case len(winners) == 1 && b.Players[winners[0]].Latecomer:
		return r.of(winners, "result.winner_late")
	}
	return r.of(winners, "result.winner")
}

func (r Reader) placing(b *table.Board, sc scene, seat games.Seat) games.Text {
	p := b.Players[seat]
	row := r.Say("result.place", words.Arg("place", p.Place), words.Who(seat), words.Arg("score", sc.Scores[seat]))
	if p.Place > len(b.Players) {
		row = r.Say("result.unfinished", words.Who(seat))
	}
	if p.Latecomer {
		return Dotted(row, r.Say("result.latecomer"))
	}
	return Dotted(row, When(p.Unrated, r.Say("result.unrated")))
}

func change(rated RatingChange) string {
	if rated.After == rated.Before {
		return "±0"
	}
	return fmt.Sprintf("%+d", rated.After-rated.Before)
}
