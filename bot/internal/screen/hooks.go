package screen

import (
	"strings"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
	"facedown/store/model"
)

// Hooks is what a feature adds to the bot's own screens. Any field may be left out.
// A hook may read the database: screens are worded outside every lock.
type Hooks struct {
	Words *words.Catalogue // its sentences, which Reader.Say then finds
	Help  Phrase           // its line among the commands of /help

	// Ratings gives the ratings that a finished game has changed.
	Ratings func(*table.Heading) map[games.Seat]RatingChange
	// Survey adds to a screen about a table whatever asks how its game was. A screen for everyone has no person.
	Survey func(Reader, Screen, *table.Heading, model.UserID) Screen

	// Dealer is how the table.Heading.Dealer of the tables that the feature deals begins.
	// The hooks below are asked only about those tables.
	Dealer string

	Title  Line // in place of the table's own
	Thread Line // in place of the title, as the name of its thread
	Note   Line // small print on every board, panel and call
	Clock  Line // in place of the line about the table's clock
	// Afterwards says what comes next for a player whose game is over or who has left it, or for Everyone at a closed table.
	Afterwards func(Reader, *table.Heading, games.Seat) games.Text
	// Cost goes beside every question about leaving or ending the game.
	Cost func(Reader, *table.Heading, table.Stake) games.Text
	// Onward takes the place of Rematch on the result.
	Onward func(Reader, *table.Heading) discord.Button
	// Ending takes the place of the whole result, and of a closed table's board.
	Ending func(Reader, *table.Board, Setting) Screen
}

// Line words something about a table.
type Line func(Reader, *table.Heading) games.Text

// or words the line or, if there is none, gives the table's own.
func (l Line) or(r Reader, h *table.Heading, own games.Text) games.Text {
	if l == nil {
		return own
	}
	return l(r, h)
}

// RatingChange is a person's rating, in points, on both sides of one game.
type RatingChange struct{ Before, After int }

// dealer gives the hooks of the feature that dealt a table; none if it came from a lobby.
func (r Reader) dealer(h *table.Heading) Hooks {
	for _, feature := range r.Features {
		if feature.Dealer != "" && strings.HasPrefix(h.Dealer, feature.Dealer) {
			return feature
		}
	}
	return Hooks{}
}

func (r Reader) ratings(h *table.Heading) map[games.Seat]RatingChange {
	for _, feature := range r.Features {
		if feature.Ratings != nil {
			return feature.Ratings(h)
		}
	}
	return nil
}

// Survey adds to a screen the question how a table's game was, if the person is one to ask.
func (r Reader) Survey(s Screen, h *table.Heading, user model.UserID) Screen {
	for _, feature := range r.Features {
		if feature.Survey != nil {
			s = feature.Survey(r, s, h, user)
		}
	}
	return s
}

// afterwards is the dealer's word on what comes next or, if it has none, the table's own.
func (r Reader) afterwards(h *table.Heading, seat games.Seat, own games.Text) games.Text {
	if afterwards := r.dealer(h).Afterwards; afterwards != nil {
		return afterwards(r, h, seat)
	}
	return own
}

func (r Reader) dealerNote(h *table.Heading) games.Text { return r.dealer(h).Note.or(r, h, "") }

func (r Reader) dealerCost(h *table.Heading, stake table.Stake) games.Text {
	if cost := r.dealer(h).Cost; cost != nil {
		return cost(r, h, stake)
	}
	return ""
}

// onward is the first button of a result.
func (r Reader) onward(h *table.Heading) discord.Button {
	if onward := r.dealer(h).Onward; onward != nil {
		return onward(r, h)
	}
	return r.Button("button.rematch", route.Rematch{Table: h.ID})
}
