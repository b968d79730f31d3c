package screen

import (
	"cmp"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
)

// MostListed is how many tables with a seat to take fit on one screen.
const MostListed = 6

// Vacant lists tables with a seat to take. A lobby is joined where it stands, so that its players see it fill.
func (r Reader) Vacant(tables []Listed, more bool) Screen {
	if len(tables) == 0 {
		return Plain(r.Say("vacant.none"))
	}
	var seats []discord.Button
	var terms games.Text
	rows := Each(tables, func(l Listed) games.Text {
		state := "vacant.lobby"
		if l.Status != table.Lobby {
			state, terms = "vacant.game", r.seatOffer(&l.Heading, l.At)
			seats = append(seats, Button(r.Label("button.sit_at", Numbered(l.ID)), route.Sit{Table: l.ID}))
		}
		title := r.title(&l.Heading, r.cast(&l.Heading, l.At, maxName), Escape)
		return games.Lines(games.Say("[%s](%s)", title, l.At.Link()), Small(Dotted(r.Say(state, words.N(l.Vacancies())),
			When(l.Terms.Slow, r.Say("vacant.slow")), When(l.Terms.Practice, r.Say("vacant.practice")))))
	})
	s := Page(r.Say("vacant.title"), games.Lines(games.Lines(rows...), Small(games.Lines(When(more, r.Say("vacant.more")), terms))))
	s.AddButtons(seats...)
	return s
}

// seatOffer says what taking a computer's seat brings.
func (r Reader) seatOffer(h *table.Heading, at Setting) games.Text {
	return r.Say(cmp.Or(When(h.Terms.NoDMs || at.NoDMs || faceUp(h), "vacant.offer"), "vacant.offer_dms"))
}

// Seated is the notice in a latecomer's first panel, which may be far from the board.
func (r Reader) Seated(at Setting) games.Text {
	return r.Say("vacant.seated", words.Arg("link", at.Link()))
}
